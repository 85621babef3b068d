"""The printed options, and Quick."""

import pytest

import roundhouse
from roundhouse import IllegalAction
from roundhouse.core.chance import Chance
from roundhouse.core.guide import Played
from roundhouse.core.intents import ShowPlayer
from roundhouse.core.screen import Scene
from roundhouse.games.baron.bots import LEVELS
from roundhouse.games.baron.help import coach, guide
from roundhouse.games.baron.rules import events
from roundhouse.games.baron.rules.actions import Buy, BuyGroup, Roll, Swap
from roundhouse.games.baron.rules.edition import Train
from roundhouse.games.baron.rules.options import ABOUT
from roundhouse.games.baron.rules.state import BANK, Account, Phase
from roundhouse.games.baron.screen import BaronScreen
from roundhouse.games.baron.screen.companion import Companion
from roundhouse.games.baron.screen.companion import intents as companions
from roundhouse.games.baron.screen.intents import Do
from tests.games.baron.driver import Driver, primary, words
from tests.games.baron.positions import (
    ANN,
    BO,
    CY,
    NAMES,
    arrived,
    cash,
    dot,
    line,
    pawn,
    position,
    ride,
    roll_destination,
    track,
)


def test_the_highest_roll_starts_every_round_and_the_homes_are_those_of_the_seed():
    starters = set()
    for seed in range(12):
        plain, match = (
            roundhouse.new("baron", NAMES[:3], seed, {"highest_first": on}) for on in (False, True)
        )
        assert (plain.state.players, plain.to_move) == (match.state.players, ANN)
        *_, last = (event for event in match.steps[0].events if isinstance(event, events.RolledForFirst))
        first, (best, second, *_) = match.to_move, sorted((total for _, total in last.totals), reverse=True)
        assert dict(last.totals)[first] == best > second
        order = []
        while match.state.round == 1:
            order.append(match.to_move)
            match.play(match.choose(LEVELS["random"]))
        assert ([*dict.fromkeys(order)], match.to_move) == ([first, (first + 1) % 3, (first + 2) % 3], first)
        starters.add(first)
    assert starters == {ANN, BO, CY}


def test_what_the_bank_holds_of_a_group_is_one_purchase():
    match = arrived(player={"cash": 40_000}, owns={BO: "NYC"}, groups=True)
    table, before = Driver(match), cash(match)[ANN]
    table.choose("PA and NYNH&H")
    table.tap(Do.CONFIRM)
    assert match.actions[-1] == BuyGroup("PA") == match.game.parse(match.state, "BUY nyc Group")
    assert match.state.railroads_of(ANN) == [line("NYNH&H"), line("PA")]
    assert (cash(match)[ANN], match.to_move) == (before - 34_000 - 1_000, BO)


@pytest.mark.parametrize(
    ("setting", "move", "why"),
    [
        ({}, "buy PA group", "without groups"),
        ({"groups": True}, "buy SP group", "belongs to no group"),
        ({"groups": True}, "buy PA group", r"costs \$62,000"),
        ({"groups": True, "owns": {BO: "T&P"}}, "buy MP group", "fewer than two"),
    ],
)
def test_a_group_that_cannot_be_bought_says_why(setting, move, why):
    with pytest.raises(IllegalAction, match=why):
        arrived(**setting).play(move)


@pytest.mark.parametrize(
    ("players", "price", "goal"),
    [
        (2, 40_000, 300_000),
        (3, 40_000, 300_000),
        (4, 36_000, 250_000),
        (5, 32_000, 225_000),
        (6, 28_000, 200_000),
    ],
)
def test_the_superchief_and_the_net_worth_goal_go_by_the_table(players, price, goal):
    match = arrived(player={"cash": 50_000}, players=players, cheap_superchief=True, net_worth=True)
    assert f"Superchief ${price:,}" in Driver(match).prompt
    worth = match.state.fortune(ANN)
    match.play("buy Superchief")
    assert match.state.players[ANN].accounts[Account.TRAINS] == -price
    assert (match.state.fortune(ANN), match.state.rules.goal) == (worth - 1_000, goal)


