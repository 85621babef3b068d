"""What the new-game screen says about Rail Baron, and its options."""

from roundhouse.core.game import About
from roundhouse.core.options import Choice, Option
from roundhouse.core.words import money
from roundhouse.games.baron import text
from roundhouse.games.baron.rules.edition import FIRST, ORIGINAL, SEATTLE, Edition

SWITCHES = ("destinations", "payoffs", "rules")


def _switch(key: str, label: str, seattle: str, original: str) -> Option:
    return Option(key, label, (Choice(SEATTLE, "Seattle", seattle), Choice(ORIGINAL, "Original", original)))


def about(edition: Edition) -> About:
    say = text.figures(edition)
    return About(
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
                f"By ruler: {say['dollars_per_cm']} a centimetre, in a straight line between the cities.",
                f"By chart: about {say['dollars_a_mile']} a mile, by rail.",
            ),
            _switch(
                "rules",
                "Rule changes",
                "Your own lines are free, the bonus roll is two dice, and arriving cancels it.",
                f"Your own lines cost {say['bank_fee']}, and the bonus roll is one die, even after arriving.",
            ),
            Option(
                "must_declare",
                "Must declare",
                (
                    Choice(False, "Off", "You choose when to run for home, however rich you are."),
                    Choice(
                        True,
                        "On",
                        f"Arrive with {say['must_declare_at']} ({say['short_must_declare_at']} in a short"
                        " game) and you must declare.",
                    ),
                ),
            ),
            Option(
                "short",
                "Length",
                (
                    Choice(
                        False,
                        "Full",
                        f"Get home with {say['goal']}. A rover play takes {say['rover_prize']}.",
                    ),
                    Choice(
                        True,
                        "Short",
                        f"Get home with {say['short_goal']}. A rover play takes {say['short_rover_prize']}.",
                    ),
                ),
            ),
        ),
        presets={"Seattle": dict.fromkeys(SWITCHES, SEATTLE), "Original": dict.fromkeys(SWITCHES, ORIGINAL)},
        score_text=money,
        total_tip=text.TOTAL_TIP,
    )


ABOUT = about(FIRST)
