"""Every screen, on every size of device: it fits, explains itself, and passes axe."""

import pytest

from roundhouse import games
from tests.browser import rooms, tour
from tests.browser.inspector import Inspector


@pytest.mark.parametrize(
    "parts", ["europe and baron", "tiles and shared", "workshop and planning", "daily and record"]
)
def test_every_screen_passes_inspection(visit, parts):
    inspector, faults = Inspector(visitor := visit(reduced_motion="reduce")), {}
    for part in parts.split(" and "):
        for stop in tour.of_game(visitor, part) if part in games.NAMES else getattr(tour, part)(visitor):
            faults |= {" ".join(fault.split()): stop for fault in inspector.faults()}
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_a_rooms_screens_pass_inspection(visit, host, files):
    inspector, faults = Inspector(visitor := visit(reduced_motion="reduce")), {}
    with rooms.with_a_relay(host, files):
        for stop in tour.in_a_room(visitor, visit()):
            faults |= {" ".join(fault.split()): stop for fault in inspector.faults()}
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
