"""The screen without a browser: taps in, markup out."""

import re
from html import unescape
from xml.etree import ElementTree

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.chance import Chance
from roundhouse.core.drawing import document
from roundhouse.core.screen import Scene
from roundhouse.games.tiles import coach
from roundhouse.games.tiles.bots import LEVELS
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.screen import Table
from tests.games.tiles.positions import (
    BARN,
    MEADOW,
    NAMES,
    RAIL,
    ROAD,
    TOWN,
    alter,
    landscape,
    new,
    objective,
    played,
    position,
    tile,
)


class Sitter:
    """A person at the screen."""

    def __init__(self, match, **scene):
        self.match, self.table, self.scene = match, Table(), scene
        self.show()

    def show(self, events=()):
        match = self.match
        scene = {"own_views": {0: match.view(0)}, **self.scene}
        self.table.show(Scene(match.view(None), match.seats, match.to_move, events, **scene))
        self.scene.pop("draft", None)
        self.scene.pop("suggestion", None)

    def tap(self, *intents):
        for intent in intents:
            actions = [intent[5:]] if intent.startswith("play ") else self.table.tap(intent, None)
            if actions:
                self.show([event for action in actions for event in self.match.play(action)])
        return self

    @property
    def draft(self):
        return self.table.frame().draft

    def piece(self, name):
        return self.table.frame().picture.pieces.get(name, "")

    def intents(self):
        frame = self.table.frame()
        markup = "".join([frame.prompt, frame.buttons, frame.standing, *frame.picture.pieces.values()])
        return [unescape(intent) for intent in re.findall(r'data-do="([^"]*)"', markup)]

    def hint(self, actions):
        self.scene["suggestion"] = actions
        self.show()
        return self

    def lit(self):
        return {intent[3:] for intent in self.intents() if intent.startswith("at ")}


def words(markup):
    return " ".join(re.sub(r"<[^>]+>", " ", markup).split())


def test_a_chosen_tile_lights_every_place_where_it_fits_and_no_other():
    ann = Sitter(position(landscape([ROAD]), tiles=[RAIL, ROAD]))
    assert ann.lit() == {"0,-1", "0,1"}
    assert ann.tap(f"tile {ROAD.name}").lit() == {"0,-1", "0,1", "1,0", "-1,0"}
    with pytest.raises(IllegalAction, match="does not match there"):
        ann.tap(f"tile {RAIL.name}").table.tap("board", (110, -20))


def test_turning_and_flipping_step_through_the_legal_ways_only():
    corner = tile(highway="N", railway="E", station=True)
    match = position(landscape([MEADOW]), tiles=[corner])
    legal = {str(action) for action in match.legal() if getattr(action, "cell", None) == (1, 0)}
    ann = Sitter(match).tap("at 1,0")
    assert {ann.tap(f"turn {corner.name}").draft for _ in range(8)} == legal
    assert {ann.tap("turn").draft for _ in range(4)} == {text for text in legal if "flipped" not in text}
    assert "flipped" in ann.tap("flip").draft


def test_a_tile_that_fits_one_way_says_so():
    ann = Sitter(position(landscape([ROAD]), tiles=[ROAD])).tap("at 1,0")
    with pytest.raises(IllegalAction, match="only way"):
        ann.tap("turn")


def test_a_tile_is_laid_as_its_ghost_was_turned():
    curve = tile(highway="N E")
    ann = Sitter(position(landscape([MEADOW]), tiles=[curve]))
    ann.table.point("at 1,0")
    assert ann.tap("turn").draft == ""
    assert ann.tap("at 1,0").draft == f"lay {curve.name} 1,0 turned 90"


def test_moving_a_tile_takes_its_animal_and_its_stranded_neighbour_back_to_the_hand():
    ann = Sitter(position(landscape([MEADOW]), tiles=[BARN, TOWN], animals=["cow"]))
    ann.tap("at 1,0", "next", "at 2,0", "next", "put cow 1,0", f"tile {BARN.name}", "at 0,1")
    assert ann.draft == f"lay {BARN.name} 0,1"


