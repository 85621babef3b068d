"""What PyScript runs in the page."""

import sys

sys.path.insert(0, "/roundhouse.zip")

from roundhouse.web.main import start

start()
