"""The saved games on the start screen."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from roundhouse.core import saves
from roundhouse.core.errors import BadCode
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, hint, icon_button, player, warning
from roundhouse.core.words import count, listed
from roundhouse.web.intents import AskName, Delete, DeleteLobby, Do, Rename, Restore
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.backups import Merged
from roundhouse.web.storage.save import Save, is_trial, length
from roundhouse.web.storage.standing import Standing, standing
from roundhouse.web.storage.store import DAYS_KEPT, Deleted

Cover = Callable[[str], str | None]
LONGEST_NAME = 60
_MOST_LEADING = 4  # so that the three games stay near the top
_CALLS = {
    Standing.YOUR_MOVE: "Your move",
    Standing.JUST_ENDED: "See the end",
    Standing.PLAYED_HERE: "Continue",
}
_PRIVATE = "Keep a backup to yourself: whoever opens it can play your seats, and see their secrets."


class Entry(NamedTuple):
    """A saved game, or a room whose game has not begun, as the lists show it."""

    key: str  # the save's id, or the lobby's tag
    save: Save
    standing: Standing
    game: str = ""
    seats: Sequence[Seat] = ()
    invitation: str = ""  # of a lobby
    remark: str = ""  # something that is amiss
    is_trial: bool = False

    @property
    def is_lobby(self) -> bool:
        return bool(self.invitation)

    @property
    def address(self) -> str:
        return f"#{self.invitation}" if self.is_lobby else f"#saved/{self.key}"


def _ago(then: float) -> str:
    seconds = time.time() - then
    for unit, span in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if span <= seconds < then:
            return f" · {count(int(seconds // span), unit)} ago"
    return ""


def entry(save_id: str, save: Save) -> Entry:
    try:
        header, _ = saves.read(save.code)
    except BadCode as error:
        return Entry(save_id, save, Standing.SET_ASIDE, remark=str(error))
    now = standing(save, header.seats, header.steps)
    is_unsent = now is Standing.THEIR_MOVE and not save.room and 0 < length(save.sent) < header.steps
    remark = "The link with your move has not been sent." if is_unsent and save.here else ""
    return Entry(save_id, save, now, header.game, header.seats, remark=remark, is_trial=is_trial(header))


def _name(each: Entry) -> str:
    return each.save.name or each.save.title or ("A saved game" if each.game else "A damaged game")


def _summary(each: Entry, cover: Cover, *, mark: str = "", after: Child = None) -> Html:
    save, picture = each.save, each.game and cover(each.game)
    mark = "Taken back" if save.dead else "Trial copy" if each.is_trial else mark
    words = (
        h("h3", _name(each)),
        mark and h("span.mark", mark),
        bool(each.seats) and h("div.who", map(player, each.seats)),
        (each.game or each.is_lobby) and hint(save.progress, _ago(save.updated)),
        each.remark and h("p.bad", each.remark),
    )
    return h("a", picture and h("img", src=picture, alt=""), h("div.grow", words), after, href=each.address)


def _company(each: Entry) -> str:
    """What tells two games of one kind apart."""
    people = (
        seat.name for i, seat in enumerate(each.seats) if seat.is_person and i not in (each.save.here or ())
    )
    return "" if each.is_lobby or not (names := listed(people)) else f"with {names}"


def resume(entries: Sequence[Entry], cover: Cover) -> Child:
    """The games that wait for this player, the last that was played here, and those that wait for others."""
    last = next((each for each in entries if each.standing is Standing.PLAYED_HERE), None)
    calling = [each for each in entries if each.standing < Standing.PLAYED_HERE]
    ours = [*calling, *filter(None, [last])][:_MOST_LEADING]
    theirs = [each for each in entries if each.standing is Standing.THEIR_MOVE][: _MOST_LEADING - len(ours)]

    def leading(each: Entry) -> Html:
        is_first = each in calling or not calling
        call = h("span.button", _CALLS[each.standing], classes=is_first and "primary")
        return h("div.save", _summary(each, cover, after=call), classes=is_first and "calling")

    def waiting(each: Entry) -> Html:
        words = (
            h("b", _name(each)),
            (company := _company(each)) and h("span.company", company),
            h(
                "span",
                each.remark or (each.save.progress, _ago(each.save.updated)),
                tip="How far this game has come.",
            ),
        )
        return h("a.awaiting", words, href=each.address)

    if not ours and not theirs:
        return None
    others = h("button.link", f"All {len(entries)} saved games", type="button", data_page_do="saved")
    return (
        map(leading, ours),
        bool(theirs) and (h("h2", "Waiting for others"), map(waiting, theirs)),
        len(entries) > len(ours) + len(theirs) and others,
    )


def saved(entries: Sequence[Entry], cover: Cover, *, deleted: int, is_safe: bool) -> Child:
    to_deleted = deleted > 0 and button(f"Deleted games ({deleted})", Do.SHOW_DELETED)
    if not entries:
        return to_deleted or None

    def row(each: Entry) -> Html:
        mark = _CALLS[each.standing] if each.standing is Standing.YOUR_MOVE else ""
        return h(
            "div.save",
            _summary(each, cover, mark=mark),
            not each.is_lobby and icon_button("pencil", "Rename", AskName(each.key)),
            icon_button("bin", "Delete", DeleteLobby(each.key) if each.is_lobby else Delete(each.key)),
        )

    groups = {
        "Saved games": [each for each in entries if not each.save.over],
        "Finished games": [each for each in entries if each.save.over],
    }
    lists = ((h("h2", title), map(row, group)) for title, group in groups.items() if group)
    risk = (
        "Games are kept in this browser, which may clear them: Safari does after seven days without a visit. "
        "Add Roundhouse to your home screen, or keep a backup."
    )
    has_seats = any(each.save.secrets or each.save.room for each in entries)
    backup = button([icon("save"), "Export all games"], Do.EXPORT)
    return (
        lists,
        not is_safe and hint(risk),
        h("p.hint.row", backup, to_deleted),
        has_seats and hint(_PRIVATE),
    )


def deleted_games(deleted: Mapping[str, Deleted]) -> Sheet:
    def row(save_id: str) -> Html:
        save, left = Save.read(deleted[save_id].record), count(deleted[save_id].days_left, "day")
        words = h("b", save.name or save.title or "A damaged game"), hint(save.progress, f" · {left} left")
        return h("div.deleted", h("div.grow", words), button("Restore", Restore(save_id)))

    advice = hint(f"A deleted game is kept for {DAYS_KEPT} days.")
    forget = h(
        "details", h("summary", "Free their space now"), button("Delete them for good", Do.FORGET_DELETED)
    )
    return Sheet("Deleted games", h("div.stack", advice, map(row, deleted), forget))


def merged(result: Merged, other_seats: Sequence[str] = ()) -> Sheet:
    """`other_seats` are the backup’s, in rooms where this browser has a seat of its own."""
    kinds = {
        Outcome.NEW: "added",
        Outcome.FURTHER: "further on than here, and brought up to date",
        Outcome.OTHER_LINE: "played differently, and kept beside the one here",
        Outcome.ALREADY_HERE: "already here",
        None: "unreadable, and kept as found",
    }
    lines = [
        f"{count(result.games[kind], 'game')} {words}" for kind, words in kinds.items() if result.games[kind]
    ]
    if result.boards:
        lines.append(f"{count(result.boards, 'board')} added to the workshop")
    if result.results:
        lines.append(f"{count(result.results, 'result')} added to your record")
    if result.bests:
        lines.append(f"{count(result.bests, 'best result')} brought up to date")
    said = h("ul", (h("li", h("p", each)) for each in lines)) if lines else h("p", "It holds no games.")
    advice, close = (
        hint("Nothing here was shortened or dropped."),
        button("Close", Common.CLOSE, primary=True),
    )
    left = bool(other_seats) and warning(
        f"This browser keeps its own seat in each room. To play for {listed(dict.fromkeys(other_seats))}, "
        "open the backup in another browser."
    )
    theirs = result.stranger and (
        h(
            "p",
            "It also holds the record of ",
            h("bdi.name", result.stranger),
            ", which is kept out of yours.",
        ),
        h("div.row", button("That is me: merge the records", Do.MERGE_RECORD)),
    )
    return Sheet("Backup opened", h("div.stack", said, left, theirs, advice, h("div.row", close)))


def rooms_not_merged() -> Sheet:
    cause = (
        "Its rooms need a part of Roundhouse that could not be fetched. Go online, reload, and open it again."
    )
    return trouble(cause, title="Only some of the backup was opened")


def rename(save_id: str, save: Save) -> Sheet:
    box = h(
        "input.grow",
        name="name",
        value=save.name or save.title,
        maxlength=LONGEST_NAME,
        aria_label="Name",
        autofocus=True,
    )
    submit = h("button.button.primary", "Rename", type="submit")
    return Sheet("Rename this game", h("form.row", box, submit, data_form=Rename(save_id)))


def trouble(message: str, *remedies: Child, title: str = "This game cannot be opened") -> Sheet:
    advice = hint("Your saved games are untouched.")
    return Sheet(
        title, h("div.stack", h("p", message), advice, h("div.row", remedies, button("Close", Common.CLOSE)))
    )
