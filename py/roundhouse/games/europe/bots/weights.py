"""What a computer player thinks things are worth. The unit is one point of final score."""

from typing import NamedTuple


class Weights(NamedTuple):
    patience: float = 0.84  # what a gain keeps of its worth for each action that it is put off
    spare_action: float = 0.48  # what an action could earn elsewhere, for each level of engine
    early_points: float = 1.1  # the extra worth of a point that raises income for ten turns
    toll: float = 0.48  # the harm of a point given to a rival, shared among the rivals
    contested: float = 0.6  # what is left of a cube's worth if a rival can take it too
    stock: float = 0.16  # a cube on the network, whether or not it has anywhere to go
    chain: float = 0.76  # a link that makes the network's longest run longer
    money: float = 0.09  # $1,000, to a player who is comfortable
    poverty: float = 0.39  # and what it is worth on top of that to one with no income
    bond: float = 1.4  # for each bond issued, beyond the worth of the money
    mainline: float = 0.4  # what a mainline keeps of its worth for each build that it still needs
    goal: float = 0.51  # the share of a goal card counted while it is only within reach
    hotel: float = 0.13  # points a turn from a Hotel, for each link into its city
    charter: float = 0.66  # the chance that an open side of a capital gets a link
    growth: float = 0.3  # the share counted of what two fresh cubes might earn
    baron: float = 0.53  # a step towards winning a Baron's contest
    bidding: float = 0.76  # the share of a prize that is worth bidding for it
    ending: float = 0.05  # emptying a city, for each point of lead


SHARES = ("patience", "contested", "mainline")  # tuning keeps these below 1
