"""Running along a route until something needs the player."""

from typing import NamedTuple

from roundhouse.games.baron.analysis import rovers
from roundhouse.games.baron.analysis.offers import Aim, Offer, this_move, too_dear
from roundhouse.games.baron.rules.board import Path
from roundhouse.games.baron.rules.fees import tariff
from roundhouse.games.baron.rules.state import State

TOO_DEAR = "the fees are more than you can spare"


class Run(NamedTuple):
    """A standing order to go on to the destination, and how things stood when it was given."""

    trip: tuple[int, str | None]
    fees: dict[int, int]  # for each railroad of the route
    runners: list[int]

    @classmethod
    def starting(cls, view: State, path: Path) -> "Run":
        seat = view.turn
        fees = {step.railroad: tariff(view, seat, step.railroad)[1] for step in path}
        return cls((view.player.trips, view.bound_for(seat)), fees, rovers.runners(view, seat))

    def is_over(self, view: State, seat: int) -> bool:
        return (view.players[seat].trips, view.bound_for(seat)) != self.trip

    def surprise(self, view: State, offer: Offer, aim: Aim) -> str:
        """Why the move that has just been rolled needs the player after all; empty if it does not."""
        seat, player = view.turn, view.player
        if Aim.ROVER_PLAY in offer.aims:
            return "you can make the rover play"
        if any(rival not in self.runners for rival in rovers.runners(view, seat)):
            return "a rival has declared"
        for railroad, fee in self.fees.items():
            if tariff(view, seat, railroad, player.kept)[1] > fee:
                return f"the {view.rules.board.railroads[railroad].code} now costs more"
        move = this_move(view, offer.route.path)
        if too_dear(view, move) or aim not in offer.aims:
            return TOO_DEAR
        if player.declared and move != offer.route.path and rovers.danger(view, seat, move[-1].end):
            return "a rival could catch you"
        return ""

    def further(self, view: State, path: Path) -> "Run":
        """The same order, watching only the track that is still ahead."""
        return self._replace(fees=Run.starting(view, path).fees)
