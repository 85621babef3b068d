"""The position on the cover: a game in which a few links have been built."""

from itertools import pairwise

from roundhouse.core.chance import Chance
from roundhouse.core.geometry import Box
from roundhouse.core.seats import seated
from roundhouse.games.europe import survey
from roundhouse.games.europe.game import Europe
from roundhouse.games.europe.picture import picture
from roundhouse.games.europe.rules import track, turns
from roundhouse.games.europe.state import STANDARD, Link

CROP = Box(790, 830, 1200, 800)
_CHAINS = (
    "Bordeaux Paris Frankfurt Munich",
    "Berlin Prague Vienna Budapest Belgrade",
    "Prague Munich Milan Venice Rome",
    "Warsaw Vienna Venice",
    "Amsterdam Paris Lyon Marseille Milan",
)


def pieces(game: Europe) -> str:
    board = game.board
    state = turns.set_up(board, game.decks, len(_CHAINS), STANDARD, Chance(1))
    for seat, chain in enumerate(_CHAINS):
        for start, end in pairwise(chain.split()):
            course = next(survey.courses(state, [board.cities[start].at], goal=board.cities[end].at))
            track.set_links(state, [*state.links, Link(seat, course, start, end)])
    return "".join(picture(state, seated(map(str, range(len(_CHAINS))))).pieces.values())
