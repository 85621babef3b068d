"""Trying the `expert`'s best few moves against the rivals' replies, by playing a turn's length on.

A plan supposes that the rivals stand still. That misleads most early on, as the board is shared out.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from operator import mul

from roundhouse.core.chance import Chance
from roundhouse.core.heats import Heat, placings
from roundhouse.games.europe.bots import baron_choice, search
from roundhouse.games.europe.bots.blocking import Blocker
from roundhouse.games.europe.bots.features import JUDGE
from roundhouse.games.europe.bots.foresight import Foresight
from roundhouse.games.europe.bots.planner import Planner
from roundhouse.games.europe.bots.plans import Move, Plan
from roundhouse.games.europe.bots.values import Style
from roundhouse.games.europe.rules import auction
from roundhouse.games.europe.rules.actions import Action, Pass
from roundhouse.games.europe.rules.game import Europe
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, BARONS, OVER, State

_EARLY_TURNS = 4
_FIRST_TURN = (Heat(8, 8, 1), Heat(4, 5, 3), Heat(2, 3, 6))
_FIRST_TURN_IN_A_CROWD = (Heat(5, 6, 1), Heat(2, 3, 2))  # where a trial is longer
_EARLY_TURN = (Heat(3, 3, 1), Heat(2, 1.5, 3))


def _heats(view: State) -> Sequence[Heat]:
    if len(view.players) > 2:
        return _FIRST_TURN_IN_A_CROWD if view.turn == 1 else ()
    return _FIRST_TURN if view.turn == 1 else _EARLY_TURN if view.turn <= _EARLY_TURNS else ()


class Replies:
    def __init__(self, planner: Planner) -> None:
        self._planner, self.foresight = planner, Foresight(planner)
        self._quick = Style(planner.weights, plans_judged=6, trust=0.6, noise=0.8)
        self._heats = () if planner.values.is_end_in_sight else _heats(planner.view)
        self.trials = self._heats[-1].trials if self._heats else 0
        self._leads: dict[Move, list[float]] = {}

    def planned(self, starts: Sequence[Plan]) -> list[Plan]:
        """The best plan for each of the best first moves. On a bare board, a long plan is only a wish."""
        planner, ranked = self._planner, self.foresight.ranked
        if planner.view.turn == 1 and self._heats:
            return ranked(starts)
        best: dict[Move, Plan] = {}
        for plan in search.looked_ahead(planner, starts, planner.values.style.plans_kept, ranked):
            best.setdefault(plan.moves[0], plan)
        return list(best.values())

    def _reply(self, view: State, chance: Chance) -> Action:
        if view.phase == BARONS:
            return baron_choice.best(view)
        if view.phase == AUCTION:
            return Pass()
        planner = Planner(view, self._quick)
        return planner.action(next(search.best_moves(planner, chance, Foresight(planner).ranked)))

    def _played_on(self, action: Action, chance: Chance) -> float:
        """The mover's lead, as the model sees it."""
        view, game = self._planner.view, Europe(self._planner.edition)
        state, _ = game.apply(game.redeal(view, view.actor, chance), action)
        left = view.edition.rounds * len(view.players) - 1
        while state.phase != OVER and (left > 0 or not JUDGE.suits(state)):
            left -= state.phase == ACTIONS
            state, _ = game.apply(state, self._reply(game.view(state, state.actor), chance))
        scores = list(JUDGE.results(state)) if state.phase == OVER else JUDGE.scores(game.view(state, None))
        own = scores.pop(view.actor)
        return own - fsum(map(mul, self._planner.values.danger, scores))

    def leads(self, plan: Plan, trials: int) -> list[float]:
        """After its first move. Every move meets the same luck."""
        leads = self._leads.setdefault(plan.moves[0], [])
        for number in range(len(leads), trials):
            leads.append(self._played_on(self._planner.action(plan.moves[0]), Chance(number)))
        return leads[:trials]

    def worth(self, plan: Plan, trials: int) -> float:
        # The trials share the model's errors, so even many of them leave the plan a say.
        share = 0.8 * trials / (trials + 0.5)
        return (1 - share) * self.foresight.worth(plan) + share * fsum(self.leads(plan, trials)) / max(
            1, trials
        )

    def ranked(self, plans: Iterable[Plan]) -> list[Plan]:
        return placings(plans, self.worth, self._heats)


def best_moves(planner: Planner) -> Iterator[Move]:
    """As `search.best_moves` gives them."""
    replies, options = Replies(planner), Blocker(planner).options()
    return (plan.moves[0] for plan in (*replies.ranked(replies.planned(options)), *options))


def lead_from_opening(view: State, style: Style) -> float:
    """In the first auction: the lead to expect from going first for nothing."""
    first = view.copy()
    first.phase, first.round, first.order = ACTIONS, 1, auction.clockwise_from(view.actor, len(view.players))
    first.bids, first.passed, first.limits = (0,) * len(view.players), (), {}
    planner = Planner(first, style)
    replies = Replies(planner)
    best = replies.ranked(replies.planned(Blocker(planner).options()))[0]
    return fsum(replies.leads(best, replies.trials)) / max(1, replies.trials)
