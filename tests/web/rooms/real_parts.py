"""A relay that stores to disk and an ntfy server, both on 127.0.0.1, set up as docs/rooms.md says."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

RELAY_SETTINGS = Path(__file__).parents[3] / "docs" / "nostr-relay.yaml"
NO_RELAY = "The nostr-relay package is not installed. `make real-parts` installs it."
NO_NTFY = (
    "No ntfy server was found. Put `ntfy` on PATH, or name it: make real-parts NTFY=/path/to/ntfy\n"
    "conda-forge has it (micromamba create -p ./ntfy -c conda-forge ntfy), and so has ntfy.sh. "
    "The PyPI package of that name is another program."
)


class Server:
    def __init__(self, folder, variable, name, advice):
        self.program = shutil.which(os.environ.get(variable) or name) or pytest.fail(advice, pytrace=False)
        self.folder, self._process = folder, None
        folder.mkdir()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def run(self, *arguments):
        log = self.folder / "log.txt"
        with log.open("a") as output:
            # With no inherited variable, no setting of this machine's can send it elsewhere.
            self._process = subprocess.Popen(
                [os.path.abspath(self.program), *arguments],
                cwd=self.folder,
                env={"HOME": str(self.folder)},
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        give_up = time.monotonic() + 120
        while not self._is_listening():
            assert self._process.poll() is None, log.read_text()
            assert time.monotonic() < give_up, log.read_text()
            time.sleep(0.1)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        """With its workers, and with no time to tidy up."""
        if self._process:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None
            while self._is_listening():
                time.sleep(0.1)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class StoringRelay(Server):
    def __init__(self, folder):
        super().__init__(folder, "NOSTR_RELAY", "nostr-relay", NO_RELAY)
        self.address = f"ws://127.0.0.1:{self.port}"

    def start(self):
        (self.folder / "relay.yaml").write_text(RELAY_SETTINGS.read_text().replace(":8631", f":{self.port}"))
        self.run("--config", "relay.yaml", "serve")


class Ntfy(Server):
    def __init__(self, folder):
        super().__init__(folder, "NTFY", "ntfy", NO_NTFY)
        self.address = f"http://127.0.0.1:{self.port}"

    def start(self):
        """A file of its own stands in for /etc/ntfy/server.yml, which may name a server upstream."""
        (self.folder / "server.yml").write_text(f'listen-http: "127.0.0.1:{self.port}"\n')
        self.run("serve", "--config", "server.yml")

    def rings(self, topic):
        """What a subscriber is sent, from the first message on. Each waits for the next."""
        opener = build_opener(ProxyHandler({}))
        with opener.open(f"{self.address}/{topic}/json?since=all", timeout=40) as stream:
            yield from (each["message"] for each in map(json.loads, stream) if each["event"] == "message")
