"""The controls, without a browser: taps in, markup out."""

import html
import re
from dataclasses import replace

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.geometry import Box
from roundhouse.core.intents import Common, Play, ShowPlayer, read
from roundhouse.core.screen import Scene
from roundhouse.games.europe.drawing import names, rails, towns
from roundhouse.games.europe.rules import goods, hexes
from roundhouse.games.europe.screen.intents import Do, PickCube, PickRoute
from tests.browser.games import advanced
from tests.games.europe.positions import ANN, acts, auction, little_board, play, position, wait_for


def intents(markup):
    return [read(html.unescape(written)) for written in re.findall('data-do="([^"]*)"', markup)]


class Player:
    def __init__(self, match, **more):
        self.match, self.screen = match, games.definition("europe").screen()
        self.look(**more)

    def look(self, **more):
        match = self.match
        own = {match.to_move: match.view(match.to_move)}
        self.screen.show(Scene(match.view(None), match.seats, match.to_move, own_views=own, **more))

    def tap(self, *things):
        """Each is a city, a hex, or an intent."""
        for thing in things:
            if isinstance(thing, str):
                city = self.match.state.board.cities.get(thing)
                self.screen.tap(Common.BOARD, hexes.centre(city.at if city else hexes.named(thing)))
            else:
                self.screen.tap(thing, None)
        return self

    @property
    def words(self):
        frame = self.screen.frame()
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", frame.prompt + frame.buttons)).split())

    @property
    def offer(self):
        return next(
            intent.move for intent in intents(self.screen.frame().buttons) if isinstance(intent, Play)
        )


def test_two_cities_give_the_cheapest_course_with_its_price_and_bonds():
    player = Player(position(board=little_board(C3="^", D3="^"), cash=1000)).tap("Paris", "Lyon")
    assert "$6,000 · needs 1 bond · leaves $0" in player.words
    assert not {"C3", "D3"} & set(player.offer.split())


def test_a_tap_routes_through_a_hex_or_round_a_tile_and_a_second_tap_undoes_that():
    player = Player(position(board=little_board())).tap("Paris", "Lyon")
    assert player.offer == "build Paris C3 D3 Lyon"
    assert "C2" in player.tap("C2").offer.split()
    assert player.tap("C2").offer == "build Paris C3 D3 Lyon"
    assert "D3" not in player.tap("D3").offer.split()
    assert player.tap(Do.STRAIGHTEN).offer == "build Paris C3 D3 Lyon"


def test_a_long_link_is_split_over_actions_and_its_plan_outlasts_a_reload():
    match = position(board=little_board())
    player = Player(match).tap("Prague", "Berlin", "G7")
    assert "It takes 2 actions" in player.words
    draft = player.screen.frame().draft
    wait_for(acts(match, ANN, player.offer), ANN)
    reloaded = Player(match, draft=draft)
    match.play(reloaded.offer)
    (link,) = match.state.links
    assert (link.end, hexes.named("G7") in link.path) == ("Berlin", True)


def test_a_link_that_cannot_be_finished_this_turn_gets_a_warning():
    early, late = (Player(position(board=little_board(), round=n)).tap("Prague", "Berlin") for n in (2, 3))
    assert "is lost" not in early.words
    assert "It takes 2 actions and you have 1 left this turn" in late.words


def test_a_tunnel_engineer_is_used_only_if_asked_for():
    board = little_board(**dict.fromkeys((f"{c}{r}" for c in "CD" for r in range(1, 8)), "^"))
    player = Player(position(board=board, cards=["Tunnel Engineer"])).tap("Paris", "Lyon")
    assert "Build for $8,000" in player.words
    assert "Build for $4,000" in player.tap(Do.TUNNEL).words
    assert player.offer.endswith("tunnel")


def test_a_link_that_is_not_allowed_says_why():
    player = Player(position(board=little_board(), links=["Paris-Lyon"])).tap("Paris")
    with pytest.raises(IllegalAction, match="already have a link"):
        player.tap("Lyon")


def network(**parts):
    links = {"Ann": ["Lyon-Paris", "Lyon-Milan", "Milan-Berlin"], "Bo": ["Milan-Berlin"]}
    return position(board=little_board(), links=links, cubes={"Lyon": "red blue"}, **parts)


