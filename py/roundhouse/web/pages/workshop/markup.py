"""The workshop's frame, its list of boards, and the dialog that shares one."""

from collections.abc import Mapping

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.listing import Listing
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, icon_button, warning
from roundhouse.core.workshop import LAYERS
from roundhouse.web.intents import Do
from roundhouse.web.pages.sharing import LONGEST_MESSAGE
from roundhouse.web.pages.workshop.intents import DeleteBoard, NewBoard, OnBoard, RestoreBoard
from roundhouse.web.storage.boards import GAME
from roundhouse.web.storage.store import DAYS_KEPT

_KEYS = (
    "Arrow keys choose a hex, and Space uses the tool there. Shift with an arrow paints, or moves a city. "
    "For a ridge, comma and full stop choose the side."
)
_ZOOMS = {
    "plus": ("in", "Zoom in", "+ ="),
    "minus": ("out", "Zoom out", "-"),
    "fit": ("fit", "Whole board", "0"),
}
_CORNERS = ("First", "Second", "Third", "Fourth")


def _easel() -> Html:
    layers = {name: h("svg", id=f"easel-{name}", aria_hidden="true") for name in (*LAYERS, "wet")}
    under = layers.pop("ground"), layers.pop("fresh"), h("div", h("img", alt=""), id="easel-photo")
    pins = (
        h("button.pin", type="button", aria_label=f"{each} corner: drag it, or use the arrows")
        for each in _CORNERS
    )
    zooms = (
        h("button.icon", icon(name), type="button", data_zoom=way, aria_label=label, aria_keyshortcuts=keys)
        for name, (way, label, keys) in _ZOOMS.items()
    )
    strength = h("input", type="range", min=0, max=100, value=60, data_photo="strength")
    return h(
        "section",
        h(
            "div",
            h("div.sheet", under, layers.values(), id="easel-sheet"),
            h(
                "div.sheet",
                h("img", alt=""),
                h("svg", h("path"), aria_hidden="true"),
                pins,
                id="easel-lining",
            ),
            id="easel-view",
            tabindex=0,
            role="application",
            aria_label="Board",
            aria_describedby="easel-keys",
        ),
        h("p", h("b", id="easel-place", role="status"), " ", _KEYS, id="easel-keys"),
        h("label", "Photo", strength, id="easel-strength"),
        h("div", zooms, id="easel-zoom", data_repeats=True),
        id="easel",
    )


def skeleton() -> Html:
    bar = h(
        "header",
        h("a.icon", icon("previous"), href="#workshop", aria_label="All boards", tip="This one is saved."),
        h("h1", id="workshop-title", dir="auto"),
        h("div", id="workshop-history"),
        icon_button("share", "Share", OnBoard.SHARE_BOARD),
        button("Play", OnBoard.PLAY_ON_BOARD),
    )
    editor = (
        bar,
        _easel(),
        h("div", id="workshop-problems", role="status"),
        h("nav", id="workshop-tabs", aria_label="Parts of the board"),
        h("div", id="workshop-panel"),
    )
    return join(h("div", id="workshop-list"), h("div", editor, id="workshop-editor"))


def _words(listing: Listing) -> Html:
    return join(listing.picture(), h("div.grow", h("h3", h("bdi", listing.title)), hint(listing.players)))


def _own(board_id: str, listing: Listing) -> Html:
    return h(
        "div.save",
        h("a", _words(listing), href=f"#workshop/{board_id}"),
        icon_button("cards", f"Make a copy of {listing.title}", NewBoard(board_id, listing.title)),
        icon_button("bin", f"Delete {listing.title}", DeleteBoard(board_id)),
    )


def _start(source: str, listing: Listing, label: str) -> Html:
    return h("button.button", listing.picture(), label, type="button", do=NewBoard(source, listing.title))


def listed(
    built_in: Mapping[str, Listing], own: Mapping[str, Listing], deleted: Mapping[str, Listing]
) -> Child:
    starts = (_start(name, each, f"Start from {each.title}") for name, each in built_in.items())
    gone = (
        h("div.save", h("div", _words(each)), button("Restore", RestoreBoard(board_id)))
        for board_id, each in deleted.items()
    )
    return (
        h(
            "header",
            h("a.icon", icon("home"), href="#", aria_label="All games"),
            h("h1", "Workshop"),
            h("p", "Draw a board for Railways of Europe, or trace the one in your box."),
        ),
        bool(own) and h("section", h("h2", "Your boards"), (_own(*each) for each in own.items())),
        h("h2", "A new board"),
        h("div.starts", _start("", Listing("", "", 0), "Start with open sea"), starts),
        h(
            "div.row",
            h("label.button", h("input.unseen", type="file", multiple=True), "Open a board’s file"),
            bool(own) and button([icon("save"), "Export a backup"], Do.EXPORT),
            h("a.button", "New game", href=f"#new/{GAME}"),
        ),
        bool(deleted)
        and h("details", h("summary", f"Deleted boards ({len(deleted)}), kept for {DAYS_KEPT} days"), gone),
    )


def sharing(listing: Listing, link: str, *, can_send: bool) -> Sheet:
    too_long = len(link) > LONGEST_MESSAGE
    body = h(
        "div.stack",
        h("textarea", link, id="link", readonly=True, rows=2, aria_label="Link to this board"),
        too_long and warning("This link is longer than many chat programs allow. Send the file instead."),
        not listing.most_players and warning("It can be sent as it is, but cannot be played on yet."),
        h(
            "div.row",
            can_send and button([icon("share"), "Send"], OnBoard.SEND_BOARD, primary=not too_long),
            button("Copy link", OnBoard.COPY_BOARD, primary=not can_send and not too_long),
            button([icon("save"), "Save as a file"], OnBoard.SAVE_BOARD, primary=too_long),
        ),
        hint("The whole board is in the link, as it is now. The file is plain text, which you can edit."),
    )
    return Sheet(f"Share {listing.title}", body)
