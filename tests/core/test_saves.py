"""What is inside a code whose checksum is right."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import roundhouse
from roundhouse import BadCode, Seat, games
from roundhouse.core import codes, saves
from roundhouse.core.bits import BitWriter
from roundhouse.core.replay import BrokenHistory
from tests.core.samples import SEEDED, played

NOISE = st.binary(max_size=60).map(lambda data: "".join(f"{byte:08b}" for byte in data))


def rewritten(match, more_bits="", **changes):
    header, _ = saves.read(match.code())
    return saves.write(replace(header, **changes), [*(step.bits for step in match.steps), more_bits])


def opens_or_is_refused(code):
    """Whatever opens, wholly or up to its last good move, can be saved and opened again."""
    try:
        match = roundhouse.load(code)
    except BrokenHistory as error:
        match = error.last_good
    except BadCode:
        return
    assert roundhouse.load(match.code()).state == match.state


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("seed", [0, 255, 2**64 - 1])
def test_a_code_holds_the_seats_the_seed_and_the_moves(game, seed):
    match = roundhouse.new(game, [Seat("Zoë", "hard", "white"), "李"], seed=seed)
    for _ in range(6):
        match.play(next(match.legal()))
    loaded = roundhouse.load(match.code())
    assert (loaded.seats, loaded.seed, loaded.actions) == (match.seats, seed, match.actions)
    assert (loaded.state, loaded.code()) == (match.state, match.code())


def test_a_code_holds_the_options():
    match = roundhouse.new("europe", ["Ann", "Bo"], options={"turn_order": "worst_is_first"}, seed=1)
    assert roundhouse.load(match.code()).options["turn_order"] == "worst_is_first"


def test_a_code_from_before_an_option_was_added_takes_its_default():
    assert roundhouse.load(rewritten(played(), choices=())).state == played().state


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"game": "chess"}, "newer release.*a game that this one does not have"),
        ({"version": 99}, "newer release.*version 99 of the rules"),
        ({"choices": (9,)}, "newer release.*an option"),
        ({"choices": (0,) * 99}, "newer release.*an option"),
        ({"seats": (Seat("Ann", colour="teal"),)}, "damaged.*2 to 5 players"),
        ({"seats": (Seat("Ann", colour="teal"), Seat("x" * 999, colour="pink"))}, "damaged.*longer than 24"),
        ({"seed": 2**64}, "damaged: its seed is too long"),
        ({"redeals": {40: 1}}, "damaged.*fresh deal after its last move"),
        ({"steps": 50_001}, "claims 50,001 moves.*50,000 at most"),
        ({"steps": 2**60}, "50,000 at most"),
        ({"steps": 30}, "more in it than its moves"),
    ],
)
def test_a_header_that_this_release_cannot_use_names_the_cause(changes, why):
    with pytest.raises(BadCode, match=why):
        roundhouse.load(rewritten(played(), **changes))


@pytest.mark.parametrize(
    ("known", "seat"), [("KINDS", Seat("Ann", "new", "teal")), ("COLOURS", Seat("Ann", colour="new"))]
)
def test_a_new_kind_of_seat_or_colour_is_from_a_newer_release(monkeypatch, known, seat):
    with monkeypatch.context() as later:
        later.setattr(saves, known, (*getattr(saves, known), "new"))
        code = rewritten(played(), seats=(seat,))
    with pytest.raises(BadCode, match=r"newer release.*it has a new"):
        roundhouse.load(code)


def header_start(*numbers):
    bits = BitWriter()
    bits.blob(b"europe")
    for number in numbers:
        bits.number(number)
    return codes.encode(bits.bits())


def test_an_extra_section_is_from_a_newer_release():
    with pytest.raises(BadCode, match=r"newer release.*parts"):
        roundhouse.load(header_start(1, 0, 0, 0, 0, 1, 40))


@pytest.mark.parametrize(
    "numbers",
    [(1, 2**60), (1, 0, 2**60), (1, 0, 1, 2**60), (1, 0, 0, 0, 2**60)],
    ids=["options", "seats", "name", "deals"],
)
def test_a_small_code_that_claims_something_huge_is_refused(numbers):
    with pytest.raises(BadCode, match="damaged"):
        roundhouse.load(header_start(*numbers))


def test_a_code_whose_moves_go_wrong_keeps_the_game_up_to_the_last_good_one():
    with pytest.raises(BrokenHistory, match="Move 41 of the 45") as refusal:
        roundhouse.load(rewritten(played(), "0" * 70, steps=45))
    assert refusal.value.last_good.code() == played().code()


def test_a_move_after_the_end_is_refused():
    match = played(moves=0)
    while not match.over:
        match.play(next(match.legal()))
    with pytest.raises(BrokenHistory, match="already over"):
        roundhouse.load(rewritten(match, "1", steps=len(match.steps)))


@SEEDED
@given(NOISE)
def test_random_bits_with_a_good_checksum_are_a_match_or_a_bad_code(bits):
    opens_or_is_refused(codes.encode(bits + "1"))


@pytest.mark.parametrize("game", games.NAMES)
@settings(SEEDED, max_examples=80)
@given(moves=st.integers(0, 40), bits=NOISE, more=st.integers(1, 30))
def test_random_moves_with_a_good_checksum_are_a_match_or_a_bad_code(game, moves, bits, more):
    opens_or_is_refused(rewritten(played(game).copy(moves), bits, steps=moves + more))


@pytest.mark.parametrize("game", games.NAMES)
@settings(SEEDED, max_examples=80)
@given(places=st.lists(st.integers(0, 9_999), min_size=1, max_size=3))
def test_flipped_bits_with_a_good_checksum_are_a_match_or_a_bad_code(game, places):
    bits = list(codes.decode(played(game).code()))
    for place in places:
        bits[place % len(bits)] = "10"[int(bits[place % len(bits)])]
    opens_or_is_refused(codes.encode("".join(bits)))
