"""The computer players: fair, repeatable, and sensible in situations with one plain answer."""

from dataclasses import replace
from functools import cache, partial

import pytest

import roundhouse
from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.games.europe.bots import EXPERT, bidding, railway, replies
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.tuning import TUNING
from roundhouse.games.europe.bots.values import Style, Values
from roundhouse.games.europe.bots.weights import Weights
from roundhouse.games.europe.rules import goods
from roundhouse.games.europe.rules.actions import Bid, Build, Deliver, Pass, Take, Upgrade
from roundhouse.games.europe.rules.board import GOODS
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.tools.figures import europe as figures
from tests.games.europe.positions import ANN, BO, EUROPE, NAMES, acts, auction, play, position

LEVELS = ["easy", "normal", "hard", "expert"]
EARNEST = ["normal", "hard", "expert"]
EAST = ["Lyon-Paris", "Paris-Frankfurt", "Frankfurt-Berlin"]
ALL_CLAIMED = [BO] * 5


def choice(match, level):
    return match.choose(games.bot("europe", level))


@cache
def whole_game(turn_order="auction"):
    match = roundhouse.new("europe", NAMES[:3], seed=4, options={"turn_order": turn_order})
    while not match.over:
        match.play(choice(match, "normal"))
    return match


def a_rivals_long_run():
    """Bo has three cubes to run four links, by way of Frankfurt. Ann has nothing to do."""
    return position(
        players=2, links={"Bo": ["Lyon-Frankfurt", "Frankfurt-Berlin", "Berlin-Warsaw", "Warsaw-Minsk"]},
        colours={"Minsk": "blue", "Warsaw": "black"}, cubes={"Lyon": "blue blue blue"}, engine={"Bo": 4},
        turn=9, last_turn=9, round=2, display=["New Industry"], baron="Siemens", mainlines=ALL_CLAIMED,
    )  # fmt: skip


def a_rivals_last_way():
    """Bo is one link from the Madrid–Milan mainline, and Ann has nothing to do."""
    return position(
        players=2, links={"Bo": ["Madrid-Barcelona", "Barcelona-Marseille"]}, turn=9, last_turn=9, round=3,
        cash={"Ann": 20_000, "Bo": 20_000}, mainlines=[BO, BO, BO, None, BO], baron="Siemens",
    )  # fmt: skip


