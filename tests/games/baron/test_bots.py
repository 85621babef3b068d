from itertools import product

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.games.baron.analysis.odds import within
from roundhouse.games.baron.bots.outlook import Outlook
from roundhouse.games.baron.bots.tuning import CRUDE
from roundhouse.games.baron.bots.weights import HARD as HARD_WEIGHTS
from roundhouse.games.baron.rules.actions import Bid, Buy, Declare, Pass, Roll, Sell, Upgrade
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.state import BANK, Phase
from roundhouse.games.baron.rules.track import distances
from tests.games.baron.positions import (
    ANN,
    BO,
    BOARD,
    CY,
    NAMES,
    arrange,
    arrived,
    cash,
    dot,
    line,
    pawn,
    position,
    ride,
    roll,
    track,
)
from tests.games.baron.test_saves import opened

NORMAL, HARD = games.bot("baron", "normal"), games.bot("baron", "hard")
CHIEF = {"train": Train.SUPERCHIEF}
EAST = track("PA", "Chicago", "New York")
WEST = track("AT&SF", "Chicago", "Los Angeles")
MIXES = list(product(*[("seattle", "original")] * 3, (False, True)))


@pytest.mark.parametrize("mix", range(len(MIXES)))
def test_a_game_ends_under_every_mix_of_the_switches_and_fits_a_link(mix):
    options = dict(zip(("destinations", "payoffs", "rules", "must_declare"), MIXES[mix], strict=True))
    match = roundhouse.new("baron", NAMES[: 2 + mix % 5], seed=mix, options=options | {"short": mix % 5 < 4})
    while not match.over and len(match.steps) < 5_000:
        match.record(match.choose(NORMAL))
    assert len(match.winners) == 1
    assert len(match.code()) <= 1_900


def test_it_goes_round_by_its_own_lines_rather_than_pay_a_rival():
    match = position(pawn("Chicago", "Los Angeles"), owns={ANN: "C&NW UP"}, rest=BO)
    roll(match, 2, 3)
    assert {step.code for step in match.choose(NORMAL).path} <= {"C&NW", "UP"}


def test_it_does_not_spend_the_cash_that_its_fees_need():
    match = arrived(owns={BO: "PA"})
    match.state.update(ANN, cash=8_000)
    assert match.choose(NORMAL) == Pass()


def test_it_sells_the_line_that_it_misses_least_and_rivals_bid_for_it():
    rich = pawn("Miami", cash=60_000), pawn("Seattle", cash=60_000)
    match = position(pawn("Chicago", "Los Angeles", cash=2_000), *rich, owns={ANN: "SP WP UP", BO: "AT&SF"})
    ride(match, WEST[:2])
    assert match.choose(NORMAL) == Sell("WP", by_auction=True)
    match.play("auction WP")
    assert isinstance(match.choose(NORMAL), Bid)


@pytest.mark.parametrize(("owner", "choice"), [(ANN, Declare()), (BO, Roll())])
def test_it_declares_only_if_the_fees_will_leave_enough(owner, choice):
    players = pawn("Chicago", home="New York", cash=203_000), pawn("Seattle"), pawn("San Diego")
    assert position(*players, rest=owner).choose(NORMAL) == choice


def test_it_turns_aside_for_a_rover_play():
    runner = pawn("Chicago", "Miami", at=EAST[2].end, home="New York", cash=210_000, declared=True)
    match = position(pawn("Chicago", "Seattle"), runner)
    roll(match, 2, 3)
    match.play(match.choose(NORMAL))
    assert cash(match)[BO] == 160_000


def dots_from(city, bot, runner):
    """How far from a city a pawn that is bound from Kansas City to Norfolk ends a move of 9."""
    match = position(pawn("Kansas City", "Norfolk", **CHIEF), pawn("Seattle"), runner)
    roll(match, 4, 5)
    return distances(BOARD, dot(city))[match.choose(bot).path[-1].end]


@pytest.mark.parametrize("bot", [NORMAL, HARD])
def test_it_moves_to_cut_off_a_runner_that_it_cannot_reach_yet(bot):
    traveller = pawn("Los Angeles", "Miami", home="Minneapolis", cash=210_000, **CHIEF)
    assert (
        dots_from("Denver", bot, traveller._replace(declared=True))
        < dots_from("Denver", bot, traveller._replace(cash=90_000)) - 4
    )


def test_only_hard_lies_in_wait_for_a_rival_whose_payoff_will_be_enough():
    rival = pawn("Seattle", "Los Angeles", at="Oakland", home="Minneapolis", cash=200_000, **CHIEF)
    hard, normal = (
        [dots_from("Denver", bot, rival._replace(cash=cash)) for cash in (200_000, 90_000)]
        for bot in (HARD, NORMAL)
    )
    assert hard[0] < hard[1]
    assert normal[0] == normal[1]