def test_only_cubes_that_can_be_delivered_are_marked():
    pieces = Player(network()).screen.frame().picture.pieces
    assert [each for each in intents("".join(pieces.values())) if isinstance(each, PickCube)] == [
        PickCube("Lyon", "red")
    ]


def test_a_cubes_routes_come_best_first_with_who_scores_what():
    player = Player(network(engine=2)).tap(PickCube("Lyon", "red"))
    assert "by Milan Ann +2 Lyon to Paris direct Ann +1 Lyon to Berlin by Milan ·" in player.words
    assert "over Bo’s track Ann +1 Bo +1" in player.words
    assert player.offer == "deliver red Lyon Milan Berlin"
    assert player.tap(PickRoute(2)).offer == "deliver red Lyon Milan Berlin@1"


def test_every_move_of_a_game_can_be_shown_happening_and_as_a_suggestion():
    whole = advanced("europe", 3, seed=2)
    player = Player(whole.copy(0))
    for step in whole.steps[1:]:
        player.look(suggestion=[step.action])
        if player.match.state.phase == "actions":
            assert player.offer == str(step.action)
        player.match.play(step.action)
        player.screen.show(Scene(player.match.view(None), whole.seats, events=step.events))
        assert player.screen.frame().seconds > 0


def test_names_lie_under_track_and_cubes_and_move_out_of_the_way():
    match = position(links=["Minsk-Kiev"])
    board, (link,) = match.state.board, match.state.links
    order = [
        name.split()[0] for name in games.definition("europe").picture(match.view(None), match.seats).pieces
    ]
    assert (
        max(i for i, kind in enumerate(order) if kind == "name") < order.index("link") < order.index("city")
    )

    def crossed(links):
        x, y, width, height = Box(*names.layout(board, tuple(each.path for each in links))["Minsk"])
        return any(
            x < px < x + width and y - 17 < py < y + height + 17 for px, py in rails.points_along(link.path)
        )

    assert crossed(())
    assert not crossed((link,))


@pytest.mark.parametrize("cubes", range(14))
def test_every_cube_has_a_place_of_its_own_on_its_city(cubes):
    spots, scale = towns.cube_spots(cubes)
    assert len(set(spots)) == cubes
    assert all(max(abs(x), abs(y)) + scale * towns.CUBE / 2 < 58 for x, y in spots)


def test_a_tunnel_engineer_is_counted_for_one_action_when_the_course_is_chosen():
    board = little_board(**{f"C{row}": "^" for row in range(1, 8)}, G6="^", H6="^")
    player = Player(position(board=board, cards=["Tunnel Engineer"])).tap("Prague", "Berlin", Do.TUNNEL)
    assert "$14,000 · needs 3 bonds" in player.words
    assert "Now: $8,000 · needs 2 bonds · leaves $2,000" in player.words
    assert "saves $2,000" in player.words


def test_a_tunnel_engineer_is_not_offered_where_it_saves_nothing():
    player = Player(position(board=little_board(), cards=["Tunnel Engineer"])).tap("Paris", "Lyon")
    assert "Tunnel" not in player.words


def test_the_price_marks_on_a_course_add_up_to_its_price():
    board = little_board(ridges="B3|C3", C3="~")
    player = Player(position(board=board))
    player.look(suggestion=player.match.parsed(["build Paris C3 D3 Lyon"]))
    marks = re.findall(r">\+?(\d+)</text>", player.screen.frame().picture.pieces["plan"])
    assert (sum(map(int, marks)), "Build for $9,000" in player.words) == (9, True)


@pytest.mark.parametrize("intent", [Common.CANCEL, Do.PASS, Do.UPGRADE, Do.URBANIZE])
def test_any_other_last_action_warns_that_an_unfinished_link_will_be_lost(intent):
    player = Player(position(board=little_board(), links=["Paris C3 towards D3"], round=3)).tap(intent)
    assert "your link from Paris is lost" in player.words
    assert "your others" not in player.words
    assert "is lost" not in player.tap(Common.CANCEL, "D3", "Lyon").words


