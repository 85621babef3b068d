"""A board being made: its history, and what each tap and stroke does to it."""

from dataclasses import replace
from typing import Any

from roundhouse.core.errors import Refused
from roundhouse.core.geometry import Point
from roundhouse.core.html import join
from roundhouse.core.intents import Intent
from roundhouse.core.listing import Listing
from roundhouse.core.widgets import icon_button
from roundhouse.core.workshop import EditorFrame, Stroke, Trial
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.designs import packing
from roundhouse.games.europe.rules.designs.design import MOST_ROWS, Design
from roundhouse.games.europe.rules.designs.problems import Problem, beyond_limits
from roundhouse.games.europe.screen.workshop import edits, intents, list_edits, panels, trials
from roundhouse.games.europe.screen.workshop.draft import Draft
from roundhouse.games.europe.screen.workshop.intents import Step
from roundhouse.games.europe.screen.workshop.layers import Layers, canvas
from roundhouse.games.europe.screen.workshop.settings import Settings

STEPS_KEPT = 200


class Editor:
    def __init__(self, design: Design) -> None:
        self.draft, self.settings = Draft(design), Settings()
        self.trial: Trial | None = None
        self._past: list[Design] = []
        self._future: list[Design] = []
        self._layers = Layers()

    @property
    def design(self) -> Design:
        return self.draft.design

    @property
    def listing(self) -> Listing:
        return self.draft.listing

    def adopt(self, code: str) -> None:
        self._change(packing.from_code(code))

    def redraw(self) -> None:
        self._layers.redraw(self.design)

    def new_trial(self) -> Trial:
        if not self.draft.most_players:
            raise Refused(self.draft.problems[0].words)
        players = min(int(self.settings.players), self.draft.most_players)
        self.trial = Trial(self.listing.code, players, int(self.settings.games))
        return self.trial

    def frame(self) -> EditorFrame:
        draft, settings = self.draft, self.settings
        nothing_past = "" if self._past else "There is nothing to undo."
        nothing_future = "" if self._future else "There is nothing to redo."
        history = join(
            icon_button("undo", "Undo", Step.UNDO_EDIT, why_not=nothing_past, key="Control+Z"),
            icon_button(
                "redo", "Redo", Step.REDO_EDIT, why_not=nothing_future, key="Control+Y Control+Shift+Z"
            ),
        )
        notes = trials.notes(self.trial) if settings.tab == intents.TRY else {}
        return EditorFrame(
            canvas(draft.design, settings),
            self._layers.of(draft, settings, notes),
            history,
            panels.problem_strip(draft),
            panels.tabs(settings),
            panels.panel(draft, settings, self.trial),
        )

    def tap(self, intent: Intent) -> None:
        match intent:
            case Step.UNDO_EDIT if self._past:
                self._future.append(self.design)
                self.draft = Draft(self._past.pop())
            case Step.REDO_EDIT if self._future:
                self._past.append(self.design)
                self.draft = Draft(self._future.pop())
            case Stroke(points) if points:
                self._stroke(points)
            case intents.Set(setting, value):
                self._set(**{setting: value}, item=None, focus=())
            case intents.SelectCity(at):
                self._set(city=at, focus=(at,) if edits.city_at(self.design, at) else ())
            case intents.OpenItem(place):
                self._set(item=None if place == self.settings.item else place)
            case intents.ShowProblem(place) if place < len(self.draft.problems):
                self._go_to(self.draft.problems[place])
            case intents.AddItem(part, kind) if kind:
                self._change(list_edits.add(self.design, part, kind))
                self._set(item=len(list_edits.items(self.design, part)) - 1)
            case intents.RemoveItem(part, place):
                self._change(list_edits.remove(self.design, part, place))
                self._set(item=None)
            case _:
                self._change(_edited(self.design, intent))

    def _set(self, **settings: Any) -> None:
        self.settings = self.settings._replace(**settings)

    def _change(self, design: Design) -> None:
        if design == self.design:
            return
        if problem := next(beyond_limits(design), None):
            raise Refused(problem.words)
        self._past = [*self._past[1 - STEPS_KEPT :], self.design]
        self._future, self.draft = [], Draft(design)

    def _stroke(self, points: tuple[Point, ...]) -> None:
        design, settings = self.design, self.settings
        cells = [cell for cell in map(hexes.under, points) if edits.on_grid(design, cell)]
        if not cells:
            return
        if settings.tab == intents.CITIES:
            if city := edits.city_at(design, cells[0]):
                self._change(edits.move_city(design, city, cells[-1]))
            else:
                self._change(edits.add_city(design, cells[-1]))
            self._set(city=cells[-1])
        elif settings.tab == intents.MAP and settings.tool == intents.RIDGE:
            self._change(edits.draw_ridges(design, points))
        elif settings.tab == intents.MAP and settings.tool != intents.LOOK:
            painted = edits.region(design, cells[0]) if settings.size == intents.FILL else cells
            self._change(edits.paint(design, painted, settings.tool))

    def _go_to(self, problem: Problem) -> None:
        """To the place on the board, and the controls that mend it."""
        key, _, rest = problem.key.partition(".")
        part, _, place = key.rstrip("]").partition("[")
        if part in intents.PARTS:
            barons = list(self.design.barons or ()) if part == intents.BARONS else []
            item = int(place) - 1 if place else barons.index(rest) if rest in barons else None
            self._set(tab=intents.RULES, part=part, item=item)
        elif part == "ridges":
            self._set(tab=intents.MAP, tool=intents.RIDGE)
        else:
            self._set(tab=intents.CITIES, city=next(iter(problem.hexes), None))
        self._set(focus=problem.hexes)


def _edited(design: Design, intent: Intent) -> Design:
    match intent:
        case intents.Describe("name", words):
            return replace(design, name=edits.tidy(words))
        case intents.Describe("about", words):
            return replace(design, about=edits.tidy(words))
        case intents.Resize("columns", number):
            return edits.resize(design, edits.whole(number, 2, hexes.MOST_COLUMNS), design.rows)
        case intents.Resize("rows", number):
            return edits.resize(design, design.columns, edits.whole(number, 2, MOST_ROWS))
        case intents.Shift(side):
            return edits.shift(design, side)
        case intents.TurnBoard(sixths):
            return edits.turn(design, sixths)
        case intents.SetCity(at, field, value) if city := edits.city_at(design, at):
            return edits.set_city(design, city, field, value)
        case intents.RemoveCity(at) if city := edits.city_at(design, at):
            return edits.remove_city(design, city)
        case intents.SetItem(part, place, field, value):
            return list_edits.change(design, part, place, field, value)
        case intents.ClearList(part):
            return list_edits.with_items(design, part, ())
        case intents.Supply(key):
            return list_edits.supply(design, key)
        case intents.SetNumber(key, place, typed):
            return list_edits.set_number(design, key, place, typed)
    return design
