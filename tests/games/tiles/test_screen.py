"""The screen without a browser: taps in, markup out."""

import re
from xml.etree import ElementTree

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.chance import Chance
from roundhouse.core.drawing import document
from roundhouse.core.intents import Common, ShowPlayer
from roundhouse.core.screen import Scene
from roundhouse.games.tiles.bots import LEVELS
from roundhouse.games.tiles.drawing.geometry import SIZE
from roundhouse.games.tiles.help import coach
from roundhouse.games.tiles.screen import TilesScreen
from roundhouse.games.tiles.screen.intents import (
    Do,
    HoldFigure,
    HoldTile,
    LayAt,
    LiftFigure,
    PickColumn,
    PutFigure,
    ShowPasture,
    TapTile,
)
from tests.games.tiles.person import Person, intents_in, words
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


def points_on(offers):
    """Each label, by the last target before it."""
    return {intents_in(before)[-1]: points for before, points in re.findall(r"(.*?)>(\+\d)<", offers)}


def test_a_chosen_tile_lights_every_place_where_it_fits_and_no_other():
    ann = Person(position(landscape([ROAD]), tiles=[RAIL, ROAD]))
    assert ann.lit() == {(0, -1), (0, 1)}
    assert ann.tap(HoldTile(ROAD.name)).lit() == {(0, -1), (0, 1), (1, 0), (-1, 0)}
    with pytest.raises(IllegalAction, match="does not match there"):
        ann.tap(HoldTile(RAIL.name)).screen.tap(Common.BOARD, (110, -20))


def test_turning_and_flipping_step_through_the_legal_ways_only():
    corner = tile(highway="N", railway="E", station=True)
    match = position(landscape([MEADOW]), tiles=[corner])
    legal = {str(action) for action in match.legal() if getattr(action, "cell", None) == (1, 0)}
    ann = Person(match).tap(LayAt((1, 0)))
    assert {ann.tap(TapTile(corner.name)).draft for _ in range(8)} == legal
    assert {ann.tap(Do.TURN).draft for _ in range(4)} == {text for text in legal if "flipped" not in text}
    assert "flipped" in ann.tap(Do.FLIP).draft


def test_a_tile_that_fits_one_way_says_so():
    ann = Person(position(landscape([ROAD]), tiles=[ROAD])).tap(LayAt((1, 0)))
    with pytest.raises(IllegalAction, match="only way"):
        ann.tap(Do.TURN)


def test_a_tile_is_laid_as_its_ghost_was_turned():
    curve = tile(highway="N E")
    ann = Person(position(landscape([MEADOW]), tiles=[curve]))
    ann.screen.point(LayAt((1, 0)))
    assert ann.tap(Do.TURN).draft == ""
    assert ann.tap(LayAt((1, 0))).draft == f"lay {curve.name} 1,0 turned 90"


def test_moving_a_tile_takes_its_animal_and_its_stranded_neighbour_back_to_the_hand():
    ann = Person(position(landscape([MEADOW]), tiles=[BARN, TOWN], animals=["cow"]))
    ann.tap(
        LayAt((1, 0)),
        Do.NEXT,
        LayAt((2, 0)),
        Do.NEXT,
        PutFigure("cow", (1, 0)),
        HoldTile(BARN.name),
        LayAt((0, 1)),
    )
    assert ann.draft == f"lay {BARN.name} 0,1"


def test_figures_are_scored_after_all_the_tiles_whenever_they_were_placed():
    board = landscape([BARN, None, BARN], [TOWN] * 3, cow=[(0, 0)])
    ann = Person(position(board, tiles=[MEADOW], animals=["cow"]))
    ann.tap(HoldFigure("cow"), PutFigure("cow", (2, 0)), LayAt((1, 0)), Do.CONFIRM)
    assert "Ann places a cow, for 2 points." in ann.match.log()


def test_nothing_is_played_until_it_is_confirmed_and_a_reload_keeps_the_draft():
    match = new(2)
    code, ann = match.code(), Person(match).tap(PickColumn(3), Do.DISCARD, Do.CHANGE_COLUMN, PickColumn(0))
    ann.tap(LayAt(min(ann.lit())))
    assert match.code() == code
    assert Person(match, draft=ann.draft).draft == ann.draft
    assert Person(match, draft="take 1;lay 999 0,0;<b>").draft == "take 1"
    with pytest.raises(IllegalAction, match="1 tile still"):
        ann.tap(Do.CONFIRM)


def test_each_free_barn_shows_what_the_animal_would_score():
    board = landscape([BARN, BARN, BARN, TOWN, BARN], pig=[(0, 0), (1, 0)])
    offers = Person(position(board, animals=["pig"])).piece("offers")
    assert points_on(offers) == {PutFigure("pig", (2, 0)): "+3", PutFigure("pig", (4, 0)): "+1"}


