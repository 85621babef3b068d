"""Devices and relays in memory, on a clock that the test winds. The signer is a fake, and fast."""

import heapq
import json
from contextlib import suppress
from hashlib import sha256
from itertools import count

from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.core.errors import Refused
from roundhouse.core.game import StepIn
from roundhouse.web.rooms import formats, opening
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.invitation import Invitation
from roundhouse.web.rooms.line import history
from roundhouse.web.rooms.news import Notice
from roundhouse.web.rooms.room import Room

RELAYS = ("ws://127.0.0.1:1", "ws://127.0.0.1:2")
BELL = "http://127.0.0.1:3"
NAMES = ("Ann", "Bo", "Cy", "Di")
NOON = 1_800_000_000


class Memory:
    def __init__(self, text):
        self.text = text

    def read(self):
        return self.text

    def write(self, text):
        self.text = text


class World:
    """`loss` is the share of messages that are dropped; as many again are repeated, or come very late."""

    def __init__(self, seed=0, loss=0.0):
        self.chance, self.loss, self.now = Chance(seed), loss, float(NOON)
        self.kept = {relay: {} for relay in RELAYS}
        self.wires, self.rings, self.sent = [], [], []
        self.checks = 0
        self._due, self._order = [], count()

    def odds(self, share):
        return self.chance.fraction() < share

    def carry(self, deliver, *arguments):
        if not self.odds(self.loss):
            for _ in range(1 + self.odds(self.loss)):
                delay = 0.01 + self.chance.fraction() * (20 if self.odds(self.loss) else 2 * self.loss)
                heapq.heappush(self._due, (self.now + delay, next(self._order), deliver, arguments))

    def wait(self, seconds=0.5, tick=1.0):
        end = self.now + seconds
        while self.now < end:
            until = min(end, self.now + tick)
            while self._due and self._due[0][0] <= until:
                self.now, _, deliver, arguments = heapq.heappop(self._due)
                deliver(*arguments)
            self.now = until
            for wire in list(self.wires):
                wire.listener.tick()

    def store(self, relay, source, text, stamp):
        if stamp > self.now + 900:
            return self.carry(source.report, "refused", stamp, "invalid: created_at is in the future")
        if stamp <= self.kept[relay].get((source.tag, source.key), ("", 0))[1]:
            return self.carry(source.report, "refused", stamp, "replaced: have newer event")
        self.kept[relay][source.tag, source.key] = text, stamp
        self.carry(source.report, "delivered", stamp)
        for wire in self.wires:
            if wire is not source and wire.tag == source.tag and relay in wire.relays:
                self.carry(wire.report, "receive", source.key, text, stamp, True)
        return None

    def forget(self):
        self.chance.choice(list(self.kept.values())).clear()


class Wire:
    def __init__(self, phone, settings, listener):
        self.phone, self.world, self.listener = phone, phone.world, listener
        self.relays, self.tag = settings["relays"], settings["tag"]
        self.key = phone.publicKey(settings["privateKey"])
        self.is_up = False
        self.world.wires.append(self)

    def come_up(self):
        self.is_up = True
        for relay in self.relays:
            for (tag, key), (text, stamp) in list(self.world.kept[relay].items()):
                if tag == self.tag:
                    self.report("receive", key, text, stamp, False)
        self.report("online", len(self.relays))

    def go_down(self):
        self.report("online", 0)
        self.is_up = False

    def report(self, name, *arguments):
        if self.is_up:
            getattr(self.listener, name)(*arguments)

    def send(self, text, stamp):
        self.world.sent.append((self.key, text, stamp))
        for relay in self.relays:
            self.world.carry(self.world.store, relay, self, text, stamp)

    def favour(self, keys):
        self.favoured = keys.split()

    def ring(self, address, text):
        self.world.rings.append((address, text))

    def close(self):
        self.is_up = False
        self.world.wires.remove(self)


