"""Who plays, the referee, and the computer as a player."""
