"""Runs inside Pyodide at build time: bytecode must come from the Python that will run it."""
