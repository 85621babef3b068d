"""The game of the day."""

from roundhouse.core.daily import Deal, day_number
from roundhouse.games.tiles.rules.challenges import HERDS, ORGANIC, PRAIRIES
from roundhouse.games.tiles.rules.edition import FIRST

_FIRST_IN_TURN = "2027-01-04"  # every day before it has The Great Prairies, as the first release gave them
_IN_TURN = PRAIRIES, ORGANIC, HERDS


def deal(date: str) -> Deal:
    days = day_number(date) - day_number(_FIRST_IN_TURN)
    challenge = PRAIRIES if days < 0 else _IN_TURN[days % len(_IN_TURN)]
    note = "The three Tiles Challenges take turns from 4 January 2027." if days < 0 else ""
    title = FIRST.challenges[challenge].title
    return Deal(title, FIRST.version, {"challenge": challenge}, pacemaker="hard", note=note)
