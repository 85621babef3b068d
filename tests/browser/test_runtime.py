"""What the page changes in Pyodide, PyScript and the browser: see docs/runtime.md."""

import ast
import json

from roundhouse import games
from roundhouse.tools.site import sources

IMPORT_ALL = """
import importlib, sys, zipfile
archives = [zipfile.ZipFile(path) for path in sys.path if path.endswith(".zip")]
names = [name for archive in archives for name in archive.namelist() if name.endswith(".pyc")]
modules = [name[:-4].replace("/", ".").removesuffix(".__init__") for name in names]
for module in modules:
    importlib.import_module(module)
" ".join(modules)
"""


USES_PRECOMPILED = """
import marshal, precompiled, types
from dataclasses import dataclass
from typing import NamedTuple
loaded = []
precompiled.marshal = types.SimpleNamespace(loads=lambda code: loaded.append(code) or marshal.loads(code))
class Box(NamedTuple):
    x: float; y: float; width: float; height: float
@dataclass(eq=False, repr=False)
class Say:
    words: str
len(loaded)
"""


def imported_by(module):
    """Wherever in it, since an import inside a function would fail only when that is called."""
    path = sources.PACKAGE.parent.joinpath(*module.split("."))
    source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_every_module_that_is_shipped_finds_all_that_it_imports(visit):
    """The standard library is cut down to what the page uses, so a new import must be added to it."""
    visitor = visit().open()
    shipped = visitor.python(IMPORT_ALL).split()
    ours = [name for name in shipped if name.startswith("roundhouse")]
    assert {f"roundhouse.games.{game}.screen" for game in games.NAMES} <= set(ours)
    assert not [name for name in ours if {"tools", "art", "tuning", "crude"} & set(name.split("."))]

    libraries = {name for module in ours for name in imported_by(module) if not name.startswith("roundhouse")}
    assert "urllib.request" not in libraries  # only a stand-in is shipped
    # The page's data files are JSON by the time they are shipped.
    visitor.python(
        f"for name in {json.dumps(sorted(libraries - {'tomllib'}))}: importlib.import_module(name)"
    )
    # The second test case of RFC 4231.
    signed = "import hmac; hmac.new(b'Jefe', b'what do ya want for nothing?', 'sha256').hexdigest()"
    assert visitor.python(signed).startswith("5bdcc146bf60754e6a042426089575c7")


def test_the_patches_still_fit_what_they_patch(visit, host):
    visitor = visit().open()
    page = visitor.page
    assert visitor.python("import pyodide_js; pyodide_js._module.jspiSupported") is False
    assert page.evaluate("indexedDB.databases()") == []

    # Each module was read once, and no class of the first screen had to be compiled.
    assert visitor.python("import zipimport; zipimport._get_module_code.cache_info().hits") > 100
    assert visitor.python(USES_PRECOMPILED) == 2

    # Our functions have lost their annotations, and our classes have not.
    visitor.python("from roundhouse.core import drawing, seats")
    assert visitor.python("drawing.document.__annotate__ is None and 'name' in seats.Seat.__annotations__")

    # Each file that was begun early has been asked for, and fetched once.
    for function in "fetch", "WebAssembly.instantiateStreaming":
        assert "[native code]" in page.evaluate(f"String({function})")
    for path in json.loads(page.text_content("#release"))["sizes"]:
        assert visitor.requests.count(host.address + path) == 1

    visitor.click("Rules")
    page.locator("#sheet[open]").wait_for()
    assert page.evaluate(
        """[...document.querySelectorAll("a, button, input, select, textarea")].every((control) => {
          control.focus();
          return document.activeElement !== control || control.closest("#sheet");
        })"""
    )
