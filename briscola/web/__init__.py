"""The page: the only package that talks to the browser."""