def runner(**more):
    """Ann is worth $200,000 and a little, nearly all of it in railroads."""
    owns = {ANN: "SP AT&SF UP NYC CRI&P B&M D&RGW", **more.pop("owns", {})}
    return {"owns": owns, "players": 6, "net_worth": True, **more}


def test_railroads_count_towards_declaring_only_by_net_worth():
    position(pawn("Chicago", cash=11_000), **runner()).play("declare")
    with pytest.raises(IllegalAction, match=r"in net worth, and you have \$199,500"):
        position(pawn("Chicago", cash=10_500), **runner()).play("declare")
    with pytest.raises(IllegalAction, match="in cash"):
        position(pawn("Chicago", cash=11_000), **runner(net_worth=False)).play("declare")


@pytest.mark.parametrize(("held", "wins"), [(12_000, True), (11_500, False)])
def test_net_worth_must_still_hold_at_home(held, wins):
    last = track("PA", "New York", "Chicago")[-1:]
    match = position(
        pawn("New York", "Miami", at=last[0].start, home="Chicago", cash=held, declared=True), **runner()
    )
    ride(match, last)
    assert match.over == wins


def test_a_rover_play_takes_no_more_cash_than_the_runner_has():
    path = track("PA", "New York", "Chicago")[:2]
    prey = pawn("Reno", "Miami", at=path[0].end, home="Seattle", cash=12_000, declared=True)
    match = position(pawn("New York", "Chicago"), prey, **runner(owns={ANN: "", BO: runner()["owns"][ANN]}))
    ride(match, path)
    assert (cash(match)[:2], match.state.players[BO].declared) == ([31_000, 0], False)


def everything_shown(match, here):
    """To whoever sits at a device: the view, the hint, the scores and every part of the screen."""
    screen, actor = BaronScreen(), match.to_move if match.to_move in here else None
    screen.show(
        Scene(match.view(None), match.seats, actor, own_views={seat: match.view(seat) for seat in here})
    )
    screen.tap(ShowPlayer(BO), None)
    frame = screen.frame()
    hints = coach.advise(match.view(actor)) if actor is not None else ()
    parts = frame.standing, frame.prompt, frame.sheet.body, match.log(), match.scores(), match.places(), hints
    return [match.view(seat) for seat in (None, *here)], parts


@pytest.mark.parametrize(
    ("options", "most"), [({}, 150_000), ({"net_worth": True}, 50_000), ({"short": True}, 75_000)]
)
def test_secret_cash_changes_nothing_that_others_are_shown(options, most):
    def shown(dollars, here):
        return everything_shown(
            arrived(others=[pawn("Reno", cash=dollars)], secret_cash=True, **options), here
        )

    for here in [ANN], [CY], [], [ANN, CY]:
        assert shown(500, here) == shown(most, here)
    assert f"${most + 500:,}" in shown(most + 500, [ANN])[1][0]
    assert f"${most:,}" in shown(most, [BO])[1][0]
    assert f"${most:,}" not in words(shown(most, [ANN, BO])[1][0])


def test_the_log_keeps_the_secret_of_a_seller_and_of_a_bidder_who_is_short():
    players = pawn("Chicago", "Los Angeles", cash=1_500), pawn("Reno", cash=500)
    match = position(*players, owns={ANN: "SAL", BO: "AT&SF"}, secret_cash=True)
    ride(match, track("AT&SF", "Chicago", "Los Angeles")[:2])
    match.play("auction SAL")
    assert match.log()[-3::2] == [
        "Ann owes $5,000, cannot pay, and must sell.",
        "Bo stays out of the auction.",
    ]
    dealt = match.game.redeal(match.state, None, Chance(1), range(3))
    assert dealt.players == match.state.players


