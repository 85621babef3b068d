"""What the new-game screen says about Rail Baron, and its options."""

from roundhouse.core.game import About
from roundhouse.core.options import Choice, Option
from roundhouse.core.words import money
from roundhouse.games.baron import text
from roundhouse.games.baron.rules.edition import ORIGINAL, SEATTLE

SWITCHES = ("destinations", "payoffs", "rules")


def _switch(key: str, label: str, seattle: str, original: str) -> Option:
    return Option(key, label, (Choice(SEATTLE, "Seattle", seattle), Choice(ORIGINAL, "Original", original)))


ABOUT = About(
    name="baron",
    title="Rail Baron",
    blurb="Ride across America, buy its railroads, and race home with a fortune. With the Seattle Rules.",
    players=range(2, 7),
    usual_players=4,
    options=(
        _switch(
            "destinations",
            "Destinations",
            "All seven regions come up about equally often.",
            "The 1977 chart: the Northeast and the big cities come up most.",
        ),
        _switch(
            "payoffs",
            "Payoffs",
            "By ruler: $500 a centimetre, in a straight line between the cities.",
            "By chart: about $10 a mile, by rail.",
        ),
        _switch(
            "rules",
            "Rule changes",
            "Your own lines are free, the bonus roll is two dice, and arriving cancels it.",
            "Your own lines cost $1,000, and the bonus roll is one die, even after arriving.",
        ),
        Option(
            "must_declare",
            "Must declare",
            (
                Choice(False, "Off", "You choose when to run for home, however rich you are."),
                Choice(True, "On", "Arrive with $250,000 ($125,000 in a short game) and you must declare."),
            ),
        ),
        Option(
            "short",
            "Length",
            (
                Choice(False, "Full", "Get home with $200,000. A rover play takes $50,000."),
                Choice(True, "Short", "Get home with $100,000. A rover play takes $25,000."),
            ),
        ),
    ),
    presets={"Seattle": dict.fromkeys(SWITCHES, SEATTLE), "Original": dict.fromkeys(SWITCHES, ORIGINAL)},
    score_text=money,
    total_tip=text.TOTAL_TIP,
)
