"""Every file of the site, by path.

An address changes whenever its content does, so no HTTP cache can mix two releases. The few fixed
names are checked against their hashes instead.
"""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from pathlib import PurePosixPath

from briscola.ai.network.weights import NETWORKS
from briscola.cli.site.bytecode import compiled_archives
from briscola.cli.site.licences import licences
from briscola.cli.site.page import built_page, filled
from briscola.cli.site.sources import MODULES, ROOT, STATIC, fetch_dependencies
from briscola.cli.site.sprites import PICTURES, sprites
from briscola.coach.puzzles.book import BOOK

Files = dict[str, bytes]

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
BOOT_PARTS = ("page", "table", "downloads", "python")
# PyScript asks for its plugins even when they are switched off.
PYSCRIPT_FILES = (
    "core.js",
    "core-*.js",
    "toml-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)
STYLES = (
    "base",
    "fault",
    "controls",
    "cards",
    "menu",
    "table",
    "seats",
    "overlays",
    "layout",
    "layout-many",
    "face-to-face",
    "panels",
    "review",
    "everyday",
    "preferences",
)
TEXT_FONT = "@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin"
COPIED_ASSETS = {
    "start.py": STATIC / "start.py",
    "puzzles.txt": BOOK,
    "french.svg": MODULES / "svg-cards/svg-cards.svg",
    **{f"weights-{path.name}": path for path in sorted(NETWORKS.glob("*.bin"))},
    "text-400.woff2": MODULES / f"{TEXT_FONT}-400-normal.woff2",
    "text-700.woff2": MODULES / f"{TEXT_FONT}-700-normal.woff2",
    "display-600.woff2": MODULES / "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
}


def short_hash(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:10]


def integrity(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


class Site:
    def __init__(self) -> None:
        self.files: Files = {}
        self.assets: dict[str, str] = {}  # address by plain name

    def add_asset(self, name: str, content: bytes) -> None:
        plain = PurePosixPath(name)
        self.assets[name] = f"assets/{plain.stem}.{short_hash(content)}{plain.suffix}"
        self.files[self.assets[name]] = content

    def add_fixed(self, path: str, content: bytes) -> None:
        """For a file that must keep its path. The boot script fetches it by this address."""
        self.assets[PurePosixPath(path).name] = f"{path}?v={short_hash(content)}"
        self.files[path] = content

    def add_runtime(self, name: str, files: Files) -> str:
        """These refer to each other by fixed names, so their folder carries the hash."""
        folder = f"runtime/{name}-{short_hash(*files.values())}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return folder

    def described(self, address: str) -> dict[str, object]:
        content = self.files[address.split("?", maxsplit=1)[0]]
        return {"path": address, "size": len(content), "hash": integrity(content)}


def site_files() -> Files:
    fetch_dependencies()
    site, (app, library) = Site(), compiled_archives()
    pyodide = {name: (MODULES / "pyodide" / name).read_bytes() for name in PYODIDE_FILES}
    pyodide_at = site.add_runtime("pyodide", pyodide | {"pyodide-lock.json": empty_lock()})
    dist = MODULES / "@pyscript/core/dist"
    pyscript = {p.name: p.read_bytes() for name in PYSCRIPT_FILES for p in sorted(dist.glob(name))}
    pyscript_at = site.add_runtime("pyscript", pyscript)

    # Not named .gz, which some hosts would have the browser unzip on the way.
    site.add_asset("library.bin", gzip.compress(library, mtime=0))
    site.add_asset("app.bin", gzip.compress(app, mtime=0))
    site.add_asset("boot.js", boot_script())
    for name, path in COPIED_ASSETS.items():
        site.add_asset(name, path.read_bytes())
    for name, sprite in sprites().items():
        site.add_asset(name, sprite)
    styles = "\n".join((STATIC / f"styles/{name}.css").read_text("utf-8") for name in STYLES)
    site.add_asset("style.css", filled(styles, site.assets).encode())
    config = (ROOT / "pyscript.toml").read_text("utf-8").replace("runtime/pyodide", pyodide_at)
    site.add_fixed("pyscript.toml", config.encode())

    modules = [path for path in site.files if path.startswith("runtime/") and path.endswith("js")]
    archives = {"library.bin": f"{pyodide_at}/python_stdlib.zip", "app.bin": "app.bundle"}
    sources = [site.assets["pyscript.toml"], site.assets["start.py"]]
    for_boot = {
        "pyscript": f"{pyscript_at}/core.js",
        "interpreter": site.described(f"{pyodide_at}/pyodide.asm.wasm"),
        "modules": list(map(site.described, modules)),
        "archives": [
            site.described(site.assets[name]) | {"asked_as": path}
            for name, path in archives.items()
        ],
        "sources": list(map(site.described, [*sources, f"{pyodide_at}/pyodide-lock.json"])),
        "stylesheet": site.described(site.assets["style.css"]),
        "weights": {
            path.stem: site.described(site.assets[f"weights-{path.name}"])
            for path in sorted(NETWORKS.glob("*.bin"))
        },
        "puzzles": site.described(site.assets["puzzles.txt"]),
        "sprites": {name: site.assets[f"{name}.svg"] for name in (*PICTURES, "french")},
    }
    files = site.files
    for_boot["release"] = short_hash(built_page(site.assets, for_boot).encode())
    files["index.html"] = built_page(site.assets, for_boot).encode()
    files["licences.txt"] = licences().encode()
    for path in (STATIC / "manifest.webmanifest", *sorted(STATIC.glob("icons/*"))):
        files[path.relative_to(STATIC).as_posix()] = path.read_bytes()
    return files | {"service-worker.js": service_worker(files), ".nojekyll": b""}


def empty_lock() -> bytes:
    """Pyodide insists on a list of the packages that it could install."""
    lock = json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes())
    return json.dumps(lock | {"packages": {}}).encode()


def boot_script() -> bytes:
    parts = "\n".join((STATIC / f"boot/{name}.js").read_text("utf-8") for name in BOOT_PARTS)
    return f'(() => {{\n"use strict";\n{parts}}})();\n'.encode()


def service_worker(files: Files) -> bytes:
    hashes = json.dumps({path: integrity(content) for path, content in files.items()}, indent=2)
    script = (STATIC / "service-worker.js").read_text("utf-8")
    return script.replace("const FILES = {};", f"const FILES = {hashes};").encode()
