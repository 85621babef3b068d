import json
import re

from roundhouse.tools.site import licences
from roundhouse.tools.site.bytecode import STAND_INS
from roundhouse.tools.site.sources import MODULES, STATIC


def test_every_package_whose_code_or_font_is_in_the_site_has_its_licence():
    ours = "".join(path.read_text("utf-8") for path in [*STATIC.glob("js/*.js"), *STATIC.glob("css/*.css")])
    imported = re.findall(r'^import (?:.* from )?"((?:@[^/]+/)?[^./"][^/"]*).*";', ours, re.MULTILINE)
    fonts = re.findall(r"@fontsource[\w-]*/[\w-]+", ours)
    (source_map,) = MODULES.glob("@pyscript/core/dist/core-*.js.map")
    paths = " ".join(json.loads(source_map.read_bytes())["sources"])
    in_pyscript = re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", paths)
    assert imported
    assert fonts
    assert in_pyscript

    parts = {part.split()[0]: part for part in licences.text().split("=" * 78)}
    for name in {*imported, *fonts, *in_pyscript, "@pyscript/core", "svgwrite"}:
        assert "copyright" in parts[name].lower(), name
    assert "esbuild" not in parts


def test_pyodide_is_named_with_its_version_what_it_holds_and_what_is_changed():
    text, pyodide = licences.text(), MODULES / "pyodide"
    pinned = json.loads((STATIC / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert f"Pyodide {pinned} " in text
    paths = json.loads((pyodide / "pyodide.mjs.map").read_bytes())["sources"]
    vendored = re.findall(r"/vendor/\S*/([\w-]+)\.ts", " ".join(paths))
    assert vendored
    for name in *vendored, "MiniLZ4", "mimalloc", "Expat", "zlib":
        assert re.search(rf"^  {name} .*Copyright .*\d{{4}}", text, re.MULTILINE), name
    assert all(module in text for module in STAND_INS)
