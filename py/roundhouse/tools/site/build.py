"""The site: a page, a service worker, and two folders named after their contents.

`runtime-*` is Pyodide, PyScript and the libraries, and seldom changes. `app-*` is all that is ours.
"""

import json
import re
import shutil
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from string import Template

import svgwrite

from roundhouse import games
from roundhouse.core import puzzles
from roundhouse.core.data import parse_toml
from roundhouse.core.drawing import document
from roundhouse.core.html import h, join
from roundhouse.core.icons import icon
from roundhouse.tools.site import home_screen, licences, preview, rooms, rules, sources, start
from roundhouse.tools.site.sources import MODULES, PACKAGE, ROOT, STATIC, CannotBuild, Files

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js", "toml-*.js")
_OWN_FOLDER = re.compile(r"(app|runtime)-[0-9a-f]{10}")
_COVER_WIDTH = 1080
_BUILD_ONLY = {"tools", "art", "geography", "tuning", "crude", "__main__"}


def _runtime() -> dict[str, bytes]:
    files = {name: (MODULES / "pyodide" / name).read_bytes() for name in _PYODIDE}
    for pattern in _PYSCRIPT:
        files |= sources.read_folder(MODULES / "@pyscript/core/dist", pattern, "pyscript/")
    libraries = sources.read_folder(Path(svgwrite.__file__).parent, "**/*.py", "svgwrite/")
    libraries |= sources.read_folder(MODULES / "@pyscript/core/src/stdlib/pyscript", "*.py", "pyscript/")
    files["stdlib.zip"] = sources.compiled_libraries(libraries)
    # The page loads none of the packages that Pyodide lists.
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["interpreter.mjs"] = (STATIC / "interpreter.mjs").read_bytes()
    return files


def _for_the_page(package: Files) -> Iterator[tuple[str, bytes]]:
    for name, content in package.items():
        path = PurePosixPath(name)
        if (
            path.suffix in (".css", ".typed")
            or path.name == puzzles.FILE
            or _BUILD_ONLY & {*path.parts[:-1], path.stem}
        ):
            continue
        if path.suffix == ".toml":
            yield f"{name}.json", json.dumps(parse_toml(content.decode(), name)).encode()
        else:
            yield name, content


def _cover(game: str) -> bytes:
    return document(*games.definition(game).art().cover()).encode()


def _pictures() -> dict[str, bytes]:
    # As SVG, the covers would hold up the page for a third of a second.
    covers = {
        name: sources.painted(f"cover of {name}", _cover(name), _COVER_WIDTH, "webp", "png")
        for name in games.NAMES
    }
    files = {f"{name}/cover.webp": cover["webp"] for name, cover in covers.items()} | home_screen.icons()
    return files | {preview.FILE: preview.painted([cover["png"] for cover in covers.values()])}


def _app(runtime: str, libraries: bytes) -> dict[str, bytes]:
    package = sources.read_folder(PACKAGE, prefix="roundhouse/")
    files = sources.bundled(STATIC / "js/page.js", STATIC / "js/rooms.js", STATIC / "css/style.css")
    files |= sources.bundled(STATIC / "js/workshop.js", STATIC / "css/workshop.css")
    files["roundhouse.zst"] = sources.compiled_app(dict(_for_the_page(package)), libraries)
    files |= {name: (STATIC / name).read_bytes() for name in ("main.py", "worker.py", "icon.svg")}
    settings = Template((ROOT / "pyscript.toml").read_text())
    texts = {"pyscript.toml": settings.substitute(runtime=f"./{runtime}"), "licences.txt": licences.text()}
    for name in games.NAMES:
        backdrops = games.definition(name).art().backdrops()
        texts |= {f"{name}/{board}.svg": drawing for board, drawing in backdrops.items()}
        texts |= rules.pages(name)
        if games.definition(name).puzzle:
            files[f"{name}/{puzzles.FILE}"] = package[f"roundhouse/games/{name}/data/{puzzles.FILE}"]
        files["style.css"] += package[f"roundhouse/games/{name}/style.css"]
    return files | {name: text.encode() for name, text in texts.items()}


