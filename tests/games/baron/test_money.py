"""Purchases, fees, being established, selling, auctions and bankruptcy."""

from dataclasses import replace

import pytest

from roundhouse import IllegalAction
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import BANK, Phase
from tests.games.baron.positions import (
    ANN,
    BO,
    CY,
    arrived,
    cash,
    line,
    pawn,
    position,
    ride,
    roll_destination,
    track,
    turn_of,
)

WEST = track("AT&SF", "Chicago", "Los Angeles")
EAST = track("PA", "Chicago", "New York")
RICH = {"cash": 100_000}


def fees(match, path):
    """What a move, and the end of its turn, does to everyone's cash."""
    before = cash(match)
    ride(match, path)
    return [now - was for now, was in zip(cash(match), before, strict=True)]


def test_an_arrival_buys_one_railroad_from_the_bank():
    match = arrived(player=RICH, owns={BO: "NYC"})
    with pytest.raises(IllegalAction, match="NYC is not for sale"):
        match.play("buy NYC")
    before = cash(match)[ANN]
    match.play("buy SP")
    assert (match.state.owners[line("SP")], cash(match)[ANN], match.to_move) == (ANN, before - 43_000, BO)


def test_there_are_no_loans():
    with pytest.raises(IllegalAction, match=r"costs \$42,000, and you have"):
        arrived().play("buy SP")


@pytest.mark.parametrize("train", [Train.FREIGHT, Train.EXPRESS])
def test_a_superchief_costs_40000_with_no_trade_in(train):
    match = arrived(player=RICH | {"train": train}, owns={ANN: "PA"})
    before = cash(match)[ANN]
    match.play("buy Superchief")
    assert (match.state.players[ANN].train, cash(match)[ANN]) == (Train.SUPERCHIEF, before - 40_000)


def test_a_slower_train_cannot_be_bought():
    with pytest.raises(IllegalAction, match="already have the Superchief"):
        arrived(player=RICH | {"train": Train.SUPERCHIEF}).play("buy Express")


def test_with_nothing_to_buy_the_turn_goes_on():
    assert arrived(player={"train": Train.SUPERCHIEF}, rest=BO).to_move == BO


def test_each_rival_and_the_bank_is_paid_once_a_turn():
    path = (
        track("B&M", "Albany", "Boston")
        + track("NYNH&H", "Boston", "New York")
        + track("PA", "New York", "Baltimore")
        + track("B&O", "Baltimore", "Washington")
        + track("RF&P", "Washington", "Richmond")
    )
    match = position(pawn("Albany", "Miami"), owns={BO: "B&M PA", CY: "NYNH&H"})
    assert fees(match, path) == [-11_000, 5_000, 5_000]


@pytest.mark.parametrize(("rules", "fee"), [("original", 1_000), ("seattle", 0)])
def test_seattle_makes_ones_own_lines_free(rules, fee):
    match = position(pawn("Chicago", "Los Angeles"), owns={ANN: "AT&SF"}, rules=rules)
    assert fees(match, WEST[:4]) == [-fee, 0, 0]


@pytest.mark.parametrize("rules", ["original", "seattle"])
def test_own_and_bank_lines_together_cost_1000(rules):
    match = position(pawn("Boston", "Miami"), owns={ANN: "NYNH&H"}, rules=rules)
    path = track("NYNH&H", "Boston", "New York") + track("PA", "New York", "Baltimore")
    assert fees(match, path) == [-1_000, 0, 0]


def test_rivals_charge_10000_once_the_last_line_is_bought():
    match = arrived(others=[pawn("Miami", "Boston")], owns={BANK: "B&M", ANN: "PA"}, rest=CY)
    match.play("buy B&M")
    turn_of(match, ANN)
    roll_destination(match, "Los Angeles")
    assert fees(match, WEST[:3]) == [-5_000, 0, 5_000], "she stood on it, so she is established"
    turn_of(match, ANN)
    path = track("AT&SF", WEST[2].end, "Kansas City") + track("UP", "Kansas City", "Denver")[:1]
    assert fees(match, path) == [-10_000, 0, 10_000]