def test_each_free_pinpoint_shows_what_the_pawn_would_score():
    stop, gap = tile(highway="E W", pins="car"), None
    board = landscape([stop, stop, stop, gap, stop], car=[(0, 0), (1, 0)])
    offers = Person(position(board, pawns=["car"])).piece("offers")
    assert points_on(offers) == {PutFigure("car", (2, 0)): "+3", PutFigure("car", (4, 0)): "+1"}


def test_the_arrows_take_a_tile_round_the_lit_places_in_reading_order():
    ann = Person(position(landscape([MEADOW]), tiles=[TOWN]))
    cells = [ann.tap(Do.NEXT_PLACE).draft.split()[-1] for _ in range(5)]
    assert cells == ["0,-1", "-1,0", "1,0", "0,1", "0,-1"]
    assert ann.tap(Do.PREVIOUS_PLACE).draft.endswith(" 0,1")


def test_the_arrows_aim_a_figure_and_say_what_it_would_score():
    ann = Person(position(landscape([BARN, BARN, TOWN, BARN], pig=[(0, 0)]), animals=["pig"]))
    for cell, points in ("1,0", 2), ("3,0", 1):
        said = f'A pig on the marked spot<span class="unseen"> at {cell}</span> scores {points}.'
        assert said in ann.tap(Do.NEXT_PLACE).frame.prompt
    assert ann.draft == ""
    assert ann.primary == PutFigure("pig", (3, 0))


def test_a_star_is_offered_for_other_pinpoints_and_comes_back_with_the_pawn():
    board = landscape([tile(railway="E W", pins="train")])
    ann = Person(position(board, pawns=["car"], stars=1)).tap(PutFigure("train", (0, 0), "car"))
    assert PutFigure("train", (0, 0), "car") in ann.tap(LiftFigure("train", (0, 0), "car")).intents()
    assert PutFigure("train", (0, 0), "car") not in Person(position(board, pawns=["car"])).intents()


def test_pointing_at_grass_shows_its_pasture_with_its_size_and_animals():
    ann = Person(position(landscape([BARN, BARN, BARN, TOWN, BARN], pig=[(0, 0), (1, 0)])))
    ann.screen.point(ShowPasture((1, 0), 0))
    assert ann.piece("pasture").count("<path") == 3
    assert words(ann.piece("pasture label")) == "Pasture of 3 tiles, 1 free Barn 2"
    ann.screen.point(None)
    assert not ann.piece("pasture")


def test_a_barn_shows_its_pasture_as_soon_as_it_is_laid():
    ann = Person(position(landscape([BARN, TOWN], cow=[(0, 0)]), tiles=[BARN]))
    assert words(ann.tap(LayAt((0, 1))).piece("pasture label")) == "Pasture of 2 tiles, 1 free Barn 1"
    assert words(ann.tap(LayAt((2, 0))).piece("pasture label")) == "Pasture of 1 tile, 1 free Barn"


def test_a_turn_that_is_undone_comes_back_to_be_rearranged():
    match = position(landscape([MEADOW]), tiles=[BARN])
    ann = Person(match).tap(LayAt((1, 0)), Do.CONFIRM)
    del match.steps[-2:]
    ann.show()
    assert ann.tap(LayAt((0, 1))).draft == f"lay {BARN.name} 0,1"


def test_laying_another_objective_takes_the_first_one_back():
    ann = Person(position(landscape([MEADOW]), objectives=["temple", "hills"], flag=True))
    assert ann.tap(LayAt((1, 0)), HoldTile("hills"), LayAt((1, 0))).draft == "lay hills 1,0"
    assert ann.tap(Do.DISCARD).draft == ""


def test_an_animal_that_breaks_the_mission_is_warned_of():
    ann = Person(position(landscape([BARN, TOWN]), animals=["cow"], challenge="organic")).tap(
        PutFigure("cow", (0, 0))
    )
    assert "breaks your mission: 1 animal beside a Town" in ann.frame.prompt


def test_a_barn_laid_where_an_animal_would_break_the_mission_is_warned_of():
    ann = Person(position(landscape([TOWN, MEADOW]), tiles=[BARN], challenge="organic"))
    assert "would break your mission" in ann.tap(LayAt((0, 1))).frame.prompt
    assert "would break your mission" not in ann.tap(LayAt((1, 1))).frame.prompt


def test_a_suggested_turn_is_shown_ready_to_confirm():
    match = new()
    advice = coach.advise(match.view(0))[0]
    Person(match, suggestion=advice.actions).tap(Do.CONFIRM)
    assert sorted(map(str, match.actions)) == sorted(map(str, advice.actions))


