"""The figures beside the board: the round, the standings, the goals and the ending."""

from collections.abc import Sequence

from roundhouse.core import widgets
from roundhouse.core.html import NOTHING, Child, Html, h, join
from roundhouse.core.screen import Scene
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import Column, button, figure, hint
from roundhouse.core.words import count, listed, plain_number
from roundhouse.games.tiles.challenges import CHALLENGES, Challenge
from roundhouse.games.tiles.meanings import SCORE_LINES
from roundhouse.games.tiles.objectives import OBJECTIVES
from roundhouse.games.tiles.regions import CITY_TOWNS
from roundhouse.games.tiles.scoring import CITY_POINTS, FREE_OPEN_ENDS, OBJECTIVE_POINTS, Tally
from roundhouse.games.tiles.screen import records, thumbs
from roundhouse.games.tiles.state import ROUNDS, State

_ROUND = "In each round, every player takes one column and builds with it."
_FLAG = "With a flag, an Objective tile may be laid."
_SCORED_FOR = {
    "Cities": f"{CITY_POINTS} for each group of {CITY_TOWNS} or more Towns",
    "Largest rectangle": "1 a tile, with no gaps",
    "Objectives": f"{OBJECTIVE_POINTS} each",
    "Stars": "1 for each token",
    "Open ends": f"−1 for each beyond {FREE_OPEN_ENDS}",
}


def status(view: State) -> Html:
    if not view.waiting:
        return figure("Round", "Finished", _ROUND)
    return join(
        figure("Round", f"{view.round} of {ROUNDS}", _ROUND),
        figure(
            "Pawns", thumbs.tokens(view, view.round), f"The pawns that each player places this round. {_FLAG}"
        ),
        view.round < ROUNDS
        and figure("Next", thumbs.tokens(view, view.round + 1), f"Next round’s pawns. {_FLAG}"),
    )


def _mission(view: State, challenge: Challenge, now: Tally) -> Html:
    if strays := challenge.strays(now.player.board):
        return h("span.bad", f"Mission broken: {count(len(strays), 'animal')} {challenge.fault}")
    ahead = [threshold for threshold in challenge.thresholds if threshold > now.total]
    return join(
        h("span.good", "Mission kept"), f", next star at {ahead[0]}" if ahead and view.waiting else None
    )


def _chips(view: State, now: Tally, date: str) -> Child:
    chips = [h("span.chip", f"Game of the day, {date}")] if date else []
    if challenge := CHALLENGES.get(view.challenge):
        won = challenge.stars(now.player.board, now.total)
        chips.append(h("span.chip", thumbs.stars(won), h("span", _mission(view, challenge, now))))
    for tile in view.objectives:
        each = now.objectives.get(tile.objective)
        state = each and (f"+{OBJECTIVE_POINTS}" if each.met else each.brief)
        title = OBJECTIVES[tile.objective].title
        chips.append(
            h(
                "span.chip",
                title,
                state and h("b", state),
                classes=each and each.met and "met",
                tip=OBJECTIVES[tile.objective].asks,
            )
        )
    return chips and h(
        "button.goals", chips, type="button", do="tab Goals", tip="Open the goals, and how each one stands."
    )


def standing(scene: Scene[State], view: State, tallies: Sequence[Tally], shown: int) -> Html:
    def ends(now: Tally) -> Html:
        return h("span", now.open_ends, classes=now.open_ends > FREE_OPEN_ENDS and "bad")

    columns = [
        Column("Stars", [now.player.stars for now in tallies], SCORE_LINES["Stars"]),
        Column("Cities", [now.cities for now in tallies], SCORE_LINES["Cities"]),
        Column(
            "Rect.",
            [f"{now.rectangle.width}×{now.rectangle.height}" for now in tallies],
            SCORE_LINES["Largest rectangle"],
        ),
        Column("Open", [ends(now) for now in tallies], SCORE_LINES["Open ends"]),
        Column(
            "Score", [h("b", plain_number(now.total)) for now in tallies], "The score if the game ended now."
        ),
    ]
    to_move = view.waiting[0] if view.waiting else None
    return join(
        widgets.standings(scene.seats, columns, to_move, view.order, opens="See this player’s landscape."),
        _chips(view, tallies[shown], scene.seed_date),
    )


