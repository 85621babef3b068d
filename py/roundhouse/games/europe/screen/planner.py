"""Planning in Railways of Europe: a plan is one player's actions for a turn."""

import json
from collections.abc import Sequence

from roundhouse.core.errors import IllegalAction
from roundhouse.core.events import Event
from roundhouse.core.html import Child
from roundhouse.core.planning import Item, Outlook
from roundhouse.core.screen import Scene
from roundhouse.core.words import count, money
from roundhouse.games.europe.analysis import deliveries, routing
from roundhouse.games.europe.analysis.routing import Course
from roundhouse.games.europe.rules import bank, cards, goods, notation, track, turns
from roundhouse.games.europe.rules.actions import Action, Build, Deliver, Keep, Take, Upgrade, Urbanize
from roundhouse.games.europe.rules.game import Europe
from roundhouse.games.europe.rules.state import ACTIONS, BARONS, State
from roundhouse.games.europe.screen import EuropeScreen


def _applied(state: State, action: Action) -> tuple[State, Sequence[Event]]:
    return state.edition.cache.of(Europe, 1)(state.edition).apply(state, action)


def _acting(view: State, seat: int) -> State:
    """The board as it is, with the seat about to take an action."""
    acting = view.copy()
    acting.phase, acting.round, acting.actor = ACTIONS, max(1, view.round), seat
    acting.bids, acting.passed, acting.limits = (), (), {}
    return acting


def _link_item(state: State, course: Course, *, tunnel: bool) -> Item:
    board, stages = state.board, routing.stages(state.edition, course)
    builds = (track.build_along(board, path, tunnel=tunnel and not i) for i, path in enumerate(stages))
    return Item(f"Build {board.city_at[course[0]]}–{board.city_at[course[-1]]}", tuple(map(str, builds)))


def _whole_course(state: State, builds: Sequence[Build], drafted: Course) -> Course:
    """From city to city. A link that was left unfinished runs on as it was drawn, or to the nearest city."""
    begun = track.open_end(state, builds[0].path)
    course = routing.joined([*([begun.path] if begun else []), *(build.path for build in builds)])
    if builds[-1].finishes:
        return course
    if rest := routing.onward(drafted, course[-2:]):
        return routing.joined([course, rest])
    after = state.copy()
    for build in builds:
        track.build(after, build, [])
    rest = next(routing.allowed(after, course[-2:]), ())
    return routing.joined([course, rest]) if rest else ()


def _other_item(state: State, action: Action) -> Item | None:
    moves = (str(action),)
    match action:
        case Deliver(colour, origin, hops):
            points = deliveries.shares(state, action)[state.actor]
            return Item(f"Deliver {colour} from {origin} to {hops[-1].city}", moves, (points,))
        case Upgrade():
            return Item("Upgrade the engine", moves)
        case Urbanize(city, colour):
            return Item(f"Urbanize {city} as {colour}", moves)
        case Take(card, city):
            return Item(f"Take {state.decks.cards[card].title}{city and f' for {city}'}", moves)
    return None


def _builds(view: State, item: Item) -> list[Build]:
    parsed = (notation.parse(view, move) for move in item.moves if move.startswith("build "))
    return [action for action in parsed if isinstance(action, Build)]


def _link_outlook(view: State, label: str, builds: Sequence[Build]) -> Outlook:
    edition, whole = view.edition, routing.joined([build.path for build in builds])
    origin, goal = view.board.city_at[whole[0]], view.board.city_at[whole[-1]]
    ends = (link.path[-2:] for link in view.unfinished(view.actor) if link.start == origin)
    course = next(filter(None, (routing.onward(whole, end) for end in ends)), whole)
    start = course[: 1 if course == whole else 2]
    if reason := track.why_not_between(view, origin, goal, begun=len(start) > 1):
        return Outlook(label, reason)
    planned = routing.total(edition, course, tunnel=builds[0].tunnel and course == whole)
    tunnel = builds[0].tunnel and cards.TUNNEL_ENGINEER in view.player.cards
    change = ""
    try:
        track.check_course(view, course)
    except IllegalAction:
        if not (course := next(routing.courses(view, start, goal=whole[-1], tunnel=tunnel), ())):
            return Outlook(label, f"No track can reach {goal} from {origin} any more.")
        change = "Its course is taken, and another costs"
    price = routing.total(edition, course, tunnel=tunnel)
    if price > planned:
        change = f"{change or 'Without a Tunnel Engineer it costs'} {money(price - planned)} more."
    elif change:
        change += " no more."
    stages = enumerate(routing.stages(edition, course))
    builds = [track.build_along(view.board, path, tunnel=tunnel and not i) for i, path in stages]
    return Outlook(f"{label} for {money(price)}", change, builds)


