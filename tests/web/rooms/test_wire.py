"""The Python of rooms, joined to static/js/rooms.js under Node, over real relays on 127.0.0.1."""

import json
import subprocess
import sys
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from roundhouse.core.chance import Chance
from roundhouse.tools import cli
from roundhouse.web.rooms import opening
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.room import Room
from tests.web.rooms.relay import Relay
from tests.web.rooms.world import Memory, whole_move


class Node:
    """The `Network` of the page."""

    def __init__(self, process):
        self._process, self._listeners, self._events = process, {}, deque()
        for name in "publicKey", "sign", "verify":
            setattr(self, name, partial(self.call, None, name))

    def call(self, *line):
        print(json.dumps(line), file=self._process.stdin, flush=True)
        while (answer := json.loads(self._process.stdout.readline()))[0] is not None:
            self._events.append(answer)
        return answer[1]

    def connect(self, settings, listener):
        self._listeners[number := self.call(None, "connect", settings)] = listener
        return SimpleNamespace(
            **{n: partial(self.call, number, n) for n in ("send", "favour", "ring", "close")}
        )

    def until(self, is_done):
        """An open wire ticks, so there is always a next line."""
        give_up = time.monotonic() + 120
        while not is_done():
            assert time.monotonic() < give_up, "It never happened."
            number, name, *values = (
                self._events.popleft() if self._events else json.loads(self._process.stdout.readline())
            )
            getattr(self._listeners[number], name)(*values)


@pytest.fixture
def node():
    command = ["node", Path(__file__).with_name("node.mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Node(process)
        process.kill()


class Ear:
    """A listener that only takes notes."""

    def __init__(self, node, relay, cipher="11", key="22", tag="room"):
        self.texts, self.stamps, self.refusals, self.relays = [], [], [], 0
        settings = {"relays": [relay.address], "tag": tag, "cipherKey": cipher * 32, "privateKey": key * 32}
        self.wire = node.connect(json.dumps(settings), self)
        node.until(lambda: self.relays)

    def receive(self, sender, text, stamp, is_live):
        self.texts.append((text, is_live))

    def online(self, relays):
        self.relays = relays

    def delivered(self, stamp):
        self.stamps.append(stamp)

    def refused(self, stamp, reason):
        self.refusals.append(reason)

    def tick(self):
        pass


def test_a_signature_holds_for_one_key_and_one_text(node):
    key, other = node.publicKey("22" * 32), node.publicKey("33" * 32)
    signature = node.sign("22" * 32, "a word")
    assert node.verify(key, "a word", signature)
    for false in (other, "a word", signature), (key, "a ward", signature), (key, "a word", "?"), ("", "", ""):
        assert node.verify(*false) is False


def test_a_game_goes_on_through_relays_that_die_and_forget_and_rings_a_closed_page(node):
    rung = []

    class Ntfy(BaseHTTPRequestHandler):
        def do_POST(self):
            rung.append((self.path, self.rfile.read(int(self.headers["Content-Length"])).decode()))
            self.send_response(200)
            self.end_headers()

    def opened(record):
        room = Room(device, Memory(record), lambda _: None)
        room.connect(room.invitation.relays)
        return room

    def move(room):
        room.play(room.my_turns[0], whole_move(room.match, room.my_turns[0], chance))

    with Relay() as first, Relay() as second, HTTPServer(("127.0.0.1", 0), Ntfy) as ntfy:
        device, chance = Device(node, time.time, [f"http://127.0.0.1:{ntfy.server_port}"]), Chance(1)
        ann = opened(opening.host(device, [first.address, second.address], "europe", ["person"] * 2, {}))
        ann.lobby.sit(0, "Ann")
        bo = opened(opening.join(device, ann.invitation))
        node.until(lambda: bo.lobby)
        bo.lobby.sit(1, "Bo")
        node.until(lambda: all(ann.lobby.seats) and ann.present == [0, 1])
        ann.lobby.start()
        node.until(lambda: bo.match)
        mover, other = (ann, bo) if ann.my_turns else (bo, ann)

        first.stop()
        second.stop()
        node.until(lambda: ann.relays_online == bo.relays_online == 0)
        while mover.my_turns:
            move(mover)
        assert not mover.is_delivered
        second.start()
        node.until(lambda: mover.is_delivered and other.my_turns and other.present == mover.present == [0, 1])

        mover.set_bell("my-topic")
        mover.close()
        node.until(lambda: other.present == other.my_seats)
        ntfy.timeout = 120
        with ThreadPoolExecutor() as threads:
            request = threads.submit(ntfy.handle_request)
            while other.my_turns:
                move(other)
            node.until(request.done)
        assert rung == [("/my-topic", "Railways of Europe: it is your move.")]

        other.close()
        late = opened(opening.join(device, ann.invitation))
        node.until(lambda: late.relays_online)
        assert late.match.code() == other.match.code()
        assert late.present == []


def test_junk_and_floods_do_not_reach_python_and_a_player_still_does(node):
    with Relay() as relay:
        ear, now = Ear(node, relay), int(time.time())
        player, flooder = Ear(node, relay, key="33"), Ear(node, relay, key="44")
        outsider = Ear(node, relay, cipher="99", key="55")
        ear.wire.favour(node.publicKey("33" * 32))
        outsider.wire.send("not for this room", now)
        player.wire.send("x" * 60_000, now)
        node.until(lambda: outsider.stamps and (player.stamps or player.refusals))
        began = time.monotonic()
        for number in range(60):
            flooder.wire.send("flood", now + number)
        node.until(lambda: now + 59 in flooder.stamps)
        player.wire.send("a move", now + 1)
        node.until(lambda: ("a move", True) in ear.texts)
        assert {text for text, _ in ear.texts} == {"flood", "a move"}
        assert len(ear.texts) - 1 <= 12 + 2 * (time.monotonic() - began)

        refused = len(player.refusals)
        player.wire.send("an older one", now - 5)
        node.until(lambda: len(player.refusals) > refused)
        assert sorted(Ear(node, relay, key="66").texts) == [("a move", False), ("flood", False)]


def test_the_relay_command_names_a_busy_port_and_a_missing_extra(capsys, monkeypatch):
    with Relay() as relay:
        assert cli.main(["relay", "--port", str(relay.port)]) == 2
    assert f"Port {relay.port} is in use" in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "nostr_sdk", None)
    assert cli.main(["relay"]) == 2
    assert "pip install '.[relay]'" in capsys.readouterr().err
