"""What is chosen before the game starts."""

from roundhouse.core.game import About
from roundhouse.core.options import Choice, Option
from roundhouse.games.europe import text
from roundhouse.games.europe.rules.state import FIRST_TO_PASS, STANDARD, WORST_IS_FIRST

TURN_ORDER = Option(
    "turn_order",
    "Turn order",
    (
        Choice(STANDARD, "Auction", "Bid each turn to go first; the others follow clockwise."),
        Choice(
            FIRST_TO_PASS, "First to pass", "The auction sets the whole order. Losers pay half their bid."
        ),
        Choice(WORST_IS_FIRST, "Worst is first", "One auction at the start; then the lowest score leads."),
    ),
)
FIRST_MOVE = "first_move"
BARON_CHOICE = Option(
    "barons",
    "Barons are chosen",
    (
        Choice("set_up", "At set-up", "Everyone keeps a Baron before the first auction."),
        Choice(FIRST_MOVE, "On one’s first move", "When you play by link, this saves a round of links."),
    ),
)

ABOUT = About(
    name="europe",
    title="Railways of Europe",
    blurb="Borrow, lay track across a continent, and haul goods further than your rivals can.",
    players=range(2, 6),
    usual_players=3,
    options=(TURN_ORDER, BARON_CHOICE),
    by_link={TURN_ORDER.key: WORST_IS_FIRST, BARON_CHOICE.key: FIRST_MOVE},
    total_tip=text.TOTAL_TIP,
)