@pytest.mark.parametrize("seed", range(4))
def test_every_suggestion_is_played_by_the_primary_button(seed):
    match = roundhouse.new("tiles", NAMES[: 1 + seed], seed=seed)
    ann = Person(match)
    while not match.over and len(match.actions) < 70:
        planned = match.copy()
        while planned.actions == match.actions or planned.state.hand:
            planned.play(planned.choose(LEVELS["normal"]))
        ann.tap(ann.hint(planned.actions[len(match.actions) :]).primary)
        assert match.code() == planned.code()


def test_closing_a_hint_brings_back_the_players_own_work():
    ann = Person(new()).tap(PickColumn(0), Do.NEXT_PLACE)
    own, advice = ann.draft, coach.advise(ann.match.view(0))
    assert ann.hint(advice[0].actions).hint(advice[1].actions).draft == own
    assert not ann.lit()
    assert ann.hint(()).draft == own
    assert ann.lit()


def test_a_column_that_is_tried_again_is_as_it_was_left():
    ann = Person(new()).tap(PickColumn(0), Do.NEXT_PLACE)
    first = ann.draft
    assert ann.tap(Do.CHANGE_COLUMN, PickColumn(1)).draft == "take 2"
    assert ann.tap(PickColumn(0)).draft == first


def test_the_view_stays_still_until_the_next_tile_is_picked():
    ann = Person(position(landscape([MEADOW] * 4), tiles=[TOWN, BARN]))
    box = ann.frame.picture.box
    assert {ann.tap(LayAt(cell)).frame.picture.box for cell in sorted(ann.lit())} == {box}
    assert ann.tap(LayAt((4, 0)), Do.NEXT).frame.picture.box != box


def test_the_prompt_says_what_came_back_to_the_hand():
    ann = Person(position(landscape([MEADOW]), tiles=[BARN, TOWN], animals=["cow"]))
    ann.tap(
        LayAt((1, 0)),
        Do.NEXT,
        LayAt((2, 0)),
        Do.NEXT,
        PutFigure("cow", (1, 0)),
        HoldTile(BARN.name),
        LayAt((0, 1)),
    )
    assert "Back in your hand: 1 other tile and a cow." in ann.frame.prompt


def test_a_barn_that_would_break_the_mission_is_not_offered_like_the_others():
    ann = Person(position(landscape([BARN, BARN, TOWN]), animals=["cow"], challenge="organic"))
    assert words(ann.piece("offers")) == "+1 +1!"


def test_a_vineyard_with_an_animal_is_called_spoiled():
    ann = Person(position(landscape([objective("vineyard"), BARN], cow=[(1, 0)])))
    assert "spoiled" in words(ann.piece("progress"))


def test_a_confirmed_turn_is_summed_up():
    ann = Person(position(landscape([MEADOW]), tiles=[BARN], pawns=["car"], animals=["cow"]))
    news = ann.tap(LayAt((1, 0)), Do.NEXT, PutFigure("cow", (1, 0)), Do.CONFIRM).frame.news
    assert (
        words(news) == "Ann lays 1 tile, and scores 1 with pawns and animals. Ann has no pinpoint for a car."
    )


def test_someone_elses_finished_challenge_is_theirs_and_not_a_best_result():
    match = alter(position(landscape([BARN]), stars=51, challenge="organic"), waiting=(), hand=None)
    ending = words(Person(match, own_views={}).frame.ending)
    assert "Ann scored 52." in ending
    assert "best" not in ending


def test_a_rivals_landscape_is_one_tap_away_and_the_draft_waits():
    ann = Person(new(2)).tap(PickColumn(1))
    own, seat = ann.piece("tile 0,0"), ann.match.to_move
    assert ann.tap(ShowPlayer(1 - seat)).piece("tile 0,0") != own
    assert not ann.lit()
    assert (ann.tap(ShowPlayer(seat)).piece("tile 0,0"), ann.draft) == (own, "take 2")


def test_solo_keeps_the_best_result_of_each_challenge_and_of_the_day():
    notebook = {"best organic": "damaged"}

    def finish(stars, board, challenge="organic", **scene):
        match = position(board, stars=stars, challenge=challenge)
        return Person(alter(match, waiting=(), hand=None), notebook=notebook, **scene).frame.ending

    kept, broken = landscape([BARN, MEADOW]), landscape([BARN, TOWN], cow=[(0, 0)])
    assert "your best result" in finish(54, kept)
    assert "your best result" not in finish(44, kept, seed_date="2027-01-31")
    assert "mission failed" in finish(90, broken)
    finish(40, kept, "herds")
    assert notebook == {"best organic": "2 56", "best 2027-01-31": "1 46", "best herds": "1 42"}


