"""What PyScript runs in the page."""

import sys

from js import page
from pyscript.ffi import create_proxy

sys.path.insert(0, "/roundhouse.zip")

try:
    import precompiled  # noqa: F401

    from roundhouse.web.app import run

    run(page, create_proxy)
except Exception as error:
    page.fail(f"{type(error).__name__}: {error}")
    raise