def moments(every):
    match = whole_game()
    return [match.copy(moves) for moves in range(0, len(match.steps) - 1, every)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_stays_the_same_when_everything_hidden_is_dealt_afresh(level):
    bot, phases = games.bot("europe", level), set()
    for number, match in enumerate([*moments(23), whole_game().copy(3)]):
        seat, state = match.to_move, match.state
        fresh = EUROPE.redeal(state, seat, Chance(number))
        assert fresh.players != state.players
        # Even shown the whole state, secrets and all, it chooses as it does from its view.
        assert bot(fresh, Chance(1)) == bot(state, Chance(1)) == bot(match.view(seat), Chance(1))
        phases.add(state.phase)
    assert phases == {"barons", "auction", "actions"}


def test_a_choice_does_not_depend_on_what_was_worked_out_before():
    played = whole_game().actions
    for match in reversed(moments(7)):
        view = match.view(match.to_move)
        view.edition = replace(FIRST)  # which has worked nothing out yet
        assert games.bot("europe", "normal")(view, Chance(0)) == played[len(match.actions)]


def test_the_runs_that_a_player_counts_on_are_those_that_the_rules_allow():
    ring = [*EAST, "Lyon-Munich", "Munich-Berlin", "Munich-Frankfurt", "Munich-Vienna"]
    colours = {"Vienna": "blue", "Lyon": "blue", "Frankfurt": "black"}
    state = position(links=ring, colours=colours, engine=8).state
    mine = railway.railways(state)[ANN]
    grown = state.copy()
    grown.colours = {**state.colours, "Munich": "blue"}
    for view, reckoned in (
        (state, mine),
        (grown, mine.urbanized(mine.atlas.number["Munich"], "blue")),
    ):
        allowed = {
            railway.slot(mine.atlas.number[city], colour): sum(
                {1 << len(route.hops) - 1 for route in goods.routes(view, city, colour)}
            )
            for city in view.lines
            for colour in GOODS
        }
        assert {place: reckoned.runs.get(place, 0) for place in allowed} == allowed
    assert mine.longest == 5


@pytest.mark.parametrize("turn_order", ["auction", "first_to_pass", "worst_is_first"])
def test_normal_players_finish_a_sound_game(turn_order):
    match = whole_game(turn_order)
    assert match.state.turn == match.state.last_turn
    assert not [event for step in match.steps for event in step.events if event.kind == "lost"]
    assert min(match.scores()) > 40
    assert all(player.engine >= 3 and player.bonds <= 20 for player in match.state.players)


@pytest.mark.parametrize("level", LEVELS)
def test_a_link_that_was_begun_is_finished(level):
    match = position(links=EAST, cubes={"Paris": "red red"}, engine=2, turn=5)
    build = next(
        b for b in match.legal() if isinstance(b, Build) and b.places[0] == "Kiev" and not b.finishes
    )
    acts(match, ANN, build).play("pass")
    match.play("pass")
    match.play(choice(match, level))
    assert not match.state.unfinished(ANN)


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_action_is_the_longest_delivery(level):
    cubes = {"Lyon": "blue", "Frankfurt": "blue"}
    match = position(
        links=EAST, colours={"Berlin": "blue"}, cubes=cubes, engine=3, turn=9, last_turn=9, round=3
    )
    assert str(choice(match, level)) == "deliver blue Lyon Paris Frankfurt Berlin"


@pytest.mark.parametrize("level", EARNEST)
def test_nothing_is_borrowed_for_nothing_at_the_end(level):
    assert choice(position(links=EAST, turn=9, last_turn=9, round=3, mainlines=ALL_CLAIMED), level) == Pass()


@pytest.mark.parametrize("level", EARNEST)
def test_a_mainline_one_link_short_is_completed(level):
    match = position(links=["Amsterdam-Paris", "Paris-Lyon"], cash=10_000, turn=3)
    match.play(choice(match, level))
    assert match.state.mainlines[0] == ANN


@pytest.mark.parametrize("level", EARNEST)
def test_a_free_new_industry_gives_stranded_cubes_a_home(level):
    match = position(
        links=EAST, cubes={"Berlin": "blue blue blue"}, engine=3, turn=8, display=["New Industry"],
        mainlines=ALL_CLAIMED,
    )  # fmt: skip
    assert choice(match, level) == Take("New Industry", "Lyon", "blue")


@pytest.mark.parametrize("level", EARNEST)
def test_spare_cash_goes_on_an_engine_that_lengthens_the_runs(level):
    match = position(
        links=EAST, colours={"Berlin": "blue"}, cubes={"Lyon": "blue blue blue"}, engine=2, cash=40_000,
        turn=9, last_turn=9, mainlines=ALL_CLAIMED,
    )  # fmt: skip
    assert str(choice(match, level)) == "upgrade"


@pytest.mark.parametrize("level", EARNEST)
def test_a_contested_cube_goes_before_a_private_one(level):
    match = position(
        links={"Ann": ["Lyon-Paris", "Bordeaux-Paris"], "Bo": ["Lyon-Paris"]},
        cubes={"Lyon": "red", "Bordeaux": "red"}, turn=9, last_turn=9, round=2, mainlines=ALL_CLAIMED,
    )  # fmt: skip
    assert choice(match, level).origin == "Lyon"


@pytest.mark.parametrize("level", EARNEST)
def test_a_bid_is_made_for_a_prize_and_not_without_one(level):
    both = {"Ann": ["Amsterdam-Paris", "Paris-Lyon"], "Bo": ["Amsterdam-Paris", "Paris-Lyon"]}
    for mainlines, answer in ([None, *ALL_CLAIMED[1:]], Bid(4_000)), (ALL_CLAIMED, Pass()):
        match = auction(players=2, links=both, turn=4, points=12, cash=12_000, mainlines=mainlines)
        match.state.bids = (0, 3_000)
        assert choice(match, level) == answer


def test_hard_pays_well_to_go_first_in_the_first_turn_but_not_without_limit():
    match = first_auction(4)
    assert choice(play(match.copy(), "bid 3000"), "hard") == Bid(4_000)
    assert choice(play(match, "bid 11000"), "hard") == Pass()


def first_auction(seed, players=2):
    match = roundhouse.new("europe", NAMES[:players], seed=seed)
    while match.state.phase == "barons":
        match.play(choice(match, "hard"))
    return match


def test_expert_bids_higher_in_the_first_turn_where_its_trials_favour_the_opener():
    def lead_and_limit(seed):
        match = first_auction(seed)
        view = match.view(match.to_move)
        bids = [
            price for price in range(1_000, 14_000, 1_000) if bidding.gain_from_bid(view, EXPERT, price) > 0
        ]
        return bidding.stake(view, EXPERT).opening, max(bids)

    (least, low), *_, (most, high) = sorted(map(lead_and_limit, range(4)))
    assert most > least + 4
    assert 3_000 <= low < high <= 12_000


def test_the_replies_that_expert_tries_owe_nothing_to_secrets_or_to_earlier_work():
    match, expert, trials = first_auction(7), games.bot("europe", "expert"), set()
    while match.state.turn < 3:
        seat, action = match.to_move, choice(match, "normal")
        if match.state.phase == "actions" and match.state.round == 2 and seat == 0:
            fresh = EUROPE.redeal(match.state, seat, Chance(1))
            fresh.edition = replace(FIRST)
            assert expert(fresh, Chance(2)) == expert(match.view(seat), Chance(3))
            trials.add(replies.Replies(Planner(match.view(seat), EXPERT)).trials)
        match.play(action)
    assert trials == {6, 3}


def test_only_hard_urbanizes_just_to_stop_a_rivals_cubes_short():
    match = a_rivals_long_run()
    assert choice(match, "normal") == Pass()
    assert choice(match, "hard") == Take("New Industry", "Frankfurt", "blue")


def test_only_hard_takes_the_pass_that_a_rival_needs_for_a_mainline():
    match = a_rivals_last_way()
    assert not isinstance(choice(match, "normal"), Build)
    match.play(choice(match, "hard"))
    link = match.state.links[-1]
    assert (link.owner, link.start, link.end) == (ANN, "Marseille", "Milan")


def test_money_costs_more_once_interest_would_outrun_income():
    def price(bonds, arrears):
        view = position(links=EAST, turn=3, points=4, bonds=bonds).view(ANN)
        return Values(view, Style(Weights(arrears=arrears))).cost(0, bonds, 10_000)

    assert price(2, arrears=1) == price(2, arrears=0)
    assert price(16, arrears=1) > price(16, arrears=0) + 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_short_of_money_does_not_collect_useless_cards(level):
    match = position(
        links=["Lisbon-Madrid"], cubes={"Malaga": "black"}, colours={"Madrid": "black"}, turn=3,
        points=2, bonds=3, display=["City Charter Prague"], mainlines=ALL_CLAIMED,
    )  # fmt: skip
    assert not isinstance(choice(match, level), Take)


def test_hard_carries_out_a_plan_of_three_actions():
    """Only after two more links is there anywhere to take the cube, and the bounty makes it pay."""
    match = position(
        links=["Frankfurt-Paris"], colours={"Marseille": "purple"}, cubes={"Frankfurt": "purple"}, engine=3,
        turn=9, last_turn=9, mainlines=ALL_CLAIMED, cash=7_000, display=["Service Bounty Marseille"],
    )  # fmt: skip
    for _ in range(3):
        acts(match, ANN, "pass").undo()
        match.play(action := choice(match, "hard"))
    assert isinstance(action, Deliver)
    assert (len(action.hops), match.state.players[ANN].bonds) == (3, 0)


def test_the_figures_cover_every_city_and_describe_the_game_that_was_played():
    assert set(figures.REGION_OF["europe"]) == set(EUROPE.board.cities)
    record, match = figures.record(3, 4), whole_game()
    assert [career.score for career in record.careers] == match.scores()
    assert (record.turns, len(record.bids)) == (match.state.turn, match.state.turn)


@pytest.mark.parametrize("region", ["Iberia", "Russia"])
def test_the_trial_of_balance_assigns_the_baron_and_the_opening(region):
    match = roundhouse.new("europe", NAMES[:2], seed=4)
    dealt = [player.offered[0] for player in match.state.players]
    while not all(match.state.finished(seat) for seat in (ANN, BO)):
        match.play(match.choose(partial(figures.assigned, region)))
    assert [player.baron for player in match.state.players] == dealt
    for first in match.state.finished(ANN)[0], match.state.finished(BO)[0]:
        assert {figures.REGION_OF["europe"][city] for city in (first.start, first.end)} == {region}


def test_the_crude_plans_keep_to_their_one_idea():
    both = {"Ann": ["Amsterdam-Paris", "Paris-Lyon"], "Bo": ["Amsterdam-Paris", "Paris-Lyon"]}
    race = auction(players=2, links=both, turn=4, points=12, cash=12_000)
    assert (choice(race, "hard"), race.choose(TUNING.crude["never-bid"])) == (Bid(1_000), Pass())
    match = position(
        links=EAST, colours={"Berlin": "blue"}, cubes={"Lyon": "blue blue blue"}, cash=40_000, turn=5,
        mainlines=ALL_CLAIMED,
    )  # fmt: skip
    assert choice(match, "hard") == Upgrade() != match.choose(TUNING.crude["one-link"])