def test_figures_are_scored_after_all_the_tiles_whenever_they_were_placed():
    board = landscape([BARN, None, BARN], [TOWN] * 3, cow=[(0, 0)])
    ann = Sitter(position(board, tiles=[MEADOW], animals=["cow"]))
    ann.tap("figure cow", "put cow 2,0", "at 1,0", "confirm")
    assert "Ann places a cow, for 2 points." in ann.match.log()


def test_nothing_is_played_until_it_is_confirmed_and_a_reload_keeps_the_draft():
    match = new(2)
    code, ann = match.code(), Sitter(match).tap("column 3", "discard", "again", "column 0")
    ann.tap(f"at {min(ann.lit())}")
    assert match.code() == code
    assert Sitter(match, draft=ann.draft).draft == ann.draft
    assert Sitter(match, draft="take 1;lay 999 0,0;<b>").draft == "take 1"
    with pytest.raises(IllegalAction, match="1 tile still"):
        ann.tap("confirm")


def test_each_free_barn_shows_what_the_animal_would_score():
    board = landscape([BARN, BARN, BARN, TOWN, BARN], pig=[(0, 0), (1, 0)])
    offers = Sitter(position(board, animals=["pig"])).piece("offers")
    assert re.findall(r'data-do="put pig (\S+)".*?>(\+\d)<', offers) == [("2,0", "+3"), ("4,0", "+1")]


def test_each_free_pinpoint_shows_what_the_pawn_would_score():
    stop, gap = tile(highway="E W", pins="car"), None
    board = landscape([stop, stop, stop, gap, stop], car=[(0, 0), (1, 0)])
    offers = Sitter(position(board, pawns=["car"])).piece("offers")
    assert re.findall(r'data-do="put car (\S+)".*?>(\+\d)<', offers) == [("2,0", "+3"), ("4,0", "+1")]


def test_the_arrows_take_a_tile_round_the_lit_places_in_reading_order():
    ann = Sitter(position(landscape([MEADOW]), tiles=[TOWN]))
    cells = [ann.tap("step on").draft.split()[-1] for _ in range(5)]
    assert cells == ["0,-1", "-1,0", "1,0", "0,1", "0,-1"]
    assert ann.tap("step back").draft.endswith(" 0,1")


def test_the_arrows_aim_a_figure_and_say_what_it_would_score():
    ann = Sitter(position(landscape([BARN, BARN, TOWN, BARN], pig=[(0, 0)]), animals=["pig"]))
    for cell, points in ("1,0", 2), ("3,0", 1):
        said = f'A pig on the marked spot<span class="unseen"> at {cell}</span> scores {points}.'
        assert said in ann.tap("step on").table.frame().prompt
    assert ann.draft == ""
    assert 'data-do="put pig 3,0"' in ann.table.frame().buttons


def test_a_star_is_offered_for_other_pinpoints_and_comes_back_with_the_pawn():
    board = landscape([tile(railway="E W", pins="train")])
    ann = Sitter(position(board, pawns=["car"], stars=1)).tap("put train 0,0 for car")
    assert "put train 0,0 for car" in ann.tap("lift put train 0,0 for car").intents()
    assert "put train 0,0 for car" not in Sitter(position(board, pawns=["car"])).intents()


def test_pointing_at_grass_shows_its_pasture_with_its_size_and_animals():
    ann = Sitter(position(landscape([BARN, BARN, BARN, TOWN, BARN], pig=[(0, 0), (1, 0)])))
    ann.table.point("pasture 1,0 0")
    assert ann.piece("pasture").count("<path") == 3
    assert words(ann.piece("pasture label")) == "Pasture of 3 tiles, 1 free Barn 2"
    ann.table.point("")
    assert not ann.piece("pasture")


def test_a_barn_shows_its_pasture_as_soon_as_it_is_laid():
    ann = Sitter(position(landscape([BARN, TOWN], cow=[(0, 0)]), tiles=[BARN]))
    assert words(ann.tap("at 0,1").piece("pasture label")) == "Pasture of 2 tiles, 1 free Barn 1"
    assert words(ann.tap("at 2,0").piece("pasture label")) == "Pasture of 1 tile, 1 free Barn"


def test_a_turn_that_is_undone_comes_back_to_be_rearranged():
    match = position(landscape([MEADOW]), tiles=[BARN])
    ann = Sitter(match).tap("at 1,0", "confirm")
    del match.steps[-2:]
    ann.show()
    assert ann.tap("at 0,1").draft == f"lay {BARN.name} 0,1"


