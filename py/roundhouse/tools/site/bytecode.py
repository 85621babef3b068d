"""Runs inside Pyodide, under Node: copies /job/source to /job/out, with bytecode for source.

Given our own package, it compiles all of it into one archive. Given the libraries, it keeps only the
modules in USED and those that they import.
"""

import ast
import collections
import dataclasses
import importlib
import importlib.util
import io
import marshal
import sys
import zipfile
from pathlib import Path
from types import ModuleType
from typing import Any

SOURCE, OUT, _OURS = Path("/job/source"), Path("/job/out"), Path("/compiled")
USED = """
    asyncio base64 bisect collections.abc contextlib dataclasses enum fractions functools hashlib heapq hmac
    html importlib.util inspect itertools json math pathlib pkgutil re shutil string textwrap traceback
    typing unicodedata warnings zlib encodings.cp1252 encodings.cp437 encodings.utf_8_sig encodings.utf_16
    _colorize _py_warnings annotationlib ast copy datetime linecache reprlib statistics tokenize zipfile
    encodings.ascii encodings.latin_1 encodings.unicode_escape encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    pyodide.code pyodide.ffi.wrappers pyodide.http pyodide.webloop svgwrite urllib difflib tomllib
    compression.zstd
"""
# Imported at start-up, but only by modules that can do without them.
_OPTIONAL = ("ssl", "bz2", "lzma")
# Python runs this first. Starting up makes many objects and frees few, so the collector looks less often.
# And zipimport reads, inflates and loads each module twice running, the first time only to learn its name.
_SITE_CUSTOMIZE = """
import functools, gc, zipimport
gc.set_threshold(50_000)
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
"""
# svgwrite imports these to embed web fonts and to validate, and the page does neither. See docs/runtime.md.
STAND_INS = {
    "urllib.request": "def urlopen(url): raise OSError('The page has no urllib.')",
    "svgwrite.validator2": "def get_validator(profile, debug): return None",
}
# Dataclasses and named tuples write their methods as text, and compile it at every start. The page and the
# worker first import this, which has that text compiled already. See docs/runtime.md.
_PRECOMPILED = """
import collections, dataclasses, marshal
KNOWN = {known!r}
def _code(text):
    return marshal.loads(KNOWN[text]) if text in KNOWN else text
dataclasses.exec = lambda text, *scopes: exec(_code(text), *scopes)
collections.eval = lambda text, *scopes: eval(_code(text), *scopes)
"""
_NO_SOURCE_CHECK = (1).to_bytes(4, "little")


def _without_function_annotations(tree: ast.Module) -> ast.Module:
    """Each annotated function would carry a second one, to give its annotations. Classes keep theirs."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _compiled(source: bytes, name: str) -> bytes:
    tree = ast.parse(source, name)
    if name.startswith("roundhouse/"):
        tree = _without_function_annotations(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _NO_SOURCE_CHECK + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _origin(module: object) -> object:
    return getattr(getattr(module, "__spec__", None), "origin", None)


def _libraries(sources: dict[str, bytes]) -> dict[str, bytes]:
    for module, source in STAND_INS.items():
        exec(source, vars(sys.modules.setdefault(module, ModuleType(module))))
    for module in USED.split():
        importlib.import_module(module)
    # A frozen module is part of the interpreter, which would never read its file.
    unfrozen = (each for each in list(sys.modules.values()) if _origin(each) != "frozen")
    paths = (getattr(module, "__file__", None) or "" for module in unfrozen)
    imported = {path.rpartition(".zip/")[2].removeprefix(f"{SOURCE}/") for path in paths}
    # PyScript can only be imported in a page, so all of it is kept.
    kept = {
        name: source
        for name, source in sources.items()
        if (name in imported or name.startswith("pyscript/")) and not name.startswith(_OPTIONAL)
    }
    kept["sitecustomize.py"] = _SITE_CUSTOMIZE.encode()
    return kept | {f"{module.replace('.', '/')}.py": text.encode() for module, text in STAND_INS.items()}


def _precompiled() -> bytes:
    """The module that knows all that is compiled on the way to a table of each game."""
    known: dict[str, bytes] = {}

    def noting(mode: str) -> Any:
        def run(text: str, *scopes: Any) -> Any:
            code = compile(text, "<string>", mode, dont_inherit=True)
            known[text] = marshal.dumps(code)
            return eval(code, *scopes)

        return run

    vars(dataclasses)["exec"], vars(collections)["eval"] = noting("exec"), noting("eval")
    sys.path.insert(0, str(_OURS))
    importlib.import_module("roundhouse.web.app")
    for game in importlib.import_module("roundhouse.games").DEFINITIONS:
        game.versions()
        game.screen()
    return _PRECOMPILED.format(known=known).encode()


def _archive(files: dict[str, bytes]) -> bytes:
    """Compressed as a whole, since each file is too small to compress well."""
    zstd: Any = importlib.import_module("compression.zstd")  # which the checkout's own Python may lack
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    options = {zstd.CompressionParameter.compression_level: 19, zstd.CompressionParameter.checksum_flag: 1}
    return bytes(zstd.compress(whole.getvalue(), options=options))


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _main() -> None:
    files = {str(path.relative_to(SOURCE)): path.read_bytes() for path in SOURCE.rglob("*") if path.is_file()}
    is_ours = "roundhouse/__init__.py" in files
    made = dict(
        (name + "c", _compiled(content, name)) if name.endswith(".py") else (name, content)
        for name, content in (files if is_ours else _libraries(files)).items()
    )
    if is_ours:
        _write(_OURS, made)
        made["precompiled.pyc"] = _compiled(_precompiled(), "precompiled.py")
    _write(OUT, {"roundhouse.zst": _archive(made)} if is_ours else made)


if __name__ == "__main__":
    _main()
