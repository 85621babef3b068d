"""Beneath the screens: the page's own Python and rooms.js reach the site's relay, and no other."""

import json

from roundhouse.tools.site import rooms
from tests.web.rooms.relay import Relay

LOAD = """async () => {
  const { app, rooms } = JSON.parse(document.getElementById("release").textContent);
  globalThis.wire = await import(`./${app}/rooms.js`);
  return rooms;
}"""
IS_BLOCKED = """(address) => new Promise((resolve) => {
  document.addEventListener("securitypolicyviolation", () => resolve(true));
  new WebSocket(address).onopen = () => resolve(false);
})"""
TWO_DEVICES = """
import time, js
from types import SimpleNamespace
from pyodide.ffi import create_proxy
from roundhouse.web.rooms import opening
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.room import Room

wire = js.wire
connect = lambda settings, listener: wire.connect(settings, create_proxy(listener))
network = SimpleNamespace(publicKey=wire.publicKey, sign=wire.sign, verify=wire.verify, connect=connect)
device = Device(network, time.time)

def opened(text):
    kept = dict(text=text)
    store = SimpleNamespace(read=lambda: kept["text"], write=lambda text: kept.update(text=text))
    room = Room(device, store, go_on)
    room.connect(RELAYS)
    return room

def go_on(_):
    if bo and bo.lobby and not bo.my_seats:
        bo.lobby.sit(1, "Bo")
    elif ann and ann.lobby and all(ann.lobby.seats):
        ann.lobby.start()
    elif bo and bo.match:
        js.document.body.dataset.seated = " ".join(bo.match.names)

ann = bo = None
ann = opened(opening.host(device, RELAYS, "europe", ["person"] * 2, {}))
ann.lobby.sit(0, "Ann")
bo = opened(opening.join(device, ann.invitation))
"""


def test_a_room_runs_in_the_page_over_the_sites_relay_and_the_policy_bars_another(visit, host, files):
    with Relay() as relay, Relay() as other:
        host.files = rooms.offering(files, rooms.Offer.chosen([relay.address]))
        visitor = visit().open()
        assert not [url for url in visitor.requests if url.endswith("rooms.js")]
        assert visitor.page.evaluate(LOAD) == {"relays": [relay.address], "allows_others": False, "bells": []}
        visitor.python(f"RELAYS = {json.dumps([relay.address])}\n{TWO_DEVICES}")
        visitor.page.wait_for_selector("body[data-seated='Ann Bo']", state="attached")
        assert visitor.page.evaluate(IS_BLOCKED, other.address)


def test_other_relays_make_another_release_with_the_same_files(files):
    one, other = (rooms.offering(files, rooms.Offer.chosen([f"ws://127.0.0.1:{port}"])) for port in (1, 2))
    old, new = (next(n for n in site if n.endswith("/rooms.js")).partition("/")[0] for site in (files, one))
    assert one["sw.js"] != other["sw.js"]
    assert [name for name, content in one.items() if old in name or old.encode() in content] == []
    assert f"{new}/rooms.js".encode() in one["sw.js"]
    assert len(one) == len(files)
