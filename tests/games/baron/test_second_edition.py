"""The three rules that the second edition corrects, beside the first edition's."""

import pytest

import roundhouse
from roundhouse.core.match import Match
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.rules.edition import FIRST, SECOND, Train
from roundhouse.games.baron.rules.game import VERSIONS
from roundhouse.games.baron.rules.state import Phase
from roundhouse.games.baron.screen.intents import Do
from tests.games.baron.driver import Driver
from tests.games.baron.positions import (
    ANN,
    BO,
    CY,
    NAMES,
    cash,
    line,
    pawn,
    position,
    ride,
    roll,
    track,
    under,
)


@pytest.mark.parametrize(("edition", "after"), [(FIRST, [19_000, 20_000]), (SECOND, [18_000, 21_000])])
def test_a_kept_fee_goes_to_the_new_owner_and_the_banks_is_paid_besides(edition, after):
    match = position(pawn("Boston", "Chicago", kept=((line("B&M"), 1_000),)), owns={BO: "B&M"})
    ride(under(edition, match), track("B&M", "Boston", "Albany") + track("NYC", "Albany", "Buffalo")[:1])
    assert cash(match)[:2] == after


def auction(edition=SECOND, **options):
    match = position(pawn("Chicago", "Los Angeles", cash=0), owns={ANN: "SAL", BO: "AT&SF"}, **options)
    ride(under(edition, match), track("AT&SF", "Chicago", "Los Angeles")[:2])
    match.play("auction SAL")
    return match


@pytest.mark.parametrize(
    ("moves", "owner"),
    [
        ("pass, bid 7000, bid 7500, pass", BO),
        ("pass, bid 7000, pass", CY),
        ("stay out, bid 7000", CY),
        ("pass, pass", -1),
        ("pass, stay out", -1),
        ("stay out, pass", -1),
        ("bid up to 8000, bid 9000", CY),
    ],
)
def test_an_auction_ends_when_all_who_are_still_in_have_passed_in_a_row(moves, owner):
    match = auction()
    for move in moves.split(", "):
        assert match.state.phase is Phase.AUCTION
        match.play(move)
    assert (match.state.auction, match.state.owners[line("SAL")]) == (None, owner)


def test_in_the_first_edition_a_pass_is_final_and_the_screen_says_so():
    match = auction(FIRST)
    old, new = Driver(match, people=(BO,)), Driver(auction(), people=(BO,))
    assert ("A pass is final" in old.prompt, "Stay out" in old.buttons) == (True, False)
    assert ("A pass is final" in new.prompt, "Stay out" in new.buttons) == (False, True)
    with pytest.raises(roundhouse.IllegalAction, match="a pass is final"):
        match.play("stay out")
    match.play("pass")
    match.play("bid 7000")
    assert match.state.owners[line("SAL")] == CY


@pytest.mark.parametrize(
    ("edition", "rules", "wins"),
    [(SECOND, "original", True), (FIRST, "original", False), (SECOND, "seattle", False)],
)
def test_declaring_at_home_before_a_bonus_roll_wins_with_the_fees_unpaid(edition, rules, wins):
    last = track("PA", "New York", "Chicago")[-1:]
    short_of_payoff = 200_000 - position().state.rules.payoff("New York", "Chicago")
    ann = pawn(
        "New York", "Chicago", at=last[0].start, home="Chicago", cash=short_of_payoff, train=Train.SUPERCHIEF
    )
    match = under(edition, position(ann, owns={BO: "PA"}, rules=rules))
    roll(match, 1, 2)
    ride(match, last)
    assert (match.winners == [ANN], cash(match)[:2]) == (wins, [200_000, 20_000])


def test_a_seed_deals_the_same_game_in_both_editions_and_its_code_leaves_out_the_new_options():
    old, new = (Match(game, NAMES[:3], 7) for game in VERSIONS)
    for match in old, new:
        for _ in range(40):
            match.play(match.choose(LEVELS["normal"]))
    assert (old.log(), len(old.code())) == (new.log(), len(new.code()))


def test_each_edition_has_its_own_words_for_the_rules_page():
    old, new = (game.figures(Match(game, NAMES[:2], 1).state) for game in VERSIONS)
    assert {key for key in old if old[key] != new[key]} == {
        "kept_fee",
        "kept_example",
        "passing",
        "declaring_at_home",
        "extras",
    }
    assert (old["passing"], old["kept_fee"]) == ("A pass is final.", "goes to the bank")


@pytest.mark.parametrize(("edition", "taps"), [(FIRST, 2), (SECOND, 1)])
def test_setting_out_on_a_trip_takes_one_tap(edition, taps):
    table, tapped = Driver(under(edition, position(pawn("Chicago", trips=1)))), 0
    while not table.match.state.players[ANN].used:
        if action := table.screen.automatic():
            table.play(action)
            continue
        tapped += 1
        if table.match.state.phase is Phase.DESTINATION:
            table.play("roll")
        else:
            table.tap(Do.RUN)
    assert tapped == taps


def test_the_page_waits_for_a_player_who_may_declare_but_not_for_one_who_must():
    assert Driver(position(pawn("Chicago", trips=9, cash=200_000))).screen.automatic() is None
    forced = position(pawn("Chicago", trips=9, cash=250_000, must_declare=True), must_declare=True)
    assert str(Driver(forced).screen.automatic()) == "declare"
