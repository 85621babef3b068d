"""Saved games replay only while every one of these numbers stays the same."""

from collections import Counter
from itertools import permutations

import pytest

from roundhouse.core.chance import Chance

# The output of the reference SplitMix64.
KNOWN = {
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F],
    1234567: [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431],
}


@pytest.mark.parametrize(("seed", "values"), KNOWN.items())
def test_chance_is_splitmix64(seed, values):
    chance = Chance(seed)
    assert [chance.next() for _ in values] == values


def test_a_draw_is_the_place_of_the_next_value_in_its_range():
    """The values for seed 0 lie at 0.883, 0.432 and 0.026 of the way."""
    chance = Chance(0)
    assert (chance.below(1000), chance.choice("abcdefghij")) == (883, "e")
    assert chance.fraction() == pytest.approx(0.0264, abs=0.0001)


def test_a_shuffle_swaps_from_the_end_and_leaves_its_input_alone():
    cards = list("abcd")
    assert Chance(0).shuffled(cards) == list("cabd")
    assert cards == list("abcd")


def test_every_order_is_about_as_likely_as_any_other():
    chance = Chance(1)
    seen = Counter(tuple(chance.shuffled("abc")) for _ in range(6_000))
    assert all(900 < seen[order] < 1_100 for order in permutations("abc"))


def test_the_state_alone_carries_a_generator_on():
    chance = Chance(2**64 - 1)
    chance.next()
    assert 0 <= chance.state < 2**64
    assert Chance(chance.state).next() == chance.next()


def test_forks_differ_by_seed_and_label_and_leave_the_generator_as_it_was():
    assert len({Chance(7).fork(label).next() for label in range(100)}) == 100
    assert len({Chance(seed).fork(7).next() for seed in range(100)}) == 100
    chance = Chance(0)
    assert chance.fork(1).next() == chance.fork(1).next()
    assert chance.next() == KNOWN[0][0]


def test_skipping_is_as_good_as_drawing():
    drawn, skipped = Chance(2**64 - 5), Chance(2**64 - 5)
    for _ in range(7):
        drawn.next()
    skipped.skip(7)
    assert skipped.next() == drawn.next()
