"""The weights that make one level differ from another. The figures say how they were tuned."""

from typing import NamedTuple

from roundhouse.games.baron.rules.edition import Rules


class Weights(NamedTuple):
    """The defaults are `normal`'s. It buys readily, and pays no heed to where its rivals are bound."""

    # Fees that a turn brings, for each gate that a trip meets
    cities: float = 0.912
    country: float = 0.0939
    ambush: float = 0  # fees expected at the city that a pawn is bound for now
    homing: float = 0.692  # and at its home
    # Dollars a round that a railroad is worth besides
    coverage: float = 969  # serving every destination
    section: float = 0
    pairing: float = 0  # the share that counts of a monopoly which takes one more purchase
    # Rivals
    denial: float = 0.277  # what a dollar less for the leader is worth
    focus: float = 5.94  # how much more the leader matters than the rest
    eagerness: float = 0.372  # railroads a round that three are expected to buy, until they show otherwise
    crowding: float = 1.42  # how steeply that grows with their number
    pace: float = 0.706  # how much of their pace of buying they will keep up
    patience: float = 3.17  # rounds that their buying adds to the game, for each railroad a round
    # What a dollar of a railroad's price counts for
    thrift: float = 0.62  # in a race; held by hand, since at the tuner's 3.2 three players buy no track
    scramble: float = 2.94  # how steeply that falls as the bank sells out
    saving: float = 2.17  # times that, while saving up for a Superchief
    small_thrift: float = 1  # times `thrift`, against one or two rivals, who can hardly empty the bank
    small_scramble: float = 1  # times `scramble`, likewise
    large_thrift: float = 1  # times `thrift`, against four or five, who will empty it in any case
    # By net worth, where a price costs only the use of the cash
    liquidity: float = 0.03  # in place of `thrift`, once there is no Superchief to save for
    rush: float = 0.25  # railroads a round that each player is expected to buy
    drafted: float = 0.85  # in a draft, the share of the bank's lines that are as good as sold
    # A pick in a draft
    budgeting: float = 0.2  # in place of `thrift`
    joined: float = 200_000  # dollars for having both ends of every trip on lines that join up
    spread: float = 180_000  # and for reaching every dot
    tolls: float = 0  # times the fees that it would save and earn at bottlenecks
    # Trains, in dollars for each dot that they add
    speed: float = 409
    stopgap: float = 54.6  # for an Express that a Superchief will replace
    # Cash kept back after a purchase
    reserve: float = 2_120
    reserve_turns: float = 1.88  # turns of a rival's fee, if rivals held the whole board
    bid_share: float = 1.21  # of a railroad's worth
    # Travel
    dot_value: float = 428
    spite: float = 0.483  # how much a rival's gain hurts, shared among the rivals
    # The run home
    fee_margin: float = 1.03  # times the fees expected on the way
    nerve: float = 0.373  # the highest chance of being caught at which it declares
    chase: float = 3.05  # a catch, in rover prizes: it also stops a win
    aim: float = 0.649  # the share of later chances of a catch that a hunter really takes
    swerve: float = 1.3  # dots that a runner gains on a hunter by choosing where to stop
    # Planning the finish, which a level does not do if these are 0
    lurk: float = 0  # a catch of a rival who has yet to declare, in rover prizes
    later_risk: float = 0  # of a catch, on declaring after one more trip; it takes the place of `nerve`
    second_stop: float = 0  # the chance of a catch, for a runner who needs yet another turn
    last_trip: float = 0  # dollars for each dot nearer home that the last trip ends


SHARES = ("pairing", "nerve", "aim", "later_risk", "second_stop", "drafted")  # tuning keeps these below 1

# A beginner likes long railroads whether or not they join up, puts off the Superchief, keeps little
# cash back, takes the short way over a rival's track, declares at once and never gives chase.
EASY = Weights(
    joined=0,
    cities=0,
    country=0,
    coverage=5_000,
    section=30,
    denial=0.25,
    focus=5,
    eagerness=0.6,
    crowding=1,
    pace=1,
    patience=2.8,
    homing=1,
    thrift=1,
    scramble=0,
    saving=1,
    speed=250,
    stopgap=150,
    reserve=2_000,
    reserve_turns=1.5,
    bid_share=0.7,
    dot_value=1_200,
    spite=0,
    fee_margin=0,
    nerve=1,
    chase=0,
)

# `hard` races while the bank's lines are cheap to ride, buys the city that a rival is bound for, and
# joins the scramble for track only once rivals have shown that there will be one.
HARD = Weights(
    cities=0.636,
    country=0.1,
    ambush=2.11,
    homing=0.932,
    coverage=484,
    pairing=0.712,
    denial=0.904,
    focus=6.05,
    eagerness=0.429,
    crowding=2,
    pace=0.834,
    patience=3.04,
    thrift=1.52,
    scramble=3.23,
    saving=1.75,
    small_thrift=0.77,
    small_scramble=0.4,
    large_thrift=2.71,
    speed=454,
    stopgap=73.2,
    reserve=1_760,
    reserve_turns=1.05,
    bid_share=0.366,
    dot_value=456,
    spite=0.982,
    fee_margin=1.97,
    chase=1.65,
    aim=0.597,
    swerve=1.81,
    lurk=1.33,
    later_risk=0.291,
    second_stop=0.469,
    last_trip=880,
)

# In Quick, where every line soon has an owner, it goes further round to avoid a fee.
HARD_IN_QUICK = HARD._replace(
    cities=0.846,
    homing=1.06,
    coverage=452,
    denial=0.951,
    focus=6.44,
    drafted=0.823,
    budgeting=0.811,
    joined=236_000,
    spread=72_000,
    tolls=1.49,
    reserve=1_210,
    reserve_turns=0.729,
    dot_value=345,
    spite=0.725,
    chase=1.08,
    lurk=0.517,
    last_trip=1_000,
)


def hard_for(rules: Rules) -> Weights:
    return HARD_IN_QUICK if rules.quick else HARD
