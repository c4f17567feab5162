import ast
import subprocess
import sys

from support import ROOT

import parseprobe


def test_type_checkers_and_the_manual_know_every_public_name():
    tree = ast.parse((ROOT / "app" / "__init__.py").read_text(encoding="utf-8"))
    (guarded,) = [node for node in tree.body if isinstance(node, ast.If)]
    declared = {alias.name: node.module for node in guarded.body for alias in node.names}
    assert declared == {name: getattr(parseprobe, name).__module__ for name in parseprobe.__all__}
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in parseprobe.__all__ if f"`{name}`" not in manual] == []


def test_help_imports_no_library_but_click():
    program = (
        "import sys; from parseprobe.cli import main\n"
        "main(['--help'], standalone_mode=False)\n"
        "print(sorted({'jinja2', 'lxml', 'msgspec', 'numpy', 'pytest', 'rich', 'yaml'} & set(sys.modules)))"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "[]"
