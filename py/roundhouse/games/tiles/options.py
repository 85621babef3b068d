"""What may be chosen before a game, and which choices go together."""

from roundhouse.core.errors import BadSetup
from roundhouse.core.options import Choice, Option, Options
from roundhouse.games.tiles.challenges import CHALLENGES

USUAL, MIXED, CORE, COUNTRYSIDE, NONE = "usual", "mixed", "core", "countryside", "none"

OPTIONS = (
    Option(
        "countryside",
        "Countryside",
        (
            Choice(True, "On", "Barns, Fences, Villages, and cows, sheep and pigs to put out to Pasture."),
            Choice(False, "Off", "The core game alone."),
        ),
    ),
    Option(
        "objectives",
        "Objectives",
        (
            Choice(USUAL, "Usual", "Three at random, at least one from Countryside if it is on."),
            Choice(MIXED, "Mixed", "Three at random, from both the core game and Countryside."),
            Choice(CORE, "Core", "Three of the seven in the core game."),
            Choice(COUNTRYSIDE, "Countryside", "Windmill, Vineyard and Hills."),
            Choice(NONE, "None", "A simpler first game."),
        ),
    ),
    Option(
        "challenge",
        "Solo Challenge",
        (
            Choice(NONE, "None", "Play for the score alone."),
            *(Choice(key, each.title, each.mission, players=1) for key, each in CHALLENGES.items()),
        ),
    ),
)


def check(players: int, options: Options) -> None:
    if not options["countryside"] and options["objectives"] in (MIXED, COUNTRYSIDE):
        raise BadSetup("Countryside Objectives need the Countryside expansion.")
    if options["challenge"] != NONE:
        if players > 1:
            raise BadSetup(f"A Challenge is for one player, not {players}.")
        if not options["countryside"]:
            raise BadSetup("The Challenges need the Countryside expansion.")
        if options["objectives"] not in (USUAL, NONE):
            raise BadSetup("A Challenge is played without Objectives.")
