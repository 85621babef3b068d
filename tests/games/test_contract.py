"""What every game promises, checked after each action of seeded random games.

A game joins by having `tests/games/<name>/referee.py`, which holds what only it can know:
`TABLES`, the (players, options) to try; `audit(before, action, after, events)`, which asserts that
pieces and money add up; and `assert_nothing_secret(view, seat)`.
"""

from importlib import import_module
from itertools import islice

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core import saves
from roundhouse.core.bits import BitReader
from roundhouse.core.chance import Chance

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
LONGEST = 1500  # a random game need not be played to its end; the `normal` ones below are


def referee_of(name):
    return import_module(f"tests.games.{name}.referee")


def tables(level):
    return [
        pytest.param(name, players, options, level, seed, id=f"{name}-{players}-{level}-{seed}")
        for name in games.NAMES
        for seed, (players, options) in enumerate(referee_of(name).TABLES)
        if level == "random" or seed < 2
    ]


def check_legal_list(match):
    game, state = match.game, match.state
    some = list(islice(match.legal(), 12))
    assert some, "the seat to move has no move"
    assert len({str(action) for action in some}) == len(some)
    assert list(islice(game.legal(match.view(match.to_move)), 12)) == some
    for action in some[::3]:
        assert game.parse(state, str(action)) == action
        game.apply(state, action)


def check_secrets(match, referee, chance):
    game = match.game
    for seat in [None, *range(len(match.seats))]:
        view = match.view(seat)
        referee.assert_nothing_secret(view, seat)
        assert game.view(game.redeal(match.state, seat, chance), seat) == view
        assert game.view(game.redeal(view, seat, chance), seat) == view


def check_reveals_are_flagged(match, before, action, events, chance):
    """An action that may be taken back must have taught its player nothing."""
    if not any(event.reveals for event in events):
        game, seat = match.game, match.steps[-1].seat
        other, other_events = game.apply(game.redeal(before, seat, chance), action)
        assert game.view(other, seat) == match.view(seat)
        assert other_events == events


def check_code(match, before, action):
    """The code holds the last one's bits and this action's, so by induction it holds the game."""
    header, bits = saves.read(match.code())
    assert (header.seats, header.seed, header.steps) == (match.seats, match.seed, len(match.steps) - 1)
    assert bits.bits.startswith("".join(step.bits for step in match.steps), bits.position)
    reader = BitReader(match.steps[-1].bits)
    assert match.game.unpack(before, reader) == action
    assert reader.position == len(reader.bits)


def check_whole_load(match):
    loaded = roundhouse.load(f"https://example.org/play/#{match.code()}")
    assert loaded.state == match.state
    assert (loaded.actions, loaded.log(), loaded.code()) == (match.actions, match.log(), match.code())


@pytest.mark.parametrize(("name", "players", "options", "level", "seed"), tables("random") + tables("normal"))
def test_the_contract_holds_after_every_action(name, players, options, level, seed):
    referee, bot, chance = referee_of(name), games.bot(name, level), Chance(seed)
    match = roundhouse.new(name, NAMES[:players], seed=seed, options=options)
    check_secrets(match, referee, chance)
    while not match.over and (level != "random" or len(match.steps) <= LONGEST):
        before, picture, code = match.state, repr(match.state), match.code()
        check_legal_list(match)
        action = match.choose(bot)
        assert match.game.parse(before, str(action)) == action

        events = match.play(action)
        after = match.state
        assert match.undo() == action
        assert (repr(match.state), match.code()) == (picture, code)
        assert match.play(str(action)) == events
        assert match.state == after

        referee.audit(before, action, after, events)
        check_secrets(match, referee, chance)
        check_reveals_are_flagged(match, before, action, events, chance)
        check_code(match, before, action)
        if len(match.steps) % 100 == 0:
            check_whole_load(match)
    check_whole_load(match)
    if match.over:
        assert match.winners
        assert not list(match.legal())
        with pytest.raises(roundhouse.IllegalAction, match="over"):
            match.play(match.actions[-1])


@pytest.mark.parametrize("name", games.NAMES)
@pytest.mark.parametrize("text", ["", "dance", "pass pass pass", "{0}", "<b>", "9" * 5000, "\x00 \n"])
def test_text_that_is_no_action_is_refused_and_changes_nothing(name, text):
    match = roundhouse.new(name, NAMES[:2], seed=1)
    code = match.code()
    with pytest.raises(roundhouse.IllegalAction):
        match.play(text)
    assert match.code() == code


@pytest.mark.parametrize("name", games.NAMES)
def test_a_fresh_deal_is_saved_and_play_goes_on(name):
    match, bot = roundhouse.new(name, NAMES[:3], seed=2), games.bot(name, "random")
    for _ in range(8):
        match.play(match.choose(bot))
    seen, whole = match.view(None), match.state
    match.redeal(99)
    assert match.view(None) == seen
    assert match.state != whole
    for _ in range(8):
        match.play(match.choose(bot))
    check_whole_load(match)