def test_laying_another_objective_takes_the_first_one_back():
    ann = Sitter(position(landscape([MEADOW]), objectives=["temple", "hills"], flag=True))
    assert ann.tap("at 1,0", "tile hills", "at 1,0").draft == "lay hills 1,0"
    assert ann.tap("discard").draft == ""


def test_an_animal_that_breaks_the_mission_is_warned_of():
    ann = Sitter(position(landscape([BARN, TOWN]), animals=["cow"], challenge="organic")).tap("put cow 0,0")
    assert "breaks your mission: 1 animal beside a Town" in ann.table.frame().prompt


def test_a_barn_laid_where_an_animal_would_break_the_mission_is_warned_of():
    ann = Sitter(position(landscape([TOWN, MEADOW]), tiles=[BARN], challenge="organic"))
    assert "would break your mission" in ann.tap("at 0,1").table.frame().prompt
    assert "would break your mission" not in ann.tap("at 1,1").table.frame().prompt


def test_a_suggested_turn_is_shown_ready_to_confirm():
    match = new()
    advice = coach.advise(match.view(0))[0]
    Sitter(match, suggestion=advice.actions).tap("confirm")
    assert sorted(map(str, match.actions)) == sorted(map(str, advice.actions))


@pytest.mark.parametrize("seed", range(4))
def test_every_suggestion_is_played_by_the_primary_button(seed):
    match = roundhouse.new("tiles", NAMES[: 1 + seed], seed=seed)
    ann = Sitter(match)
    while not match.over and len(match.actions) < 70:
        planned = match.copy()
        while planned.actions == match.actions or planned.state.hand:
            planned.play(planned.choose(LEVELS["normal"]))
        buttons = ann.hint(planned.actions[len(match.actions) :]).table.frame().buttons
        ann.tap(*re.findall(r'primary[^>]*data-do="([^"]*)"', buttons))
        assert match.code() == planned.code()


def test_closing_a_hint_brings_back_the_players_own_work():
    ann = Sitter(new()).tap("column 0", "step on")
    own, advice = ann.draft, coach.advise(ann.match.view(0))
    assert ann.hint(advice[0].actions).hint(advice[1].actions).draft == own
    assert not ann.lit()
    assert ann.hint(()).draft == own
    assert ann.lit()


def test_a_column_that_is_tried_again_is_as_it_was_left():
    ann = Sitter(new()).tap("column 0", "step on")
    first = ann.draft
    assert ann.tap("again", "column 1").draft == "take 2"
    assert ann.tap("column 0").draft == first


def test_the_view_stays_still_until_the_next_tile_is_picked():
    ann = Sitter(position(landscape([MEADOW] * 4), tiles=[TOWN, BARN]))
    box = ann.table.frame().picture.box
    assert {ann.tap(f"at {cell}").table.frame().picture.box for cell in sorted(ann.lit())} == {box}
    assert ann.tap("at 4,0", "next").table.frame().picture.box != box


def test_the_prompt_says_what_came_back_to_the_hand():
    ann = Sitter(position(landscape([MEADOW]), tiles=[BARN, TOWN], animals=["cow"]))
    ann.tap("at 1,0", "next", "at 2,0", "next", "put cow 1,0", f"tile {BARN.name}", "at 0,1")
    assert "Back in your hand: 1 other tile and a cow." in ann.table.frame().prompt


def test_a_barn_that_would_break_the_mission_is_not_offered_like_the_others():
    ann = Sitter(position(landscape([BARN, BARN, TOWN]), animals=["cow"], challenge="organic"))
    assert words(ann.piece("offers")) == "+1 +1!"


def test_a_vineyard_with_an_animal_is_called_spoiled():
    ann = Sitter(position(landscape([objective("vineyard"), BARN], cow=[(1, 0)])))
    assert "spoiled" in words(ann.piece("progress"))


def test_a_confirmed_turn_is_summed_up():
    ann = Sitter(position(landscape([MEADOW]), tiles=[BARN], pawns=["car"], animals=["cow"]))
    news = ann.tap("at 1,0", "next", "put cow 1,0", "confirm").table.frame().news
    assert (
        words(news) == "Ann lays 1 tile, and scores 1 with pawns and animals. Ann has no pinpoint for a car."
    )


