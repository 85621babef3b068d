"""A day's puzzle at the table: trying lines, handing one in, and walking through the answer."""

from dataclasses import replace

from roundhouse import games
from roundhouse.core.errors import IllegalAction
from roundhouse.core.geometry import Point
from roundhouse.core.html import NOTHING, Child, Html, h, join
from roundhouse.core.intents import Common, Intent, Play
from roundhouse.core.puzzles import Line, Puzzle, score
from roundhouse.core.screen import Frame, Sheet
from roundhouse.core.widgets import button, heading, hint, icon_button
from roundhouse.core.words import count, plain_number, signed
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import Do, Open, TypeMove
from roundhouse.web.pages import log, toolbar
from roundhouse.web.pages.daily import calendar
from roundhouse.web.pages.daily.intents import InPuzzle, WalkThrough
from roundhouse.web.pages.daily.results import LINE_TIP, Results
from roundhouse.web.pages.stage import Stage
from roundhouse.web.play import day_results, setup
from roundhouse.web.play.computer import Computer
from roundhouse.web.play.day_book import DayBook
from roundhouse.web.storage.settings import PACES, Settings
from roundhouse.web.storage.store import Store

_IN_WORDS = h("button.skip", "The puzzle in words", type="button", do=Open.WORDS, aria_keyshortcuts="/")
_ONCE = "Undo as often as you like. The first turn that you hand in is your result."
_TYPED = "Such as: build Paris Lyon; deliver red Lyon Paris; upgrade."
_START_OVER = "Take back the whole turn."
_PRACTICE = "Your result stands. This is for the pleasure of it."


