"""The interface between a game's board editor and the page. Taps go in and markup comes out; no browser."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import auto
from typing import Any, NamedTuple, Protocol

from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import Html
from roundhouse.core.intents import Command, Intent, Request
from roundhouse.core.listing import Listing
from roundhouse.core.match import Match


class Stroke(Request):
    """Points on the board, in order: the middle of each hex or side that the pointer crossed."""

    points: tuple[Point, ...]


class Trying(Command):
    """The page runs the games of a trial."""

    START_TRIAL = auto()
    CANCEL_TRIAL = auto()


@dataclass
class Trial:
    """Games between computers, on a board as it was when they began."""

    code: str
    players: int
    games: int
    tallies: list[Any] = field(default_factory=list)  # one for each finished game
    progress: str = ""  # of the game in hand
    is_running: bool = True


class Canvas(NamedTuple):
    """What `static/js/workshop.js` needs to follow a pointer without asking Python."""

    box: Box
    columns: int
    rows: int
    brush: str  # "hex", "wide", "tap", "side", "piece", or "none" to move the view
    colour: str  # of a stroke, while it is being made
    pieces: tuple[Point, ...]  # what the brush "piece" can drag
    focus: tuple[Point, ...]  # brought into view whenever it changes


class EditorFrame(NamedTuple):
    canvas: Canvas
    layers: Mapping[str, str]  # SVG, for each of LAYERS
    history: Html  # undo and redo
    problems: Html
    tabs: Html
    panel: Html


LAYERS = ("ground", "fresh", "grid", "pieces", "marks")  # lowest first; a photograph goes under the grid


class Editor(Protocol):
    trial: Trial | None

    @property
    def listing(self) -> Listing:
        """The board as it stands."""

    def tap(self, intent: Intent) -> None:
        """Raises Refused to say why not."""

    def adopt(self, code: str) -> None:
        """Take up the board as another tab has left it, as a step that can be undone."""

    def frame(self) -> EditorFrame: ...

    def redraw(self) -> None:
        """Do the slow drawing that `frame` puts off."""

    def new_trial(self) -> Trial:
        """Raises Refused if the board cannot be played on."""


class Workshop(Protocol):
    def built_in(self) -> Mapping[str, Listing]:
        """By name, the usual board first."""

    def starting_from(self, text: str, name: str) -> Listing:
        """A board of this name: blank, or a copy of the one with that code or built-in name."""

    def read(self, text: str) -> Listing:
        """The board in a file's text, a code or a link. Raises Refused, naming the line or key."""

    def file(self, code: str) -> str: ...

    def editor(self, code: str) -> Editor: ...

    def tally(self, match: Match[Any, Any]) -> object:
        """What a trial keeps of a finished game, fit for JSON."""
