"""Find the Chromium that tests and benchmarks drive."""

import os
import shutil
import sys

SETTING = "ROUNDHOUSE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium otherwise starts a hidden page for each window's address bar, and emulates a missing GPU.
LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"]


def find_chromium() -> str:
    """The path of the browser named in the setting, or else of the first one on PATH."""
    named = os.environ.get(SETTING)
    for name in [named] if named else NAMES:
        if path := shutil.which(name):
            return path
    cause = f"{SETTING} is {named!r}, which is not a program" if named else "there is no Chromium on PATH"
    raise FileNotFoundError(
        f"The browser tests cannot run: {cause}. Install Chromium (on Debian: sudo apt-get install "
        f"chromium), or set {SETTING} to the path of Chromium or Chrome."
    )


if __name__ == "__main__":
    try:
        print(f"Browser: {find_chromium()}")
    except FileNotFoundError as error:
        sys.exit(str(error))
