"""The page's own dialogs at the table: the menu, seats, sharing, and joining by link."""

from functools import cache

from roundhouse.core.guide import LEARNER
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.options import in_words
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import ELSEWHERE, places
from roundhouse.core.widgets import button, choice, hint, player, toggle, warning
from roundhouse.web.bridge import Page
from roundhouse.web.intents import Do, GiveSeat, Open, SetLessons, SetPace, SetSound, Sit
from roundhouse.web.pages import log
from roundhouse.web.play import lessons
from roundhouse.web.play.session import Session
from roundhouse.web.storage.settings import PACES, Settings

_LATELY = 12  # moves
_PACE_TIPS = {
    "slow": "Linger over each of the computer’s moves.",
    "normal": "Show the computer’s moves at their usual speed.",
    "fast": "Show the computer’s moves briefly.",
    "instant": "Do not wait to show the computer’s moves. The log has them all.",
}
_REVIVE = "If everyone agrees. The other line then counts as taken back."
_OPEN_SEATS = "Take only your own seat: you will see its secrets."
_SEALED_SEATS = "With your first move the seat is sealed to this device, and nobody else can see its secrets."
TIPS = {
    "Rules": "How to play, with a summary first.",
    "Share": "Send this game as a link, a QR code or a file.",
    "History": "Step through the moves so far, or play on from any of them.",
    "Picture": "Save the board as a picture.",
}


@cache
def pace_buttons(pace: str) -> Html:
    buttons = (toggle(name.title(), SetPace(name), on=name == pace, tip=_PACE_TIPS[name]) for name in PACES)
    return h("div.segments", buttons, role="group", aria_label="Speed of the computer’s moves")


def _can_teach(session: Session) -> bool:
    """Whether this is a guided first game whose lessons have been ended."""
    save = session.save
    if save.guided or save.learnt or save.over or session.is_trial or LEARNER not in session.here:
        return False
    return lessons.is_first_game(session.match)


def seats(page: Page, session: Session, *, unlocked: bool = False) -> Child:
    match, offered = session.match, places(page.levels(session.match.game.about.name).split())

    def seating(seat: int) -> Html:
        now = session.place(seat)
        # Taking a seat opens its secrets, so that comes after a warning.
        if now == ELSEWHERE and not unlocked:
            return h("div.seating", player(match.seats[seat]), button("Plays by link", Open.SEATS))
        words = offered | {now: offered.get(now, f"Computer, {now}")}
        options = (h("option", label, value=value, selected=value == now) for value, label in words.items())
        chooser = h("select", options, do=GiveSeat(seat), aria_label=f"Who plays {match.names[seat]}")
        return h("div.seating", player(match.seats[seat]), chooser)

    cost = "the log will tell everyone" if match.is_sealed else "you will see their secrets"
    return (
        unlocked and warning(f"Take over someone else’s seat only if they agree: {cost}."),
        map(seating, range(len(match.seats))),
        not unlocked
        and not all(seat.is_person for seat in match.seats)
        and hint("Whoever takes a seat sees its secrets."),
    )


def menu(session: Session, settings: Settings, seating: Child) -> Sheet:
    match = session.match
    options = in_words(match.game.about.options, match.options, len(match.seats), match.game.board_title)
    body = h(
        "div.stack",
        h(
            "div.menu",
            button([icon("book"), "Rules"], Common.RULES, tip=TIPS["Rules"]),
            button([icon("share"), "Share"], Open.SHARE, tip=TIPS["Share"]),
            button([icon("undo"), "History"], Do.REVIEW, tip=TIPS["History"]),
            button([icon("save"), "Picture"], Common.PICTURE, tip=TIPS["Picture"]),
            button(
                "Words and keys",
                Open.WORDS,
                tip="The board as text, moves to pick or type, and the shortcuts.",
            ),
            button("Sound is on" if settings.sound else "Sound is off", SetSound(not settings.sound)),
            match.over and button("Final score", Open.SCORE),
            _can_teach(session) and button("Resume the lessons", SetLessons(True)),
            session.save.dead and button("Play this line after all", Do.REVIVE, tip=_REVIVE),
        ),
        h("h3.label", "Who plays each seat"),
        seating,
        h("h3.label", "Speed of the computer’s moves"),
        pace_buttons(settings.pace),
        hint(". ".join(options)),
    )
    return Sheet(match.game.about.title, body)


def join_in(session: Session) -> Sheet:
    match = session.match
    people = [i for i, seat in enumerate(match.seats) if seat.is_person]
    locked = match.locked_seats
    mine = (
        choice(
            h("span.grow", player(match.seats[i])),
            i == match.to_move and h("small", "to move"),
            i in locked and h("small", icon("lock"), " taken"),
            do=Sit((i,)),
        )
        for i in people
    )
    everyone = choice("All of them: we share this screen", do=Sit(tuple(people)))
    choices = h(
        "div", mine, len(people) > 1 and not locked and everyone, choice("None: I only watch", do=Sit(()))
    )
    lately = h("div.log", log.of_steps(session, match.steps[-_LATELY:]))
    return Sheet(
        "Which seat is yours?",
        h(
            "div.stack",
            h("p", session.headline),
            choices,
            len(people) > 1 and hint(_SEALED_SEATS if match.is_sealed else _OPEN_SEATS),
            h("h3.label", "Lately"),
            lately,
        ),
    )


def already_sent() -> Sheet:
    words = (
        "A link with this move in it may be with the others already. If you take the move back, "
        "that link is dead, with any move made from it, and you must send a new one. "
        "In a sealed game, anyone who has answered the move will refuse the new link."
    )
    answers = button("Keep the move", Common.CLOSE, primary=True), button("Take it back", Do.WITHDRAW)
    return Sheet("This move has been sent", h("div.stack", h("p", words), h("div.row", answers)))


def catch_up(session: Session, seen: int, news: str) -> Sheet:
    recent = max(seen + 1, len(session.match.steps) - 3 * log.RECENT)
    body = h(
        "div.stack",
        news and warning(news),
        h("div.log", log.since(session, recent)),
        h("div.row", button("To the board", Common.CLOSE, primary=True)),
    )
    return Sheet("Since you last looked", body)
