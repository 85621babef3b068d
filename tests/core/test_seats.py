import pytest

import roundhouse
from roundhouse import BadSetup, Seat
from roundhouse.core.seats import seated


def test_a_seat_is_a_person_with_the_first_free_colour_unless_it_says_otherwise():
    assert seated(["Ann", Seat("Bo", "hard", "orange"), "Cy"]) == (
        Seat("Ann", "person", "teal"),
        Seat("Bo", "hard", "orange"),
        Seat("Cy", "person", "pink"),
    )


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李明", "مريم", "👩\u200d🚒", "O’Neil & Sons", "<b>{0}</b>", "{", "%s", "RH1", "🚂" * 24],
)
def test_a_name_in_any_script_is_only_text_in_the_log_and_in_a_code(name):
    match = roundhouse.new("europe", [name, "Bo"], seed=1)
    for _ in range(2):
        match.play(next(match.legal()))
    assert f"{name} keeps a Baron, face down." in roundhouse.load(match.code()).log()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t\n Lee ", "Ann Lee"),
        ("\x1b[2JAnn\x07", "[2JAnn"),
        ("\u202eAnn\x9b", "Ann"),
        ("A\ud800nn", "Ann"),
    ],
)
def test_what_could_steer_a_terminal_or_flip_a_sentence_is_taken_out_of_a_name(typed, name):
    assert seated([typed])[0].name == name


@pytest.mark.parametrize(
    ("players", "why"),
    [
        ([" \x00"], "needs a name"),
        ([7], "must be text"),
        (["x" * 25], "longer than 24"),
        (["Ann", " Ann"], "Two players are called Ann"),
        ([Seat("Ann", "wizard")], "not 'wizard'"),
        ([Seat("Ann", colour="mauve")], "not 'mauve'"),
        ([Seat("Ann", colour="teal"), Seat("Bo", colour="teal")], "both have the colour teal"),
        (list("ABCDEFG"), "6 players at most"),
    ],
)
def test_seats_that_cannot_be_are_refused_with_the_cause(players, why):
    with pytest.raises(BadSetup, match=why):
        seated(players)
