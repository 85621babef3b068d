"""Where the site's sources are, and the Node tools that turn them into files."""

import hashlib
import io
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from roundhouse.core.errors import Refused

PACKAGE = Path(__file__).parents[2]
ROOT = PACKAGE.parents[1]
STATIC = ROOT / "static"
MODULES = STATIC / "node_modules"

Files = Mapping[str, bytes]


class CannotBuild(Refused):
    """Something that the build needs is missing, or the place to write to is unfit."""


def run(program: str, *arguments: str | Path) -> None:
    if not (path := shutil.which(program)):
        raise CannotBuild(f"Building the site needs Node.js, and there is no {program} on PATH.")
    done = subprocess.run(
        [path, *map(str, arguments)], cwd=STATIC, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise RuntimeError(f"{program} failed:\n{done.stdout[-2000:]}{done.stderr[-1500:]}")


def install_packages() -> None:
    if not (MODULES / ".package-lock.json").exists():
        run("npm", "ci", "--ignore-scripts")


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


def compiled(files: Files, cache_name: str) -> bytes:
    """An archive of the files as Pyodide's bytecode. It takes seconds, so the last one is kept."""
    script = Path(__file__).with_name("bytecode.py")
    tools = {"script": script.read_bytes(), "pyodide": (MODULES / "pyodide/package.json").read_bytes()}
    cache = MODULES / ".cache" / "roundhouse"
    kept = cache / f"{cache_name}-{digest({**files, **tools})}.zip"
    if kept.exists():
        return kept.read_bytes()
    source = io.BytesIO()
    with zipfile.ZipFile(source, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        before, after = Path(scratch, "in.zip"), Path(scratch, "out.zip")
        before.write_bytes(source.getvalue())
        run("node", "compile.mjs", script, before, after)
        result = after.read_bytes()
        for old in cache.glob(f"{cache_name}-*.zip"):
            if old != kept:
                old.unlink(missing_ok=True)
        after.replace(kept)
    return result


def bundled(*entries: Path) -> dict[str, bytes]:
    """Scripts and style sheets, each with all that it imports, and the fonts that they name."""
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--bundle", "--minify", "--format=esm", "--loader:.woff2=file", "--asset-names=[name]"]
        run(
            str(MODULES / ".bin" / "esbuild"),
            *entries,
            *options,
            "--entry-names=[name]",
            f"--outdir={scratch}",
        )
        return read_folder(Path(scratch))
