"""A real relay on 127.0.0.1, in a process of its own, that a test can kill and start again."""

import re
import subprocess
import sys


class Relay:
    def __init__(self):
        self.port, self._process = 0, None

    @property
    def address(self):
        return f"ws://127.0.0.1:{self.port}"

    def start(self):
        """On the port that it had before, with everything forgotten."""
        command = [sys.executable, "-m", "roundhouse", "relay", "--port", str(self.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r"ws://127\.0\.0\.1:(\d+)", self._process.stdout.readline())[1])

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