@pytest.mark.parametrize("players", [1, 2])
def test_tapping_anything_on_offer_never_breaks_the_screen_and_finishes_a_game(players):
    ann, chance = Person(roundhouse.new("tiles", ["Ann", "Bo"][:players], seed=players)), Chance(players)
    for _ in range(3000):
        if ann.match.over:
            break
        ann.screen.point(chance.choice(ann.intents()))
        by_verb = {}
        for intent in ann.intents():
            by_verb.setdefault(intent if isinstance(intent, Do) else type(intent), []).append(intent)
        onward = [verb for verb in (Do.CONFIRM, Do.NEXT, PutFigure, LayAt, PickColumn) if verb in by_verb]
        verb = onward[0] if onward and chance.below(2) else chance.choice(list(by_verb))
        intent = chance.choice(by_verb[verb])
        try:
            ann.tap(intent)
        except IllegalAction:
            assert isinstance(intent, TapTile), "only a tap on a tile that fits one way may be refused"
    assert ann.match.over
    assert "Total" in ann.frame.tabs[0].body()


def test_the_picture_is_a_whole_svg_file_with_every_landscape_and_names_as_text():
    match = played(3)
    seats = roundhouse.new("tiles", ["<b>&", "Bo", "Cy"]).seats
    box, pieces = games.definition("tiles").picture(match.view(None), seats)
    texts = {each.text for each in ElementTree.fromstring(document(box, *pieces.values())).iter()}
    assert {"<b>&", "Bo", "Cy"} <= texts
    assert "class=" not in "".join(pieces.values())
    ElementTree.fromstring(document(*games.definition("tiles").art().cover()))


def test_the_help_line_names_the_button_that_comes_next():
    ann = Person(position(landscape([MEADOW]), tiles=[TOWN, MEADOW]))
    assert "Tap a lit place to lay this tile there." in ann.frame.prompt
    assert "Press Next to keep it here. Or tap a lit place to move it." in ann.tap(LayAt((1, 0))).frame.prompt
    assert "Press Confirm to keep it here." in ann.tap(Do.NEXT, LayAt((0, 1))).frame.prompt


@pytest.mark.parametrize("tiles", [[[MEADOW]], [[MEADOW]] * 12, [[MEADOW] * 12]])
def test_an_owners_name_is_clear_of_the_tiles(tiles):
    match, table = position(landscape(*tiles), tiles=[TOWN]), TilesScreen()
    table.show(Scene(match.view(None), [*match.seats, *match.seats], None, ()))
    drawn = table.frame().picture
    plate = re.search(r"translate\(\S+[ ,](\S+)\) scale\(([\d.]+)", drawn.pieces["owner"])
    assert float(plate[1]) + 13 * float(plate[2]) < -SIZE / 2


def test_a_draft_that_the_first_release_stored_is_restored():
    match = position(landscape([MEADOW]), tiles=[BARN, TOWN], animals=["cow"])
    stored = f"lay {BARN.name} 1,0 turned 90;put cow 1,0;discard {TOWN.name}"
    ann = Person(match, draft=stored)
    assert (ann.draft, ann.primary) == (stored, Do.CONFIRM)


def test_no_control_of_a_hint_loses_the_players_own_turn():
    def hinted(advice):
        ann = Person(new()).tap(PickColumn(2), Do.NEXT_PLACE, Do.NEXT, Do.NEXT_PLACE)
        return ann, ann.draft, ann.hint(advice.actions).frame

    for advice in coach.advise(new().view(0)):
        ann, own, frame = hinted(advice)
        controls = intents_in(frame.prompt + frame.buttons + frame.tabs[1].body())
        assert frame.is_hint
        assert Common.CANCEL in controls
        assert Do.CHANGE_COLUMN not in controls
        assert (ann.tap(Common.CANCEL).frame.is_hint, ann.draft) == (False, own)
        for control in set(controls) - {Do.CONFIRM, Common.CANCEL}:
            ann, own, _ = hinted(advice)
            back = Common.CANCEL if ann.tap(control).frame.is_hint else Do.OWN_WORK
            assert back in ann.intents()
            assert ann.tap(back).draft == own


@pytest.mark.parametrize(
    ("key", "one", "other", "kept"),
    [
        ("best herds", "1 49", "2 50", "2 50"),
        ("best herds", "2 50", "1 49", "2 50"),
        ("best 2027-01-31", "0 9", "0 10", "0 10"),
        ("best herds", "damaged", "0 -3", "0 -3"),
        ("best herds", "0 3", "damaged", "0 3"),
        ("other", "1 49", "2 50", "1 49"),
    ],
)
def test_of_two_best_results_the_better_is_kept(key, one, other, kept):
    assert games.definition("tiles").better_note(key, one, other) == kept
