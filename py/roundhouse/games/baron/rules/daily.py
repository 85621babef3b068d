"""The game of the day."""

from roundhouse.core.daily import Deal
from roundhouse.games.baron.rules.edition import SEATTLE, SECOND
from roundhouse.games.baron.rules.options import SWITCHES

_OPTIONS = dict.fromkeys(SWITCHES, SEATTLE) | {"quick": True, "highest_first": True, "own_dice": True}


def deal(date: str) -> Deal:
    """Only the seed changes from day to day."""
    return Deal("A Quick game", SECOND.version, _OPTIONS, rivals=("normal", "normal"))
