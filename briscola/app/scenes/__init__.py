"""Plain data that says what is on the screen. It is all that the page is given."""
