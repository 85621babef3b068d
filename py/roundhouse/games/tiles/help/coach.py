"""Hints and reviews. A decision is a whole turn, judged as the `expert` judges one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter

from roundhouse.core.chance import Chance
from roundhouse.core.coach import Advice, PlayingOn, Verdict
from roundhouse.core.events import Remark
from roundhouse.core.game import StepIn
from roundhouse.core.match import Step
from roundhouse.core.words import count, listed, rough_points
from roundhouse.games.tiles.bots import EXPERT, HARD, NORMAL, lookahead
from roundhouse.games.tiles.bots.bitboard import bitboard_of
from roundhouse.games.tiles.bots.evaluation import NOTHING_LEFT, Outlook, animal_prospects, pawn_prospects
from roundhouse.games.tiles.bots.features import JUDGE as JUDGE
from roundhouse.games.tiles.bots.planner import Planner, start_worth
from roundhouse.games.tiles.bots.weights import TUNED
from roundhouse.games.tiles.rules.actions import Action, Done, Start, Take
from roundhouse.games.tiles.rules.game import apply, legal
from roundhouse.games.tiles.rules.scoring import tally
from roundhouse.games.tiles.rules.state import Player, State
from roundhouse.games.tiles.text import named, objective_title

_SHOWN = 3
_WORTH_SAYING = 1.0  # points
_HANDS = 9  # of the next round, on which a turn is tried
# The `expert` is slow, so it lays only the most promising column itself.
_ASSISTANT = replace(HARD, beam=4, judge=JUDGE, judged=EXPERT.judged, trust=EXPERT.trust)
CLOSE_CALL = 1.0
PLAYING_ON = PlayingOn(Planner(places=6, weights=TUNED), attrgetter("round"), span=2)
amount = rough_points


def _after(view: State, actions: Iterable[Action]) -> State:
    """The position just before the turn ends, since its end may draw from the bag."""
    for action in actions:
        if action != Done():
            view, _ = apply(view, action)
    return view


def _completed(view: State, actions: list[Action], planner: Planner) -> tuple[Action, ...]:
    actions = [*actions, *planner.plan(_after(view, actions)).moves]
    state = _after(view, actions)
    while Done() not in actions:
        actions = [*actions, planner(state, Chance(0))]
        state = _after(state, actions[-1:])
    return tuple(actions)


def _gains(before: Player, after: Player, outlook: Outlook) -> Iterator[tuple[float, str]]:
    """What a turn adds to each part of the evaluation, and the words for it."""
    old, new = tally(before, outlook.edition), tally(after, outlook.edition)
    gain = {row: points - old.points[row] for row, points in new.points.items()}
    cities = len(new.cities) - len(old.cities)
    pawns = gain["cars"] + gain["trains"] + gain["travellers"]
    yield gain["animals"], f"scores {gain['animals']} with animals"
    yield pawns, f"scores {pawns} with pawns"
    yield gain["cities"], f"completes {'a City' if cities == 1 else f'{cities} Cities'}"
    shape = f"{new.rectangle.width}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{new.rectangle.height}"
    yield gain["rectangle"], f"grows the rectangle to {shape}"
    yield gain["stars"], f"gains {count(gain['stars'], 'Star')}"
    yield gain["open_ends"], f"leaves {count(old.open_ends - new.open_ends, 'open end')} fewer"
    fresh = (objective_title(key) for key in new.met if key not in old.met)
    yield gain["objectives"], f"meets the {listed(fresh)}"
    was, now = bitboard_of(before.board), bitboard_of(after.board)
    yield pawn_prospects(now, outlook) - pawn_prospects(was, outlook), "sets up pinpoints for later pawns"
    yield animal_prospects(now, outlook) - animal_prospects(was, outlook), "improves the Pastures"


def _figures(pawns: int, animals: int) -> str:
    return listed(count(n, kind) for n, kind in ((pawns, "pawn"), (animals, "animal")) if n)


def _judged(view: State, actions: Sequence[Action], effects: Mapping[int, float]) -> Advice:
    laid = _after(view, actions)
    before, after = view.mover, laid.mover
    outlook = EXPERT.outlook(view, NOTHING_LEFT)
    value = lookahead.ending(EXPERT, laid._replace(hand=NOTHING_LEFT), after.board).worth(_HANDS)
    gains = sorted(
        (each for each in _gains(before, after, outlook) if each[0] >= _WORTH_SAYING), reverse=True
    )
    reason = listed(words for _, words in gains[:_SHOWN]) or "gives the least away"
    old, new = (tally(player, view.edition).points["open_ends"] for player in (before, after))
    if new < old:
        reason += f", at a cost of {old - new} in open ends"
    if laid.hand and (lost := _figures(len(laid.hand.pawns), len(laid.hand.animals))):
        reason += f", with no room for {lost}"
    challenge = view.solo_challenge
    if challenge and len(challenge.strays(after.board)) > len(challenge.strays(before.board)):
        reason += ", but breaks the mission"
    label = "Finish the round like this"
    if isinstance(actions[0], Take):
        label = f"Take column {actions[0].column + 1}, laid like this"
        value += effects[actions[0].column]
    return Advice(tuple(actions), label, reason, value)


def _starts(view: State) -> Iterator[Advice]:
    for tile in view.starts:
        has = {"a pinpoint for an early pawn": tile.design.pins, "a Town towards a City": tile.design.town}
        uses = list(filter(has.get, has))
        reason = f"gives {listed(uses)}" if uses else "has no pinpoint or Town"
        yield Advice((Start(tile.name),), f"Start from {named(tile)}", reason, start_worth(tile))


def _columns(view: State) -> list[Advice]:
    """When all build together, a column is still judged by what could be built with it."""
    alone, effects = view._replace(together=False), EXPERT.side_effects(view)
    found = {take: _judged(alone, _completed(alone, [take], _ASSISTANT), effects) for take in legal(view)}
    if not view.together:
        take = max(found, key=lambda each: found[each].worth)
        relaid = _judged(alone, _completed(alone, [take], EXPERT), effects)
        found[take] = max(relaid, found[take], key=attrgetter("worth"))
    choices = []
    for take, advice in found.items():
        assert isinstance(take, Take)
        if view.together:
            advice = Advice(
                (take,), f"Take column {take.column + 1}", f"laid well, it {advice.reason}", advice.worth
            )
        choices.append(advice)
    return choices


def advise(view: State) -> list[Advice]:
    if view.starts:
        choices = list(_starts(view))
    elif view.hand is None:
        choices = _columns(view)
    else:
        endings = (_completed(view, [], planner) for planner in (EXPERT, NORMAL))
        choices = list({(advice := _judged(view, each, {})).reason: advice for each in endings}.values())
    return sorted(choices, key=attrgetter("worth"), reverse=True)[:_SHOWN]


def weigh(view: State, played: Sequence[Action]) -> Verdict | None:
    """When all build together, the column and what was built with it are two decisions."""
    if view.starts or not played or isinstance(played[0], StepIn):
        return None
    if view.together and view.hand is None:
        columns = {advice.actions[0]: advice for advice in _columns(view)}
        return Verdict.of(columns[played[0]], max(columns.values(), key=attrgetter("worth")))
    if Done() not in played or view.hand != view.hands.get(view.waiting[0]):
        return None
    # The last player of one round may be the first of the next.
    effects = {} if view.hand else EXPERT.side_effects(view)
    actual, best = _judged(view, played[: played.index(Done()) + 1], effects), advise(view)[0]
    actual = actual._replace(label="Lay the tiles" if view.hand else actual.label.partition(",")[0])
    if view.hand or best.actions[0] == played[0]:
        best = best._replace(label="The same column, laid another way")
    return Verdict.of(actual, best)


def second_guess(view: State, played: Sequence[Action]) -> Advice | None:
    verdict = weigh(view, played)
    return verdict and verdict.better(CLOSE_CALL)


def remarks(history: Sequence[Step[State, Action]]) -> list[Remark]:
    """How many figures each player had no room for."""
    wasted = [[0, 0] for _ in history[0].state.players]
    for before, step in pairwise(history):
        if step.action == Done() and step.seat is not None and (hand := before.state.hand):
            wasted[step.seat][0] += len(hand.pawns)
            wasted[step.seat][1] += len(hand.animals)
    events = []
    for seat, numbers in enumerate(wasted):
        if lost := _figures(*numbers):
            events.append(Remark(seat, f"{{{seat}}} had no room for {lost}."))
    return events
