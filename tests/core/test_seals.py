"""Sealed games. Each cheat is tried as a cheat would: with every link, the source, and one seat's secret."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import roundhouse
from roundhouse import BadCode, BadSetup, BrokenSeal, IllegalAction, Seat, games
from roundhouse.core import codes, saves, seals
from roundhouse.core.chance import Chance
from roundhouse.core.seals.hashes import Secret

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
QUICK = {"europe": {}, "baron": {"short": True}, "tiles": {}}


def secret(number):
    return f"{Chance(number).next():032x}"


def sealed(name, players=2, seed=1, secrets=None, options=None):
    match = roundhouse.new(name, NAMES[:players], seed, options or QUICK[name])
    for seat in range(players):
        match.seal(seat, secret(secrets[seat] if secrets else seat))
    return match


def play(match, until=lambda match: False, level="easy"):
    bot = games.bot(match.game.about.name, level)
    while not match.over and not until(match):
        match.play(match.choose(bot))
    return match


def play_a_turn(match):
    seat = match.to_move
    return play(match, lambda match: match.to_move != seat)


def on_device(match, seat):
    """What a player has: the link, and their own secret."""
    return roundhouse.load(match.code(), {seat: secret(seat)})


def rewritten(code, **changes):
    header, _ = saves.read(code)
    actions = "".join(step.bits for step in roundhouse.load(code).steps)
    return saves.write(replace(header, **changes), [actions])


def by_link(name, players, options=None):
    """A whole game in which each person has only their own secret, and seals at their first move."""
    start = roundhouse.new(name, NAMES[:players], 3, options or QUICK[name])
    start.seal(0, secret(0))
    devices, links = {0: start}, [start.code()]
    while (seat := start.to_move) is not None:
        start = devices[seat].continued(links[-1]) if seat in devices else roundhouse.load(links[-1])
        if seat in devices:
            start.check_follows(devices[seat])
        if not start.may_move(seat):
            start.seal(seat, secret(seat))
        devices[seat] = play_a_turn(start)
        links.append(start.code())
    return start, links


@pytest.mark.parametrize("name", games.NAMES)
def test_a_sealed_match_plays_as_any_other_and_its_code_holds_no_secret(name):
    match = roundhouse.new(name, ["Ann", Seat("Bo", "easy"), "Cy"], 5, QUICK[name], sealed=True)
    assert match.is_sealed
    assert set(match.secrets) == {0, 2}
    play(match, lambda match: len(match.steps) > 40)
    before, action = match.state, match.undo()
    match.play(action)
    assert match.state == before
    bits = codes.decode(match.code())
    for text in match.secrets.values():
        own = Secret(text)
        for hidden in bytes.fromhex(text), own.key:
            assert f"{int.from_bytes(hidden, 'big'):0128b}" not in bits
    loaded = roundhouse.load(match.code())
    assert (loaded.view(None), loaded.log(), loaded.code()) == (match.view(None), match.log(), match.code())
    assert loaded.secrets == {}
    assert roundhouse.load(match.code(), match.secrets).state == match.state


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_by_link_needs_no_extra_link_and_ends_the_same_for_everyone(name):
    players = games.rules(name).about.players[-1]
    last, links = by_link(name, players)
    turns = [step.seat for step in last.steps if step.seat is not None]
    assert len(links) - 1 == 1 + sum(one != other for one, other in pairwise(turns))
    assert len(links[-1]) < 1_900
    onlooker = roundhouse.load(links[-1])
    assert onlooker.over
    assert (onlooker.state, onlooker.scores(), onlooker.log()) == (last.state, last.scores(), last.log())
    for seat in range(players):
        assert on_device(onlooker, seat).scores() == last.scores()


@pytest.mark.parametrize("name", games.NAMES)
def test_a_match_from_a_code_moves_only_for_the_seats_whose_secrets_it_has(name):
    match = play(sealed(name), lambda match: len(match.steps) > 12)
    seat, action = match.to_move, next(match.legal())
    for loaded in roundhouse.load(match.code()), on_device(match, 1 - seat):
        with pytest.raises(IllegalAction, match=f"only {NAMES[seat]}’s secret"):
            loaded.play(action)
        assert loaded.code() == match.code()
    on_device(match, seat).play(action)


def draws_after(match):
    """The positions after the next three moves that draw, roll or turn something up."""
    start = len(match.steps)
    play(match, lambda match: sum(step.reveals for step in match.steps[start:] if step.action) >= 3)
    return [match.game.view(step.state, None) for step in match.steps[start:] if step.action and step.reveals]


@pytest.mark.parametrize("name", games.NAMES)
def test_playing_ahead_does_not_show_what_comes_after_another_persons_move(name):
    real = play(sealed(name), lambda match: len(match.steps) > 20 and match.to_move == 0)
    play_a_turn(real)
    cheat, future = on_device(real, 0), draws_after(real.copy())
    with pytest.raises(IllegalAction, match="its owner has not made this move"):
        cheat.record(next(cheat.legal()))
    # The rules can be run by hand on all that the cheat's device knows, or with a guess at Bo's secret.
    by_hand = cheat.copy()
    by_hand.steps[-1] = replace(by_hand.steps[-1], seals=None)
    guessing = cheat.copy()
    guessing.seal(1, secret(99))
    assert future not in (draws_after(by_hand), draws_after(guessing))


def test_a_roll_cannot_be_repeated():
    match = play(sealed("baron"), lambda match: len(match.steps) > 20 and match.to_move == 1)
    play(match, lambda match: match.to_move == 0)
    rolls = {tuple(on_device(match, 0).play("roll")) for _ in range(3)}
    again = on_device(match, 0)
    again.play("roll")
    again.undo()
    assert rolls == {tuple(again.play("roll"))}


def test_a_roll_cannot_be_chosen_by_another_secret_unless_everyone_is_told():
    real = play(sealed("baron"), lambda match: len(match.steps) > 20 and match.to_move == 1)
    bo = play_a_turn(on_device(real, 1))
    cheat = on_device(bo, 0)
    cheat.seal(0, secret(99))
    cheat.play("roll")
    assert "Ann’s seat is sealed anew." in bo.continued(cheat.code()).log()
    # Or she puts another link in place of her next one.
    cheat = on_device(bo, 0)
    cheat.play("roll")
    ann, other = saves.read(cheat.code())[0].seals
    with pytest.raises(BrokenSeal, match=r"Ann’s seal is broken.*move 1"):
        roundhouse.load(rewritten(cheat.code(), seals=(ann._replace(link=bytes(16)), other)))
    # Or she starts the game over with another secret, and passes it off as this one.
    with pytest.raises(BrokenSeal, match="Ann’s seal is broken: the set-up"):
        sealed("baron", secrets=[99, 1]).check_follows(bo)


def test_a_move_cannot_be_changed_once_its_answer_has_been_seen():
    match = play(sealed("tiles"), lambda match: match.to_move == 0 and str(next(match.legal()))[:4] == "take")
    old_link, number = match.code(), len(match.steps)
    play_a_turn(match)
    bo = play_a_turn(on_device(match, match.to_move))
    cheat = roundhouse.load(old_link, {0: secret(0)})
    cheat.play(next(action for action in cheat.legal() if action != match.steps[number].action))
    with pytest.raises(BrokenSeal, match=f"Ann’s seal is broken: move {number} "):
        bo.continued(cheat.code()).check_follows(bo)


def at_the_auction():
    return play(sealed("europe", 3), lambda match: match.state.phase == "auction")


def test_a_move_may_be_taken_back_until_it_is_answered():
    match = at_the_auction()
    mover = on_device(match, match.to_move)
    mover.play("bid 2000")
    watcher = on_device(mover, mover.to_move)
    mover.undo()
    mover.play("bid 3000")
    later = watcher.continued(mover.code())
    later.check_follows(watcher)
    assert str(later.actions[-1]) == "bid 3000"


def test_the_owner_of_a_move_that_was_altered_is_told():
    match = at_the_auction()
    victim = match.to_move
    match.play("bid 2000")
    number, cheat = len(match.steps) - 1, on_device(match, match.to_move)
    cheat.undo()
    cheat.record(cheat.game.parse(cheat.state, "bid 9000"))
    cheat.play("pass")
    with pytest.raises(BrokenSeal, match=f"{NAMES[victim]}’s seal is broken.* move {number} "):
        on_device(cheat, victim)


def test_the_owner_of_a_seat_is_told_of_a_move_added_to_their_turn():
    match = play(sealed("baron"), lambda match: match.to_move == 1)
    match.play("roll")
    cheat = on_device(match, 0)
    cheat.record(next(cheat.legal()))
    with pytest.raises(BrokenSeal, match=f"Bo’s seal is broken.* move {len(match.steps)} "):
        on_device(cheat, 1)


def test_a_seal_cannot_be_stripped_or_the_game_dealt_afresh_unnoticed():
    match = play(sealed("baron"), lambda match: len(match.steps) > 20)
    bare = play(roundhouse.new("baron", NAMES[:2], 1, QUICK["baron"]), lambda match: len(match.steps) > 20)
    copy = on_device(match, 0)
    copy.redeal(5)
    for forged in bare, copy:
        with pytest.raises(BrokenSeal, match="Bo’s seal is broken"):
            on_device(forged, 1)
        with pytest.raises(BrokenSeal):
            roundhouse.load(forged.code()).check_follows(roundhouse.load(match.code()))


@pytest.mark.parametrize("name", games.NAMES)
def test_anyone_can_try_things_on_a_copy_that_is_dealt_afresh(name):
    copy = roundhouse.load(play(sealed(name), lambda match: len(match.steps) > 30).code()).copy(20)
    copy.redeal(4)
    assert not copy.is_sealed
    assert roundhouse.load(play(copy).code()).scores() == copy.scores()


def test_a_seat_can_be_left_to_the_computer_and_taken_back():
    match = on_device(play(sealed("baron"), lambda match: len(match.steps) > 20), 0)
    match.hand_over(1, "easy")
    play(match, lambda match: len(match.steps) > 50)
    bo = on_device(match, 1)
    assert "Bo’s seat is unsealed, for the computer to play." in bo.log()
    bo.hand_over(1, "person")
    assert not bo.may_move(1)
    bo.seal(1, secret(1))
    first, *_, second = (entry for entry in saves.read(bo.code())[0].seals if entry.seat == 1)
    assert first.check != second.check, "the same secret must grow a new chain"
    assert play(roundhouse.load(bo.code(), {0: secret(0), 1: secret(1)})).over


def test_a_host_seats_a_guest_by_their_promise():
    host = roundhouse.new("tiles", NAMES[:2], 1)
    host.seal(0, secret(0))
    host.seal_for(1, seals.promise(secret(1)))
    assert host.code() == sealed("tiles").code()
    assert [host.may_move(seat) for seat in (0, 1)] == [True, False]


def test_every_flipped_bit_of_a_sealed_code_is_refused_or_changes_no_move():
    match = play(sealed("baron"), lambda match: len(match.steps) > 14)
    bits = codes.decode(match.code())
    for place in range(len(bits)):
        flipped = codes.encode(bits[:place] + "10"[int(bits[place])] + bits[place + 1 :])
        try:
            loaded = roundhouse.load(flipped, match.secrets)
        except BadCode:
            continue
        assert (loaded.state, loaded.actions) == (match.state, match.actions)


@pytest.mark.parametrize("bad", ["", "xyz", "0" * 31, None, 7])
def test_a_secret_or_promise_that_is_none_is_refused(bad):
    match = roundhouse.new("tiles", NAMES[:2], 1)
    for call in match.seal, match.seal_for, lambda seat, text: roundhouse.load(match.code(), {seat: text}):
        with pytest.raises(BadSetup, match="hexadecimal"):
            call(0, bad)
    assert not match.is_sealed


def test_sealed_rolls_are_fair():
    """100,000 pairs of dice, each from the next link of a chain, by the route that a match takes."""
    game, thrown = games.rules("baron"), Counter()
    start = roundhouse.new("baron", NAMES[:2], 1)
    while not start.state.player.destination:
        start.play(next(start.legal()))
    roll = game.parse(start.state, "roll")
    for table in range(25):
        match = sealed("baron", secrets=[2 * table, 2 * table + 1])
        now = match.steps[0].seals
        for number in range(4_000):
            now = match.keyring.with_next_link(now, number % 2)
            dealt = game.redeal(start.state, None, now.chance(match.seed), range(2))
            thrown[game.apply(dealt, roll)[0].dice] += 1
    expected = thrown.total() / 36
    assert (thrown.total(), len(thrown)) == (100_000, 36)
    chi_squared = sum((seen - expected) ** 2 / expected for seen in thrown.values())
    assert 17.2 < chi_squared < 60.3  # the middle 99%, with 35 degrees of freedom


def barons(match):
    return [player.baron for player in match.state.players]


def is_last_round(match):
    return (match.state.turn, match.state.round) == (match.state.last_turn, 3)


def test_a_rivals_barons_cannot_be_learnt_from_the_code_until_the_end():
    match = sealed("europe", 3)
    assert {player.offered for player in roundhouse.load(match.code()).state.players} == {("?", "?")}
    play(match, is_last_round)
    real = barons(match)
    assert barons(roundhouse.load(match.code())) == ["?"] * 3
    assert barons(on_device(match, 1)) == ["?", real[1], "?"]
    assert not any(entry.is_open for entry in saves.read(match.code())[0].seals)
    play_a_turn(match)
    assert barons(roundhouse.load(match.code())) == ["?"] * 3
    finished = roundhouse.load(play(match).code())
    assert (barons(finished), finished.scores()) == (real, match.scores())


def test_neither_the_seed_nor_the_choice_in_the_code_tells_of_a_baron():
    kept = {"0": set(), "1": set()}
    for number in range(120):
        match = sealed("europe", secrets=[number, number + 500])
        seat = match.to_move
        match.play(list(match.legal())[number % 2])
        kept[match.steps[-1].bits].add(barons(match)[seat])
    assert kept["0"] == kept["1"] == set(match.state.decks.barons)


def test_a_baron_cannot_be_changed():
    match = play(sealed("europe"), is_last_round)
    ann, bo = saves.read(play(match.copy()).code())[0].seals
    other_key = ann._replace(lock_or_key=Secret(secret(99)).key)
    with pytest.raises(BrokenSeal, match="Ann’s seal is broken"):
        roundhouse.load(rewritten(play(match.copy()).code(), seals=(other_key, bo)))
    # Or she goes back to keep her other Baron, and plays the same moves again.
    cheat = roundhouse.load(match.code(), {0: secret(0)})
    number = next(number for number, step in enumerate(cheat.steps) if step.seat == 0)
    cheat.steps[number] = replace(cheat.steps[number], bits="10"[int(cheat.steps[number].bits)])
    assert barons(on_device(cheat, 0))[0] != barons(match)[0]
    with pytest.raises(BrokenSeal, match="Bo’s seal is broken"):
        on_device(cheat, 1)
    with pytest.raises(BrokenSeal, match=f"Ann’s seal is broken: move {number} "):
        roundhouse.load(cheat.code()).check_follows(on_device(match, 1))


def test_after_a_lost_secret_the_game_goes_on_and_the_baron_scores_nothing():
    match = on_device(play(sealed("europe"), lambda match: match.state.turn == 3), 0)
    match.seal(1, secret(99))
    finished = roundhouse.load(play(match).code())
    assert "Bo’s seat is sealed anew." in finished.log()
    assert barons(finished) == [barons(match)[0], "?"]
    assert next(line for line in finished.game.sheet(finished.state) if line.label == "Baron").values[1] == 0


def test_barons_are_opened_afterwards_if_the_game_ends_without_warning():
    match = at_the_auction()
    while not match.over:
        code = match.code()
        match.play("pass")
    mover = match.steps[-1].seat
    ended = roundhouse.load(code, {mover: secret(mover)})
    ended.play("pass")
    assert barons(roundhouse.load(ended.code())).count("?") == 2
    onlooker = roundhouse.load(ended.code())
    for seat in range(3):
        onlooker.learn(roundhouse.load(on_device(ended, seat).code()))
    assert barons(roundhouse.load(onlooker.code())) == barons(match)


def test_only_its_owner_opens_a_baron_by_leaving_the_seat_to_the_computer():
    match = play(sealed("europe"), lambda match: match.state.turn == 2)
    for device, seen in (1, barons(match)[1]), (0, "?"):
        left = on_device(match, device)
        left.hand_over(1, "easy")
        assert barons(roundhouse.load(on_device(left, 1).code())) == ["?", seen]


def test_a_trial_copy_keeps_ones_own_baron_and_never_opens_it():
    copy = on_device(play(sealed("europe"), lambda match: match.state.turn == 2), 0)
    own = barons(copy)[0]
    copy.redeal(4, keep=[0])
    play(copy)
    assert barons(on_device(copy, 0))[0] == own
    assert barons(roundhouse.load(copy.code()))[0] == "?"
