"""The weights that make one level of computer player differ from another."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Values are in dollars over a whole game, unless a comment says otherwise."""

    # What railroads are worth
    coverage: float = 220_000  # serving every destination
    linked: float = 200_000  # having both ends of every trip on one network
    tolls: float = 250_000  # holding every way into every city
    section: float = 250  # each section, for the trips that pass through
    home: float = 8_000  # serving one's own home
    thrift: float = 1.0  # what a dollar of price counts for
    saving: float = 1.0  # times that, while saving up for a Superchief
    # Trains
    express: float = 3_000  # for each dot a turn that it adds, like the next
    superchief: float = 11_000
    # Cash kept back after a purchase
    reserve: float = 3_000
    reserve_turns: float = 3.0  # turns of a rival's fee, if rivals held the whole board
    bid_share: float = 0.6  # of a railroad's worth
    # Travel
    dot_value: float = 400
    spite: float = 0.6  # how much a rival's gain hurts, shared among the rivals
    # The run home
    fee_margin: float = 1.3  # times the fees expected on the way
    nerve: float = 0.4  # the highest chance of being caught at which it declares
    chase: float = 2.0  # a catch, in rover prizes: it also stops a win


SHARES = ("nerve",)  # tuning keeps these below 1