def test_the_chance_of_affording_a_route_is_that_of_riding_it_in_few_enough_turns():
    state = position(pawn("Chicago", "New York")).state
    assert [within(state, ANN, EAST[:4], dollars) for dollars in (999, 1_000, 2_000)] == pytest.approx(
        [0, 33 / 36, 1]
    )


def test_hard_declares_with_one_turns_fee_to_spare_if_one_turn_will_nearly_always_do():
    def choice(city):
        return position(
            pawn(city, home="New York", cash=201_000, **CHIEF), pawn("Seattle", cash=170_000, **CHIEF)
        ).choose(HARD)

    assert (choice("Pittsburgh"), choice("Denver")) == (Declare(), Roll())


def test_a_line_is_worth_more_for_the_monopoly_that_one_more_would_make():
    def partners(owns):
        return Outlook(position(owns=owns).view(ANN), ANN, HARD_WEIGHTS).pairings(line("NYNH&H"))

    assert partners({})[line("B&M")] > 0
    assert line("B&M") not in partners({BO: "B&M"})


@pytest.mark.parametrize(
    ("plan", "bought"), [("no-railroads", Pass), ("three-railroads", Buy), ("buy-nothing", Pass)]
)
def test_a_crude_plan_keeps_to_its_plan(plan, bought):
    assert isinstance(arrived(player={"cash": 90_000, **CHIEF}, players=6).choose(CRUDE[plan]), bought)
    first = arrived(player={"cash": 90_000}).choose(CRUDE[plan])
    assert first == (Pass() if plan == "buy-nothing" else Upgrade(Train.SUPERCHIEF))


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_a_choice_stays_the_same_when_everything_hidden_is_dealt_afresh(level):
    (match, _), (chase, _) = opened("auction"), opened("rover-play")
    game, bot = match.game, games.bot("baron", level)
    states = list({(step.state.phase, step.state.turn): step.state for step in match.steps[:-1]}.values())
    states += [step.state for step in chase.steps[:-1] if any(each.declared for each in step.state.players)][
        :12
    ]
    assert {Phase.MOVE, Phase.BUY, Phase.SELL, Phase.AUCTION} <= {state.phase for state in states}
    for number, state in enumerate(states):
        seat = state.to_move
        fresh = game.redeal(state, seat, Chance(number))
        if auction := fresh.auction:
            limits = (limit if other == seat else 9_000 for other, limit in enumerate(auction.limits))
            fresh.auction = auction._replace(limits=tuple(limits))
        assert fresh != state
        assert bot(game.view(fresh, seat), Chance(1)) == bot(game.view(state, seat), Chance(1))


@pytest.mark.parametrize("bot", [NORMAL, HARD])
def test_it_buys_a_superchief_early_but_not_when_the_race_is_nearly_run(bot):
    assert arrived(player={"cash": 50_000}).choose(bot) == Upgrade(Train.SUPERCHIEF)
    leader = pawn("Miami", cash=190_000, **CHIEF)
    assert arrived(player={"cash": 50_000}, others=[leader]).choose(bot) == Pass()


def test_hard_buys_the_only_line_into_the_city_that_a_rival_is_bound_for():
    def choice(city):
        others = [pawn("Denver", city, home="Denver", cash=110_000, **CHIEF)]
        return arrived(player={"cash": 100_000, **CHIEF}, others=others, players=2).choose(HARD)

    assert (choice("Portland ME"), choice("St. Louis")) == (Buy("B&M"), Pass())


def test_hard_races_while_rivals_leave_the_bank_alone_and_buys_once_they_empty_it():
    def choice(owns):
        others = [pawn(city, home=city, cash=30_000, **CHIEF) for city in ("Memphis", "St. Louis", "Omaha")]
        player = {"cash": 60_000, "home": "Chicago", **CHIEF}
        match = arrived(player=player, others=others, players=4, owns={ANN: "B&M NYNH&H"} | owns)
        return arrange(match, round=15).choose(HARD)

    assert choice({}) == Pass()
    assert isinstance(choice({BO: "SAL ACL SOU L&N", CY: "GN NP C&NW WP", 3: "NYC C&O N&W IC"}), Buy)


def test_the_last_line_is_worth_more_to_the_player_whom_the_higher_fee_favours():
    def worth(owner):
        match = position(owns={BANK: "RF&P"}, rest=owner, players=2)
        return Outlook(match.view(ANN), ANN, HARD_WEIGHTS).worth(line("RF&P")).total

    assert worth(ANN) > 4_000 > worth(BO)


def test_in_a_short_game_the_express_is_enough():
    assert arrived(player={"cash": 25_000}, short=True, players=2).choose(NORMAL) == Upgrade(Train.EXPRESS)