def _other_outlook(view: State, item: Item) -> Outlook:
    try:
        action = notation.parse(view, item.moves[0])
        _applied(view, action)
    except IllegalAction as reason:
        return Outlook(item.label, f"As things stand, it cannot be done. {reason}")
    if not isinstance(action, Deliver):
        return Outlook(item.label, "", [action])
    if action not in goods.routes(view, action.origin, action.colour):
        return Outlook(item.label, "As things stand, it cannot be done.")
    points, planned = deliveries.shares(view, action)[view.actor], item.figures[0]
    change = f"It would have scored {planned}." if points < planned else ""
    return Outlook(f"{item.label} for {count(points, 'point')}", change, [action])


class EuropePlanner:
    invitation = "Price a link or a delivery, and keep up to a turn’s actions ready."
    shows_secrets = False

    def counts(self, scene: Scene[State]) -> Child:
        from roundhouse.games.europe.screen.counts import counts

        return counts(scene)

    def made_up(self, view: State) -> str:
        barons = ", and so are the Barons that you cannot see" if view.decks.barons else ""
        return f"All that is drawn here is dealt afresh{barons}."

    def unasked(self, state: State) -> Action | None:
        return Keep(state.player.offered[0]) if state.phase == BARONS else None

    def screen(self) -> EuropeScreen:
        return EuropeScreen()

    def turn_for(self, state: State, seat: int) -> State:
        if turns.has_finished(state, seat):
            raise IllegalAction("You have no action left in this game.")
        acting = _acting(state, seat)
        if state.round and state.order.index(seat) < state.order.index(state.actor):
            acting.round += 1
        if acting.round > state.edition.rounds:
            acting.turn, acting.round = state.turn + 1, 1
            track.remove_unfinished(acting, [])
            for each in state.order:
                bank.collect_income(acting, each, [])
        return acting

    def after(self, state: State, actions: Sequence[Action]) -> tuple[State | None, Sequence[Event]]:
        (action,) = actions
        after, events = _applied(state, action)
        # What follows a draw would be planned on cubes that are made up.
        if turns.actions_left(state) == 1 or any(event.reveals for event in events):
            return None, events
        following = _acting(after, state.actor)
        following.round = state.round + 1
        return following, events

    def items(
        self, start: State, seat: int, made: Sequence[tuple[State, Action]], draft: str
    ) -> Sequence[Item]:
        acted = [(state, action) for state, action in made if state.phase == ACTIONS]
        acted = [(state, action) for state, action in acted if state.turn == acted[0][0].turn]
        drafted = tuple(json.loads(draft or "{}").get(str(seat), ()))
        items: list[Item | None] = []
        carried_on: list[Build] = []
        for number, (state, action) in enumerate(acted):
            if not isinstance(action, Build):
                items.append(_other_item(state, action))
                if isinstance(action, Urbanize) or (isinstance(action, Take) and action.city):
                    break  # it draws cubes
            elif action not in carried_on:
                builds = [action]
                for _, later in acted[number + 1 :]:
                    if isinstance(later, Build) and later.path[:2] == builds[-1].path[-2:]:
                        builds.append(later)
                carried_on += builds
                if course := _whole_course(state, builds, drafted):
                    items.append(_link_item(state, course, tunnel=action.tunnel))
        return [item for item in items if item]

    def remaining(
        self, view: State, seat: int, items: Sequence[Item], played: Sequence[Action]
    ) -> Sequence[Item]:
        joined = [{link.path[0], link.path[-1]} for link in view.finished(seat)]
        unmatched, left = [str(action) for action in played], []
        for item in items:
            if builds := _builds(view, item):
                if {builds[0].path[0], builds[-1].path[-1]} not in joined:
                    left.append(item)
            elif item.moves[0] in unmatched:
                unmatched.remove(item.moves[0])
            else:
                left.append(item)
        return () if turns.has_finished(view, seat) else left

    def outlook(self, view: State, seat: int, item: Item) -> Outlook:
        acting = _acting(view, seat)
        builds = _builds(view, item)
        outlook = _link_outlook(acting, item.label, builds) if builds else _other_outlook(acting, item)
        return outlook if view.phase == ACTIONS else outlook._replace(suggestion=())
