"""A shorter or longer game, no Barons, no cards, and a handicap."""

import pytest

import roundhouse
from roundhouse import IllegalAction, games
from roundhouse.core.options import in_words
from roundhouse.core.screen import Scene
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.rules.options import ABOUT
from tests.games.europe.boards import ISLAND


def new(players=3, board=None, sealed=False, **options):
    return roundhouse.new("europe", list("ABCDE")[:players], 7, options, sealed, board)


def figures(match):
    return match.game.figures(match.state)


def test_with_none_chosen_the_edition_and_the_code_are_as_ever():
    match = new(length="usual", no_cards=False, cash_1=0)
    assert (match.state.edition, match.code()) == (FIRST, new().code())
    assert figures(match)["house_rules"] == "House rules: none."


@pytest.mark.parametrize(("length", "markers"), [("shorter", [6, 7, 9, 10]), ("longer", [12, 15, 17, 20])])
def test_a_game_can_end_at_a_third_fewer_or_more_markers(length, markers):
    assert [new(players, length=length).state.markers_to_end for players in range(2, 6)] == markers
    assert f"{length}, ending at {markers[1]} empty markers" in figures(new(length=length))["house_rules"]


def test_a_longer_game_never_needs_more_markers_than_cities():
    board = ISLAND + "[numbers]\nmarkers_to_end = [6, 6, 6, 6]"
    assert new(board=board, length="longer").state.markers_to_end == 6


@pytest.mark.parametrize("chosen", ["set_up", "first_move"])
@pytest.mark.parametrize("sealed", [False, True])
def test_without_barons_a_game_opens_with_the_auction_and_scores_none(chosen, sealed):
    match = new(sealed=sealed, no_barons=True, barons=chosen)
    with pytest.raises(IllegalAction, match="no Barons"):
        match.play("keep List")
    while not match.over:
        match.play("pass")
    assert "Baron" not in " ".join([*match.log(), *(line.label for line in match.game.sheet(match.state))])
    assert roundhouse.load(match.code()).state == match.state
    assert figures(match)["barons"] == "This game has no Barons."


def test_without_cards_there_is_no_display_no_tab_and_no_score_for_them():
    match, screen = new(no_cards=True), games.definition("europe").screen()
    assert match.state.deck == match.state.display == ()
    with pytest.raises(IllegalAction, match="no cards"):
        match.play("take Hotel Rome")
    screen.show(Scene(match.view(None), match.seats, None))
    assert [tab.label for tab in screen.frame().tabs] == ["Hands"]
    assert "Hotels" not in [line.label for line in match.game.sheet(match.state)]
    assert (figures(match)["copies Hotel"], figures(match)["card Hotel"]) == ("0", "none in this game")


def test_a_handicap_is_cash_for_one_seat_and_changes_no_deal():
    match = new(cash_2=10_000, cash_5=5_000)
    assert [(player.cash, player.bonds) for player in match.state.players] == [(0, 0), (10_000, 0), (0, 0)]
    assert match.state.cubes == new().state.cubes
    assert figures(match)["house_rules"] == "House rules: player 2 starts with $10,000 more."
    assert in_words(ABOUT.options, match.options, 3)[2:] == ["Extra cash for player 2: $10,000"]


def test_the_rules_of_a_game_on_another_board_have_its_figures_and_none_of_europes():
    found = figures(new(board=ISLAND + "[numbers]\nengine_prices = [3000]"))
    assert found.keys() >= figures(new()).keys()
    assert (found["mainlines"], found["table_sizes"]) == ("Port Ann–Eastby: 4 points", "2, 3 or 4")
    assert (found["engine 2"], found["engine 3"]) == ("$3,000", "none in this game")
    assert [city for city in FIRST.board.cities if city in " ".join(found.values())] == []
