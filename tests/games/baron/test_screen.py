from itertools import islice, pairwise
from xml.etree import ElementTree

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.chance import Chance
from roundhouse.core.drawing import document
from roundhouse.core.intents import Common, Play
from roundhouse.core.screen import Scene
from roundhouse.games.baron.help import coach
from roundhouse.games.baron.rules.actions import Roll
from roundhouse.games.baron.rules.edition import FIRST
from roundhouse.games.baron.rules.notation import parse
from roundhouse.games.baron.rules.state import Phase
from roundhouse.games.baron.screen.intents import Do, PickRailroad, PickStep, Raise
from tests.games.baron.driver import Driver, intents, primary, words
from tests.games.baron.positions import (
    ANN,
    BO,
    BOARD,
    CY,
    arrange,
    arrived,
    cash,
    dot,
    line,
    mask,
    pawn,
    position,
    ride,
    roll,
    roll_destination,
    track,
    turn_of,
    under,
)
from tests.games.baron.referee import ORIGINAL
from tests.games.baron.test_saves import opened

EAST = track("PA", "Chicago", "New York")
WEST = track("AT&SF", "Chicago", "Los Angeles")
SPUR = track("SAL", "Miami", "Jacksonville")
# With $0, ten dots to move, and Louisville nine away by one rival's line.
PENNILESS = (
    "RH101aC6tsoizGVIOtMPQwj3rTwPF5b0jwl5gg6PR5l6MoMkBya9lIFmNjhDgGTQtkirs0gk3JJVYOXBffk58FLJFC4a24BEZ7"
)
NORMAL = games.bot("baron", "normal")


def rolled(*pawns, dice=(2, 3), **setting):
    match = position(*(pawns or [pawn("Chicago", "New York")]), **setting)
    roll(match, *dice)
    return Driver(match)


@pytest.mark.parametrize("payoffs", ["seattle", "original"])
def test_a_destination_shows_its_dice_and_payoff_and_the_ruler_if_that_sets_it(payoffs):
    match = position(pawn("Chicago"), payoffs=payoffs)
    roll_destination(match, "Miami")
    table = Driver(match)
    table.show(match.steps[-1].events)
    assert (table.screen.automatic(), table.frame.seconds > 1) == (Roll(), True)
    assert f"{match.state.throws[0]} Southeast {match.state.throws[1]} Miami" in table.prompt
    assert f"pays ${match.state.rules.payoff('Chicago', 'Miami'):,}" in table.prompt
    ruler = table.frame.picture.pieces.get("reading", "")
    assert (f"{BOARD.ruler_cm('Chicago', 'Miami')} cm" in ruler) == (payoffs == "seattle")


def test_one_click_takes_the_cheapest_or_the_fastest_route():
    def after(name):
        table = rolled(pawn("Chicago", "Los Angeles"), owns={ANN: "IC SP"}, rest=BO)
        table.choose(name)
        table.tap(Do.CONFIRM)
        return cash(table.match)[ANN]

    assert (after("Cheapest"), after("Fastest")) == (20_000, 10_000)


def test_any_path_can_be_picked_dot_by_dot_and_its_fees_show_before_it_is_confirmed():
    table, detour = rolled(owns={BO: "AT&SF"}), WEST[:5]
    table.tap(Do.PICK_DOTS)
    for step in detour:
        assert PickStep(step.section) in intents(table.frame.prompt)
        table.tap(PickStep(step.section))
    assert "This turn, by the AT&SF: $5,000 to Bo" in table.prompt
    assert table.match.state.phase is Phase.MOVE
    table.tap(Do.CONFIRM)
    assert table.match.actions[-1].path == detour


def test_a_tap_on_a_far_dot_goes_that_way_and_a_tap_behind_goes_back():
    table = rolled(dice=(4, 5))
    table.tap(Common.BOARD, "Milwaukee")
    table.tap(Common.BOARD, "Minneapolis")
    assert table.frame.draft.endswith(BOARD.dots[dot("Minneapolis")].name)
    table.tap(Common.BOARD, "Milwaukee")
    assert table.frame.draft.endswith("Milwaukee")
    assert Driver(table.match, draft=table.frame.draft).prompt == table.prompt


def test_a_dot_out_of_reach_or_behind_used_track_says_why():
    table = rolled(pawn("Miami", "Chicago", at=SPUR[1].end, used=mask(SPUR[:2])))
    with pytest.raises(IllegalAction, match="No legal move of 5 gets to Seattle"):
        table.tap(Common.BOARD, "Seattle")
    with pytest.raises(IllegalAction, match="has been used on this trip"):
        table.tap(Common.BOARD, SPUR[0].end)
    assert "used" in table.frame.picture.pieces


