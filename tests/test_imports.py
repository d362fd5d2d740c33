"""Imports run one way, as docs/architecture.md describes, and none reaches for a private name."""

import ast

import pytest

# A part may import those before it.
ORDER = """
    errors progress text rulebook annotations clinical learning components pipeline io evaluation
    sampling scanning authoring training studies reports cli
"""


@pytest.fixture(scope="module")
def imports(root):
    """Each module with a name that it imports from the package, wherever in the file. Both are split at the dots."""
    found, package = [], root / "hypospacy"
    for file in set(package.rglob("*.py")) - {package / "__init__.py"}:
        module = file.relative_to(package).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not getattr(node, "level", 0), f"{file} has a relative import"
                source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = [(source + alias.name).split(".") for alias in node.names]
                found += [(module, name) for top, *name in names if top == "hypospacy" and name != ["__version__"]]
    assert found
    return found


def test_imports_run_one_way(imports):
    rank = ORDER.split().index
    assert [(module, name) for module, name in imports if rank(name[0]) > rank(module[0])] == []


def test_no_private_name_is_imported(imports):
    assert [(module, name) for module, name in imports if any(part.startswith("_") for part in name)] == []
