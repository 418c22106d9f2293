"""The `briscola` command. Never shipped to the browser."""
