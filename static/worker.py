"""What PyScript runs in the computer players' worker."""

import sys
import zlib
from pathlib import Path

from pyscript import sync

Path("/roundhouse.zip").write_bytes(zlib.decompress(Path("/roundhouse.zlib").read_bytes()))
sys.path.insert(0, "/roundhouse.zip")

import precompiled  # noqa: E402, F401

from roundhouse.web.play.thinker import Thinker  # noqa: E402

sync.answer = Thinker().answer
