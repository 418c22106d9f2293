"""Cuts the standard library to what the runtime, PyScript and the game use."""

import ast
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

from briscola.cli.site.in_pyodide.imports import (
    Sources,
    imported_at_once,
    module_name,
    names_used,
    with_packages,
)

# Imported by C, by JavaScript or from inside the library's functions, where no scan follows.
IMPORTED_UNSEEN = (
    "_py_warnings",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "annotationlib",
    "codeop",
    "datetime",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8",
    "importlib.util",
    "pathlib",
    "pyodide._package_loader",
    "pyodide.code",
    "traceback",
)
# What each module imports only for things that the page never does: sockets, processes, threads,
# temporary files and installing packages. These get a stand-in, unless another module needs them.
NEVER_USED_BY = {
    "asyncio": (
        "asyncio.base_events",
        "asyncio.graph",
        "asyncio.protocols",
        "asyncio.streams",
        "asyncio.subprocess",
        "asyncio.threads",
        "asyncio.transports",
        "asyncio.unix_events",
    ),
    "asyncio.events": ("signal", "socket", "subprocess"),
    "asyncio.futures": ("concurrent.futures", "logging"),
    "asyncio.runners": ("signal",),
    "asyncio.tasks": ("concurrent.futures",),
    "hashlib": ("logging",),
    "html": ("html.entities",),
    "pyodide._package_loader": ("pyodide.common", "shutil", "tempfile", "zipfile"),
    "pyscript.display": ("base64",),
}
# The little that is taken from those modules in the course of importing others.
ADDED_TO_STAND_IN = {
    "asyncio.unix_events": (
        b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    "logging": b"DEBUG = 10",
    "shutil": b"register_archive_format = register_unpack_format = lambda *_, **__: None",
}
# The interpreter holds these already.
FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external")


class CutError(Exception):
    pass


def cut_library(stock: Sources, pyscript: Sources, game: Sources) -> Sources:
    paths = {module_name(path): path for path in stock}
    uses = [(path, *use) for path, source in game.items() for use in names_used(source, path)]
    wanted = {module for _, name, _ in uses for module in with_packages(name)} & set(paths)
    unused = {name for names in NEVER_USED_BY.values() for name in names}
    kept = modules_needed({*IMPORTED_UNSEEN, *(wanted - unused)}, stock, pyscript)
    for path, name, line in uses:
        if cut := (unused - kept).intersection(homes_of(name)):
            raise CutError(
                f"{path}, line {line}: {name} needs {min(cut)}, which is cut from the browser's "
                "standard library. Do without it, or take it out of NEVER_USED_BY in "
                "briscola/cli/site/in_pyodide/library.py"
            )
    stand_in = Path(__file__).with_name("stand_in.py").read_bytes()
    stand_ins = {paths[name]: stand_in + ADDED_TO_STAND_IN.get(name, b"") for name in unused}
    return stand_ins | {paths[name]: stock[paths[name]] for name in kept}


def modules_needed(roots: Iterable[str], stock: Sources, pyscript: Sources) -> set[str]:
    sources = stock | pyscript
    paths = {module_name(path): path for path in sources if module_name(path) not in FROZEN}
    waiting = [name for root in roots for name in with_packages(root)]
    waiting += map(module_name, pyscript)
    found = set()
    while waiting:
        if (name := waiting.pop()) in paths and name not in found:
            found.add(name)
            if paths[name] in stock:
                with suppress(ImportError):
                    import_module(name)
            imports = set(imported_at_once(ast.parse(sources[paths[name]]), paths[name]))
            # One that Python did not really import is another system's, or a fallback.
            imports &= set(sys.modules) if paths[name] in stock else imports
            waiting += imports.difference(NEVER_USED_BY.get(name, ()))
    return {name for name in found if paths[name] in stock}


def homes_of(name: str) -> list[str]:
    """`asyncio.to_thread`, for one, lives in `asyncio.threads`."""
    homes = with_packages(name)
    if homes[0] in sys.stdlib_module_names:
        with suppress(ImportError, AttributeError, ValueError):
            homes.append(resolve_name(name).__module__)
    return homes
