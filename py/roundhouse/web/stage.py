"""Showing a frame: the board, the panels and the dialogs that a game and a companion both have."""

from collections.abc import Callable, Sequence

from roundhouse.core.drawing import document
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.screen import Frame, Sheet, Tab
from roundhouse.core.widgets import hint
from roundhouse.web import browser
from roundhouse.web.browser import page

# A phone has no room for rows of a finger's height, so there the standings are one target, and open larger.
_ENLARGE = h(
    "button.enlarge",
    icon("fit"),
    type="button",
    do="standings",
    aria_label="Enlarge the standings",
    tip="See every player, and what each figure means.",
)


class Stage:
    def __init__(self, game: str, title: str, redraw: Callable[[], object]) -> None:
        self.game, self._redraw = game, redraw
        self.dialog: Callable[[], Sheet] | None = None  # the page's own, which covers the game's
        self._board = browser.Board(game)
        self._tab: str | None = None
        self._frame: Frame | None = None
        page.setTitle(f"{title} · Roundhouse")
        browser.put("title", title)
        browser.put("ticker")
        browser.put("advice")
        browser.put("lesson")

    def show(
        self, frame: Frame, more_tabs: Sequence[Tab] = (), tools: Child = None, history: Child = None
    ) -> None:
        self._frame = frame
        browser.put("status", frame.status)
        browser.put("tools", tools)
        browser.put("history", history)
        browser.put("standing", frame.standing, _ENLARGE)
        browser.put("prompt", frame.prompt)
        browser.put("buttons", frame.buttons)
        browser.put(
            "panel", self._panel([*more_tabs, *frame.tabs] if frame.log_first else [*frame.tabs, *more_tabs])
        )
        self._board.draw(frame.picture, frame.focus)
        browser.show_sheet(self.dialog() if self.dialog else frame.sheet)
        browser.when_idle(frame.ahead)

    def _panel(self, tabs: Sequence[Tab]) -> Child:
        if not tabs:
            return None
        current = next((tab for tab in tabs if tab.label == self._tab), tabs[0])
        buttons = (
            h(
                "button",
                tab.label,
                type="button",
                do=f"tab {tab.label}",
                aria_pressed=str(tab is current).lower(),
                tip=tab.tip,
            )
            for tab in tabs
        )
        back = h("button.to-board", "Board", type="button", do="tab", tip="Close this panel.")
        return (
            h("nav.tabs", buttons, back, classes=self._tab and "open", aria_label="Details"),
            h("div.tab", current.body(), id=f"tab-{current.label}", tabindex=0),
        )

    def _standings(self) -> Sheet:
        assert self._frame is not None
        advice = hint("Tap a figure to see what it means, or a name for more about that player.")
        return Sheet("Standings", h("div.stack.enlarged", self._frame.standing, advice))

    def close_tab(self) -> None:
        """On a small screen an open tab covers the board. Elsewhere it stays as it is."""
        if page.isCramped():
            self._tab = None

    def tap(self, intent: str) -> bool:
        """Deal with an intent if it is one of the stage's own."""
        verb, _, rest = intent.partition(" ")
        if self.dialog == self._standings and verb not in ("say", "close"):
            self.dialog = None
        if verb == "standings":
            self.dialog = self._standings
        elif verb == "say":
            browser.toast(rest)
        elif verb == "tab":
            self._tab = rest or None
        elif intent == "close" and self.dialog:
            self.dialog = None
        elif intent == "rules":
            browser.later(self._open_rules())
        elif intent == "picture":
            browser.later(self._save_picture())
        else:
            return False
        return True

    async def _open_rules(self) -> None:
        sheet = await rules_sheet(self.game)
        self.dialog = lambda: sheet
        self._redraw()

    async def _save_picture(self) -> None:
        assert self._frame is not None
        box, pieces = self._frame.picture
        backdrop = await page.fetchText(f"{self.game}/backdrop.svg")
        await page.savePicture(f"roundhouse-{self.game}.png", document(box, backdrop, *pieces.values()))


async def rules_sheet(game: str) -> Sheet:
    # The site build made this markup from the project's own rules page.
    rules, backdrop = await page.fetchText(f"{game}/rules.html"), await page.fetchText(f"{game}/backdrop.svg")
    # Its pictures share the board's backdrop, under names that the table's own copy does not have.
    for name_follows in (' id="', 'href="#', "url(#"):
        backdrop = backdrop.replace(name_follows, f"{name_follows}rules-")
    return Sheet("Rules", h("div.manual", Html(rules.replace("<!--backdrop-->", backdrop))))