def site() -> Files:
    """Every file of the site, by its path. It has no rooms until `rooms.offering` gives it relays."""
    if sources.BUILT.exists():
        return sources.read_folder(sources.BUILT)
    sources.install_packages()
    with ThreadPoolExecutor() as meanwhile:
        pictures = meanwhile.submit(_pictures)
        runtime_files = _runtime()
        runtime = f"runtime-{sources.digest(runtime_files)}"
        app_files = _app(runtime, runtime_files["stdlib.zip"]) | pictures.result()
    link_preview = app_files.pop(preview.FILE)
    page, worker = (ROOT / "index.html").read_text("utf-8"), (STATIC / "sw.js").read_text("utf-8")
    maps = [name for name in games.NAMES if app_files[f"{name}/backdrop.svg"]]
    around = {"page": page.encode(), "start": start.start_screen("", maps).encode()}
    app = f"app-{sources.digest(app_files | around)}"

    files = {f"{runtime}/{name}": content for name, content in runtime_files.items()}
    files |= {f"{app}/{name}": content for name, content in app_files.items()}
    kept = {folder: [name for name in files if name.startswith(folder)] for folder in (app, runtime)}
    kept[app] += ["./", "manifest.webmanifest"]
    files[preview.FILE] = link_preview
    # Left alone, the browser would learn of each of these only from the one before.
    wanted = (f"{runtime}/{name}" for name in ("pyodide.asm.wasm", "stdlib.zip", "pyodide-lock.json"))
    wanted_too = (f"{app}/{name}" for name in ("roundhouse.zst", "pyscript.toml", "main.py"))
    release = {
        "app": app,
        "runtime": runtime,
        "rooms": rooms.NO_ROOMS._asdict(),
        "sizes": {name: len(files[name]) for name in (*wanted, *wanted_too)},
    }
    modules = [name for name in kept[runtime] if name.endswith("js")]
    texts = {
        "manifest.webmanifest": home_screen.manifest(app),
        "sw.js": worker.replace("$release", json.dumps(kept)),
        "index.html": Template(page).substitute(
            app=app,
            preloads=join(h("link", rel="modulepreload", href=name) for name in modules),
            no_plugins=json.dumps(tomllib.loads(app_files["pyscript.toml"].decode())["plugins"]),
            release=json.dumps(release),
            start=start.start_screen(app, maps),
            home_icon=icon("home"),
            zoom_buttons=start.zoom_buttons(),
        ),
    }
    return files | {name: text.encode() for name, text in texts.items()}


def build(folder: Path, address: str = "", offer: rooms.Offer = rooms.NO_ROOMS) -> None:
    """Write the site. An earlier build in the folder is replaced; other files are left alone.

    `address` is where it will be published: most chat programs need that to show its picture.
    """
    if address and not re.fullmatch(r"https?://[^\s\"<>#?]+", address):
        raise CannotBuild(f"The address must be like https://example.org/games/, not {address!r}.")
    if folder.exists() and not folder.is_dir():
        raise CannotBuild(f"{folder} is a file, and the site needs a folder.")
    earlier = [path for path in folder.glob("*") if _OWN_FOLDER.fullmatch(path.name)]
    if not earlier and any((folder / name).exists() for name in ("index.html", "sw.js")):
        raise CannotBuild(f"{folder} holds another site's index.html or sw.js. Choose an empty folder.")
    files = dict(rooms.offering(site(), offer))
    if address:
        picture = f'content="{address.rstrip("/")}/{preview.FILE}"'
        files["index.html"] = files["index.html"].replace(
            f'content="{preview.FILE}"'.encode(), picture.encode()
        )
    for path in earlier:
        shutil.rmtree(path)
    sources.write_folder(folder, files)
