"""A suggested action, as the mode in which a player would be about to confirm it."""

from dataclasses import replace

from roundhouse.games.europe import survey
from roundhouse.games.europe.actions import Bid, Build, Deliver, Pass, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules import track
from roundhouse.games.europe.screen import building, choosing, delivering, opening
from roundhouse.games.europe.screen.mode import Mode
from roundhouse.games.europe.state import ACTIONS, State


def _building(view: State, build: Build) -> Mode | None:
    """A build that leaves its link unfinished is shown running on to the nearest city that it can."""
    course, link = build.path, track.check_course(view, build.path)
    if not build.finishes:
        after = view.copy()
        track.build(after, build, [])
        onward = (
            rest
            for rest in survey.courses(after, course[-2:])
            if not track.why_not_between(view, link.start, view.board.city_at[rest[-1]], begun=True)
        )
        if not (rest := next(onward, ())):
            return None
        course += rest[2:]
    start = course[:1] if course[0] in view.board.city_at else course[:2]
    return building.Shaping(start, course[-1], tunnel=build.tunnel, course=course)


def mode_for(view: State, action: object) -> Mode | None:
    match action:
        case Build():
            return _building(view, action)
        case Deliver(colour, origin):
            mode = delivering.ChoosingRoute.of(view, origin, colour)
            chosen = mode.routes.index(action)
            return replace(mode, chosen=chosen, shown=max(mode.shown, chosen + 1))
        case Urbanize(city, colour):
            return choosing.Developing("", city, colour)
        case Take(card, city, colour):
            return choosing.Developing(card, city, colour) if city else choosing.Taking(card)
        case Upgrade():
            return choosing.Upgrading()
        case Bid(dollars):
            return opening.Bidding(dollars)
        case Pass() if view.phase == ACTIONS:
            return choosing.Passing()
    return None
