"""What the computer players think things are worth."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Points for things that are not points yet. Most fade to nothing as the last round nears."""

    square: float = 0.75  # each full 2 × 2 block, from which rectangles grow
    rectangle: float = 0.45  # the share of today's largest rectangle that counts in the first round
    open_end: float = 0.35  # the share of the penalty for open ends that counts in the first round
    sprawl: float = 0.09  # each side on the rim of the landscape
    nook: float = 0.7  # each gap, times the chance that nothing will come to fit it
    town_pair: float = 2.5
    pinpoint: float = 0.9  # each point that a later pawn could score on a pinpoint that is there
    extension: float = 0.38  # each point that one could score if the best network were to grow
    network: float = 0.43  # each other network that a kind of pawn is split over
    outlet: float = 0.5  # each kind of pawn whose best network can still grow
    swap: float = 0.63  # each point that a Star would add to this round's worst pawn
    barn: float = 0.42  # each point that a later animal could score
    herd: float = 0.35  # each animal that a later one could join, in a Pasture that can grow
    pasture: float = 0.64  # each other Pasture that the Barns are split over
    grazing: float = 0.33  # each half-side by which the best Pasture can grow, up to a few
    objective: float = 0.8  # the share of an Objective's points, times how near it is
    promised: float = 0.6  # the share of a step towards an Objective that an empty Barn or the like makes
    shut_in: float = 0.92  # the share of its prospects that an Objective or Town loses with no room to grow
    stray: float = 12.5  # each Barn that would break the mission
    loose_stray: float = 0.41  # the share of that which is forgiven while its Pasture may yet be joined up
    early_turn: float = 1.1  # each rival who will pick later in the next round


SHARES = ("rectangle", "open_end", "objective", "promised", "shut_in", "loose_stray")
USUAL = Weights()

# What the tuner made of the weights above, which are `normal`'s.
TUNED = Weights(
    square=0.774,
    rectangle=0.416,
    open_end=0.348,
    sprawl=0.0923,
    nook=0.755,
    town_pair=2.32,
    pinpoint=1,
    extension=0.406,
    network=0.428,
    outlet=0.573,
    swap=0.49,
    barn=0.438,
    herd=0.353,
    pasture=0.707,
    grazing=0.338,
    objective=0.787,
    promised=0.606,
    shut_in=0.928,
    stray=12.5,
    loose_stray=0.41,
    early_turn=1.03,
)

# A beginner sees today's points, and little of what they close off or open up.
BEGINNER = Weights(
    square=0.2,
    rectangle=0.45,
    open_end=0.16,
    sprawl=0.09,
    town_pair=1,
    pinpoint=0.2,
    network=0,
    barn=0.1,
    pasture=0,
    objective=0.8,
    stray=3,
    loose_stray=0.41,
    grazing=0,
    outlet=0,
    early_turn=0,
    nook=0,
    extension=0,
    swap=0,
    herd=0,
    promised=0,
    shut_in=0,
)
