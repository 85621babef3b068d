import json

import roundhouse
from roundhouse.core.cache import Cache
from roundhouse.web.play.thinker import Thinker


def made(_):
    return object()


def made_once(_):
    return object()


def test_thinking_about_another_deal_empties_all_but_the_smallest_caches():
    cache, thinker = Cache(), Thinker()

    def think(seed, moves=0):
        match = roundhouse.new("tiles", [roundhouse.Seat(name, "easy") for name in ("Ann", "Bo")], seed)
        for _ in range(moves):
            match.play(next(match.legal()))
        thinker.answer(json.dumps({"job": "choose", "code": match.code()}))
        return cache.of(made)(0), cache.of(made_once, 3)(0)

    first = think(1)
    assert think(1, moves=1) == first
    large, small = think(2)
    assert large is not first[0]
    assert small is first[1]
