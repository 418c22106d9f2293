"""Briscola in the browser. Its offered surface is listed in docs/formats.md."""
