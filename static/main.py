"""What PyScript runs in the page."""

import sys
from pathlib import Path

from compression import zstd
from js import page
from pyscript.ffi import create_proxy

sys.path.insert(0, "/roundhouse.zip")

try:
    Path("/roundhouse.zip").write_bytes(zstd.decompress(Path("/roundhouse.zst").read_bytes()))
    import precompiled  # noqa: F401

    from roundhouse.web.app import run

    run(page, create_proxy)
except Exception as error:
    page.fail(f"{type(error).__name__}: {error}")
    raise
