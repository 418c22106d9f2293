"""Runs inside Pyodide at build time, since bytecode must come from the Python that will run it.

Compiling is most of a stock PyScript page's start. So the browser gets bytecode, and only for the
part of the standard library that is used.
"""

import ast
import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

BROWSER_PACKAGES = ("engine", "ai", "coach", "app", "web")
# Imported by the library itself, from inside functions, where no scan of our sources can see them.
IMPORTED_LATE = (
    "_colorize",
    "_strptime",
    "_py_warnings",
    "annotationlib",
    "codeop",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "linecache",
    "tokenize",
    "traceback",
)
# Imported at start-up if they are there, and never used.
OPTIONAL = ("bz2.py", "lzma.py", "ssl.py", "compression/")
STARTING = {"sitecustomize.py": b"import gc; gc.disable()"}  # web.main turns it back on
UNCHECKED_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)  # hash-based, never compared with a source


def imports_of(source: bytes) -> set[str]:
    names = set()
    for statement in ast.walk(ast.parse(source)):
        if isinstance(statement, ast.Import):
            names |= {alias.name for alias in statement.names}
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            names.add(statement.module)
    return {name for name in names if name.split(".")[0] in {*sys.stdlib_module_names, "pyodide"}}


def write_archive(path: str, sources: dict[str, bytes]) -> None:
    """The same sources always give the same bytes, so that an update can skip what is unchanged."""
    with ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            # Pyodide's C core reads the docstrings of its own modules.
            level = 0 if "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=level)
            data = UNCHECKED_HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name + "c"), data, ZIP_DEFLATED, 9)


def app_sources() -> dict[str, bytes]:
    root = Path("/checkout")
    files = [root / "briscola/__init__.py"]
    files += [path for name in BROWSER_PACKAGES for path in root.glob(f"briscola/{name}/**/*.py")]
    pyscript = json.loads(Path("/pyscript.json").read_text())
    return {str(path.relative_to(root)): path.read_bytes() for path in files} | {
        f"pyscript/{name}": source.encode() for name, source in pyscript.items()
    }


def library_sources(wanted: set[str]) -> dict[str, bytes]:
    for name in sorted(wanted):
        with suppress(ImportError):  # PyScript also names modules of MicroPython's
            import_module(name)
    stock = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(stock) as library:
        return {
            name: library.read(name)
            for name in library.namelist()
            if f"{stock}/{name}" in used and not name.startswith(OPTIONAL)
        }


if __name__ == "__main__":
    app = app_sources()
    needed = set(IMPORTED_LATE).union(*map(imports_of, app.values()))
    write_archive("/out/python_stdlib.zip", library_sources(needed) | STARTING)
    write_archive("/out/app.zip", app)
