"""Compiles the game and the standard library, which is most of a stock PyScript page's start."""

import ast
import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from briscola.cli.site.in_pyodide.imports import Sources, module_name
from briscola.cli.site.in_pyodide.library import CutError, cut_library

BROWSER_PACKAGES = ("engine", "ai", "coach", "app", "web")
# Python has imported these by the time that `sitecustomize` can read a bundle.
BEFORE_BUNDLES = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "os", "posixpath"),
    *("encodings", "encodings.aliases", "encodings.utf_8", "site", "stat"),
)
UNCHECKED_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)  # hash-based, never compared with a source


def bytecode(name: str, source: bytes) -> bytes:
    tree = ast.parse(source, name)
    # Pyodide reads the docstrings and signatures of its own modules.
    introspected = name.startswith("_pyodide/")
    if not introspected:
        drop_signatures(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if introspected else 2)
    return marshal.dumps(code)


def drop_signatures(tree: ast.AST) -> None:
    """A function's annotations compile to a second function. A class needs its own, for fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def bundle(sources: Sources) -> bytes:
    """The same sources always give the same bytes, so that an update can skip what is unchanged."""
    modules = {
        module_name(path): (path.endswith("/__init__.py"), bytecode(path, source))
        for path, source in sorted(sources.items())
    }
    return marshal.dumps(modules)


def write_library(path: str, sources: Sources) -> None:
    early = {
        name: source for name, source in sources.items() if module_name(name) in BEFORE_BUNDLES
    }
    early["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
    with ZipFile(path, "w") as archive:
        for name, source in sorted(early.items()):
            archive.writestr(ZipInfo(name + "c"), UNCHECKED_HEADER + bytecode(name, source))
        rest = {name: source for name, source in sources.items() if name not in early}
        archive.writestr(ZipInfo("bundle"), bundle(rest))


def game_sources() -> Sources:
    root = Path("/checkout")
    files = [root / "briscola/__init__.py"]
    files += [path for name in BROWSER_PACKAGES for path in root.glob(f"briscola/{name}/**/*.py")]
    return {str(path.relative_to(root)): path.read_bytes() for path in files}


def pyscript_sources() -> Sources:
    package = json.loads(Path("/pyscript.json").read_text())
    return {f"pyscript/{name}": source.encode() for name, source in package.items()}


def stock_library() -> Sources:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        return {name: library.read(name) for name in library.namelist() if name.endswith(".py")}


def write_archives() -> str:
    """Returns what is wrong with the game's sources, if anything."""
    game, pyscript = game_sources(), pyscript_sources()
    try:
        library = cut_library(stock_library(), pyscript, game)
        Path("/out/app.bundle").write_bytes(bundle(game | pyscript))
    except SyntaxError as error:
        return f"{error.filename}, line {error.lineno}: {error.msg}"
    except CutError as error:
        return str(error)
    write_library("/out/python_stdlib.zip", library)
    return ""
