import ast
from pathlib import Path

import svgwrite

from roundhouse.tools.site.bytecode import STAND_INS


def test_svgwrite_takes_from_each_stand_in_just_what_it_has():
    taken = {module: set() for module in STAND_INS}
    for path in Path(svgwrite.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module in taken:
                taken[node.module] |= {each.name for each in node.names}
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in taken:
                taken[ast.unparse(node.value)].add(node.attr)
    assert taken == {
        module: {node.name for node in ast.parse(text).body} for module, text in STAND_INS.items()
    }


def test_svgwrite_draws_without_a_validator(monkeypatch):
    def drawn():
        pen = svgwrite.Drawing(debug=False)
        pen.add(pen.path("M0 0h1", stroke="red"))
        pen.add(pen.polygon([(0, 0), (1.5, 2)]))
        pen.add(pen.text("Lyon", (1, 2)))
        return pen.tostring()

    usual = drawn()
    monkeypatch.setattr("svgwrite.params.get_validator", lambda profile, debug: None)
    assert drawn() == usual
