"""What each line of the score means, for the standings, the goals and the score sheet."""

from roundhouse.games.tiles.regions import CITY_TOWNS
from roundhouse.games.tiles.scoring import CITY_POINTS, FREE_OPEN_ENDS, MOST_FOR_A_FIGURE, OBJECTIVE_POINTS
from roundhouse.games.tiles.tiles import PAWNS

_EACH = "Each scored when it was placed: 1, plus 1 for each of its kind"

SCORE_LINES = {
    **{f"{pawn.title()}s": f"{_EACH} connected to it, up to {MOST_FOR_A_FIGURE}." for pawn in PAWNS},
    "Animals": f"{_EACH} in its Pasture, up to {MOST_FOR_A_FIGURE}.",
    "Cities": f"Groups of {CITY_TOWNS} or more Towns or Villages, side to side. Each scores {CITY_POINTS}.",
    "Largest rectangle": "The largest rectangle of tiles with no gap. It scores 1 a tile.",
    "Objectives": f"Each Objective tile whose condition holds at the end scores {OBJECTIVE_POINTS}.",
    "Stars": "Each Star is worth 1 point, or can be spent to change a pawn.",
    "Open ends": f"Highway and railway ends with no tile against them. Each beyond {FREE_OPEN_ENDS} costs 1.",
    "Total": "The highest score wins. A tie goes to fewer open ends.",
}