def run_until_asked(table):
    while not table.match.over:
        if table.match.to_move != ANN:
            turn_of(table.match, ANN)
            table.show(table.match.steps[-1].events)
        if (action := table.screen.automatic()) is None:
            return
        table.play(action)


def test_a_run_plays_on_to_the_destination_and_leaves_the_purchase_to_the_player():
    table = rolled(pawn("Boston", "Los Angeles"))
    table.tap(Do.RUN)
    assert "Ann is running to Los Angeles. Stop" in table.prompt
    run_until_asked(table)
    assert (table.match.state.phase, table.match.state.player.origin) == (Phase.BUY, "Los Angeles")


def test_a_run_stops_when_a_railroad_ahead_costs_more():
    table = rolled(pawn("Seattle", "Miami"))
    table.tap(Do.RUN)
    arrange(
        table.match,
        owners=tuple(BO if i == line("SAL") else o for i, o in enumerate(table.match.state.owners)),
    )
    run_until_asked(table)
    assert "The run has stopped: the SAL now costs more." in table.prompt


def test_a_run_stops_when_a_rival_declares_or_the_player_says_so():
    table = rolled(pawn("Seattle", "Miami"), pawn("San Diego", "Denver", cash=200_000))
    table.tap(Do.RUN)
    table.match.state.update(BO, declared=True)
    run_until_asked(table)
    assert "a rival has declared" in table.prompt
    table.tap(Do.RUN)
    table.tap(Do.STOP)
    run_until_asked(table)
    assert (table.match.state.phase, "stopped" in table.prompt) == (Phase.MOVE, False)


def test_an_undo_ends_a_run():
    table = rolled(pawn("Seattle", "Miami"))
    table.tap(Do.RUN)
    table.match.undo()
    table.show(())
    assert table.screen.automatic() is None


def test_a_run_stops_before_fees_that_would_force_a_sale():
    table = rolled(pawn("Seattle", "Miami", cash=12_000), owns={ANN: "B&M"}, rest=BO)
    table.tap(Do.RUN)
    run_until_asked(table)
    assert "These fees are $8,000 more than you have: you will have to sell." in table.prompt


def test_the_shop_shows_what_a_railroad_adds_and_draws_it():
    table = Driver(arrived(player={"cash": 50_000}, owns={ANN: "ACL"}))
    odds = table.match.state.rules.chart.odds
    added = f"{100 * (odds['Charlotte'] + odds['Miami']):.1f}%"
    assert (
        f"Adds {added} of destinations. Monopoly of Charleston, Jacksonville, Miami and Tampa. $14,000"
        in table.prompt
    )
    table.tap(Common.BOARD, "Miami")
    assert "glow" in table.frame.picture.pieces
    table.tap(Do.CONFIRM)
    assert table.match.state.owners[line("SAL")] == ANN


def test_the_shop_warns_when_a_purchase_leaves_too_little_for_the_fees():
    match = arrived(owns={BO: "PA"})
    match.state.update(ANN, cash=16_000)
    table = Driver(match)
    table.tap(PickRailroad(line("SAL")))
    assert "Leaves $2,000: too little for the $5,000 in fees now due." in table.prompt
    assert "$3,000 short for the fees" in table.buttons


def test_selling_and_bidding_by_taps():
    match = position(pawn("Chicago", "Los Angeles", cash=0), owns={ANN: "WP", BO: "AT&SF"})
    ride(match, WEST[:2])
    table = Driver(match, people=(ANN, BO, CY))
    for intent in (
        PickRailroad(line("WP")),
        Do.AUCTION,
        Raise(5000),
        Raise(-500),
        Do.BID_FOR_ME,
        Raise(500),
        Do.CONFIRM,
    ):
        table.tap(intent)
    assert "Bo leads with $5,500" in table.prompt
    table.tap(Play("pass"))
    assert match.state.owners[line("WP")] == BO


def test_everyone_sees_a_run_for_home_and_a_rover_play_is_offered_first():
    runner = pawn("Chicago", "Miami", at=EAST[2].end, home="New York", cash=210_000, declared=True)
    table = rolled(pawn("Chicago", "Seattle"), runner)
    assert "Bo has declared" in table.prompt
    assert "Bo has declared" in Driver(table.match, people=()).prompt
    assert "Home in" in words(table.frame.standing)
    assert "run-home" in table.frame.picture.pieces
    assert "Rover play Takes $50,000" in words(table.frame.prompt.partition("</button>")[0])
    assert "Rover play take $50,000, pay $1,000" in table.buttons
    table.tap(Do.CONFIRM)
    assert cash(table.match)[BO] == 160_000