def news(scene: Scene[State]) -> Html:
    """A turn that was confirmed all at once, summed up."""
    events = scene.events
    seat = next((event.seat for event in events if event.kind == "done"), None)
    if seat is None or events[0].kind not in ("take", "lay", "put", "discard"):
        return NOTHING
    tiles = count(sum(event.kind == "lay" for event in events), "tile")
    points = sum(event.data[-1] for event in events if event.kind == "put")
    said = [f"{{{seat}}} lays {tiles}, and scores {points} with pawns and animals."]
    said += [event.text for event in events if event.kind in ("lost", "returned", "coin")]
    return widgets.sentence(" ".join(said), scene.seats)


def _thresholds(challenge: Challenge) -> str:
    return f"Challenge stars at {listed(map(str, challenge.thresholds))} points."


def _bests(scene: Scene[State]) -> Child:
    if not scene.own_views:
        return None
    titles = {key: each.title for key, each in CHALLENGES.items()}
    if scene.seed_date:
        titles = {scene.seed_date: f"Game of the day, {scene.seed_date}", **titles}
    rows = []
    for key, title in titles.items():
        best = records.best(scene.notebook, key)
        score = plain_number(best.score) if best else "–"
        rows.append(h("tr", h("th", title), h("td", thumbs.stars(best.stars if best else 0)), h("td", score)))
    return h(
        "table.lines.bests",
        h("caption", "Your best results"),
        h("tbody", rows),
        tip="Your best stars and score in each, on this device.",
    )


def goals(scene: Scene[State], now: Tally, owner: Seat) -> Html:
    """The shown player's Objectives or Challenge, and their score if the game ended now."""
    view, cards = scene.view, []
    challenge = CHALLENGES.get(view.challenge)
    if challenge:
        words = h("b", challenge.title), hint(f"{challenge.mission} {_thresholds(challenge)}")
        cards.append(h("div.goal", h("div", words, h("p", _mission(view, challenge, now)))))
    for tile in view.objectives:
        objective, each = OBJECTIVES[tile.objective], now.objectives.get(tile.objective)
        state = (
            h(
                "span",
                f"{'met: ' * each.met}{'spoiled: ' * each.spoiled}{each.text}",
                classes=each.met and "good",
            )
            if each
            else "not laid"
        )
        words = h("p", h("b", objective.title), " · ", state), hint(objective.asks)
        cards.append(h("div.goal", thumbs.tile_thumb(tile), h("div", words)))
    rows = (
        h(
            "tr",
            h("th", label, " ", h("small", _SCORED_FOR.get(label))),
            h("td", plain_number(points)),
            tip=SCORE_LINES[label],
            tabindex=0,
        )
        for label, (points, _) in now.lines_in(view).items()
    )
    total = h("tfoot", h("tr", h("th", "Total"), h("td", plain_number(now.total)), tip=SCORE_LINES["Total"]))
    caption = h("caption", widgets.player(owner), " if the game ended now" if view.waiting else None)
    return h(
        "div.stack", cards, h("table.lines", caption, h("tbody", rows), total), challenge and _bests(scene)
    )


def verdict(view: State, now: Tally) -> Child:
    challenge = CHALLENGES.get(view.challenge)
    if challenge is None:
        return None
    board = now.player.board
    won, kept = challenge.stars(board, now.total), not challenge.strays(board)
    words = f"{count(won, 'star')} for {count(now.total, 'point')}" if kept else "The mission failed"
    detail = _thresholds(challenge) if kept else _mission(view, challenge, now)
    return h(
        "div.verdict", thumbs.stars(won), h("h3", f"{challenge.title}: {words}"), hint(detail), data_stars=won
    )


def ending(scene: Scene[State], now: Tally) -> Html:
    view, save = scene.view, button("Save the picture", "picture")
    if not view.challenge:
        return h("div.centred", save)
    if not scene.own_views:
        whose = h("p.centred", widgets.player(scene.seats[0]), f" scored {plain_number(now.total)}.")
        return join(verdict(view, now), whose, h("div.centred", save))
    result = records.result(view)
    is_best = result is not None and result == records.best(scene.notebook, view.challenge)
    return join(
        verdict(view, now),
        is_best and h("p.good.centred", "This is your best result in this Challenge."),
        _bests(scene),
        h("div.centred", save, button("Share this deal", "share deal")),
    )