class PuzzlePage:
    def __init__(
        self, browser: Browser, store: Store, book: DayBook, puzzle: Puzzle, computer: Computer
    ) -> None:
        self._browser, self._page, self._book, self._puzzle = browser, browser.page, book, puzzle
        self._name, self._settings = setup.own_name(store), Settings(store)
        title = games.rules(book.game).about.title
        self._stage = Stage(
            browser, book.game, f"{title}: puzzle", self._draw, figures=lambda: puzzle.figures
        )
        self._results = Results(browser, book, computer, self._draw, self._stage.cover)
        self._screen = puzzle.screen()
        self._line, self._undone = book.line, list[str]()
        self._walk: WalkThrough | None = None
        self._page.setRoot("keys", "on" if self._settings.single_keys else "off")
        if book.day:
            self._stage.dialog = self._result_sheet
        elif not self._line:
            self._stage.dialog = self._task_sheet
        book.note_begun()
        self._show()

    def close(self) -> None:
        self._results.close()
        self._stage.close()

    def storage_changed(self) -> None:
        self._book.refresh()
        if self._line != self._book.line:
            self._line, self._undone = self._book.line, []
            self._show()
        else:
            self._draw()

    def _task_sheet(self) -> Sheet:
        date = self._book.date
        body = h(
            "div.stack",
            h("p.label", f"{day_results.in_words(date)} · {calendar.grade(date)}"),
            self._puzzle.task(),
            hint(_PRACTICE if self._book.day else _ONCE),
            h(
                "div.row.onward",
                button("To the board", Common.CLOSE, primary=True),
                button("Rules", Common.RULES),
            ),
        )
        return Sheet("Score the most this turn", body)

    def _result_sheet(self) -> Sheet:
        again = button("Try again", InPuzzle.START_OVER, tip=_PRACTICE)
        return self._results.sheet(again, has_board=True)

    def _in_words(self) -> Sheet:
        scene = self._puzzle.scene(self._name, self._line)
        board = games.definition(self._book.game).guide().describe(scene.view, scene.seats)
        typed = h("input.grow", name="move", id="typed-move", required=True)
        form = h(
            "form.row",
            h("label.label", "Type a move", for_="typed-move"),
            typed,
            h("button.button", "Play", type="submit"),
            data_form=TypeMove(),
            autocomplete="off",
        )
        lines = h("details", h("summary", "The board in words"), h("ul", (h("li", line) for line in board)))
        return Sheet(
            "The puzzle in words", h("div.stack", self._listed(self._line), form, hint(_TYPED), lines)
        )

    def _walked(self) -> tuple[str, Line, int] | None:
        """Whose line is being walked through, the line, and how much of it has been played."""
        entrant = self._walk and self._results.entrants().get(self._walk.key)
        if not (self._walk and entrant):
            return None
        return entrant.name, entrant.outcome.line, max(0, min(self._walk.step, len(entrant.outcome.line)))

    def _show(self, *, is_new: bool = False) -> None:
        line, about_to, pace = self._line, "", PACES[self._settings.pace]
        if walked := self._walked():
            _, whole, step = walked
            line, about_to = whole[:step], "".join(whole[step : step + 1])
        scene = self._puzzle.scene(self._name, line, is_new=is_new and bool(pace), about_to=about_to)
        self._screen.show(replace(scene, actor=None) if walked else scene)
        self._page.setRoot("--pace", str(pace or 0.01))
        self._page.setRoot("moves", str(len(line)))
        self._page.setRoot("turn", "here" if scene.actor is not None and not walked else "over")
        self._browser.put("ticker", log.ticker(self._draw().news, len(line)))

    def _listed(self, line: Line, current: int | None = None) -> Html:
        rows = (
            h(
                "li",
                h("span", words),
                h("b", signed(points)),
                aria_current="step" if step == current else None,
            )
            for step, (words, points) in enumerate(self._puzzle.told(line))
        )
        return h("ol.line", rows, tip=LINE_TIP)

    def _walking(self, name: str, line: Line, step: int) -> tuple[Child, Child]:
        assert self._walk
        words = heading(None, h("bdi", name), f": {count(score(self._puzzle, line), 'point')}")
        back, on = (replace(self._walk, step=step + change) for change in (-1, 1))
        return (words, self._listed(line, step)), (
            icon_button(
                "previous",
                "Previous action",
                back,
                why_not="" if step else "This is the start.",
                key="ArrowLeft",
            ),
            icon_button(
                "next",
                "Next action",
                on,
                why_not="" if step < len(line) else "This is the end.",
                key="ArrowRight",
            ),
            button("Back to the result", InPuzzle.SHOW_RESULT, primary=True),
        )

    def _finished(self) -> tuple[Child, Child]:
        puzzle, line = self._puzzle, self._line
        points, again = score(puzzle, line), button("Start over", InPuzzle.START_OVER, tip=_START_OVER)
        said = f"This turn scores {plain_number(points)}"
        if not self._book.day:
            tip = "Make this your result, and see the answer."
            return (heading(None, said), self._listed(line)), (
                again,
                button("Hand it in", InPuzzle.HAND_IN, primary=True, tip=tip),
            )
        short = score(puzzle, puzzle.best) - points
        verdict = f"{said}, {short} short of the best" if short else f"{said}: that is the best"
        return (heading(None, verdict), self._listed(line)), (
            again,
            button("Your result", InPuzzle.SHOW_RESULT, primary=True),
        )

    def _draw(self) -> Frame:
        frame, walked, line = self._screen.frame(), self._walked(), self._line
        if walked or len(line) == self._puzzle.length:
            prompt, buttons = self._walking(*walked) if walked else self._finished()
            frame = replace(frame, prompt=join(prompt), buttons=join(buttons))
        elif not frame.buttons:
            greedy = score(self._puzzle, self._puzzle.greedy)
            so_far = (
                self._listed(line)
                if line
                else h("p", "Score the most this turn. ", h("b", f"Beat {greedy}."))
            )
            frame = replace(frame, prompt=join(frame.prompt, so_far))
            if self._book.day:
                frame = replace(frame, buttons=button("Your result", InPuzzle.SHOW_RESULT))
            elif len(line) == self._puzzle.length - 1:  # there may be nothing left that scores
                frame = replace(frame, buttons=button("Hand it in as it is", InPuzzle.HAND_IN))
        tools = toolbar.tool(
            "book", "Task", InPuzzle.SHOW_TASK, "What is asked, and the rules.", "button.icon"
        )
        history = (
            NOTHING
            if walked
            else join(
                icon_button(
                    "undo",
                    "Undo",
                    Do.UNDO,
                    why_not="" if line else "There is nothing to take back.",
                    key="Control+Z",
                ),
                icon_button(
                    "redo",
                    "Redo",
                    Do.REDO,
                    why_not="" if self._undone else "There is nothing to redo.",
                    key="Control+Y Control+Shift+Z",
                ),
            )
        )
        self._stage.show(frame, tools=(_IN_WORDS, tools), history=history)
        return frame

    def _go_to(self, line: Line, *, is_new: bool = False) -> None:
        self._puzzle.told(line)  # refuses what the rules do
        self._book.keep_line(line)
        self._line, self._walk = line, None
        self._browser.toast()
        self._show(is_new=is_new)

    def tap(self, intent: Intent, at: Point | None) -> None:
        if self._results.tap(intent):
            return
        match intent:
            case Do.UNDO if self._line:
                self._undone.append(self._line[-1])
                self._go_to(self._line[:-1])
            case Do.REDO if self._undone:
                self._go_to((*self._line, self._undone.pop()))
            case InPuzzle.START_OVER:
                self._undone, self._stage.dialog = [*reversed(self._line)], None
                self._go_to(())
            case InPuzzle.HAND_IN | InPuzzle.SHOW_RESULT:
                if intent is InPuzzle.HAND_IN:
                    self._book.hand_in(self._line)
                self._walk, self._stage.dialog = None, self._result_sheet
                self._show()
            case InPuzzle.SHOW_TASK:
                self._stage.dialog = self._task_sheet
                self._draw()
            case Open.WORDS:
                self._stage.dialog = self._in_words
                self._draw()
            case TypeMove(words):
                view = self._puzzle.scene(self._name, self._line).view
                line = (*self._line, games.definition(self._book.game).guide().understood(view, words))
                self._puzzle.told(line)
                self._undone, self._stage.dialog = [], None
                self._go_to(line, is_new=True)
            case WalkThrough():
                self._walk, self._stage.dialog = intent, None
                self._show()
            case _ if self._stage.tap(intent):
                self._draw()
            case _:
                self._game_tap(intent, at)

    def _game_tap(self, intent: Intent, at: Point | None) -> None:
        self._stage.close_tab()
        try:
            actions = [intent.move] if isinstance(intent, Play) else self._screen.tap(intent, at)
            if actions and not self._walk:
                self._undone = []
                self._go_to((*self._line, *map(str, actions)), is_new=True)
                if self._settings.sound:
                    self._page.sound("move")
                return
        except IllegalAction:
            self._draw()
            raise
        self._draw()
