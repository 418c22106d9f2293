"""The browser, in small pieces that know nothing of Briscola."""
