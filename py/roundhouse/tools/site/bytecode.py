"""Runs inside Pyodide, under Node: turns the archive /in.zip into /out.zip, with bytecode for source.

Given our own package, it compiles all of it. Given the libraries, it adds Pyodide's standard library,
and keeps only the modules in USED and those that they import.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile

USED = """
    asyncio base64 bisect collections.abc contextlib dataclasses enum fractions functools heapq html
    importlib.util inspect itertools json math pathlib pkgutil re shutil string textwrap traceback
    typing unicodedata warnings zlib encodings.cp1252 encodings.cp437 encodings.utf_8_sig encodings.utf_16
    _colorize _py_warnings annotationlib ast copy datetime linecache reprlib statistics tokenize zipfile
    encodings.ascii encodings.latin_1 encodings.unicode_escape encodings.utf_16_be encodings.utf_16_le
    pyodide.code pyodide.ffi.wrappers pyodide.http pyodide.webloop svgwrite
"""
_NO_SOURCE_CHECK = (1).to_bytes(4, "little")


def _compiled(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return (
        importlib.util.MAGIC_NUMBER
        + _NO_SOURCE_CHECK
        + importlib.util.source_hash(source)
        + marshal.dumps(code)
    )


def _main() -> None:
    archives = ["/in.zip"]
    is_app = "roundhouse/__init__.py" in zipfile.ZipFile("/in.zip").namelist()
    if not is_app:
        archives += [path for path in sys.path if path.endswith(".zip")]
        sys.path.append("/in.zip")
        for module in USED.split():
            importlib.import_module(module)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile("/out.zip", "w") as out:
        for path in archives:
            archive = zipfile.ZipFile(path)
            for name in archive.namelist():
                content = archive.read(name)
                # PyScript can only be imported in a page, so all of it is kept.
                if name.endswith(".py") and (
                    is_app or name.startswith("pyscript/") or f"{path}/{name}" in imported
                ):
                    name, content = name + "c", _compiled(content, name)
                elif not is_app:
                    continue
                # A fixed date, so that the same files always make the same archive.
                out.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    _main()
