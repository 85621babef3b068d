"""Where the site's sources are, and the Node tools that turn them into files."""

import hashlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from roundhouse.core.errors import Refused

PACKAGE = Path(__file__).parents[2]
BUILT = Path(__file__).with_name("built")  # only in a wheel, which has none of the sources below
ROOT = PACKAGE.parents[1]
STATIC = ROOT / "static"
MODULES = STATIC / "node_modules"
# V8 would spend longer optimising WebAssembly than these short jobs spend running it.
_OPTIMISE_LESS = "--wasm-tiering-budget=100000000"

Files = Mapping[str, bytes]


class CannotBuild(Refused):
    """Something that the build needs is missing, or the place to write to is unfit."""


def least_node() -> int:
    """The oldest major version of Node.js that can build the site."""
    return int(json.loads((STATIC / "package.json").read_bytes())["engines"]["node"].removeprefix(">="))


def run(program: str, *arguments: str | Path) -> str:
    if not (path := shutil.which(program)):
        raise CannotBuild(
            f"Building the site needs Node.js {least_node()} or later, and there is no {program} on PATH."
        )
    done = subprocess.run(
        [path, *map(str, arguments)], cwd=STATIC, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise RuntimeError(f"{program} failed:\n{done.stdout[-2000:]}{done.stderr[-1500:]}")
    return done.stdout


def _say(progress: str) -> None:
    sys.stderr.write(f"{progress}...\n")


def _needed(lock: Path) -> set[tuple[str, str]]:
    """The path and version of each package in a lock file that a build needs on every system."""
    packages = json.loads(lock.read_bytes())["packages"].items()
    return {
        (path, it["version"])
        for path, it in packages
        if path and not it.keys() & {"optional", "dev", "devOptional"}
    }


def install_packages() -> None:
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < least_node():
        raise CannotBuild(f"Building the site needs Node.js {least_node()} or later, and this is {version}.")
    installed = MODULES / ".package-lock.json"
    if not installed.exists() or not _needed(STATIC / "package-lock.json") <= _needed(installed):
        _say("Fetching the JavaScript packages")
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")


def digest(files: Files) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode() + hashlib.sha256(files[name]).digest())
    return total.hexdigest()[:10]


def read_folder(folder: Path, pattern: str = "**/*", prefix: str = "") -> dict[str, bytes]:
    paths = sorted(
        path for path in folder.glob(pattern) if path.is_file() and "__pycache__" not in path.parts
    )
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """With a fixed date, so that the same files always make the same archive."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression, 9)
    return whole.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _made_once(name: str, progress: str, script: str, inputs: Files, *arguments: str) -> dict[str, bytes]:
    """What a script writes to `out` in a folder of the inputs. That takes seconds, so it is kept."""
    tools = {file: (STATIC / file).read_bytes() for file in (script, "package-lock.json")}
    cache = MODULES / ".cache" / "roundhouse"
    kept = cache / f"{name}-{digest({**inputs, **tools, 'arguments': repr(arguments).encode()})}"
    if not kept.exists():
        _say(progress)
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            folder = Path(scratch)
            write_folder(folder, inputs)
            (folder / "out").mkdir()
            run("node", _OPTIMISE_LESS, script, folder, *arguments)
            (folder / "made").write_bytes(zipped(read_folder(folder / "out")))
            (folder / "made").replace(kept)
        for old in cache.glob(f"{name}-*"):
            if old != kept:
                old.unlink(missing_ok=True)
    return unzipped(kept.read_bytes())


def _compiled(name: str, progress: str, files: Files, more: Files) -> Files:
    inputs = {f"source/{path}": content for path, content in files.items()} | dict(more)
    inputs["bytecode.py"] = Path(__file__).with_name("bytecode.py").read_bytes()
    return _made_once(name, progress, "compile.mjs", inputs)


def compiled_libraries(libraries: Files) -> bytes:
    """An archive of what the page uses of these and of the standard library, as Pyodide's bytecode."""
    standard = unzipped((MODULES / "pyodide" / "python_stdlib.zip").read_bytes())
    compiled = _compiled("stdlib", "Compiling Python's library", standard | dict(libraries), {})
    return zipped(compiled, zipfile.ZIP_DEFLATED)


def compiled_app(files: Files, libraries: bytes) -> bytes:
    """A zip archive of all these files, compressed with Zstandard."""
    # Pyodide starts four times as fast on the compiled libraries.
    return _compiled("app", "Compiling Roundhouse", files, {"stdlib.zip": libraries})["roundhouse.zst"]


def painted(name: str, svg: bytes, width: int, *formats: str) -> dict[str, bytes]:
    """A drawing in each of the formats, "png" and "webp"."""
    return _made_once(name, f"Painting the {name}", "paint.mjs", {"in.svg": svg}, str(width), *formats)


def bundled(*entries: Path) -> dict[str, bytes]:
    """Scripts and style sheets, each with all that it imports, and the fonts that they name."""
    with tempfile.TemporaryDirectory() as scratch:
        run("node", "bundle.mjs", scratch, *entries)
        return read_folder(Path(scratch))
