"""The yardstick: PyScript and Pyodide as they come, importing svgwrite and drawing one circle."""

import io
import zipfile
from pathlib import Path

import svgwrite

from roundhouse.tools.site import sources
from roundhouse.tools.site.sources import MODULES, Files

_PAGE = """<!doctype html>
<html data-state="loading"><head><script type="module" src="pyscript/core.js"></script></head><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs", "files": {"./svgwrite.zip": "./*"}}'>
import svgwrite
from pyscript import document
drawing = svgwrite.Drawing()
drawing.add(drawing.circle((50, 50), 40))
document.body.insertAdjacentHTML("beforeend", drawing.tostring())
document.documentElement.dataset.state = "ready"
</script></body></html>
"""


def stock_page() -> Files:
    library = io.BytesIO()
    with zipfile.ZipFile(library, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in sources.read_folder(
            Path(svgwrite.__file__).parent, "**/*.py", "svgwrite/"
        ).items():
            archive.writestr(name, content)
    return {
        "index.html": _PAGE.encode(),
        "svgwrite.zip": library.getvalue(),
        **sources.read_folder(MODULES / "pyodide", "p*[!p]", "pyodide/"),
        **sources.read_folder(MODULES / "pyodide", "*.zip", "pyodide/"),
        **sources.read_folder(MODULES / "@pyscript/core/dist", "*.js", "pyscript/"),
    }
