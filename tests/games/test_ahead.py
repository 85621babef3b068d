"""The work that a screen leaves for the page's idle time."""

import pytest

from roundhouse import games
from roundhouse.core.screen import Scene
from roundhouse.tools.bench.playing import for_people
from roundhouse.tools.simulate import play_out


@pytest.mark.parametrize("game", ["baron", "tiles"])
def test_it_is_done_once_for_a_position_however_often_that_is_drawn(game):
    whole, screen = play_out(game, ["easy", "easy"], 1, {}), games.definition(game).screen()
    for moves in len(whole.actions) // 2, len(whole.actions):
        match = for_people(whole, moves)
        screen.show(Scene(match.view(None), match.seats, match.to_move))
        assert list(screen.frame().ahead)
        assert not list(screen.frame().ahead)
