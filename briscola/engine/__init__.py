"""The rules. Pure and immutable: no browser, clock or global randomness."""
