"""What a computer player thinks things are worth. The unit is one point of final score."""

from typing import NamedTuple


class Weights(NamedTuple):
    patience: float = 0.89  # what a gain keeps of its worth for each action that it is put off
    spare_action: float = 0.36  # what an action could earn elsewhere, for each level of engine
    spare_base: float = 0.94  # and whatever the engine
    early_points: float = 2.1  # the extra worth of a point that raises income for ten turns
    fading: float = 0.73  # what is left of that extra after each action
    toll: float = 0.47  # the harm of a point given to a rival, shared among the rivals
    contested: float = 0.54  # the chance that a cube stays, if a rival has a good run for it
    stock: float = 0.21  # a cube on the network, whether or not it has anywhere to go
    room: float = 0.088  # a cube near the network, in proportion to how cheaply it can be reached
    chain: float = 1.5  # a link that makes the network's longest run longer
    engine: float = 0.33  # a level of engine, for each action left, from cubes not yet in reach
    money: float = 0.087  # $1,000, to a player who is comfortable
    poverty: float = 0.47  # and what it is worth on top of that to one with no income
    bond: float = 1.2  # for each bond issued, beyond the worth of the money
    debt: float = 1.2  # and on top of that, with ten bonds held and ten turns to go
    arrears: float = 1.0  # for each further bond that interest will force, once it outruns income
    mainline: float = 0.4  # what a mainline keeps of its worth for each build that it still needs
    outpaced: float = 0.4  # and what it keeps if a rival is nearer to it
    goal: float = 0.4  # the share of a goal card counted while it is only within reach
    hotel: float = 0.23  # points a turn from a Hotel, for each link into its city
    charter: float = 1.2  # a Capital Charter, for each open side of its city
    growth: float = 0.38  # the share counted of what two fresh cubes might earn
    baron: float = 0.63  # how far a Baron's contest may swing in a turn
    bidding: float = 0.52  # the share of a prize that is worth bidding for it
    ending: float = 0.057  # emptying a city, for each point of lead
    # The rest count only for a player who watches the rivals.
    tempo: float = 0.37  # moving before them, when no race is in sight
    opening: float = 4.6  # keeping the pick of the board from them, in the first turn
    rivalry: float = 0.29  # a cube, card or mainline kept from a rival
    blocking: float = 0.69  # what a rival loses by track or a new city put in the way
    unclaimed: float = 0.6  # the chance that a prize in a rival's reach is still there after a round
    lingering: float = 0.71  # and the same for a card on display


# Tuning keeps these below 1.
SHARES = (
    "patience",
    "fading",
    "contested",
    "mainline",
    "outpaced",
    "goal",
    "blocking",
    "unclaimed",
    "lingering",
)
