"""From all the puzzles that were found to weeks that get harder from Monday to Sunday."""

from collections import Counter
from collections.abc import Iterable, Sequence

from roundhouse.core.chance import Chance
from roundhouse.core.errors import Refused
from roundhouse.tools.puzzles.finding import NO_DELIVERY, UPGRADE, Found

WEEK = 7
_SHARES = {UPGRADE: 0.25, NO_DELIVERY: 0.08}  # of all puzzles, at most
_SAME_LINKS = 0.03
_TURNS_APART = 2  # for two puzzles of one seat in one game


def chosen(found: Iterable[Found], wanted: int) -> list[Found]:
    """Those that beat the greedy line clearly come first. No idea is used too often."""
    kept: list[Found] = []
    kinds = Counter[str]()
    for each in sorted(found, key=lambda each: (-min(each.gap, 2), each.written)):
        is_alike = any(
            (other.seed, other.seat) == (each.seed, each.seat)
            and (other.idea == each.idea or abs(other.turn - each.turn) < _TURNS_APART)
            for other in kept
        )
        if not is_alike and kinds[each.kind] < _SHARES.get(each.kind, _SAME_LINKS) * wanted:
            kept.append(each)
            kinds[each.kind] += 1
    if len(kept) < wanted:
        raise Refused(f"That takes {wanted} puzzles, and only {len(kept)} are unlike enough. Find more.")
    return kept[:wanted]


def in_weeks(puzzles: Sequence[Found]) -> list[Sequence[Found]]:
    """The easiest seventh are the Mondays, and so on, each shuffled."""
    weeks, ranked = len(puzzles) // WEEK, sorted(puzzles, key=lambda each: each.hardness)
    days = [Chance(day).shuffled(ranked[day * weeks : (day + 1) * weeks]) for day in range(WEEK)]
    return list(zip(*days, strict=True))
