"""Where the site's sources are, and the Node tools that turn them into files."""

import hashlib
import io
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from roundhouse.core.errors import Refused

PACKAGE = Path(__file__).parents[2]
BUILT = Path(__file__).with_name("built")  # only in a wheel, which has none of the sources below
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


def _made_once(name: str, inputs: Files, make: Callable[[Path], None]) -> bytes:
    """The file `out` that `make` writes into a folder of the inputs. That takes seconds, so it is kept."""
    lock = {"lock": (STATIC / "package-lock.json").read_bytes()}
    cache = MODULES / ".cache" / "roundhouse"
    kept = cache / f"{name}-{digest({**inputs, **lock})}"
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            for input_name, content in inputs.items():
                Path(scratch, input_name).write_bytes(content)
            make(Path(scratch))
            Path(scratch, "out").replace(kept)
        for old in cache.glob(f"{name}-*"):
            if old != kept:
                old.unlink(missing_ok=True)
    return kept.read_bytes()


def compiled(name: str, files: Files) -> bytes:
    """An archive of the files, as Pyodide's bytecode."""
    source = io.BytesIO()
    with zipfile.ZipFile(source, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    inputs = {"script": Path(__file__).with_name("bytecode.py").read_bytes(), "in": source.getvalue()}
    inputs["runner"] = (STATIC / "compile.mjs").read_bytes()
    return _made_once(
        name, inputs, lambda at: run("node", "compile.mjs", at / "script", at / "in", at / "out")
    )


def painted(name: str, svg: bytes, width: int) -> bytes:
    """A drawing as the PNG or WebP file of that name."""
    inputs = {"in": svg, "width": str(width).encode(), "script": (STATIC / "paint.mjs").read_bytes()}
    kind = name.rpartition(".")[2]
    return _made_once(
        name, inputs, lambda at: run("node", "paint.mjs", at / "in", at / "out", str(width), kind)
    )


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
