"""The page's own dialogs at the table: the menu, seats, sharing, and joining by link."""

from collections.abc import Iterable

from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, choice, hint, player, warning
from roundhouse.web import log
from roundhouse.web.sitting import ELSEWHERE, HERE, Sitting

# How long a move is shown for, against its usual time.
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.35, "instant": 0.0}
LONGEST_MESSAGE = 2_000


def places(levels: Iterable[str]) -> dict[str, str]:
    """Who a seat can be given to, and the words for each."""
    people = {HERE: "Person, here", ELSEWHERE: "Person, by link"}
    return people | {level: f"Computer, {level}" for level in levels if level != "random"}


def pace_buttons(pace: str) -> Html:
    buttons = (
        h(
            "button.button",
            name.title(),
            type="button",
            do=f"pace {name}",
            aria_pressed=str(name == pace).lower(),
        )
        for name in PACES
    )
    return h("div.segments", buttons, role="group", aria_label="Speed of the computer’s moves")


def menu(sitting: Sitting, levels: Iterable[str], pace: str) -> Sheet:
    match, offered = sitting.match, places(levels)

    def seating(seat: int) -> Html:
        now = sitting.place(seat)
        words = offered | {now: offered.get(now, f"Computer, {now}")}
        options = (h("option", label, value=value, selected=value == now) for value, label in words.items())
        return h("label.seating", player(match.seats[seat]), h("select", options, do=f"seat {seat}"))

    options = [
        f"{option.label}: {option.choices[option.values.index(match.options[option.key])].label}"
        for option in match.game.about.options
    ]
    body = h(
        "div.stack",
        h(
            "div.row",
            button([icon("book"), "Rules"], "rules"),
            button([icon("share"), "Share"], "open share"),
            button([icon("save"), "Picture"], "picture"),
            match.over and button("Final score", "open score"),
        ),
        h("h3.label", "Who plays each seat"),
        map(seating, range(len(match.seats))),
        h("h3.label", "Speed of the computer’s moves"),
        pace_buttons(pace),
        hint(". ".join(options)),
    )
    return Sheet(match.game.about.title, body)


def turn_line(sitting: Sitting) -> str:
    """The sentence that goes with a link."""
    return f"{sitting.match.game.about.title}: {sitting.save.progress}."


def share(sitting: Sitting, link: str, *, can_share: bool, picture: Child = None) -> Sheet:
    too_long = len(link) > LONGEST_MESSAGE
    body = h(
        "div.stack",
        h("p", turn_line(sitting)),
        h("textarea", link, id="link", readonly=True, rows=3, aria_label="Link to this game"),
        too_long
        and warning("This link is longer than some chat programs allow. If it is cut, send the file."),
        h(
            "div.row",
            can_share and button([icon("share"), "Send"], "send link", primary=True),
            button("Copy link", "copy link", primary=not can_share),
            button([icon("save"), "Save as a file"], "save file"),
        ),
        picture,
        hint("The whole game is in the link. It opens at this position, and is stored on no server."),
        h("div.row", button("Copy a link to play the same deal afresh", "copy deal")),
    )
    return Sheet("Share this game", body)


def join_in(sitting: Sitting) -> Sheet:
    match = sitting.match
    people = [i for i, seat in enumerate(match.seats) if seat.is_person]
    mine = (
        choice(
            h("span.grow", player(match.seats[i])),
            i == match.to_move and h("small", "to move"),
            do=f"sit {i}",
        )
        for i in people
    )
    everyone = choice("All of them: we share this screen", do=f"sit {' '.join(map(str, people))}")
    choices = h("div", mine, len(people) > 1 and everyone, choice("None: I only watch", do="sit"))
    return Sheet("Which seat is yours?", h("div.stack", h("p", turn_line(sitting)), choices))


def catch_up(sitting: Sitting, seen: int, news: str) -> Sheet:
    recent = max(seen + 1, len(sitting.match.steps) - log.RECENT)
    body = h(
        "div.stack",
        news and warning(news),
        h("div.log", log.since(sitting.match, recent)),
        h("div.row", button("To the board", "close", primary=True)),
    )
    return Sheet("Since you last looked", body)
