"""Compiles the game and the standard library for the browser, by running Pyodide under Node."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from briscola.cli.errors import CommandError
from briscola.cli.site.sources import ROOT, program

# Left to itself, Node would report an error with the whole minified line that threw it.
LAUNCHER = """
const fail = (cause) => (console.error(cause?.message ?? cause), process.exit(1));
process.on("uncaughtException", fail);
const { loadPyodide } = await import("pyodide");
const pyscript = await import("./node_modules/@pyscript/core/src/stdlib/pyscript.js");
// Tracebacks keep their line numbers. Columns would be a tenth of the bytecode.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/checkout", ".");
python.mountNodeFS("/out", process.argv[1]);
python.FS.writeFile("/pyscript.json", JSON.stringify(pyscript.default.pyscript));
python.runPython("import sys; sys.path.append('/checkout')");
const cause = python.pyimport("briscola.cli.site.in_pyodide.archives").write_archives();
if (cause) fail(cause);
"""


def compiled_archives() -> tuple[bytes, bytes]:
    """The game's archive, then the standard library's."""
    with TemporaryDirectory() as out:
        command = [program("node"), "--input-type=module", "--eval", LAUNCHER, out]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace", check=False)
        if done.returncode:
            cause = done.stderr.strip() or f"Node ended with status {done.returncode}"
            raise CommandError(f"compiling with Pyodide failed:\n{cause}")
        return Path(out, "app.bundle").read_bytes(), Path(out, "python_stdlib.zip").read_bytes()
