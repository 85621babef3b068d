"""Empty markers, the last turn, the ten Barons, and who wins."""

import pytest

from tests.games.europe.positions import (
    ANN,
    BO,
    CY,
    EUROPE,
    acts,
    finish_turn,
    little_board,
    position,
    purse,
)

DELIVER = "deliver red Lyon Paris"
ELSEWHERE = [city for city in EUROPE.board.cities if city not in ("Lyon", "Paris")]


def with_markers(markers, cubes="red", **parts):
    return position(links=["Lyon-Paris"], cubes={"Lyon": cubes}, empty=ELSEWHERE[:markers], **parts)


def ended(**parts):
    return finish_turn(position(last_turn=1, **parts))


def baron_points(baron, **parts):
    """What Ann's Baron adds to her score at the end."""
    match = ended(baron=baron, **parts)
    return match.scores()[ANN] + purse(match)[1]


def test_a_city_that_loses_its_last_cube_gets_an_empty_marker():
    match = with_markers(0, "red red")
    assert acts(match, ANN, DELIVER).state.empty == ()
    assert acts(match, ANN, DELIVER).state.empty == ("Lyon",)


@pytest.mark.parametrize(("players", "markers"), [(2, 9), (3, 11), (4, 13), (5, 15)])
def test_the_end_comes_at_9_11_13_or_15_markers(players, markers):
    assert acts(with_markers(markers - 2, players=players), ANN, DELIVER).state.last_turn is None
    assert acts(with_markers(markers - 1, players=players), ANN, DELIVER).state.last_turn == 2


def test_the_turn_is_finished_and_one_more_whole_turn_is_played_income_included():
    match = finish_turn(acts(with_markers(10), ANN, DELIVER))
    assert (match.over, match.state.phase, purse(match)) == (False, "auction", (3_000, 0))
    before = len(match.actions)
    finish_turn(match)
    assert (match.over, len(match.actions) - before, purse(match)) == (True, 3 + 9, (6_000, 0))


def test_removing_a_marker_does_not_call_off_the_end():
    match = acts(with_markers(10), ANN, DELIVER, "urbanize Lyon blue")
    assert len(match.state.empty) == 10
    assert finish_turn(finish_turn(match)).over


def test_a_marker_in_the_last_turn_does_not_put_off_the_end():
    assert finish_turn(acts(with_markers(11, last_turn=1), ANN, DELIVER)).over


def test_the_game_ends_after_three_turns_in_which_nobody_builds_or_delivers():
    match = position(display=["Hotel Rome"])
    moves = ["upgrade", "take Hotel Rome", "urbanize Lyon blue"]
    assert [finish_turn(acts(match, ANN, move)).over for move in moves] == [False, False, True]


@pytest.mark.parametrize("move", [DELIVER, "build Milan I4 towards I5"])
def test_a_build_or_a_delivery_starts_the_count_of_idle_turns_again(move):
    match = acts(with_markers(0, board=little_board(), turn=3), ANN, move)
    assert [finish_turn(match).over for _ in range(4)] == [False, False, False, True]


def test_the_game_ends_after_turn_40():
    match = with_markers(0, "red red red", turn=39)
    assert [finish_turn(acts(match, ANN, DELIVER)).over for _ in range(2)] == [False, True]


def test_the_final_score_is_points_plus_the_baron_minus_bonds():
    match = position(last_turn=1, baron="Siemens", points=20, bonds=4, engine=2)
    assert (match.scores()[ANN], match.winners) == (16, [])
    assert (finish_turn(match).scores()[ANN], match.winners) == (22, [ANN])


def test_barons_are_turned_up_at_the_end():
    match = ended(baron="Siemens")
    assert match.view(BO).players[ANN].baron == "Siemens"
    assert "Ann turns up Dr. Ernst Werner Siemens and scores 6." in match.log()


def test_the_most_points_win_whatever_the_links_and_cash():
    match = ended(points={"Ann": 5, "Bo": 6}, links=["Lyon-Paris"], cash=50_000)
    assert (match.places(), EUROPE.tie_break(match.state)) == ([2, 1, 3], "")


def test_a_tie_goes_to_the_most_links():
    match = ended(links={"Bo": ["Lyon-Paris"]}, cash=50_000)
    assert match.winners == [BO]
    assert "most links" in EUROPE.tie_break(match.state)


def test_a_tie_on_links_goes_to_the_most_cash():
    match = ended(cash={"Cy": 1_000})
    assert match.winners == [CY]
    assert "most cash" in EUROPE.tie_break(match.state)


def test_a_tie_on_cash_too_is_shared():
    match = ended(points={"Ann": 3, "Cy": 3})
    assert (match.winners, match.places()) == ([ANN, CY], [1, 3, 1])
    assert "shared" in EUROPE.tie_break(match.state)


