"""What is chosen before the game starts."""

from roundhouse.core.game import About
from roundhouse.core.options import Choice, Option
from roundhouse.core.words import money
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

SHORTER, LONGER = "shorter", "longer"
LENGTH = Option(
    "length",
    "Length",
    (
        Choice("usual", "Usual", "The game ends at the board’s own number of empty cities."),
        Choice(SHORTER, "Shorter", "The game ends with a third fewer cities empty."),
        Choice(LONGER, "Longer", "The game ends with a third more cities empty."),
    ),
    added=True,
    house_rule=True,
)
NO_BARONS = Option(
    "no_barons",
    "Barons",
    (
        Choice(False, "With", "Everyone has a secret goal."),
        Choice(True, "Without", "Nobody has a secret goal."),
    ),
    added=True,
    house_rule=True,
)
NO_CARDS = Option(
    "no_cards",
    "Cards",
    (
        Choice(False, "With", "There are cards to take, and goals to win."),
        Choice(True, "Without", "There are no cards to take, and no goals to win."),
    ),
    added=True,
    house_rule=True,
)
_PLAYERS = range(2, 6)
_EXTRA_CASH = (
    Choice("0", "None"),
    *(Choice(str(dollars), money(dollars)) for dollars in (5_000, 10_000, 15_000, 20_000)),
)
HANDICAPS = tuple(
    Option(
        f"cash_{seat + 1}",
        f"Extra cash for player {seat + 1}",
        _EXTRA_CASH,
        added=True,
        house_rule=True,
        seat=seat,
    )
    for seat in range(_PLAYERS[-1])
)

ABOUT = About(
    name="europe",
    title="Railways of Europe",
    blurb="Borrow, lay track across a continent, and haul goods further than your rivals can.",
    players=_PLAYERS,
    usual_players=3,
    options=(TURN_ORDER, BARON_CHOICE, LENGTH, NO_BARONS, NO_CARDS, *HANDICAPS),
    by_link={TURN_ORDER.key: WORST_IS_FIRST, BARON_CHOICE.key: FIRST_MOVE},
    total_tip=text.TOTAL_TIP,
)
