"""Compiles the game and the standard library for the browser, by running Pyodide under Node."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from briscola.cli.errors import CommandError
from briscola.cli.site.sources import ROOT, program

LAUNCHER = """
import { loadPyodide } from "pyodide";
import pyscript from "./node_modules/@pyscript/core/src/stdlib/pyscript.js";
const python = await loadPyodide();
python.mountNodeFS("/checkout", ".");
python.mountNodeFS("/out", process.argv[1]);
python.FS.writeFile("/pyscript.json", JSON.stringify(pyscript.pyscript));
const script = "/checkout/briscola/cli/site/in_pyodide.py";
python.runPython(python.FS.readFile(script, { encoding: "utf8" }));
"""


def compiled_archives() -> tuple[bytes, bytes]:
    """The game's archive, then the standard library's."""
    with TemporaryDirectory() as out:
        command = [program("node"), "--input-type=module", "--eval", LAUNCHER, out]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace", check=False)
        if done.returncode:
            raise CommandError(f"compiling with Pyodide failed:\n{done.stderr.strip()[-2000:]}")
        return Path(out, "app.zip").read_bytes(), Path(out, "python_stdlib.zip").read_bytes()
