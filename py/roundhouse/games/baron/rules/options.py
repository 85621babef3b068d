"""What the new-game screen says about Rail Baron, and its options."""

from dataclasses import replace

from roundhouse.core.game import About
from roundhouse.core.options import Choice, Option, Options
from roundhouse.core.words import money
from roundhouse.games.baron import text
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.rules.edition import ORIGINAL, SEATTLE, SECOND, Edition, Rules

SWITCHES = ("destinations", "payoffs", "rules")
_SMALL_TABLE = 3
_NOT_OFFERED = "short", "own_dice"  # the one is retired, and the other is for the game of the day


def _switch(key: str, label: str, seattle: str, original: str) -> Option:
    return Option(key, label, (Choice(SEATTLE, "Seattle", seattle), Choice(ORIGINAL, "Original", original)))


def _added(key: str, label: str, off: str, on: str) -> Option:
    return Option(key, label, (Choice(False, "Off", off), Choice(True, "On", on)), added=True)


def rules_for(edition: Edition, players: int, options: Options) -> Rules:
    rules = Rules(
        edition=edition,
        chart=edition.charts[str(options["destinations"])],
        ruler=options["payoffs"] == SEATTLE,
        seattle=options["rules"] == SEATTLE,
        must_declare=bool(options["must_declare"]),
        short=bool(options["short"]),
    )
    if (extras := edition.extras) is None:
        return rules
    groups = tuple(tuple(railroad_coded(edition.board, code) for code in group) for group in extras.groups)
    by_net_worth = options["net_worth"] or options["quick"]
    secret_cash = extras.secret_cash_by_net_worth if by_net_worth else extras.secret_cash
    return replace(
        rules,
        groups=groups if options["groups"] else (),
        superchief_price=extras.superchief_prices[players] if options["cheap_superchief"] else None,
        net_worth_goal=extras.net_worth_goals[players] if options["net_worth"] else None,
        secret_cash=secret_cash if options["secret_cash"] else None,
        home_swap=bool(options["home_swap"]),
        quick=extras.quick[players] if options["quick"] else None,
        own_dice=bool(options["own_dice"]),
    )


def about(edition: Edition) -> About:
    first = _first_about(edition)
    if edition.extras is None:
        return first
    say, seattle = text.figures(edition), first.presets["Seattle"]
    added = (
        _added(
            "highest_first",
            "Highest roll starts",
            "The first seat starts.",
            "Everyone rolls two dice, and the highest starts.",
        ),
        _added(
            "groups",
            "Groups of railroads",
            "One railroad a purchase.",
            "Six groups, such as the PA, NYC and NYNH&H, can each be bought as one purchase.",
        ),
        _added(
            "cheap_superchief",
            "Cheaper Superchief",
            f"It costs {say['superchief_price']}.",
            f"It costs {say['superchief_4']} with four players, {say['superchief_5']} with five,"
            f" and {say['superchief_6']} with six.",
        ),
        _added(
            "net_worth",
            "Win on net worth",
            "Only cash counts towards the goal.",
            f"Railroads and trains count too. The goal is from {say['net_worth_3']} with two or"
            f" three players to {say['net_worth_6']} with six.",
        ),
        _added(
            "secret_cash",
            "Secret cash",
            "Everyone's cash is shown.",
            f"Cash is not shown up to {say['secret_cash']} ({say['secret_by_worth']} by net"
            " worth), though it can be counted from the moves.",
        ),
        _added(
            "home_swap",
            "Home swapping",
            "Home is the city first rolled.",
            "As in tournaments: before your first move, you may swap home and destination.",
        ),
        _added(
            "quick",
            "Quick game",
            "The full game.",
            "Ours: start with a Superchief, draft railroads, and race to a net worth.",
        ),
        _added(
            "own_dice",
            "Own dice",
            "Everyone rolls from one run of dice.",
            "Ours: on one deal, each seat gets the same rolls whatever anyone chooses.",
        ),
    )
    return replace(
        first,
        options=tuple(
            replace(each, offered=each.key not in _NOT_OFFERED) for each in (*first.options, *added)
        ),
        presets={
            "Quick": {**seattle, "quick": True},
            "Net worth": {**seattle, "net_worth": True, "groups": True},
            **first.presets,
        },
        preset_lines={
            "Quick": "Ours, for about 15 minutes: draft railroads, then race to a net worth.",
            "Net worth": (
                "Seattle, with net worth and groups. Best for two or three, who buy few railroads if"
                " only cash counts."
            ),
            "Seattle": (
                f"The Seattle Rules as posted: bring home {say['goal']} in cash. Best for four or more."
            ),
            "Original": "The 1977 game: slower, and busiest in the Northeast.",
        },
        preset_for={
            players: "Net worth" if players <= _SMALL_TABLE else "Seattle" for players in first.players
        },
        on_page=dict.fromkeys(("must_declare", "short", *(each.key for each in added)), False)
        | {"highest_first": True},
    )


def _first_about(edition: Edition) -> About:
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


ABOUT = about(SECOND)
