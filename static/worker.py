"""What PyScript runs in the computer players' worker."""

import sys
from pathlib import Path

from compression import zstd
from pyscript import sync

Path("/roundhouse.zip").write_bytes(zstd.decompress(Path("/roundhouse.zst").read_bytes()))
sys.path.insert(0, "/roundhouse.zip")

import precompiled  # noqa: E402, F401

from roundhouse.web.play.thinker import Thinker  # noqa: E402

sync.answer = Thinker().answer
