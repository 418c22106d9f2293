"""The flow of a sitting and everything kept between visits. No DOM."""
