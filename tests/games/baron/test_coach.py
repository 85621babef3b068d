import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.intents import Play
from roundhouse.core.screen import Scene
from roundhouse.games.baron.help import coach
from roundhouse.games.baron.rules.actions import Buy, Move, Upgrade
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.events import Paid, Undeclared
from roundhouse.games.baron.rules.state import Phase
from roundhouse.games.baron.screen import BaronScreen
from roundhouse.games.baron.screen.intents import Do
from tests.games.baron.driver import Driver, primary
from tests.games.baron.positions import ANN, BO, BOARD, NAMES, arrived, pawn, position, roll, track
from tests.games.baron.test_saves import opened

CHIEF = {"train": Train.SUPERCHIEF}
WEST = track("AT&SF", "Chicago", "Los Angeles")


@pytest.mark.parametrize("name", ["auction", "rover-play"])
def test_every_kind_of_decision_gets_legal_hints_that_the_screen_is_ready_to_confirm(name):
    match, _ = opened(name)
    latest = {(step.state.phase, step.state.player.declared): step.state for step in match.steps[:-1]}
    assert len(latest) > 5
    for state in latest.values():
        view, screen = match.game.view(state, state.to_move), BaronScreen()
        hints = coach.advise(view)
        assert 1 <= len(hints) == len({hint.label for hint in hints}) <= 3
        assert coach.second_guess(view, hints[0].actions) is None
        for hint in hints:
            match.game.apply(state, *hint.actions)
            screen.show(Scene(view, match.seats, state.to_move, suggestion=hint.actions))
            if state.phase in (Phase.MOVE, Phase.REGION) or isinstance(hint.actions[0], Buy | Upgrade):
                assert tuple(screen.tap(Do.CONFIRM, None)) == hint.actions


def test_riding_a_rivals_line_beside_ones_own_is_faulted_by_at_least_its_fee():
    match = position(pawn("Chicago", "Los Angeles"), owns={ANN: "C&NW UP"}, rest=BO)
    roll(match, 2, 3)
    better = coach.second_guess(match.view(ANN), [Move(WEST[:5])])
    assert better.worth >= 10_000
    assert better.reason.startswith("costs $0 this turn")


def test_a_player_who_can_afford_the_superchief_is_told_what_it_adds():
    best = coach.advise(arrived(player={"cash": 50_000}).view(ANN))[0]
    assert (best.actions, best.reason[:20]) == ((Upgrade(Train.SUPERCHIEF),), "adds 6.8 dots a turn")


def test_a_hint_names_the_city_that_makes_a_railroad_worth_buying():
    rival = pawn("Denver", "Portland ME", home="Denver", cash=110_000, **CHIEF)
    best = coach.advise(arrived(player={"cash": 100_000, **CHIEF}, others=[rival], players=2).view(ANN))[0]
    assert best.actions == (Buy("B&M"),)
    assert "holds the way into Portland ME, where a rival is bound" in best.reason


def test_a_hint_goes_after_a_runner_as_hard_does_and_says_so():
    runner = pawn("Los Angeles", "Miami", home="Minneapolis", cash=210_000, declared=True, **CHIEF)
    match = position(pawn("Kansas City", "Norfolk", **CHIEF), runner)
    roll(match, 4, 5)
    best = coach.advise(match.view(ANN))[0]
    assert best.actions == (match.choose(games.bot("baron", "hard")),)
    assert "chance of catching the runner" in best.reason


def test_a_player_who_may_declare_is_shown_both_choices_and_the_risk_of_the_fees():
    hints = coach.advise(position(pawn("Denver", home="New York", cash=200_500, **CHIEF)).view(ANN))
    assert [hint.label for hint in hints] == ["Make another trip", "Declare"]
    assert "100% risk that the fees take you below $200,000" in hints[1].reason


def test_the_review_counts_each_players_luck_in_dots():
    match = roundhouse.new("baron", NAMES[:2], seed=3)
    rolled = []
    while match.to_move == ANN:
        match.play(match.choose(games.bot("baron", "normal")))
        rolled = match.state.dice or rolled
    (remark,) = coach.remarks(match.steps)
    assert sum(rolled) != 7
    assert f"rolled {abs(sum(rolled) - 7)} dot" in remark.text
    assert ("more than" in remark.text) == (sum(rolled) > 7)
    assert ("ordinary luck" in remark.text) == (abs(sum(rolled) - 7) < 3)


def test_a_train_that_can_be_paid_for_is_always_among_the_hints():
    hints = coach.advise(arrived(player={"cash": 17_500}).view(ANN))
    assert (Upgrade(Train.EXPRESS),) in [hint.actions for hint in hints]


def test_the_hint_before_a_roll_names_the_route():
    (hint,) = coach.advise(position(pawn("Chicago", "Los Angeles"), owns={ANN: "AT&SF"}, rest=BO).view(ANN))
    assert "by the AT&SF, for about $0" in hint.reason


@pytest.mark.parametrize("name", ["auction", "lost-declaration"])
def test_a_hints_figures_are_what_its_move_brings_and_the_primary_button_plays_it(name):
    match, _ = opened(name)
    kinds = {}
    for number, step in enumerate(match.steps[:-1]):
        state = step.state
        kinds[state.phase, state.turn, state.bonus, state.player.declared] = number
    for number in kinds.values():
        then = match.copy(number)
        state, table = then.state, Driver(then, people=range(6))
        for hint in coach.advise(then.view(state.to_move)):
            assert hint.reason
            table.show(hint=hint.actions)
            if table.screen.automatic():
                continue
            intent = primary(table.frame)
            played = [intent.move] if isinstance(intent, Play) else table.screen.tap(intent, None)
            assert [*map(str, played)] == [*map(str, hint.actions)]
            after, events = match.game.apply(state, *hint.actions)
            if state.phase is Phase.MOVE:
                due = next((sum(event.bill) for event in events if isinstance(event, Paid)), after.due)
                assert f"costs ${due:,} this turn" in hint.reason
                assert hint.label.endswith(BOARD.dots[after.players[state.turn].dot].label)
                lapsed = any(isinstance(event, Undeclared) and event.seat == state.turn for event in events)
                assert lapsed <= ("ends your declaration" in hint.reason)


def test_a_hint_says_when_a_move_would_end_the_declaration():
    runner = pawn("Chicago", "Miami", home="Los Angeles", cash=200_000, declared=True)
    match = position(runner, owns={ANN: "IC SP"}, rest=BO)
    roll(match, 2, 3)
    best, *others = coach.advise(match.view(ANN))
    assert best.reason.startswith("costs $0")
    assert others[0].reason.startswith("ends your declaration")
