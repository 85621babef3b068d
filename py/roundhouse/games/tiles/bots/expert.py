"""The `expert`: a planner that looks a round ahead, and foresees which column the next player will take."""

from dataclasses import dataclass

from roundhouse.games.tiles.bots import lookahead
from roundhouse.games.tiles.bots.bitboard import bitboard_of
from roundhouse.games.tiles.bots.planner import Plan, Planner
from roundhouse.games.tiles.rules.state import State

_WORTH_A_LOOK = 2.5  # points behind the best plan


@dataclass(frozen=True)
class Expert(Planner):
    def plan(self, view: State) -> Plan:
        assert view.hand
        *_, plans = self.search(view, view.hand, bitboard_of(view.mover.board), self.beam)
        close = [plan for plan in plans if plan.worth > plans[0].worth - _WORTH_A_LOOK]
        if len(close) == 1:
            return close[0]
        endings = {
            i: (lookahead.ending(self, view, plan.bitboard.board), 0.0) for i, plan in enumerate(close)
        }
        return close[lookahead.best(endings)]

    def column(self, view: State) -> int:
        effects, endings = self.side_effects(view), {}
        for index, (taken, plan) in self.column_plans(view).items():
            endings[index] = lookahead.ending(self, taken, plan.bitboard.board), effects[index]
        return lookahead.best(endings)

    def side_effects(self, view: State) -> dict[int, float]:
        """Getting ahead of a rival gains a little, and costs that rival as much."""
        free = [i for i, column in enumerate(view.columns) if column.taken_by is None]
        rivals, to_come, wants = max(1, len(view.players) - 1), len(view.waiting) - 1, self.rivals_wants(view)
        early = self.weights.early_turn if view.round < view.edition.rounds else 0
        effects = {}
        for index in free:
            ahead_of = float(sum(column.taken_by is not None for column in view.columns[index + 1 :]))
            left, denied = [other for other in free if other != index], 0.0
            if wants:
                reply = max(left, key=lambda other: wants[other] + early * (other < index))
                left.remove(reply)
                ahead_of += (reply > index) + (to_come - 1) * sum(other > index for other in left) / len(left)
                denied = max(wants.values()) - wants[reply]
            effects[index] = early * ahead_of + (early * ahead_of + denied) / rivals
        return effects
