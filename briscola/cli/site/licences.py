"""The licences that ship with the site."""

import json
import re

from briscola.cli.site.inside_runtime import PARTS
from briscola.cli.site.sources import MODULES, ROOT, STATIC

RULE = "\n\n" + "=" * 78 + "\n"
WITH_SPECIMEN_OWNER = ("BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT")


def licences() -> str:
    """Ours, then those of every pinned package: PyScript bundles its own dependencies."""
    sections = ["Briscola\n\n" + (ROOT / "LICENSE").read_text("utf-8")]
    sections.append((STATIC / "notices.txt").read_text("utf-8"))
    for name, kind, owner in PARTS:
        sections.append(f"{name} ({kind})\n\nCopyright {owner}\n\n{standard(kind)}")
    lock = json.loads((ROOT / "package-lock.json").read_text("utf-8"))
    for path, package in lock["packages"].items():
        if path and not package.get("dev"):
            name, kind = path.removeprefix("node_modules/"), package["license"]
            sections.append(f"{name} {package['version']} ({kind})\n\n{licence_of(name, kind)}")
    return RULE.join(sections)


def licence_of(name: str, kind: str) -> str:
    """Some packages only name their licence."""
    if files := sorted((MODULES / name).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*")):
        return "\n".join(file.read_text("utf-8", "replace") for file in files)
    author = json.loads((MODULES / name / "package.json").read_text("utf-8")).get("author")
    return f"By {author or f'the authors of {name}'}\n\n{standard(kind)}"


def standard(kind: str) -> str:
    entry = (MODULES / f"spdx-license-list/licenses/{kind}.json").read_text("utf-8")
    text: str = json.loads(entry)["licenseText"]
    return re.sub(r"(?m)^Copyright .*\n+", "", text) if kind in WITH_SPECIMEN_OWNER else text