def test_the_end_of_a_turn_is_announced_with_what_it_cost():
    match = position(
        players=2, board=little_board(), links=["Paris C3 towards D3"], round=3, actor=1, bonds=2
    )
    player = Player(match)
    player.look(events=match.play("pass"))
    for news in "loses the unfinished link", "The turn ends", "−$2,000", "issuing 1 bond":
        assert news in player.screen.frame().news


def test_a_delivery_says_whose_track_and_hotel_it_pays_and_if_it_starts_the_end():
    links = {"Ann": ["Lyon-Milan"], "Bo": ["Milan-Rome"]}
    parts = {"cubes": {"Lyon": "red"}, "colours": {"Rome": "red"}, "cards": {"Cy": ["Hotel Rome"]}}
    match = position(links=links, engine=2, empty=["Paris"] * 10, **parts)
    said = "over Bo’s track · pays Cy’s Hotel · empties Lyon, which starts the end of the game"
    assert said in Player(match).tap(Do.DELIVER).words


def test_after_the_game_the_standings_are_the_final_scores_best_first():
    match, screen = advanced("europe", 3, seed=2), games.definition("europe").screen()
    screen.show(Scene(match.view(None), match.seats))
    shown = re.findall("<td><b>(.*?)</b>", screen.frame().standing)
    assert list(map(int, shown)) == sorted(match.scores(), reverse=True)


def everything(frame):
    return repr([replace(frame, tabs=()), [tab.body() for tab in frame.tabs]])


def primary(frame):
    return intents("".join(re.findall('<button class="button primary"[^>]*>', frame.buttons)))


def test_a_hint_to_use_a_tunnel_engineer_gives_what_it_saves():
    match = roundhouse.load("RH100nE1voL6WxzESuwN1QMBG7tDQdl6HHEQo5HnuQZgbJorb")
    player, advice = Player(match), games.definition("europe").coach().advise(match.view(match.to_move))
    player.look(suggestion=next(each.actions for each in advice if getattr(each.actions[0], "tunnel", False)))
    assert "Tunnel Engineer: saves $6,000" in player.words


def test_every_hint_shows_the_move_that_it_names_with_a_way_back():
    whole, coach, kinds = advanced("europe", 3, seed=2), games.definition("europe").coach(), set()
    for moves in range(3, len(whole.actions), 7):
        player = Player(match := whole.copy(moves))
        own = player.screen.frame()
        for advice in coach.advise(match.view(match.to_move)):
            player.look(suggestion=advice.actions)
            frame = player.screen.frame()
            assert (frame.is_hint, primary(frame)) == (True, [Play(str(*advice.actions))])
            assert {*intents(frame.buttons)} - {Common.CANCEL} == {
                i for i in intents(frame.buttons) if isinstance(i, Play)
            }
            verb, _, what = advice.label.partition(" ")
            assert verb != "Build" or f"builds {what}" in player.words
            assert Common.CANCEL in intents(frame.buttons)
            assert player.tap(Common.CANCEL).screen.frame().prompt == own.prompt
            kinds.add((match.state.phase, verb))
    assert kinds >= {("auction", "Pass"), ("auction", "Bid"), ("actions", "Build"), ("actions", "Deliver")}


def test_cancelling_a_hint_goes_back_to_the_course_being_shaped():
    player = Player(position(board=little_board())).tap("Paris", "Lyon", "C2")
    own, draft = player.offer, player.screen.frame().draft
    player.look(suggestion=player.match.parsed(["build Milan I4 I5 Berlin"]))
    assert (player.offer, player.screen.frame().draft) == ("build Milan I4 I5 Berlin", draft)
    frame = player.tap(Common.CANCEL).screen.frame()
    assert (player.offer, frame.is_hint) == (own, False)


def test_a_draft_stored_by_the_first_release_is_restored():
    match = position(board=little_board(), links=["Prague C6 D6 E6 F6 towards G6"], round=2)
    player = Player(match, draft='{"0": [321, 322, 323, 324, 325, 326, 391, 392, 328]}')
    assert player.offer == "build F6 G6 H7 I7 Berlin"