class Phone:
    """One browser: its own clock and store, the `Network` of its rooms, and one tab or more."""

    def __init__(self, world, name="", clock_error=0, relays=RELAYS[:1]):
        self.world, self.name, self.relays = world, name, relays
        self.device = Device(self, lambda: world.now + clock_error, [BELL], self._random_bytes)
        self.news, self.tabs, self.is_online = [], [], True

    def _random_bytes(self, size):
        return bytes(self.world.chance.below(256) for _ in range(size))

    def publicKey(self, private_key):
        return sha256(private_key.encode()).hexdigest()

    def sign(self, private_key, text):
        return formats.digest(self.publicKey(private_key), text)

    def verify(self, key, text, signature):
        self.world.checks += 1
        return signature == formats.digest(ascii(key)[1:-1], text)

    def connect(self, settings, listener):
        return Wire(self, json.loads(settings), listener)

    @property
    def room(self):
        return self.tabs[0]

    @property
    def wires(self):
        return [wire for wire in self.world.wires if wire.phone is self]

    @property
    def key(self):
        return self.publicKey(self.record.private_key)

    @property
    def record(self):
        return formats.read(formats.Record, self.store.text)

    @property
    def notices(self):
        return [each.sentence for each in self.news if isinstance(each, Notice)]

    def open(self, record):
        self.store = Memory(record)
        return self.reload()

    def join(self, link, secrets=()):
        return self.open(opening.join(self.device, Invitation.find(str(link)), secrets))

    def open_tab(self):
        self.tabs.append(room := Room(self.device, self.store, self.news.append))
        room.connect(self.relays)
        if self.is_online:
            self.wires[-1].come_up()
        return room

    def switch_off(self):
        """Without a word, as when a battery runs out."""
        for wire in self.wires:
            wire.close()
        self.tabs = []

    def reload(self):
        self.switch_off()
        return self.open_tab()

    def set_online(self, is_online):
        self.is_online = is_online
        for wire in self.wires:
            wire.come_up() if is_online else wire.go_down()


def seated(world, game="europe", kinds=("person",) * 3, options=None, hints=False):
    """A phone for each person, in a lobby that is full."""
    phones = [Phone(world, name) for name in NAMES[: kinds.count("person")]]
    host = phones[0]
    host.open(opening.host(host.device, RELAYS[:1], game, kinds, options or {}, hints))
    for phone, seat in zip(phones, (i for i, kind in enumerate(kinds) if kind == "person"), strict=True):
        world.wait()
        if phone is not host:
            phone.join(host.room.invitation)
        phone.room.lobby.sit(seat, phone.name)
    world.wait(3)
    return phones


def started(world, *plan, **more):
    phones = seated(world, *plan, **more)
    phones[0].room.lobby.start()
    world.wait(6)
    return phones


def whole_move(match, seat, chance, level="random"):
    """A person's next action. Where several may move at once, all of that person's actions."""
    match, actions, is_shared = match.copy(), [], len(match.movers) > 1
    if match.to_move != seat:
        match.play(StepIn(seat))
    while not actions or (is_shared and match.to_move == seat and not match.steps[-1].reveals):
        actions.append(str(games.bot(match.game.about.name, level)(match.view(seat), chance)))
        match.play(actions[-1])
    return actions


def move(phone, level="random"):
    room = phone.room
    seat = room.my_turns[0]
    room.play(seat, actions := whole_move(room.match, seat, phone.world.chance, level))
    return actions


def run_computer(room):
    while room.runs_computer:
        match = room.match
        room.play_computer(
            match, match.choose(games.bot(match.game.about.name, match.seats[match.to_move].kind))
        )


def mover(phones):
    return next(phone for phone in phones if phone.tabs and phone.room.my_turns)


def play_until(phones, is_done, level="random"):
    for _ in range(600):
        if is_done():
            return
        for phone in phones:
            run_computer(phone.room)
        with suppress(StopIteration):
            if not is_done():
                move(mover(phones), level)
        phones[0].world.wait(1)
    raise AssertionError("The game never came to that.")


def tries(action, *arguments):
    try:
        action(*arguments)
    except Refused:
        return False
    return True


def agree(phones):
    versions = {(*history(room.match), room.match.seats) for phone in phones for room in phone.tabs}
    return len(versions) == 1
