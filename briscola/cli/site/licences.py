"""The licences that ship with the site."""

import json

from briscola.cli.site.sources import MODULES, ROOT, STATIC

RULE = "\n\n" + "=" * 78 + "\n"


def licences() -> str:
    """Ours, then those of every pinned package: PyScript bundles its own dependencies."""
    sections = ["Briscola\n\n" + (ROOT / "LICENSE").read_text("utf-8")]
    sections.append((STATIC / "notices.txt").read_text("utf-8"))
    lock = json.loads((ROOT / "package-lock.json").read_text("utf-8"))
    for path, package in lock["packages"].items():
        if path and not package.get("dev"):
            name = path.removeprefix("node_modules/")
            files = sorted((MODULES / name).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"))
            texts = "\n".join(file.read_text("utf-8", "replace") for file in files)
            sections.append(f"{name} {package['version']} ({package.get('license')})\n\n{texts}")
    return RULE.join(sections)
