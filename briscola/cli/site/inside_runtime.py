"""What is compiled into Pyodide or bundled in PyScript without being in the lock file."""

from typing import NamedTuple


class Part(NamedTuple):
    name: str
    licence: str  # its SPDX name
    owner: str


PARTS = (
    Part("CPython", "Python-2.0.1", "the Python Software Foundation"),
    Part("bzip2", "bzip2-1.0.6", "Julian R Seward"),
    Part("dtoa", "dtoa", "Lucent Technologies"),
    Part("Emscripten", "MIT", "the Emscripten authors"),
    Part("error-stack-parser and stackframe", "MIT", "Eric Wendelin and other contributors"),
    Part(
        "Expat", "MIT", "Thai Open Source Software Center, Clark Cooper and the Expat maintainers"
    ),
    Part("HACL*", "MIT", "INRIA, CMU, Microsoft Corporation and the HACL* contributors"),
    Part("hiwire", "MPL-2.0", "its authors; the source is at https://github.com/pyodide/hiwire"),
    Part("libc++, libc++abi, libunwind and compiler-rt", "Apache-2.0", "the LLVM contributors"),
    Part("libffi", "MIT", "Anthony Green, Red Hat, Inc and others"),
    Part("libmpdec", "BSD-2-Clause", "Stefan Krah"),
    Part("Mersenne Twister", "BSD-3-Clause", "Makoto Matsumoto and Takuji Nishimura"),
    Part("mimalloc", "MIT", "Microsoft Corporation and Daan Leijen"),
    Part("MiniLZ4", "MIT", "Pierre Curto"),
    Part("musl", "MIT", "Rich Felker and others"),
    Part("SipHash", "MIT", "Marek Majkowski"),
    Part("TOML parser of polyscript (basic-toml)", "ISC", "Andrea Giammarchi"),
    Part("TOML parser of PyScript (toml-j0.4)", "MIT", "Jak Wings"),
    Part("Unicode character data", "Unicode-3.0", "Unicode, Inc."),
    Part("zlib", "Zlib", "Jean-loup Gailly and Mark Adler"),
    Part("Zstandard (zstd)", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
)
