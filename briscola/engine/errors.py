class BriscolaError(ValueError):
    """Something refused. `cause` and `details` let the page explain it in any language."""

    def __init__(self, message: str, cause: str = "damaged", **details: object) -> None:
        super().__init__(message)
        self.cause = cause
        self.details = details


class MalformedError(BriscolaError):
    """The input cannot be read."""


class IllegalError(BriscolaError):
    """The input can be read, but the rules do not allow it."""


def excerpt(value: object) -> str:
    """Enough of a bad value to recognise it in a message."""
    text = ascii(value)
    return text if len(text) <= 24 else text[:21] + "..."
