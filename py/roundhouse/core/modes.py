"""The one way to write a game's controls: modes, their prompts and drafts, and the last move's animation."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, TypeAlias

from roundhouse.core.errors import IllegalAction
from roundhouse.core.game import S
from roundhouse.core.geometry import Box, Point
from roundhouse.core.html import NOTHING, Child, Html
from roundhouse.core.intents import Common, Intent
from roundhouse.core.screen import Scene, Sheet


class Prompt(NamedTuple):
    """A mode's share of a frame."""

    words: Child  # a heading, and what is needed to decide
    buttons: Child = None
    under: Mapping[str, str] = {}  # marks on the board, by name, beneath the pieces that stand on it
    over: Mapping[str, str] = {}  # marks over everything
    focus: Box | None = None  # what the decision is about
    sheet: Sheet | None = None
    ready: Sequence[object] = ()  # the move that its main button plays, where that is a plain `Play`


class Animation(NamedTuple):
    """How a scene's events are shown. A game's `screen/animation.py` makes one for each scene."""

    pieces: Mapping[str, str] = {}  # SVG by name, over everything
    seconds: float = 0.0  # how long a person needs to follow it, at normal speed
    focus: Box | None = None
    news: Html = NOTHING  # said in place of the events' first sentences


class Confirmed(NamedTuple):
    """The answer to a tap that makes the move."""

    actions: Sequence[object]


class Mode(Protocol[S]):
    """One thing that a person is in the middle of, with all that they have picked. It is never changed."""

    def prompt(self, scene: Scene[S]) -> Prompt: ...

    def tap(self, scene: Scene[S], intent: Intent, at: Point | None) -> "Mode[S] | Confirmed":
        """The mode after a tap, or itself if the tap means nothing here. Raises IllegalAction to say no."""

    def draft(self) -> str:
        """What has been picked, if it is worth keeping through a reload. It comes back as `Scene.draft`."""
        return ""


Opening: TypeAlias = Callable[[Scene[S]], Mode[S] | None]


class Controls(Generic[S]):
    """The mode that a person is in. A hint lies over it, and replaces it only once they change the hint."""

    _scene: Scene[S]

    def __init__(self, begin: Opening[S], suggest: Opening[S]) -> None:
        """`begin` gives the actor's first mode, from the draft if any; `suggest` one with the hint picked."""
        self._begin, self._suggest = begin, suggest
        self._position: object = None
        self.own: Mode[S] | None = None
        self._first: Mode[S] | None = None  # in which nothing has been picked, unless a draft brought it
        self.hint: Mode[S] | None = None

    @property
    def mode(self) -> Mode[S] | None:
        return self.hint or self.own

    def show(self, scene: Scene[S]) -> None:
        position = scene.view, scene.actor, tuple(scene.own_views)
        if position != self._position:
            self.own = self._first = None if scene.actor is None else self._begin(scene)
        self._scene, self._position = scene, position
        self.hint = self._suggest(scene) if scene.suggestion else None

    def draft(self) -> str:
        return self.own.draft() if self.own else ""

    def idea(self, confirm: Intent | None = None) -> Sequence[object]:
        """The person's own move, if it is ready: in the prompt, or to be confirmed by this intent."""
        if self.own is None or (self.own is self._first and not self._scene.draft):
            return ()
        if confirm is None:
            return self.own.prompt(self._scene).ready
        with suppress(IllegalAction):
            if isinstance(answer := self.own.tap(self._scene, confirm, None), Confirmed):
                return answer.actions
        return ()

    def tap(self, intent: Intent, at: Point | None) -> Sequence[object]:
        """The actions to play, if the tap confirms some."""
        mode = self.mode
        if mode is None or self._scene.actor is None:
            return ()
        if intent is Common.CANCEL and self.hint:
            self.hint = None
            return ()
        answer = mode.tap(self._scene, intent, at)
        if isinstance(answer, Confirmed):
            return answer.actions
        if answer is not mode:
            self.own, self.hint = answer, None
        return ()
