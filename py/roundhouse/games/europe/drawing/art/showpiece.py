"""The position on the cover: a game in which a few links have been built."""

from itertools import pairwise

from roundhouse.core.chance import Chance
from roundhouse.core.geometry import Box
from roundhouse.core.seats import seated
from roundhouse.games.europe.analysis import routing
from roundhouse.games.europe.drawing.picture import picture
from roundhouse.games.europe.rules import track, turns
from roundhouse.games.europe.rules.edition import Edition
from roundhouse.games.europe.rules.state import STANDARD, Link

CROP = Box(790, 830, 1200, 800)
_CHAINS = (
    "Bordeaux Paris Frankfurt Munich",
    "Berlin Prague Vienna Budapest Belgrade",
    "Prague Munich Milan Venice Rome",
    "Warsaw Vienna Venice",
    "Amsterdam Paris Lyon Marseille Milan",
)


def pieces(edition: Edition) -> str:
    board = edition.board
    state = turns.set_up(edition, len(_CHAINS), STANDARD, Chance(1))
    for seat, chain in enumerate(_CHAINS):
        for start, end in pairwise(chain.split()):
            course = next(routing.courses(state, [board.cities[start].at], goal=board.cities[end].at))
            track.set_links(state, [*state.links, Link(seat, course, start, end)])
    return "".join(picture(state, seated(map(str, range(len(_CHAINS))))).pieces.values())
