"""What may be chosen before a game, and which choices go together."""

from roundhouse.core.errors import BadSetup
from roundhouse.core.game import About
from roundhouse.core.options import Choice, Option, Options
from roundhouse.games.tiles import text
from roundhouse.games.tiles.rules.edition import FIRST

USUAL, MIXED, CORE, COUNTRYSIDE, NONE = "usual", "mixed", "core", "countryside", "none"

IN_TURN, TOGETHER = "in_turn", "together"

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
            *(Choice(key, each.title, each.mission, players=1) for key, each in FIRST.challenges.items()),
        ),
    ),
    Option(
        "order",
        "Building",
        (
            Choice(IN_TURN, "In turn", "Each player builds before the next takes a column."),
            Choice(TOGETHER, "Together", "Everyone takes a column first, and then all build at once."),
        ),
        added=True,
    ),
)
ABOUT = About(
    name="tiles",
    title="Railroad Tiles",
    blurb="Draft tiles and build a little landscape of highways, railways, Towns and Pastures.",
    players=range(1, 5),
    usual_players=2,
    options=OPTIONS,
    presets={"First game": {"countryside": False, "objectives": NONE}},
    total_tip=text.TOTAL_TIP,
    in_room={"order": TOGETHER},
)


def check(players: int, options: Options) -> None:
    if not options["countryside"] and options["objectives"] in (MIXED, COUNTRYSIDE):
        raise BadSetup(text.OBJECTIVES_NEED_COUNTRYSIDE)
    if options["challenge"] != NONE:
        if players > 1:
            raise BadSetup(text.challenge_not_solo(players))
        if not options["countryside"]:
            raise BadSetup(text.CHALLENGES_NEED_COUNTRYSIDE)
        if options["objectives"] not in (USUAL, NONE):
            raise BadSetup(text.CHALLENGE_WITH_OBJECTIVES)
