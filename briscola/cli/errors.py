class CommandError(Exception):
    """Ends the command with its message and no traceback."""
