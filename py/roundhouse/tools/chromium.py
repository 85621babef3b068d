"""Finding and driving the Chromium of the tests and benchmarks."""

import os
import shutil
import sys

SETTING = "ROUNDHOUSE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium otherwise starts a hidden page for each window's address bar, and emulates a missing GPU.
LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"]
# A function to evaluate in the page, which runs its argument in the page's Python.
IN_PYODIDE = """async (source) => {
  const release = JSON.parse(document.getElementById("release").textContent);
  const { whenDefined } = await import(`./${release.runtime}/pyscript/core.js`);
  return (await whenDefined("py")).interpreter.runPython(source);
}"""


def find_chromium(*, bare: bool = False) -> str:
    """The path of the browser named in the setting, or else of the first one on PATH.

    `bare` prefers Chromium's headless shell, which starts pages sooner but has no profiles or settings.
    """
    named = os.environ.get(SETTING)
    for name in [named] if named else ["chromium-headless-shell"] * bare + [*NAMES]:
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
