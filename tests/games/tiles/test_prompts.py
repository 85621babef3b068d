"""What the screen says before a move that costs something, and what it shows of a large landscape."""

import pytest

import roundhouse
from roundhouse import Seat
from roundhouse.games.tiles.drawing.picture import centre
from roundhouse.games.tiles.rules.edition import FIRST
from roundhouse.games.tiles.screen.intents import Do, HoldFigure, LayAt, PutFigure
from tests.games.tiles.person import Person
from tests.games.tiles.positions import BARN, MEADOW, TOWN, landscape, new, next_turn, position, tile


@pytest.mark.parametrize(
    ("hand", "button", "warning"),
    [
        (
            {"pawns": ["car", "traveller"], "stars": 1},
            "Confirm: lose 2 pawns",
            "loses a car and a traveller for good",
        ),
        (
            {"pawns": ["car"], "animals": ["cow"]},
            "Confirm: lose 1 pawn, 1 animal",
            "loses a car and 1 cow for good",
        ),
        ({"objectives": ["hills"], "flag": True}, "Confirm with no Objective", "lays no Objective tile"),
    ],
)
def test_confirm_says_what_it_would_lose(hand, button, warning):
    board = landscape([tile(railway="E W", pins="train")])
    ann = Person(position(board, tiles=[TOWN], **hand)).tap(LayAt((0, 1)))
    assert ann.primary is Do.NEXT
    while ann.primary is Do.NEXT:
        ann.tap(Do.NEXT)
    assert f">{button}</button>" in ann.frame.buttons
    assert f"Confirm {warning}." in ann.frame.prompt


def test_confirm_is_plain_when_nothing_is_lost():
    ann = Person(position(landscape([BARN]), animals=["cow"])).tap(PutFigure("cow", (0, 0)))
    assert ">Confirm</button>" in ann.frame.buttons
    assert "warning" not in ann.frame.prompt


@pytest.mark.parametrize("players", [["Ann"], ["Ann", "Bo", "Cy"], ["Ann", Seat("Bo", "easy")]])
def test_a_turn_says_so_first_exactly_when_it_cannot_be_taken_back(players):
    match, warnings = roundhouse.new("tiles", players, seed=5), 0
    while not match.over:
        turn = next_turn(match, "easy")
        buttons = Person(match, draft=";".join(map(str, turn))).frame.buttons
        events = [event for action in turn for event in match.play(action)]
        while (
            not any(event.reveals for event in events)
            and not match.over
            and not match.seats[match.to_move].is_person
        ):
            events += [event for action in next_turn(match, "easy") for event in match.play(action)]
        assert ("cannot be taken back" in buttons) == any(event.reveals for event in events)
        warnings += "cannot be taken back" in buttons
        while not match.over and not match.seats[match.to_move].is_person:
            match.play(next_turn(match, "easy")[0])
    assert warnings == 7


@pytest.mark.parametrize("key", FIRST.challenges)
def test_a_challenge_states_its_mission_on_the_first_screen(key):
    assert FIRST.challenges[key].mission in Person(new(challenge=key)).frame.prompt


def holds(box, cell):
    x, y = centre(cell)
    return box.x + 50 <= x <= box.x + box.width - 50 and box.y + 50 <= y <= box.y + box.height - 50


def test_on_a_large_landscape_the_focus_is_a_phones_worth_round_the_snuggest_place_and_follows_the_arrows():
    rows = [[MEADOW] * 8] * 6 + [[MEADOW] * 6 + [None, MEADOW]]
    ann = Person(position(landscape(*rows), tiles=[TOWN]))
    first = ann.frame.focus
    assert holds(first, (6, 6))
    assert ann.tap(LayAt((6, 6))).frame.focus == first
    for _ in ann.lit():
        focus = ann.tap(Do.NEXT_PLACE).frame.focus
        assert holds(focus, tuple(map(int, ann.draft.split()[-1].split(","))))
        assert focus.width <= 700
        assert focus.height <= 380


def test_the_focus_holds_the_barn_that_scores_most():
    board = landscape([BARN, BARN, BARN, *[TOWN] * 8, BARN, BARN], cow=[(12, 0)])
    focus = Person(position(board, animals=["cow"])).tap(HoldFigure("cow")).frame.focus
    assert holds(focus, (11, 0))
    assert not holds(focus, (0, 0))
