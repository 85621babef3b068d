import pytest

from roundhouse import IllegalAction
from roundhouse.games.tiles.rules.regions import cities, pastures, region_of_spot
from tests.games.tiles.positions import BARN, MEADOW, TOWN, VILLAGE, gain, landscape, position, tile

A, B, C, D, F = (0, 2), (3, 2), (1, 3), (1, 2), (2, 2)
EMPTY_IN_E = [(1, 0), (2, 0), (3, 0)]


def daisy(middle=TOWN, village=VILLAGE):
    """Pasture E is the top row. Below the Towns lie A, D, F and B, and C is fenced off in the south."""
    a, b = tile(highway="N S", barn="WSW"), tile(railway="N S", barn="ENE")
    f, c = tile(fence="SW NW", barn="ENE"), tile(fence="NW NE", barn="SSW")
    return landscape(
        [BARN, village, village, BARN],
        [None, middle, middle, None],
        [a, BARN, f, b],
        [None, c],
        cow=[(0, 0), D],
        pig=[F],
    )


def barns_with(board, cell):
    return set(region_of_spot(board, "barn", cell).spots)


class TestTheScoringExample:
    def test_daisy_has_six_pastures(self):
        found = {frozenset(pasture.spots) for pasture in pastures(daisy())}
        assert len(pastures(daisy())) == 6
        assert found == {frozenset(barns) for barns in ([A], [B], [C], [D], [F], [(0, 0), *EMPTY_IN_E])}

    def test_the_two_towns_in_the_middle_separate_e_from_d_and_f(self):
        assert not barns_with(daisy(), (0, 0)) & {D, F}
        assert barns_with(daisy(middle=MEADOW), (0, 0)) >= {D, F}

    def test_the_two_villages_of_e_make_a_city_with_those_towns(self):
        assert [set(city) for city in cities(daisy(), 3)] == [{(1, 0), (2, 0), (1, 1), (2, 1)}]
        assert cities(daisy(village=BARN), 3) == []

    def test_the_villages_do_not_split_e_in_two(self):
        assert (3, 0) in barns_with(daisy(), (0, 0))
        assert (3, 0) not in barns_with(daisy(village=TOWN), (0, 0))

    def test_her_new_cow_may_go_to_any_empty_barn(self):
        match = position(daisy(), animals=["cow"])
        assert {action.cell for action in match.legal()} == {A, B, C, *EMPTY_IN_E}

    @pytest.mark.parametrize("barn", [A, B, C])
    def test_on_barn_a_b_or_c_it_scores_only_one(self, barn):
        assert gain(position(daisy(), animals=["cow"]), "put cow {},{}".format(*barn)) == 1

    def test_d_has_a_cow_but_no_empty_barn_for_another(self):
        assert region_of_spot(daisy(), "barn", D).figures == ["cow"]
        with pytest.raises(IllegalAction, match="Barn already has a cow"):
            position(daisy(), animals=["cow"]).play("put cow 1,2")

    @pytest.mark.parametrize("barn", EMPTY_IN_E)
    def test_any_of_the_three_empty_barns_in_e_scores_two(self, barn):
        assert gain(position(daisy(), animals=["cow"]), "put cow {},{}".format(*barn)) == 2


def second_cow_scores(*rows):
    return gain(position(landscape(*rows, cow=[(0, 0)]), animals=["cow"]), "put cow 2,0")


def test_open_land_joins_two_barns():
    assert second_cow_scores([BARN, MEADOW, BARN]) == 2


@pytest.mark.parametrize(
    "between",
    [{"highway": "N S"}, {"railway": "N S"}, {"fence": "NE SE"}, {"fence": "NW SE"}, {"town": True}],
    ids=["road", "railway", "fence along a side", "fence across", "town"],
)
def test_a_pasture_is_cut_by(between):
    assert second_cow_scores([BARN, tile(**between), BARN]) == 1


@pytest.mark.parametrize("route", ["highway", "railway"])
def test_a_pasture_joins_again_round_a_dead_end_but_not_round_an_open_one(route):
    top = [BARN, tile(**{route: "N S"}), BARN]
    assert second_cow_scores(top, [None, tile(**{route: "N"})]) == 2
    assert second_cow_scores(top, [MEADOW, tile(**{route: "N S"}), MEADOW]) == 1


def test_a_pasture_joins_again_round_the_end_of_a_fence():
    assert second_cow_scores([BARN, tile(fence="NE SE"), BARN], [None, MEADOW, MEADOW]) == 2


def test_a_station_cuts_the_land_like_any_route():
    assert second_cow_scores([BARN, tile(highway="N", railway="S", station=True), BARN]) == 1


def test_a_village_is_in_a_city_and_a_pasture_at_once():
    rows = [BARN, VILLAGE, BARN], [None, TOWN], [None, TOWN]
    assert second_cow_scores(*rows) == 2
    assert [len(city) for city in cities(landscape(*rows), 3)] == [3]


def test_a_tile_with_two_pieces_in_a_pasture_is_spanned_once():
    (pasture,) = pastures(landscape([tile(highway="N S")], [tile(highway="N")]))
    assert (len(pasture.parts), len(pasture.cells)) == (3, 2)


def test_a_herd_scores_more_with_each_animal_up_to_the_cap_of_five():
    match = position(landscape([BARN] * 7), animals=["sheep"] * 7)
    assert [gain(match, f"put sheep {x},0") for x in range(7)] == [1, 2, 3, 4, 5, 5, 5]


def test_other_kinds_of_animal_add_nothing():
    board = landscape([BARN] * 3, pig=[(0, 0)], sheep=[(1, 0)])
    assert gain(position(board, animals=["cow"]), "put cow 2,0") == 1


def test_an_animal_must_be_placed_while_a_barn_is_free():
    with pytest.raises(IllegalAction, match="must place your animals"):
        position(landscape([BARN]), animals=["pig"]).play("done")


def test_a_barn_laid_this_round_must_take_an_animal_too():
    match = position(landscape([MEADOW]), tiles=[BARN], animals=["pig"])
    match.play(f"lay {BARN.name} 1,0")
    assert [str(action) for action in match.legal()] == ["put pig 1,0"]


def test_an_animal_with_no_barn_goes_back_to_the_bag_and_its_owner_chooses_which():
    match = position(landscape([BARN]), animals=["cow", "pig"])
    match.play("put pig 0,0")
    match.play("done")
    assert match.state.returned == ("cow",)
    assert "Ann has no free Barn, and returns 1 cow to the bag." in match.log()