def test_someone_elses_finished_challenge_is_theirs_and_not_a_best_result():
    match = alter(position(landscape([BARN]), stars=51, challenge="organic"), waiting=(), hand=None)
    ending = words(Sitter(match, own_views={}).table.frame().ending)
    assert "Ann scored 52." in ending
    assert "best" not in ending


def test_a_rivals_landscape_is_one_tap_away_and_the_draft_waits():
    ann = Sitter(new(2)).tap("column 1")
    own, seat = ann.piece("tile 0,0"), ann.match.to_move
    assert ann.tap(f"player {1 - seat}").piece("tile 0,0") != own
    assert not ann.lit()
    assert (ann.tap(f"player {seat}").piece("tile 0,0"), ann.draft) == (own, "take 2")


def test_solo_keeps_the_best_result_of_each_challenge_and_of_the_day():
    notebook = {"best organic": "damaged"}

    def finish(stars, board, challenge="organic", **scene):
        match = position(board, stars=stars, challenge=challenge)
        return Sitter(alter(match, waiting=(), hand=None), notebook=notebook, **scene).table.frame().ending

    kept, broken = landscape([BARN, MEADOW]), landscape([BARN, TOWN], cow=[(0, 0)])
    assert "your best result" in finish(54, kept)
    assert "your best result" not in finish(44, kept, seed_date="2027-01-31")
    assert "mission failed" in finish(90, broken)
    finish(40, kept, "herds")
    assert notebook == {"best organic": "2 56", "best 2027-01-31": "1 46", "best herds": "1 42"}


@pytest.mark.parametrize("players", [1, 2])
def test_tapping_anything_on_offer_never_breaks_the_screen_and_finishes_a_game(players):
    ann, chance = Sitter(roundhouse.new("tiles", ["Ann", "Bo"][:players], seed=players)), Chance(players)
    for _ in range(3000):
        if ann.match.over:
            break
        ann.table.point(chance.choice(ann.intents()))
        by_verb = {}
        for intent in ann.intents():
            by_verb.setdefault(intent.split()[0], []).append(intent)
        onward = [verb for verb in ("confirm", "next", "put", "at", "column") if verb in by_verb]
        verb = onward[0] if onward and chance.below(2) else chance.choice(list(by_verb))
        intent = chance.choice(by_verb[verb])
        try:
            ann.tap(intent)
        except IllegalAction:
            assert intent.startswith("turn "), "only a tap on a tile that fits one way may be refused"
    assert ann.match.over
    assert "Total" in ann.table.frame().tabs[0].body()


def test_the_picture_is_a_whole_svg_file_with_every_landscape_and_names_as_text():
    match = played(3)
    seats = roundhouse.new("tiles", ["<b>&", "Bo", "Cy"]).seats
    box, pieces = games.definition("tiles").picture(match.view(None), seats)
    texts = {each.text for each in ElementTree.fromstring(document(box, *pieces.values())).iter()}
    assert {"<b>&", "Bo", "Cy"} <= texts
    assert "class=" not in "".join(pieces.values())
    ElementTree.fromstring(document(*games.definition("tiles").art().cover()))


def test_the_help_line_names_the_button_that_comes_next():
    ann = Sitter(position(landscape([MEADOW]), tiles=[TOWN, MEADOW]))
    assert "Tap a lit place to lay this tile there." in ann.table.frame().prompt
    assert (
        "Press Next to keep it here. Or tap a lit place to move it." in ann.tap("at 1,0").table.frame().prompt
    )
    assert "Press Confirm to keep it here." in ann.tap("next", "at 0,1").table.frame().prompt


@pytest.mark.parametrize("tiles", [[[MEADOW]], [[MEADOW]] * 12, [[MEADOW] * 12]])
def test_an_owners_name_is_clear_of_the_tiles(tiles):
    match, table = position(landscape(*tiles), tiles=[TOWN]), Table()
    table.show(Scene(match.view(None), [*match.seats, *match.seats], None, ()))
    drawn = table.frame().picture
    plate = re.search(r"translate\(\S+[ ,](\S+)\) scale\(([\d.]+)", drawn.pieces["owner"])
    assert float(plate[1]) + 13 * float(plate[2]) < -SIZE / 2
