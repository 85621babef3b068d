from roundhouse.core.heats import Heat, placings

HEATS = (Heat(3, 5, 1), Heat(2, 5, 4))


def run(worths):
    """Each move has its worths after 0, 1 and 4 trials."""
    asked = {}

    def worth(move, trials):
        asked[move] = trials
        return worths[move][(0, 1, 4).index(trials)]

    return placings(worths, worth, HEATS), asked


def test_trials_can_turn_the_order_round_and_those_behind_are_spared_them():
    worths = {"a": (9, 6, 99), "b": (8, 8, 6), "c": (7, 7, 7), "d": (6, 99, 99)}
    assert run(worths) == (["c", "b", "a", "d"], {"a": 1, "b": 4, "c": 4, "d": 0})


def test_a_move_that_is_far_ahead_needs_no_trial():
    assert run({"a": (1, 99, 99), "b": (7, 0, 0)}) == (["b", "a"], {"a": 0, "b": 0})


def test_the_last_bit_of_a_float_does_not_decide():
    assert run({"a": (0.3,) * 3, "b": (0.1 + 0.2,) * 3})[0] == ["a", "b"]
