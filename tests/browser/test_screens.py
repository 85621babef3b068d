"""Every screen, on every size of device: it fits, explains itself, and passes axe."""

import pytest

from tests.browser import rooms, tour
from tests.browser.inspector import Inspector


@pytest.mark.parametrize("parts", ["europe and baron", "tiles and shared", "workshop and daily"])
def test_every_screen_passes_inspection(visit, parts):
    inspector, faults = Inspector(visitor := visit(reduced_motion="reduce")), {}
    for part in parts.split(" and "):
        walk = {"shared": tour.shared, "workshop": tour.workshop, "daily": tour.daily}.get(part)
        for stop in walk(visitor) if walk else tour.of_game(visitor, part):
            faults |= {" ".join(fault.split()): stop for fault in inspector.faults()}
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_a_rooms_screens_pass_inspection(visit, host, files):
    inspector, faults = Inspector(visitor := visit(reduced_motion="reduce")), {}
    with rooms.with_a_relay(host, files):
        for stop in tour.in_a_room(visitor, visit()):
            faults |= {" ".join(fault.split()): stop for fault in inspector.faults()}
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
