"""The saved games on the start screen."""

import time
from collections.abc import Callable, Mapping

from roundhouse.core import saves
from roundhouse.core.errors import BadCode
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, icon_button, player
from roundhouse.core.words import count
from roundhouse.web.intents import AskName, Delete, Do, Rename, Restore
from roundhouse.web.storage.arrivals import Outcome
from roundhouse.web.storage.backups import Merged
from roundhouse.web.storage.save import Save, is_trial
from roundhouse.web.storage.store import DAYS_KEPT, Deleted

Cover = Callable[[str], str | None]
LONGEST_NAME = 60


def _ago(then: float) -> str:
    seconds = time.time() - then
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if length <= seconds < then:
            return f" · {count(int(seconds // length), unit)} ago"
    return ""


def _summary(save_id: str, save: Save, cover: Cover, *after: Child) -> Html:
    try:
        header, _ = saves.read(save.code)
    except BadCode as error:
        picture, words = (
            None,
            join(h("h3", save.name or save.title or "A damaged game"), h("p.bad", str(error))),
        )
    else:
        picture = cover(header.game)
        mark = "Taken back" if save.dead else is_trial(header) and "Trial copy"
        words = join(
            h("h3", save.name or save.title or "A saved game"),
            mark and h("span.mark", mark),
            h("div.who", map(player, header.seats)),
            hint(save.progress, _ago(save.updated)),
        )
    return h(
        "a", picture and h("img", src=picture, alt=""), h("div.grow", words), after, href=f"#saved/{save_id}"
    )


def resume(all_saves: dict[str, Save], cover: Cover) -> Child:
    """The unfinished game that was played last."""
    others = h("button.link", f"All {len(all_saves)} saved games", type="button", data_page_do="saved")
    for save_id, save in all_saves.items():
        if not (save.over or save.dead):
            row = h("div.save", _summary(save_id, save, cover, h("span.button.primary", "Continue")))
            return row, len(all_saves) > 1 and others
    return None


def saved(all_saves: dict[str, Save], cover: Cover, *, deleted: int, is_safe: bool) -> Child:
    to_deleted = deleted > 0 and button(f"Deleted games ({deleted})", Do.SHOW_DELETED)
    if not all_saves:
        return to_deleted or None
    rows = (
        h(
            "div.save",
            _summary(save_id, save, cover),
            icon_button("pencil", "Rename", AskName(save_id)),
            icon_button("bin", "Delete", Delete(save_id)),
        )
        for save_id, save in all_saves.items()
    )
    risk = (
        "Games are kept in this browser, which may clear them: Safari does after seven days without a visit. "
        "Add Roundhouse to your home screen, or keep a backup."
    )
    backup = button([icon("save"), "Export all games"], Do.EXPORT)
    return h("h2", "Saved games"), rows, not is_safe and hint(risk), h("p.hint.row", backup, to_deleted)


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


def merged(result: Merged) -> Sheet:
    kinds = {
        Outcome.NEW: "new",
        Outcome.FURTHER: "further on than here, and brought up to date",
        Outcome.OTHER_LINE: "played differently, and kept beside the one here",
        Outcome.ALREADY_HERE: "already here",
        None: "unreadable, and kept as found",
    }
    lines = [
        f"{count(result.games[kind], 'game')} {words}" for kind, words in kinds.items() if result.games[kind]
    ]
    if result.bests:
        lines.append(f"{count(result.bests, 'best result')} better than here")
    said = h("ul", (h("li", each) for each in lines)) if lines else h("p", "It holds no games.")
    advice, close = (
        hint("Nothing here was shortened or dropped."),
        button("Close", Common.CLOSE, primary=True),
    )
    return Sheet("Backup opened", h("div.stack", said, advice, h("div.row", close)))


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