def test_home_and_the_first_destination_are_swapped_once_before_moving():
    match = position(pawn("Miami", home="Miami"), pawn("Reno", home="Reno"), players=2, home_swap=True)
    roll_destination(match, "Kansas City")
    table, advice = Driver(match), coach.advise(match.view(ANN))[0]
    assert (table.screen.automatic(), advice.actions) == (None, (Swap(),))
    table.show(hint=advice.actions)
    table.tap(primary(table.frame))
    ann = match.state.player
    assert (ann.home, ann.origin, ann.dot, ann.destination) == (
        "Kansas City",
        "Kansas City",
        dot("Kansas City"),
        "Miami",
    )
    assert list(match.legal()) == [Roll()]


@pytest.mark.parametrize(
    ("city", "trips", "on"), [("Seattle", 0, True), ("Denver", 1, True), ("Denver", 0, False)]
)
def test_no_swap_into_a_rivals_home_on_a_later_trip_or_without_the_option(city, trips, on):
    match = position(pawn("Boston", trips=trips), home_swap=on)
    roll_destination(match, city)
    with pytest.raises(IllegalAction, match="may swap once"):
        match.play("swap")


def test_the_draft_goes_round_and_back_and_then_the_game_begins():
    match = roundhouse.new("baron", NAMES[:3], 1, ABOUT.presets["Quick"] | {"groups": True})
    assert "drafts a railroad 1 of 8" in Driver(match, people=[CY]).prompt
    with pytest.raises(IllegalAction, match="not a group"):
        match.play("buy PA group")
    unseen = next(
        each for index, each in enumerate(match.game.board.railroads) if index not in match.state.on_offer
    )
    with pytest.raises(IllegalAction, match="not on offer"):
        match.play(Buy(unseen.code))
    order = []
    while match.state.draft:
        order.append(match.to_move)
        prompt = Driver(match, people=range(3)).prompt
        assert len(match.state.on_offer) == 6
        match.play(*coach.advise(match.view(match.to_move))[0].actions)
        assert match.steps[-1].reveals <= ("cannot be taken back" in prompt)
    state = match.state
    assert order[:7] == [CY, BO, ANN, ANN, BO, CY, CY]
    assert all(isinstance(action, Buy) for action in match.actions[:15])
    assert state.owners.count(BANK) <= 8
    assert (state.phase, state.turn, state.round) == (Phase.DESTINATION, ANN, 1)
    assert {(player.train, player.kept) for player in state.players} == {(Train.SUPERCHIEF, ())}
    assert set(match.scores()) == {state.rules.starting_cash + 40_000}


def test_the_guided_game_teaches_fees_and_its_hints_lead_to_them():
    rivals, seed, options = guide.FIRST_GAME
    match, played, lessons = roundhouse.new("baron", ["Ann", *rivals], seed, options), [], []
    while not match.over:
        if match.to_move != ANN:
            match.play(match.choose(LEVELS["easy"]))
            continue
        lessons.append(guide.lesson(match.view(ANN), played))
        (action,) = coach.advise(match.view(ANN))[0].actions
        played.append(Played(action, match.play(action)))
    assert "rivals pay you $5,000" in lessons[0].do
    assert [*dict.fromkeys(lesson and lesson.number for lesson in lessons)] == [1, 2, 3, 4, 5, 6, None]
    accounts = match.state.players[ANN].accounts
    assert accounts[Account.FEES_RECEIVED] > 0.15 * accounts[Account.PAYOFFS]


def test_the_companion_has_the_options_for_its_table_and_swaps_a_home():
    companion = Companion({}, Chance(1))
    for intent in companions.SetHome("orange", "Miami"), companions.SetDestination("orange", "Denver"):
        companion.tap(intent, None)
    options = words(companion.frame().tabs[-1].body())
    assert all(figure in options for figure in ("costs $36,000", "win with $250,000", "IC and GM&O $26,000"))
    for _ in range(2):
        companion.tap(companions.SwapHome("orange", "Miami"), None)
    assert "bound for Miami Home: Denver" in words(companion.frame().prompt)
    companion.tap(companions.Do.ROLL_FOR_FIRST, None)
    assert "goes first" in companion.frame().prompt
