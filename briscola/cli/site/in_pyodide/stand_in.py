"""Takes the place of a standard module that is imported but never used. Any use says so."""

__all__ = ()


def __getattr__(name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_: object, **__: object) -> None:
        raise ImportError(f"{__name__}.{name} is cut from this site's standard library")

    return type(name, (), {"__new__": refuse})  # a class, in case it is named as a base