def test_a_player_who_may_declare_is_told_what_the_way_home_costs():
    table = Driver(position(pawn("Los Angeles", cash=205_000), rest=BO))
    assert "You can spare $5,000. The fees will probably take you below $200,000." in table.prompt


@pytest.mark.parametrize(
    ("seed", "options"), [(1, {}), (2, ORIGINAL), (3, dict.fromkeys(("quick", "groups", "home_swap"), True))]
)
def test_whatever_is_tapped_the_screen_plays_legally_or_says_why(seed, options):
    match = roundhouse.new("baron", ["<i>&", "Bo", "{0}"], seed=seed, options=options | {"short": True})
    table, chance = Driver(match, people=(0, 2)), Chance(seed)
    while not match.over and len(match.steps) < 250:
        frame = table.frame
        tabs = [tab.body() for tab in frame.tabs] if chance.below(20) == 0 else []
        shown = "".join([frame.status, frame.standing, frame.prompt, frame.buttons, *tabs])
        assert "<i>" not in shown + (frame.sheet.body if frame.sheet else "")
        if len(match.steps) % 50 == 0:
            ElementTree.fromstring(document(frame.picture.box, *frame.picture.pieces.values()))
        if match.to_move == BO:
            table.play(match.choose(NORMAL))
        elif action := table.screen.automatic():
            table.play(action)
        else:
            intent = chance.choice(
                [*intents(shown), *intents(frame.buttons) * 4, Common.BOARD, Common.CLOSE, Do.BACK]
            )
            try:
                table.tap(intent, chance.below(len(BOARD.dots)))
            except IllegalAction:
                assert intent == Common.BOARD
    assert sum(player.trips for player in match.state.players) > 5


def test_a_run_will_not_make_a_move_that_bankrupts_and_the_button_says_so():
    table = rolled(pawn("Seattle", "Miami", cash=0))
    assert table.buttons == "Pick dots Move 5 and go bankrupt"
    table.tap(Do.RUN)
    assert (table.match.state.phase, table.screen.automatic()) == (Phase.MOVE, None)


def test_the_shop_says_when_having_to_declare_is_what_forbids_a_purchase():
    table = Driver(arrived(player={"cash": 118_000}, must_declare=True, short=True))
    assert "You must declare next, so you can spend only $" in table.prompt
    assert "You must keep $100,000 to declare." in table.prompt
    assert "cannot afford" not in table.prompt


def test_each_step_to_pick_says_which_way_it_goes():
    table = rolled(pawn("Miami", "Chicago"))
    table.tap(Do.PICK_DOTS)
    assert "SAL north" in table.prompt


def test_city_names_lie_over_the_pawns_and_move_out_from_under_one():
    here, away = (rolled(pawn(city, "Miami")).frame.picture.pieces for city in ("Milwaukee", "Butte"))
    assert list(here).index("names") > list(here).index("pawn-0")
    assert here["names"] != away["names"]


def test_a_penniless_player_is_given_the_arrival_that_saves_her():
    match = roundhouse.load(PENNILESS)
    seat = match.to_move
    table = Driver(match, people=(seat,))
    assert "Arrive pay $5,000" in table.buttons
    saving = table.screen.tap(Do.CONFIRM, None)
    assert coach.advise(match.view(seat))[0].actions == tuple(saving) == (match.choose(NORMAL),)
    match.play(*saving)
    match.play("pass")
    assert match.state.players[seat].cash == 3_500


def test_names_lie_over_the_route_and_the_ruler_and_under_every_figure():
    table = Driver(arrived())
    table.play("pass")
    match = under(FIRST, position(pawn("Chicago", "New York")))
    table.match = match
    table.show(())
    order = [name.split("-")[0] for name in table.frame.picture.pieces]
    assert [name for name in order if name in ("route", "ruler")] == ["route", "ruler"]
    assert order[-4:] == ["names", "large", "reading", "news"]


def short_of_cash(*actions):
    match = position(pawn("Chicago", "Los Angeles", cash=0), owns={ANN: "WP", BO: "AT&SF"})
    ride(match, WEST[:2])
    for action in actions:
        match.play(action)
    return match


