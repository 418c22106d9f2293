"""What the dialogs show."""
