from tests.web.rooms.simulation import simulate


def test_every_device_ends_with_the_same_game_and_no_confirmed_move_is_lost():
    tally = simulate(range(5, 35))
    wanted = (
        "lobbies",
        "claims",
        "take-backs",
        "seats handed on",
        "reloads",
        "links",
        "moves played again",
        "finished",
    )
    assert [name for name in wanted if not tally[name]] == []
