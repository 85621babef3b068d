"""Every screen, on every size of device: it fits, explains itself, and passes axe."""

import pytest

from roundhouse import games
from tests.browser import tour
from tests.browser.inspector import Inspector


@pytest.mark.parametrize("part", [*games.NAMES, "shared"])
def test_every_screen_passes_inspection(visit, part):
    inspector = Inspector(visitor := visit(reduced_motion="reduce"))
    stops = tour.shared(visitor) if part == "shared" else tour.of_game(visitor, part)
    faults = {" ".join(fault.split()): stop for stop in stops for fault in inspector.faults()}
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
