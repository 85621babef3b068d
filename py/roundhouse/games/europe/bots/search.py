"""Looking several of one's own actions ahead, keeping only the best few plans at each step."""

from collections.abc import Iterable, Iterator, Sequence

from roundhouse.core.chance import Chance
from roundhouse.games.europe.actions import Pass, Take
from roundhouse.games.europe.bots.blocking import Blocker
from roundhouse.games.europe.bots.plans import Move, Plan
from roundhouse.games.europe.bots.thinker import Thinker, merit


def _shortlist(plans: Iterable[Plan], most: int) -> list[Plan]:
    """The best plans that lead to different positions. No first move may fill more than half the list."""
    kept: dict[object, Plan] = {}
    for plan in sorted(plans, key=merit):
        position = (plan.railway.links, plan.railway.colours, plan.engine, plan.tally, plan.used)
        if 2 * sum(other.moves[0] is plan.moves[0] for other in kept.values()) < most:
            kept.setdefault(position, plan)
        if len(kept) == most:
            break
    return list(kept.values())


def pursued(thinker: Thinker, starts: Sequence[Plan], plans_kept: int) -> list[Plan]:
    """The plans that grow from these, best first. The work is bounded by the mind's two numbers."""
    outlook, plans = thinker.outlook, list(starts)
    for wait in range(1, min(outlook.mind.actions_ahead, outlook.actions)):
        # A link of two actions sits out a step, so that all the plans compared are equally long.
        plans = [
            longer
            for plan in _shortlist(plans, plans_kept)
            for longer in (thinker.options(plan) if plan.wait <= wait else [plan])
        ]
    return sorted(plans, key=merit)


def best_moves(thinker: Thinker, chance: Chance) -> Iterator[Move]:
    """Best first: those that begin the plans that were kept, and then the rest. They may repeat."""
    mind, options = thinker.outlook.mind, Blocker(thinker).options()
    if mind.haze:
        idle = merit(thinker.rest(thinker.present))
        for plan in options:
            # Even a beginner sees that a card which does nothing is no better than a pass.
            is_idle = isinstance(plan.moves[0], Pass | Take) and merit(plan) >= idle
            plan.worth += mind.haze * chance.fraction() * (not is_idle)
    return (plan.moves[0] for plan in (*pursued(thinker, options, mind.plans_kept), *options))
