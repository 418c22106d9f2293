"""Reads from a source what it imports."""

import ast
from collections.abc import Iterator

Sources = dict[str, bytes]  # by path


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def with_packages(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def names_imported(statement: ast.AST, path: str) -> Iterator[str]:
    """`from a import b` gives `a.b`, which may or may not be a module."""
    if isinstance(statement, ast.Import):
        yield from (alias.name for alias in statement.names)
    elif isinstance(statement, ast.ImportFrom):
        package = path.split("/")[: -statement.level] if statement.level else []
        origin = [*package, *filter(None, [statement.module])]
        yield from (".".join([*origin, alias.name]) for alias in statement.names)


def imported_at_once(node: ast.AST, path: str) -> Iterator[str]:
    """Outside functions, and so whenever the module itself is imported."""
    for name in names_imported(node, path):
        yield from with_packages(name)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            yield from imported_at_once(child, path)


def names_used(source: bytes, path: str) -> Iterator[tuple[str, int]]:
    """What is imported anywhere, and each `module.name` of an imported module, with its line."""
    nodes = list(ast.walk(ast.parse(source, path)))
    whole = (alias for node in nodes if isinstance(node, ast.Import) for alias in node.names)
    modules = {alias.asname or alias.name: alias.name for alias in whole}
    for node in nodes:
        match node:
            case ast.Import() | ast.ImportFrom():
                yield from ((name, node.lineno) for name in names_imported(node, path))
            case ast.Attribute(ast.Name(module), name) if module in modules:
                yield f"{modules[module]}.{name}", node.lineno
