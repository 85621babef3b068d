"""The record's list of games, and the sheets that open from it."""

from collections.abc import Iterable, Sequence

from roundhouse import games
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import LONGEST_NAME, PERSON
from roundhouse.core.widgets import button, hint, toggle
from roundhouse.core.words import count, ordinal, signed
from roundhouse.web.pages.record import words
from roundhouse.web.pages.record.intents import NameFriend, OwnSeat, RemoveEntry, RestoreEntry, ShowEntry
from roundhouse.web.play.ledger import Entry, Friend
from roundhouse.web.storage.record import NOBODY, Day

_DAILY = "Game of the day"
_FRIENDS = "Friends are known by name. To tell two of one name apart, change the name in their games."


def _marks(labels: Iterable[str]) -> Child:
    return (h("span.mark", label) for label in labels)


def _row(key: str, headline: Child, details: Iterable[str], marks: Iterable[str], figure: Child) -> Html:
    said = h("span.grow", headline, " ", _marks(marks), h("small", " · ".join(filter(None, details))))
    parts, tip = (said, h("span.result", figure), icon("next")), "See, correct or remove this entry."
    return h("button.played", parts, type="button", do=ShowEntry(key), tip=tip)


def game_row(entry: Entry, day: Day | None = None, *, titled: bool = False) -> Html:
    result, about = entry.result, games.rules(entry.result.game).about
    is_own = entry.seat != NOBODY
    headline = (
        h(
            "b",
            words.outcome(entry),
            classes=is_own and bool(entry.rivals) and entry.own.place == 1 and "good",
        ),
        " " if is_own and entry.rivals else " · ",
        words.company(entry, about),
    )
    details = about.title if titled else "", words.date(result.at), result.board_title, _DAILY if day else ""
    figure = is_own and (
        h("b", about.score_text(entry.own.score)),
        bool(entry.rating) and h("small", f"rating {signed(entry.change)}"),
    )
    marks = map(words.mark, entry.marks) if is_own else ["Not counted"]
    return _row(entry.key, headline, details, marks, figure)


def _day_result(day: Day) -> str:
    return day.words or f"Finished with {games.rules(day.game).about.score_text(day.score)}"


def day_row(key: str, day: Day) -> Html:
    applying = {"Hints": day.hints, "Retry": day.more.get("retry"), "Played later": not day.on_the_day}
    marks = [mark for mark, applies in applying.items() if applies]
    return _row(key, h("b", _day_result(day)), [words.day(day.date), _DAILY], marks, None)


def _ways_out(key: str, *more: Child, removed: bool) -> Html:
    change = (
        button("Put it back", RestoreEntry(key))
        if removed
        else button([icon("bin"), "Remove"], RemoveEntry(key), tip="Take a wrong entry out of your record.")
    )
    return h("div.row", change, more, button("Close", Common.CLOSE, primary=True))


def day_sheet(key: str, day: Day, *, removed: bool) -> Sheet:
    when = "on the day" if day.on_the_day else f"later, on {words.date(day.at)}"
    helped = count(day.hints, "hint") if day.hints else "no hints"
    again = h("a.button", "Go to that day", href=f"#daily/{day.game}/{day.date}")
    said = h("h3", _day_result(day)), hint(f"Played {when}, with {helped}.")
    return Sheet(
        f"{_DAILY}, {words.day(day.date)}", h("div.stack", said, _ways_out(key, again, removed=removed))
    )


def _finishers(entry: Entry) -> Html:
    seats, show = entry.result.seats, games.rules(entry.result.game).about.score_text

    def row(seat: int) -> Html:
        each = seats[seat]
        who = "you" if seat == entry.seat else each.kind != PERSON and f"computer, {each.kind}"
        return h(
            "tr",
            len(seats) > 1 and h("td", ordinal(each.place)),
            h("th", h("bdi", entry.names[seat]), " ", who and h("small", who), scope="row"),
            h("td", show(each.score)),
        )

    in_order = sorted(range(len(seats)), key=lambda seat: seats[seat].place)
    return h("table.finishers", h("tbody", map(row, in_order)), tip="Each player’s place and final score.")


def _whose(entry: Entry) -> Child:
    options = [*((entry.names[seat], seat) for seat in entry.result.here), ("I did not play", NOBODY)]
    buttons = (
        toggle(h("bdi", name), OwnSeat(entry.key, seat), on=seat == entry.seat) for name, seat in options
    )
    return h("h3.label", "Which player were you?"), h("div.row.whose", buttons)


def _friends_names(entry: Entry) -> Child:
    def form(seat: int, name: str) -> Html:
        label = f"Your name for {entry.result.seats[seat].name}"
        box = h("input.grow", name="name", value=name, maxlength=LONGEST_NAME, aria_label=label)
        submit = h("button.button", "Rename", type="submit")
        return h("form.row", box, submit, data_form=NameFriend(entry.key, seat), autocomplete="off")

    forms = [form(seat, entry.names[seat]) for seat in entry.friends]
    return bool(forms) and (h("h3.label", "Friends in this game"), forms, hint(_FRIENDS))


def game_sheet(entry: Entry, save_id: str) -> Sheet:
    """`save_id` is empty if its save is gone."""
    result, about = entry.result, games.rules(entry.result.game).about
    kind = words.company(entry, about) if result.challenge else words.way_to_play(result, about)
    rated = entry.rating and f"Your rating went to {entry.rating.value:.0f} ({signed(entry.change)})."
    body = h(
        "div.stack",
        h("h3", words.outcome(entry)),
        hint(" · ".join(filter(None, [words.date(result.at), result.board_title, kind]))),
        _finishers(entry),
        (said := rated or words.why_not_rated(entry)) and h("p", said),
        bool(result.at) and _whose(entry),
        entry.seat != NOBODY and _friends_names(entry),
        _ways_out(
            entry.key,
            save_id and h("a.button", "Open the game", href=f"#saved/{save_id}"),
            removed=entry.removed,
        ),
    )
    return Sheet(about.title, body)


def friend_sheet(friend: Friend) -> Sheet:
    known = (entry for entry in reversed(friend.entries) if entry.result.game in games.NAMES)
    played = h("div", (game_row(entry, titled=True) for entry in known))
    return Sheet(f"Games with {friend.name}", h("div.stack", played, hint(_FRIENDS)))


def removed_sheet(rows: Sequence[Html]) -> Sheet:
    advice = hint(
        "These count for nothing, here or on a device that opens your backup. Open one to put it back."
    )
    return Sheet("Removed entries", h("div.stack", advice, h("div", rows)))