@pytest.mark.parametrize(
    ("set_up", "hinted", "intent"),
    [
        (arrived, "pass", Play("pass")),
        (arrived, "buy Express", Do.CONFIRM),
        (short_of_cash, "auction WP", Do.AUCTION),
        (short_of_cash, "sell WP", Do.CONFIRM),
        (lambda: short_of_cash("auction WP"), "pass", Play("pass")),
        (lambda: short_of_cash("auction WP"), "bid up to 9000", Do.BID_FOR_ME),
        (lambda: position(pawn("Los Angeles", cash=205_000)), "roll", Play("roll")),
        (lambda: position(pawn("Los Angeles", cash=205_000)), "declare", Play("declare")),
    ],
)
def test_the_main_button_is_the_one_that_plays_the_hint(set_up, hinted, intent):
    table = Driver(match := set_up())
    view = match.view(None)
    table.screen.show(Scene(view, match.seats, match.to_move, (), suggestion=[parse(view, hinted)]))
    assert primary(table.frame) == intent
    assert Common.CANCEL in intents(table.frame.prompt)


def test_the_news_says_what_being_established_means():
    table = Driver(arrived(others=[pawn("Pittsburgh", "Miami")], player={"cash": 50_000}))
    table.play("buy PA")
    news = words(table.frame.news)
    assert "Ann buys" in news
    assert "Bo is established on the PA at $1,000. A train keeps the old fee until" in news


def test_being_caught_is_shown_until_the_pawn_moves_on_even_after_a_reload():
    runner = pawn("Chicago", "Miami", at=EAST[2].end, home="New York", cash=210_000, declared=True)
    table = rolled(pawn("Chicago", "Seattle"), runner)
    table.tap(Do.CONFIRM)
    assert words(table.frame.news).startswith("Rover play! Ann catches Bo and takes $50,000.")
    victim = Driver(table.match, people=(BO,))
    assert "Bo was caught by Ann , lost $50,000 and must go on to Miami." in victim.prompt
    victim.play("roll")
    assert "was caught" in victim.prompt
    victim.tap(Do.CONFIRM)
    assert "was caught" not in victim.prompt


@pytest.mark.parametrize("name", ["auction", "rover-play"])
def test_a_choice_that_cannot_be_undone_says_so_first(name):
    match, _ = opened(name)
    warned = set()
    for number, (before, step) in enumerate(pairwise(match.steps)):
        has_choice = len(list(islice(match.game.legal(before.state), 2))) > 1
        if has_choice and (
            step.reveals or (before.state.phase in (Phase.MOVE, Phase.BUY) and number % 9 == 0)
        ):
            prompt = Driver(match.copy(number), people=range(6)).prompt
            is_final = (
                step.reveals or Driver(match.copy(number + 1), people=range(6)).screen.automatic() == Roll()
            )
            assert is_final <= ("cannot be taken back" in prompt)
            warned |= {before.state.phase} if is_final else set()
    assert warned >= {Phase.REGION, Phase.MOVE, *([Phase.AUCTION] if name == "auction" else [])}


def test_a_player_who_may_declare_is_told_that_rolling_instead_is_final():
    assert "cannot be taken back" in Driver(position(pawn("Los Angeles", cash=205_000))).prompt


def test_a_hint_can_be_put_away_and_leaves_the_picked_dots_as_they_were():
    table = rolled()
    table.tap(PickStep(WEST[0].section))
    own = table.frame
    table.show(hint=coach.advise(table.match.view(ANN))[0].actions)
    assert (table.frame.is_hint, table.frame.draft) == (True, own.draft)
    assert intents(table.frame.buttons) == [Common.CANCEL, Do.RUN, Do.CONFIRM]
    table.tap(Common.CANCEL)
    assert (table.frame.is_hint, table.frame.prompt) == (False, own.prompt)


def test_a_draft_of_the_first_release_is_restored():
    match = rolled().match
    assert "2 of 5 dots picked" in Driver(match, draft="move AT&SF Streator,Galesburg").prompt


def test_the_cities_that_a_decision_is_about_are_in_focus_and_named_large():
    trip = Driver(position(pawn("Seattle", "Miami")))
    shop = Driver(arrived())
    shop.tap(PickRailroad(line("SP")))
    for frame, cities in (trip.frame, ["Seattle", "Miami"]), (shop.frame, ["El Paso", "New Orleans"]):
        x, y, width, height = frame.focus
        for city in cities:
            at = BOARD.dots[dot(city)].at
            assert (x < at[0] < x + width, y < at[1] < y + height) == (True, True)
            assert f">{city}<" in frame.picture.pieces["large-names"]