IBERIA = ["Lisbon-Madrid", "Madrid-Barcelona", "Barcelona-Marseille", "Marseille-Milan", "Milan-Venice"]
TRIANGLE = ["Paris-Lyon", "Lyon-Frankfurt", "Frankfurt-Paris"]
STAR = ["Berlin-Hamburg", "Berlin-Prague", "Berlin-Warsaw"]


@pytest.mark.parametrize(("rival", "scored"), [(TRIANGLE, 5), (STAR, 5), (IBERIA[:4], 0)])
def test_holley_gives_five_for_reaching_the_most_cities_and_holds_on_a_tie(rival, scored):
    assert baron_points("Holley", links={"Ann": ["Rome-Naples", "Riga-Minsk"], "Bo": rival}) == scored


def test_nicholas_gives_two_for_each_own_link_at_moscow():
    links = {"Ann": ["Moscow-Minsk", "Kiev-Moscow", "Minsk-Riga"], "Bo": ["Moscow-St. Petersburg"]}
    assert baron_points("Nicholas", links=links) == 4


@pytest.mark.parametrize(("rival", "scored"), [(3, 6), (4, 6), (5, 0)])
def test_siemens_gives_six_for_the_highest_engine_and_holds_on_a_tie(rival, scored):
    assert baron_points("Siemens", engine={"Ann": 4, "Cy": rival}) == scored


@pytest.mark.parametrize(("middle", "scored"), [("Ann", 5), ("Bo", 0)])
def test_gerstner_gives_five_for_joining_vienna_to_st_petersburg_with_ones_own_links(middle, scored):
    links = {"Ann": ["Vienna-Warsaw", "Riga-St. Petersburg"], "Bo": []}
    links[middle].append("Warsaw-Riga")
    assert baron_points("Gerstner", links=links) == scored


@pytest.mark.parametrize("baron", ["List", "Scharrer"])
@pytest.mark.parametrize(("rival", "scored"), [(8_000, 6), (9_000, 0), (10_000, 0)])
def test_list_and_scharrer_give_six_for_more_cash_than_anyone_else_and_fail_on_a_tie(baron, rival, scored):
    assert baron_points(baron, cash={"Ann": 9_000, "Bo": rival}) == scored


def test_cash_is_compared_after_the_last_income():
    assert baron_points("List", cash=2_000, points={"Bo": 1}) == 0


@pytest.mark.parametrize(("rival", "scored"), [(2, 5), (3, 5), (4, 0)])
def test_estrup_gives_five_for_the_most_links_and_holds_on_a_tie(rival, scored):
    assert baron_points("Estrup", links={"Ann": STAR, "Bo": IBERIA[:rival]}) == scored


def test_an_unfinished_link_counts_for_no_baron():
    links = {"Ann": ["Paris C3 towards D3"], "Bo": ["Milan I4 I5 Berlin"]}
    for baron in "Estrup", "Holley", "Albert":
        assert baron_points(baron, board=little_board(), links=links) == 0


@pytest.mark.parametrize(
    ("links", "scored"),
    [
        (["Paris-Bordeaux"], 0),
        (["Lisbon-Madrid", "Madrid-Bordeaux"], 2),
        (["Madrid-Barcelona", "Madrid-Malaga", "Madrid-Gijon"], 8),
    ],
)
def test_alfonso_gives_two_for_each_of_four_spanish_cities_reached(links, scored):
    assert baron_points("Alfonso", links={"Ann": links, "Bo": ["Gijon-Bordeaux"]}) == scored


@pytest.mark.parametrize(
    ("own", "length"),
    [
        pytest.param(STAR, 2, id="no link twice"),
        pytest.param([*TRIANGLE, "Paris-Amsterdam"], 4, id="a city may be passed twice"),
        pytest.param(["Paris-Lyon", "Berlin-Prague", "Prague-Vienna"], 2, id="unbroken"),
    ],
)
def test_albert_gives_five_for_the_longest_route_in_links_and_holds_on_a_tie(own, length):
    assert baron_points("Albert", links={"Ann": own, "Bo": IBERIA[:length]}) == 5
    assert baron_points("Albert", links={"Ann": own, "Bo": IBERIA[: length + 1]}) == 0


@pytest.mark.parametrize(("rival", "scored"), [(3, 6), (2, 0), (1, 0)])
def test_bismarck_gives_six_for_fewer_bonds_than_anyone_else_and_fails_on_a_tie(rival, scored):
    cash = dict.fromkeys(["Ann", "Bo", "Cy"], 9_000)
    assert baron_points("Bismarck", bonds={"Ann": 2, "Bo": 5, "Cy": rival}, cash=cash) == scored
