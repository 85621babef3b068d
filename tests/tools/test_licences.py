import json
import re

from roundhouse.tools.site import licences
from roundhouse.tools.site.sources import MODULES, STATIC


def test_every_package_whose_code_or_font_is_in_the_site_has_its_licence():
    ours = "".join(path.read_text("utf-8") for path in [*STATIC.glob("js/*.js"), *STATIC.glob("css/*.css")])
    imported = re.findall(r'^import (?:.* from )?"([^.].*)";', ours, re.MULTILINE)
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
