"""The weights that make one level of computer player differ from another."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are `normal`'s. It buys readily, and pays no heed to where its rivals are bound."""

    # Fees that a turn brings, for each gate that a trip meets
    cities: float = 1.1
    country: float = 0.125
    ambush: float = 0  # fees expected at the city that a pawn is bound for now
    # Dollars a round that a railroad is worth besides
    coverage: float = 1_300  # serving every destination
    section: float = 0
    # Rivals
    denial: float = 0.25  # what a dollar less for the leader is worth
    focus: float = 5  # how much more the leader matters than the rest
    eagerness: float = 0.2  # railroads a round that each is expected to buy, until it shows otherwise
    pace: float = 1  # how much of their pace of buying they will keep up
    patience: float = 2.8  # rounds that their buying adds to the game, for each railroad a round
    # What a dollar of a railroad's price counts for
    thrift: float = 1.5  # in a race
    scramble: float = 4  # how steeply that falls as the bank sells out
    saving: float = 1.5  # times that, while saving up for a Superchief
    # Trains, in dollars for each dot that they add
    speed: float = 400
    stopgap: float = 60  # for an Express that a Superchief will replace
    # Cash kept back after a purchase
    reserve: float = 3_000
    reserve_turns: float = 2.0  # turns of a rival's fee, if rivals held the whole board
    bid_share: float = 0.7  # of a railroad's worth
    # Travel
    dot_value: float = 300
    spite: float = 0.6  # how much a rival's gain hurts, shared among the rivals
    # The run home
    fee_margin: float = 1.3  # times the fees expected on the way
    nerve: float = 0.4  # the highest chance of being caught at which it declares
    chase: float = 2.0  # a catch, in rover prizes: it also stops a win


SHARES = ("nerve",)  # tuning keeps these below 1

# A beginner likes long railroads whether or not they join up, puts off the Superchief, keeps little
# cash back, takes the short way over a rival's track, declares at once and never gives chase.
BEGINNER = Weights(
    cities=0,
    country=0,
    coverage=5_000,
    section=30,
    thrift=1,
    scramble=0,
    saving=1,
    speed=250,
    stopgap=150,
    reserve=2_000,
    reserve_turns=1.5,
    dot_value=1_200,
    spite=0,
    fee_margin=0,
    nerve=1,
    chase=0,
)

# An expert races while the bank's lines are cheap to ride, buys the city that a rival is bound for, and
# joins the scramble for track only once rivals have shown that there will be one.
EXPERT = Weights(
    cities=1,
    ambush=3,
    coverage=1_000,
    denial=0.37,
    focus=6.5,
    eagerness=0.14,
    pace=0.75,
    thrift=2.1,
    scramble=2.5,
    reserve_turns=1.2,
    dot_value=430,
    spite=0.5,
)
