"""Looking several of one's own actions ahead, keeping only the best few plans at each step."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from roundhouse.core.chance import Chance
from roundhouse.games.europe.bots.blocking import Blocker
from roundhouse.games.europe.bots.planner import Planner, best_first
from roundhouse.games.europe.bots.plans import Move, Plan
from roundhouse.games.europe.rules.actions import Pass, Take

Ranking = Callable[[Iterable[Plan]], list[Plan]]


def by_worth(plans: Iterable[Plan]) -> list[Plan]:
    return sorted(plans, key=best_first)


def shortlist(plans: Iterable[Plan], most: int) -> list[Plan]:
    """The first plans that lead to different positions. No first move may fill more than half the list."""
    kept: dict[object, Plan] = {}
    for plan in plans:
        position = (plan.railway.links, plan.railway.colours, plan.engine, plan.tally, plan.used)
        if 2 * sum(other.moves[0] is plan.moves[0] for other in kept.values()) < most:
            kept.setdefault(position, plan)
        if len(kept) == most:
            break
    return list(kept.values())


def looked_ahead(
    planner: Planner, starts: Sequence[Plan], plans_kept: int, ranked: Ranking = by_worth
) -> list[Plan]:
    """The plans that grow from these, best first. The work is bounded by the style's two numbers."""
    values, plans = planner.values, list(starts)
    for wait in range(1, min(values.style.actions_ahead, values.actions)):
        # A link of two actions sits out a step, so that all the plans compared are equally long.
        plans = [
            longer
            for plan in shortlist(ranked(plans), plans_kept)
            for longer in (planner.options(plan) if plan.wait <= wait else [plan])
        ]
    return ranked(plans)


def best_moves(planner: Planner, chance: Chance, ranked: Ranking = by_worth) -> Iterator[Move]:
    """Best first: those that begin the plans that were kept, and then the rest. They may repeat."""
    style, options = planner.values.style, Blocker(planner).options()
    if style.noise:
        idle = best_first(planner.rest(planner.present))
        for plan in options:
            # Even a beginner sees that a card which does nothing is no better than a pass.
            is_idle = isinstance(plan.moves[0], Pass | Take) and best_first(plan) >= idle
            plan.worth += style.noise * chance.fraction() * (not is_idle)
    return (plan.moves[0] for plan in (*looked_ahead(planner, options, style.plans_kept, ranked), *options))