@pytest.mark.parametrize(("rules", "fee"), [("original", 10_000), ("seattle", 5_000)])
def test_seattle_lowers_the_fee_again_when_a_line_is_sold_to_the_bank(rules, fee):
    players = pawn("Chicago", "Los Angeles", cash=0), pawn("Chicago", "New York")
    match = position(*players, owns={ANN: "SP"}, rest=CY, rules=rules)
    ride(match, WEST[:3])
    match.play("sell SP")
    assert cash(match) == [11_000, 20_000, 30_000], "track already ridden keeps its price"
    assert fees(match, EAST[:3]) == [0, -fee, fee]


def test_seattles_higher_fee_returns_when_the_bank_is_sold_out_again():
    match = arrived(owns={BANK: "B&M"}, rest=CY)
    assert not match.state.sold_out
    match.play("buy B&M")
    assert match.state.sold_out


def test_a_line_is_charged_by_who_owned_it_when_it_was_ridden():
    match = arrived(player=RICH)
    before = cash(match)[ANN]
    match.play("buy PA")
    assert cash(match)[ANN] == before - 30_000 - 1_000


def established_on_santa_fe(at, to="Los Angeles", **options):
    """Ann buys the AT&SF while Bo's pawn stands on it."""
    match = arrived(player=RICH, others=[pawn("Chicago", to, at=at)], **options)
    match.play("buy AT&SF")
    return match


def test_an_established_pawn_pays_the_new_owner_1000_until_it_rides_another_railroad():
    match = established_on_santa_fe(WEST[0].end)
    assert "Bo is established on the AT&SF at $1,000." in match.log()
    assert fees(match, track("AT&SF", WEST[0].end, "Kansas City")) == [1_000, -1_000, 0]
    detour = track("MP", "Kansas City", "Pueblo") + track("AT&SF", "Pueblo", "Los Angeles")[:1]
    assert fees(turn_of(match, BO), detour) == [5_000, -6_000, 0]


def test_a_pawn_elsewhere_is_not_established():
    match = established_on_santa_fe("Indianapolis")
    path = track("PA", "Indianapolis", "Chicago") + WEST[:1]
    assert fees(match, path) == [5_000, -6_000, 0]


def test_an_owner_is_paid_only_the_highest_fee_that_applies():
    bo = pawn("Chicago", "Denver", at=WEST[0].end, cash=50_000)
    match = arrived(others=[bo], owns={BANK: "B&M"}, rest=CY)
    match.play("buy B&M")
    path = track("AT&SF", WEST[0].end, "Kansas City") + track("UP", "Kansas City", "Denver")[:1]
    assert fees(match, path) == [0, -10_000, 10_000]


@pytest.mark.parametrize(
    ("rules", "paid"), [("original", [1_000, -1_000, 0]), ("seattle", [5_000, -5_000, 0])]
)
def test_seattle_ends_being_established_on_arrival(rules, paid):
    match = established_on_santa_fe(WEST[0].end, to="Kansas City", rules=rules)
    ride(match, track("AT&SF", WEST[0].end, "Kansas City"))
    before = cash(match)[BO]
    match.play("pass")
    assert cash(match)[BO] == before - 1_000, "the turn of the arrival is still at the kept fee"
    roll_destination(turn_of(match, BO), "Los Angeles")
    assert fees(match, track("AT&SF", "Kansas City", "Los Angeles")[:3]) == paid


def test_a_fee_that_rises_after_an_arrival_establishes_the_pawn_anew():
    match = arrived(player=RICH, owns={BANK: "B&M"}, rest=BO)
    match.play("buy B&M")
    roll_destination(turn_of(match, ANN), "Los Angeles")
    assert fees(match, WEST[:3]) == [-5_000, 5_000, 0]


def short_of_cash(lines="SP B&M", others=(), **setting):
    """Ann has $1,000, and has just run up $5,000 on Bo's AT&SF."""
    ann = pawn("Chicago", "Los Angeles", cash=1_000)
    match = position(ann, *others, owns={ANN: lines, BO: "AT&SF"}, **setting)
    ride(match, WEST[:3])
    return match


