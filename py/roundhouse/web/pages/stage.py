"""Showing a frame: the board, the panels and the dialogs that a game and a companion both have."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from roundhouse import games
from roundhouse.core.cache import Cache
from roundhouse.core.drawing import document
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h
from roundhouse.core.icons import icon
from roundhouse.core.intents import Common, Intent, Say, ShowTab
from roundhouse.core.match import Match
from roundhouse.core.screen import Frame, Picture, Sheet, Tab
from roundhouse.core.widgets import hint
from roundhouse.web.bridge import Browser, Page
from roundhouse.web.intents import Do

_USUAL_BACKDROP = "backdrop"
# A phone has no room for rows of a finger's height, so there the standings are one target, and open larger.
_ENLARGE = h(
    "button.enlarge",
    icon("fit"),
    type="button",
    do=Do.STANDINGS,
    aria_label="Enlarge the standings",
    tip="See every player, and what each figure means.",
)


class Stage:
    def __init__(
        self,
        browser: Browser,
        game: str,
        title: str,
        redraw: Callable[[], object],
        backdrop: str = _USUAL_BACKDROP,
        figures: Callable[[], Mapping[str, str]] = dict,
        own_backdrop: str = "",  # the markup, where the backdrop has no name
    ) -> None:
        self._browser, self._page, self._redraw = browser, browser.page, redraw
        self._game, self._backdrop, self._figures = game, backdrop, figures
        self.dialog: Callable[[], Sheet] | None = None  # the page's own, which covers the game's
        self._tab: str | None = None
        self._frame: Frame | None = None
        self._tab_labels: list[str] | None = None  # if the last frame had them all closed
        self._is_open = True
        browser.forget_stills()
        self._page.setRoot("game", game)
        self._page.setRoot("page", "table")
        self._page.setRoot("own", "")
        self._own_backdrop = own_backdrop
        self._page.openBoard(game, backdrop, own_backdrop)
        self._page.setTitle(f"{title} · Roundhouse")
        browser.put("title", title)
        for region in "ticker", "advice", "lesson":
            browser.put(region)

    def cover(self, sheet: Sheet | None) -> None:
        """Show a dialog, or none, that has been waited for. The player may have left meanwhile."""
        if self._is_open:
            self.dialog = (lambda: sheet) if sheet else None
            self._redraw()

    def close(self) -> None:
        self._is_open = False
        self._page.setRoot("game", "")  # or its styles would reach the next page
        self._browser.when_idle(())

    def show(
        self, frame: Frame, more_tabs: Sequence[Tab] = (), tools: Child = None, history: Child = None
    ) -> None:
        browser = self._browser
        # These come first: when the control with the focus goes, all that has changed so far is styled.
        browser.put("buttons", frame.buttons)
        browser.put("prompt", frame.prompt)
        browser.put("status", frame.status)
        browser.put("tools", tools)
        browser.put("history", history)
        browser.put("standing", frame.standing, _ENLARGE)
        tabs = [*more_tabs, *frame.tabs] if frame.log_first else [*frame.tabs, *more_tabs]
        labels = None if self._tab else [tab.label for tab in tabs]
        # On a small screen only the labels of closed tabs show, so the rest can wait for the paint.
        can_wait = bool(labels) and labels == self._tab_labels and self._page.isCramped()
        self._tab_labels = labels
        if not can_wait:
            browser.put("panel", self._panel(tabs))
        self._draw_board(frame.picture, frame.focus)
        self._frame = frame
        browser.show_sheet(self.dialog() if self.dialog else frame.sheet)
        browser.when_idle(self._panel_first(tabs, frame.ahead) if can_wait else frame.ahead)

    def _panel_first(self, tabs: Sequence[Tab], ahead: Iterable[object]) -> Iterator[object]:
        self._browser.put("panel", self._panel(tabs))
        yield None
        for step in ahead:  # noqa: UP028 (`yield from` would close it, and the next frame carries on with it)
            yield step

    def _draw_board(self, picture: Picture, focus: Box | None) -> None:
        """Only what has changed since the last frame is sent."""
        (box, pieces), last = picture, self._frame
        drawn = last.picture.pieces if last else {}
        shortened = self._browser.shortened
        changed = {name: shortened(piece) for name, piece in pieces.items() if drawn.get(name) != piece}
        if changed or not last or list(pieces) != list(drawn):
            self._page.setPieces(json.dumps({"order": list(pieces), "changed": changed}))
        if not last or box != last.picture.box:
            self._page.setBox(*box)
        if focus and not (last and (focus, box) == (last.focus, last.picture.box)):
            self._page.focusOn(*focus)

    def _panel(self, tabs: Sequence[Tab]) -> Child:
        if not tabs:
            return None
        current = next((tab for tab in tabs if tab.label == self._tab), tabs[0])
        buttons = (
            h(
                "button",
                tab.label,
                type="button",
                do=ShowTab(tab.label),
                aria_pressed=str(tab is current).lower(),
                tip=tab.tip,
            )
            for tab in tabs
        )
        back = h("button.to-board", "Board", type="button", do=Do.CLOSE_TAB, tip="Close this panel.")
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
        if self._page.isCramped():
            self._tab = None

    def tap(self, intent: Intent) -> bool:
        """Deal with an intent if it is one of the stage's own."""
        if self.dialog == self._standings and not isinstance(intent, Say) and intent is not Common.CLOSE:
            self.dialog = None
        match intent:
            case Do.STANDINGS:
                self.dialog = self._standings
            case Say(words):
                self._browser.toast(words)
            case ShowTab(label):
                self._tab = label
            case Do.CLOSE_TAB:
                self._tab = None
            case Common.CLOSE if self.dialog:
                self.dialog = None
            case Common.RULES:
                self._browser.later(self._open_rules())
            case Common.PICTURE:
                self._browser.later(self._save_picture())
            case _:
                return False
        return True

    async def _open_rules(self) -> None:
        self.cover(await rules_sheet(self._page, self._game, self._figures()))

    async def _save_picture(self) -> None:
        assert self._frame is not None
        box, pieces = self._frame.picture
        backdrop = self._own_backdrop or await self._page.fetchText(f"{self._game}/{self._backdrop}.svg")
        await self._page.savePicture(
            f"roundhouse-{self._game}.png", document(box, backdrop, *pieces.values())
        )


def stage_for(browser: Browser, match: Match[Any, Any], redraw: Callable[[], object]) -> Stage:
    game, view = match.game, match.view(None)
    about = game.about
    Cache.turn_to((about.name, match.seed))
    name, draw = game.backdrop(view), games.definition(about.name).own_backdrop
    own = draw(view) if draw and not name else ""
    return Stage(browser, about.name, about.title, redraw, name, lambda: game.figures(view), own)


async def rules_sheet(page: Page, game: str, figures: Mapping[str, str] | None = None) -> Sheet:
    # The site build made this markup from the project's own rules page.
    markup = await page.rulesMarkup(game, json.dumps(dict(figures or {})))
    return Sheet("Rules", h("div.manual", Html(markup)))
