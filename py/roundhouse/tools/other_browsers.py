"""`make other-browsers`: a few moves of each game in Firefox and in WebKit."""

import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from roundhouse.tools.site import build
from roundhouse.tools.site.serve import Server
from roundhouse.tools.site.sources import STATIC, Files

_PATIENCE = 400  # seconds between reports
_INSTALL = "On Debian: sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth"
# A fresh Firefox profile would otherwise call its maker's servers.
_QUIET_FIREFOX = {"network.dns.disabled": "true"}


class _Listening(dict[str, bytes]):
    """The site's files. A request for `report/...` is a report from the script in the page."""

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self.reports: queue.Queue[str] = queue.Queue()

    def get(self, name: str, default: Any = None) -> Any:
        if name.startswith("report/"):
            self.reports.put(unquote(name.removeprefix("report/")))
            return b""
        return super().get(name, default)


def _firefox(profile: str) -> list[str] | None:
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    settings = (f'user_pref("{key}", {value});\n' for key, value in _QUIET_FIREFOX.items())
    Path(profile, "user.js").write_text("".join(settings))
    return [program, "--headless", "--profile", profile] if program else None


def _webkit(profile: str) -> list[str] | None:
    programs, screen = sorted(Path("/usr/lib").glob("*/webkit*/MiniBrowser")), shutil.which("xvfb-run")
    return [screen, "--auto-servernum", str(programs[-1])] if programs and screen else None


def _passes(name: str, command: list[str], profile: str, files: Files) -> bool:
    site = _Listening(files)
    with Server(site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = subprocess.Popen(
            [*command, server.address],
            env=os.environ | {"HOME": profile},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        report = ""
        try:
            while not report.startswith(("passed", "failed")):
                try:
                    report = site.reports.get(timeout=_PATIENCE)
                except queue.Empty:
                    report = "failed: the page did not report"
                print(f"{name}: {report}", flush=True)
        finally:
            os.killpg(browser.pid, signal.SIGTERM)
            browser.wait()
            server.shutdown()
    return report == "passed"


def main(wanted: list[str]) -> int:
    files = dict(build.site())
    files["smoke.js"] = (STATIC / "smoke.js").read_bytes()
    script = b'<script type="module" src="smoke.js"></script></head>'
    files["index.html"] = files["index.html"].replace(b"</head>", script)
    failures = 0
    for name, command_for in {"firefox": _firefox, "webkit": _webkit}.items():
        if wanted and name not in wanted:
            continue
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            if (command := command_for(profile)) is None:
                print(f"{name}: not installed. {_INSTALL}")
            failures += command is None or not _passes(name, command, profile, files)
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
