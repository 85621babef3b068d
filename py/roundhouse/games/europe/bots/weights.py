"""What a computer player thinks things are worth. The unit is one point of final score."""

from typing import NamedTuple


class Weights(NamedTuple):
    patience: float = 0.92  # what a gain keeps of its worth for each action that it is put off
    spare_action: float = 0.4  # what an action could earn elsewhere, for each level of engine
    spare_base: float = 0.7  # and whatever the engine
    early_points: float = 1.3  # the extra worth of a point that raises income for ten turns
    fading: float = 0.88  # what is left of that extra after each action
    toll: float = 0.6  # the harm of a point given to a rival, shared among the rivals
    contested: float = 0.55  # the chance that a cube stays, if a rival has a good run for it
    stock: float = 0.2  # a cube on the network, whether or not it has anywhere to go
    chain: float = 0.9  # a link that makes the network's longest run longer
    engine: float = 0.12  # a level of engine, for each action left, from cubes not yet in reach
    money: float = 0.12  # $1,000, to a player who is comfortable
    poverty: float = 0.4  # and what it is worth on top of that to one with no income
    bond: float = 1.2  # for each bond issued, beyond the worth of the money
    debt: float = 1.0  # and on top of that, with ten bonds held and ten turns to go
    mainline: float = 0.55  # what a mainline keeps of its worth for each build that it still needs
    outpaced: float = 0.4  # and what it keeps if a rival is nearer to it
    goal: float = 0.55  # the share of a goal card counted while it is only within reach
    hotel: float = 0.2  # points a turn from a Hotel, for each link into its city
    charter: float = 0.6  # the chance that an open side of a capital gets a link
    growth: float = 0.8  # the share counted of what two fresh cubes might earn
    baron: float = 0.7  # how far a Baron's contest may swing in a turn
    bidding: float = 0.8  # the share of a prize that is worth bidding for it
    ending: float = 0.04  # emptying a city, for each point of lead


# Tuning keeps these below 1.
SHARES = ("patience", "fading", "contested", "mainline", "outpaced", "goal")
