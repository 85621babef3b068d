"""What the review of a finished game finds fault with."""

import json

import roundhouse
from roundhouse import games
from roundhouse.core.coach import Advice
from roundhouse.core.guide import LEARNER
from roundhouse.web.play.thinker import Thinker
from tests.browser.games import played_on


def test_even_a_coach_that_faults_every_move_spares_one_that_a_lesson_ordered(monkeypatch):
    europe = games.definition("europe")
    monkeypatch.setattr(europe.coach(), "second_guess", lambda view, played: Advice(("pass",), "Pass", "", 9))
    guide = europe.guide()
    rivals, seed, options = guide.FIRST_GAME
    match = played_on(
        roundhouse.new("europe", ["Ann", *rivals], seed, options),
        until=lambda m: (m.to_move, m.state.phase) == (LEARNER, "actions"),
    )

    def is_faulted(move):
        tried = match.copy()
        tried.play(move)
        question = {"job": "second guess", "code": tried.code(), "step": len(match.steps)}
        return json.loads(Thinker().answer(json.dumps(question))) is not None

    view = match.view(LEARNER)
    ordered = next(move for move in guide.moves(view) if guide.was_told(view, [], move))
    assert (is_faulted(ordered), is_faulted("upgrade")) == (False, True)
