"""The interface between a game's screen and the page. Taps go in and markup comes out; no browser."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple, Protocol

from roundhouse.core.cache import Cache
from roundhouse.core.chance import Chance
from roundhouse.core.events import Event
from roundhouse.core.game import S
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import NOTHING, Html
from roundhouse.core.intents import Intent
from roundhouse.core.seats import Seat


@dataclass(frozen=True, slots=True)
class Scene(Generic[S]):
    """A position, as the page hands it to a screen."""

    view: S  # what an onlooker sees
    seats: Sequence[Seat]
    actor: int | None = None  # the person who may move here now; None while waiting, and at the end
    events: Sequence[Event] = ()  # what has just happened, to be animated; none after a load or undo
    own_views: Mapping[int, S] = field(default_factory=dict)  # for the people at this screen
    draft: str = ""  # the draft of the last frame at this position, which outlasts a reload
    # Kept between games on this device. Unless the game was played here, and is no trial copy, it is a spare.
    notebook: MutableMapping[str, str] = field(default_factory=dict)
    seed_date: str = ""  # the ISO date, if this is a game of the day
    to_beat: int | None = None  # the computer's score on that day's deal, once it is known
    # A move of the seat to move, to show on the board: ready to confirm if there is an actor.
    suggestion: Sequence[object] = ()
    cache: Cache = field(default_factory=Cache)  # the table's: the same one in each of its scenes


class Sheet(NamedTuple):
    """A dialog over the table. Closing it sends `Common.CLOSE`."""

    title: str
    body: Html


class Tab(NamedTuple):
    """A panel beside the log. Its body is built only while it is open."""

    label: str
    body: Callable[[], Html]
    tip: str


class Picture(NamedTuple):
    """The changing part of a board, drawn over the game's backdrop."""

    box: Box  # the whole board; when it changes, the page fits the new one to the screen
    # SVG by name, lowest first. The page touches only the pieces that changed, and replaces their changed
    # top-level elements whole, so a CSS animation plays once, when its element appears.
    pieces: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Frame:
    """All that a screen shows at one moment."""

    picture: Picture
    status: Html  # a strip above the board: turn, round and the like
    standing: Html  # every player's figures, always in view
    prompt: Html  # what can be done now; it scrolls if it must
    buttons: Html = NOTHING  # confirm and cancel, pinned so that they never scroll away
    tabs: Sequence[Tab] = ()
    log_first: bool = False  # the log, not the first tab, is what is open at first
    sheet: Sheet | None = None
    focus: Box | None = None  # brought into view whenever it changes
    seconds: float = 1.0  # how long a person needs to follow the scene's events, at normal speed
    draft: str = ""  # unconfirmed work worth keeping through a reload
    is_hint: bool = False  # it shows the scene's suggestion, which the player has not changed or cancelled
    news: Html = NOTHING  # said in place of the first sentences of the scene's events
    ending: Html = NOTHING  # shown above the score sheet
    # Fills the caches that the next frames will need. The page steps through it while it is idle,
    # and builds the stills in any markup that it gives.
    ahead: Iterable[object] = ()


class Screen(Protocol[S]):
    """A game's controls. It holds what has been picked but not yet confirmed, and nothing else.

    An element's `do` is the intent that tapping it sends. The game's own intents come to `tap`, as do
    `ShowPlayer` and `Common`'s BOARD, CANCEL and CLOSE. The page handles all others itself. Hovering over
    an element sends its `point`.
    """

    def show(self, scene: Scene[S]) -> None:
        """The position, or who sits where, has changed."""

    def frame(self) -> Frame: ...

    def tap(self, intent: Intent, at: Point | None) -> Sequence[object]:
        """The actions to play, all or none; usually none. `at` is where on the board, if it was.

        Raises IllegalAction to tell the player why not.
        """

    def point(self, intent: Intent | None) -> None:
        """The pointer has come to rest on something, or, with None, has left it."""

    def idea(self) -> Sequence[object]:
        """The move that the actor has got ready and only needs to confirm, if any."""

    def automatic(self) -> object | None:
        """An action to play for the actor without a tap, once the last events have been shown."""


class Companion(Protocol):
    """A screen that needs no game: an aid for people who are playing with the box."""

    title: ClassVar[str]
    blurb: ClassVar[str]

    def __init__(self, notebook: MutableMapping[str, str], chance: Chance) -> None: ...

    def frame(self) -> Frame: ...

    def tap(self, intent: Intent, at: Point | None) -> None:
        """The notebook may have been changed by another tab since the last tap or frame."""