def test_a_player_who_cannot_pay_sells_at_half_price_until_they_can():
    match = short_of_cash("SP B&M WP")
    with pytest.raises(IllegalAction, match="not yours to sell"):
        match.play("sell AT&SF")
    match.play("sell B&M")
    assert (match.state.phase, cash(match)[ANN]) == (Phase.SELL, 3_000)
    match.play("sell WP")
    assert (match.to_move, cash(match), match.state.owners[line("WP")]) == (BO, [2_000, 25_000, 20_000], BANK)


def test_an_auction_opens_at_half_price_and_rises_by_500s_in_cash():
    match = short_of_cash("PA")
    match.play("auction PA")
    for text, message in [
        ("bid 14500", r"least .* \$15,000"),
        ("bid 15250", "steps of"),
        ("bid 20500", "you have"),
    ]:
        with pytest.raises(IllegalAction, match=message):
            match.play(text)
    for text in ("bid 15000", "bid 15500", "bid 17000", "pass"):
        match.play(text)
    assert (match.state.owners[line("PA")], cash(match)) == (BO, [13_000, 8_000, 20_000])


def test_with_no_bid_the_bank_buys():
    match = short_of_cash("PA")
    for text in ("auction PA", "pass", "pass"):
        match.play(text)
    assert (match.state.owners[line("PA")], cash(match)[ANN]) == (BANK, 11_000)


def test_players_who_cannot_afford_a_bid_are_not_asked():
    match = short_of_cash("SP")
    match.play("auction SP")
    assert (match.state.owners[line("SP")], match.state.phase) == (BANK, Phase.DESTINATION)


def test_a_standing_bid_is_secret_and_goes_no_higher_than_it_must():
    match = short_of_cash("WP")
    match.play("auction WP")
    match.play("bid up to 12000")
    assert "12000" not in repr(match.view(CY))
    assert match.log()[-1] == "Bo bids $4,000."
    match.play("bid up to 7500")
    assert match.steps[-1].reveals
    assert (match.state.owners[line("WP")], cash(match)[ANN]) == (BO, 1_000 + 8_000 - 5_000)


def test_the_log_of_standing_bids_is_short_and_nobody_outbids_themselves():
    match = short_of_cash(others=[pawn(city, cash=60_000) for city in ("Miami", "Fargo", "Reno")], players=4)
    for text in ("auction SP", "bid up to 30000", "bid up to 28000", "stay out"):
        match.play(text)
    assert [entry for entry in match.log() if " bids " in entry] == [
        "Bo bids $21,000.",
        "Cy bids $21,500.",
        "Bo bids $27,000.",
        "Cy bids $27,500.",
        "Bo bids $28,000.",
    ]


def test_a_seller_standing_on_the_line_is_established_at_the_banks_fee():
    path = track("NYNH&H", "Boston", "New York") + track("PA", "New York", "Chicago")[:1]
    match = position(pawn("Boston", "Chicago", cash=0), owns={ANN: "PA", BO: "NYNH&H"})
    ride(match, path)
    for text in ("auction PA", "bid 15000", "pass"):
        match.play(text)
    assert match.state.players[ANN].kept == ((line("PA"), 1_000),)


def test_a_player_with_nothing_left_is_out_and_the_bank_makes_up_the_fees():
    match = short_of_cash("B&M")
    match.play("sell B&M")
    assert (cash(match), match.to_move, match.places()) == ([0, 25_000, 20_000], BO, [3, 1, 2])
    turn_of(match, CY)
    roll_destination(match, "Miami")
    assert match.to_move == BO


def test_the_last_player_left_wins():
    match = short_of_cash("", players=2)
    assert match.winners == [BO]
    assert cash(match) == [0, 25_000]


def test_a_fresh_deal_changes_only_the_dice_and_the_standing_bids_that_are_not_kept():
    match = position(pawn("Chicago", "Los Angeles", cash=0), owns={ANN: "WP", BO: "AT&SF"})
    ride(match, track("AT&SF", "Chicago", "Los Angeles")[:2])
    match.play("auction WP")
    match.play("bid up to 9000")
    before = match.state
    match.redeal(7, keep=range(3))
    assert match.state.chance != before.chance
    assert replace(match.state, chance=before.chance) == before
    match.redeal(8, keep=[ANN, CY])
    assert (before.auction.limits, match.state.auction.limits) == ((0, 9_000, 0), (0, 0, 0))
