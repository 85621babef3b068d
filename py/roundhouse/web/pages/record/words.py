"""An entry of the record in words."""

import time

from roundhouse.core.game import About
from roundhouse.core.seats import PERSON
from roundhouse.core.words import count, listed, ordinal
from roundhouse.web.play.ledger import Entry, level_order
from roundhouse.web.storage.record import NOBODY, Mark, Result

# For each mark, its label and what it means.
_MARKS: dict[str, tuple[str, str]] = {
    Mark.HINTS: ("Hints", "you asked for a hint"),
    Mark.LESSONS: ("Lessons", "it was a guided game"),
    Mark.TRIAL: ("Trial copy", "it was a trial copy"),
    Mark.HANDOVER: ("Seat handed over", "a seat was handed to or from the computer"),
    Mark.ELSEWHERE: ("Played elsewhere", "some of it was played on another device"),
    Mark.MENDED: ("Mended", "it went on from a damaged save"),
    Mark.HANDICAP: ("Handicap", "it had a handicap"),
    Mark.EARLY: ("Carried over", "it was begun before hints were noted"),
    Mark.SAME_DEAL: ("Same deal", "you had played that deal before"),
}
_LATER_MARK = "Marked", "a newer release has marked it"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def mark(name: str) -> str:
    return _MARKS.get(name, _LATER_MARK)[0]


def day(iso_date: str) -> str:
    year, month, number = map(int, iso_date.split("-"))
    return f"{number} {_MONTHS[(month - 1) % 12]} {year}"


def date(at: float) -> str:
    return day(time.strftime("%Y-%m-%d", time.localtime(at))) if at else "Earlier"


def challenges(about: About) -> dict[str, str]:
    """Each solo Challenge's title, by its key."""
    offered = (choice for option in about.options if option.key == "challenge" for choice in option.choices)
    return {str(choice.value): choice.label for choice in offered if choice.players == 1}


def way_to_play(result: Result, about: About) -> str:
    """What makes its score unlike those of other games for as many players: a preset, or house rules."""
    chosen = dict(rule.partition("=")[::2] for rule in result.rules)
    options = {o.key: chosen.get(o.key, str(o.values[0]).lower()) for o in about.options}
    fitting = [
        name
        for name, preset in about.presets.items()
        if all(options[key] == str(value).lower() for key, value in preset.items())
    ]
    preset = max(fitting, key=lambda name: len(about.presets[name]), default="")
    is_house = any(option.house_rule and option.key in chosen for option in about.options)
    table = "Solo" if len(result.seats) == 1 else f"{len(result.seats)} players"
    return ", ".join(filter(None, [table, preset, "house rules" if is_house else ""]))


def outcome(entry: Entry) -> str:
    seats = entry.result.seats
    if entry.seat == NOBODY:
        winners = (name for name, each in zip(entry.names, seats, strict=True) if each.place == 1)
        return f"{'Won' if len(seats) > 1 else 'Played'} by {listed(winners)}"
    if len(seats) == 1:
        stars = count(entry.result.stars, "star") if entry.result.stars else "No stars"
        return "Mission failed" if entry.result.failed else stars if entry.result.challenge else "Finished"
    if entry.own.place == 1:
        return "Shared the win" if any(rival.place == 1 for rival in entry.rivals) else "Won"
    return "Lost" if len(seats) == 2 else f"{ordinal(entry.own.place)} of {len(seats)}"


def computers(kinds: list[str]) -> list[str]:
    """Such as "hard" and "2 normal"."""
    levels = sorted({*kinds} - {PERSON}, key=level_order, reverse=True)
    return [f"{kinds.count(level)} {level}" if kinds.count(level) > 1 else level for level in levels]


def company(entry: Entry, about: About) -> str:
    result = entry.result
    if len(result.seats) == 1:
        return challenges(about).get(result.challenge, "Solo")
    rivals = listed([*entry.friends.values(), *computers([rival.kind for rival in entry.rivals])])
    return rivals if entry.seat == NOBODY else f"against {rivals}"


def why_not_rated(entry: Entry) -> str:
    """A sentence, or nothing if it is rated or is a game alone with no mark."""
    if entry.removed:
        return "You have removed this game from your record."
    if entry.seat == NOBODY:
        return "Not counted: no seat in it is known to be yours."
    if entry.marks:
        reasons = listed(_MARKS.get(each, _LATER_MARK)[1] for each in entry.marks)
        return f"{'Marked, and not' if entry.is_marked else 'Not'} rated: {reasons}."
    if entry.rating or not entry.rivals:
        return ""
    if entry.level:
        return "Not rated: the computer played at a level that has no rating."
    return "A game with friends counts in your table against them, and is not rated."
