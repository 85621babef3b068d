"""The final score sheet."""

import math
from typing import Any

from roundhouse.core.drawing import badge, group, inline, pen
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.match import Match
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, player
from roundhouse.core.words import listed, ordinal
from roundhouse.web.intents import Do, Open
from roundhouse.web.pages import seals
from roundhouse.web.pages.dialogs import TIPS
from roundhouse.web.play.session import Session


def _laurels(colour: str) -> Html:
    leaves = [
        pen.path(
            "M0 0Q-9-9-3-21Q5-10 0 0ZM0 0Q11-4 13-16Q1-12 0 0Z",
            transform=f"translate({44 * math.cos(angle):.1f} {44 * math.sin(angle):.1f}) "
            f"rotate({math.degrees(angle) + 180:.0f})",
        )
        for angle in (math.radians(100 + 21 * leaf) for leaf in range(7))
    ]
    branches = (group(leaves, fill="#c39a3c", transform=f"scale({side} 1)") for side in (1, -1))
    return inline(Box(-66, -56, 132, 114), *branches, badge(colour, radius=27))


def table(match: Match[Any, Any]) -> Html:
    game, seats, view = match.game, match.seats, match.view(None)
    show, places, totals = game.about.score_text, match.places(), match.scores()
    order = sorted(range(len(seats)), key=places.__getitem__)
    alone, sheet = len(seats) == 1, game.sheet(view)

    def row(label: str, tip: str, cells: Child) -> Html:
        return h("tr", h("th", label, scope="row"), cells, tip=tip or None, tabindex=0 if tip else None)

    def cell(tag: str, seat: int, *content: Any) -> Html:
        return h(tag, content, classes=not alone and places[seat] == 1 and "won")

    # On a phone, the foot of a long sheet is out of sight.
    results = [
        h("small", "Total" if alone else ordinal(place), " ", h("b", show(total)))
        for place, total in zip(places, totals, strict=True)
    ]
    head = (cell("th", i, player(seats[i]), results[i]) for i in order)
    rows = (
        row(
            line.label,
            line.tip,
            (cell("td", i, show(line.values[i]), line.notes and h("small", line.notes[i])) for i in order),
        )
        for line in sheet
    )
    width = len(seats) * max(len(show(total)) for total in totals)  # in characters, for the type to fit
    table = h(
        "table.scores",
        h(
            "thead",
            h("tr", h("td"), head, tip=None if alone else "The players, in the order that they finished."),
        ),
        h("tbody", rows),
        h("tfoot", row("Total", game.about.total_tip, (cell("td", i, show(totals[i])) for i in order))),
    )

    # Three columns or more are too narrow on a phone. There each player has a row, which opens.
    def entry(seat: int) -> Html:
        lines = (
            row(
                line.label,
                line.tip,
                h("td", show(line.values[seat]), line.notes and h("small", line.notes[seat])),
            )
            for line in sheet
        )
        total = (
            h("small", ordinal(places[seat])),
            player(seats[seat]),
            h("b", show(totals[seat])),
            icon("next"),
        )
        return h(
            "details", h("summary", total, classes=places[seat] == 1 and "won"), h("table", h("tbody", lines))
        )

    by_player = len(seats) > 2 and h("div.by-player", map(entry, order))
    return h("div.fitted", by_player, table, style=f"--characters:{width}")


def verdict(match: Match[Any, Any]) -> str:
    winners = listed(match.names[seat] for seat in match.winners)
    return f"{winners} {'wins' if len(match.winners) == 1 else 'share the win'}"


def sheet(session: Session, ending: Html, rematch: str = "") -> Sheet:
    """`rematch` is the label of that button, once someone has asked for one."""
    from roundhouse.web.pages.record import summary

    match = session.match
    alone = len(match.seats) == 1
    tie_break = "" if alone else match.game.tie_break(match.view(None))
    body = h(
        "div.stack",
        not alone
        and h(
            "div.winner",
            _laurels(match.seats[match.winners[0]].colour),
            h("h3", verdict(match)),
            hint(tie_break),
        ),
        ending,
        summary.line(session),
        table(match),
        seals.verdict(match),
        h(
            "div.row.onward",
            button(
                rematch or ("Play again" if alone else "Rematch"),
                Do.REMATCH,
                primary=True,
                tip="The same seats and options, with a new deal.",
            ),
            button("Review", Do.REVIEW, tip="How the game was won, and the costliest moves."),
            button("Board", Common.CLOSE, tip="Look at the final position."),
            button("Share", Open.SHARE, tip=TIPS["Share"]),
        ),
    )
    return Sheet("Final score", body)