def test_the_cubes_counted_are_the_cubes_ringed():
    links, cubes = ["Lyon-Paris", "Lyon-Milan"], {"Lyon": "red red blue", "Milan": "red red"}
    player = Player(position(board=little_board(), links=links, cubes=cubes, colours={"Milan": "blue"}))
    assert player.screen.frame().picture.pieces["cubes"].count(towns.GLOW) == 3
    assert "Deliver 3 cubes" in player.words
    assert "brings 2 more cubes within reach" in player.tap(Do.UPGRADE).words


@pytest.mark.parametrize(("level", "seed"), [("normal", 2), ("random", 1)])
def test_a_move_that_cannot_be_taken_back_says_so_first_and_no_other_action_does(level, seed):
    whole = advanced("europe", 3, seed=seed, level=level, moves=220)
    player, warned = Player(whole.copy(0)), 0
    for step in whole.steps[1:]:
        player.look(suggestion=[step.action])
        frame = player.screen.frame()
        if player.match.state.phase == "actions":
            assert frame.prompt.count("cannot be taken back") == step.reveals, step.action
        warned += step.reveals
        player.match.play(step.action)
    assert warned > 10


def test_a_bid_that_a_standing_bid_may_answer_says_so_without_giving_it_away():
    plain, standing = (Player(play(auction(2), bid)) for bid in ("bid 1000", "bid 1000 up to 4000"))
    assert plain.words == standing.words
    assert "cannot be taken back" in standing.words
    assert "taken back" not in Player(auction(2)).words


@pytest.mark.parametrize("taps", [[], [ShowPlayer(ANN)]], ids=["choosing", "kept"])
def test_at_a_shared_screen_a_baron_takes_a_warning_and_a_second_tap(taps):
    match = (
        position(baron="Siemens")
        if taps
        else position(phase="barons", baron=None, offered=["List", "Siemens"])
    )
    scene = Scene(match.view(None), match.seats, ANN, own_views={seat: match.view(seat) for seat in (0, 1)})
    shared, alone = Player(match), Player(match)
    shared.screen.show(scene)
    assert "Siemens" in alone.tap(*taps, Do.PEEK).screen.frame().sheet.body
    for _ in range(2):
        frame = shared.tap(*taps, Do.PEEK).screen.frame()
        assert "look away" in frame.sheet.body
        assert "Siemens" not in everything(frame)
        assert "Siemens" in shared.tap(Do.PEEK).screen.frame().sheet.body
        assert "Siemens" not in everything(shared.tap(Common.CLOSE).screen.frame())


@pytest.mark.parametrize("taps", [[], [Do.BUILD], [Do.DELIVER], [Do.URBANIZE]], ids=str)
def test_the_focus_is_small_enough_to_read_on_a_phone_and_holds_something_to_tap(taps):
    whole = advanced("europe", 3, seed=2)
    for match in (whole.copy(moves) for moves in range(6, len(whole.steps) - 1, 11)):
        if match.state.phase == "actions" and (
            taps != [Do.DELIVER] or len(goods.deliverable(match.state)) > 1
        ):
            box = Player(match).tap(*taps).screen.frame().focus
            assert (box.width <= 921, box.height <= 621) == (True, True)
            ready = (
                [] if taps not in ([], [Do.DELIVER]) else [city for city, _ in goods.deliverable(match.state)]
            )
            cities = match.state.board.cities
            points = [hexes.centre(cities[name].at) for name in ready or cities]
            assert any(0 < x - box.x < box.width and 0 < y - box.y < box.height for x, y in points)


def test_a_name_moves_out_of_the_way_of_a_planned_course_as_of_a_built_one():
    player = Player(position())
    before = player.screen.frame().picture.pieces["name Minsk"]
    planned = player.tap("Minsk", "Kiev").screen.frame().picture.pieces["name Minsk"]
    assert (
        before
        != planned
        == Player(position(links=["Minsk-Kiev"])).screen.frame().picture.pieces["name Minsk"]
    )


@pytest.mark.parametrize("board", ["eastern-us", "ireland"])
def test_a_game_on_another_board_opens_on_all_its_cities(board):
    match = roundhouse.new("europe", ["Ann", "Bo"], seed=1, board=board)
    left, top, width, height = Player(match).screen.frame().focus
    for city in match.state.board.cities.values():
        x, y = hexes.centre(city.at)
        assert left < x < left + width
        assert top < y < top + height
