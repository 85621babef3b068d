"""What PyScript runs in the computer players' worker."""

import sys

from pyscript import sync

sys.path.insert(0, "/roundhouse.zip")

import precompiled  # noqa: F401

from roundhouse.web.play.thinker import Thinker

sync.answer = Thinker().answer
