"""Something to come back for: the daily deal, puzzles, old mistakes and progress."""
