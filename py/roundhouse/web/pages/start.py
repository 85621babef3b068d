"""The saved games on the start screen."""

import time
from collections.abc import Callable

from roundhouse.core import saves
from roundhouse.core.errors import BadCode
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, icon_button, player
from roundhouse.core.words import count
from roundhouse.web.intents import AskName, Delete, Do, Rename
from roundhouse.web.storage.store import Save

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
        words = join(
            h("h3", save.name or save.title or "A saved game"),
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
        if not save.over:
            row = h("div.save", _summary(save_id, save, cover, h("span.button.primary", "Continue")))
            return row, len(all_saves) > 1 and others
    return None


def saved(all_saves: dict[str, Save], cover: Cover, *, is_safe: bool) -> Child:
    if not all_saves:
        return None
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
    return h("h2", "Saved games"), rows, not is_safe and hint(risk), h("p.hint", backup)


def rename(save_id: str, save: Save) -> Sheet:
    box = h(
        "input.grow", name="name", value=save.name or save.title, maxlength=LONGEST_NAME, aria_label="Name"
    )
    submit = h("button.button.primary", "Rename", type="submit")
    return Sheet("Rename this game", h("form.row", box, submit, data_form=Rename(save_id)))


def trouble(message: str, *remedies: Child, title: str = "This game cannot be opened") -> Sheet:
    advice = hint("Your saved games are untouched.")
    return Sheet(
        title, h("div.stack", h("p", message), advice, h("div.row", remedies, button("Close", Common.CLOSE)))
    )
