"""The figures beside the board: the round, the standings, the goals and the ending."""

from collections.abc import Sequence

from roundhouse.core import widgets
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.intents import Common, ShowTab
from roundhouse.core.screen import Scene
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import Column, button, figure, hint
from roundhouse.core.words import count, listed, plain_number
from roundhouse.games.tiles import text
from roundhouse.games.tiles.analysis import records
from roundhouse.games.tiles.rules.challenges import Challenge
from roundhouse.games.tiles.rules.scoring import Row, Tally, rows
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.screen import thumbnails

_ROUND = "In each round, every player takes one column and builds with it."
_FLAG = "With a flag, an Objective tile may be laid."


def status(view: State) -> Html:
    if not view.waiting:
        return figure("Round", "Finished", _ROUND)
    return join(
        figure("Round", f"{view.round} of {view.edition.rounds}", _ROUND),
        figure(
            "Pawns",
            thumbnails.tokens(view, view.round),
            f"The pawns that each player places this round. {_FLAG}",
        ),
        view.round < view.edition.rounds
        and figure("Next", thumbnails.tokens(view, view.round + 1), f"Next round’s pawns. {_FLAG}"),
    )


def _mission(view: State, challenge: Challenge, now: Tally) -> Html:
    if strays := challenge.strays(now.player.board):
        return h("span.bad", f"Mission broken: {count(len(strays), 'animal')} {challenge.fault}")
    ahead = [threshold for threshold in challenge.thresholds if threshold > now.total]
    return join(
        h("span.good", "Mission kept"), f", next star at {ahead[0]}" if ahead and view.waiting else None
    )


def _chips(view: State, now: Tally, date: str, to_beat: int | None) -> Child:
    chips = [h("span.chip", f"Game of the day, {date}")] if date else []
    if to_beat is not None:
        tip = "What the hard computer player scores on this deal."
        chips.append(h("span.chip", "Computer", h("b", plain_number(to_beat)), tip=tip))
    if challenge := view.solo_challenge:
        won = challenge.stars(now.player.board, now.total)
        chips.append(h("span.chip", thumbnails.stars(won), h("span", _mission(view, challenge, now))))
    for tile in view.objectives:
        each = now.objectives.get(tile.objective)
        state = each and (f"+{view.edition.objective_points}" if each.met else each.brief)
        title = text.objective_title(tile.objective)
        chips.append(
            h(
                "span.chip",
                title,
                state and h("b", state),
                classes=each and each.met and "met",
                tip=text.objective_asks(tile.objective, view.edition),
            )
        )
    return chips and h(
        "button.goals",
        chips,
        type="button",
        do=ShowTab("Goals"),
        tip="Open the goals, and how each one stands.",
    )


def standing(scene: Scene[State], view: State, tallies: Sequence[Tally], shown: int) -> Html:
    def ends(now: Tally) -> Html:
        return h("span", now.open_ends, classes=now.open_ends > view.edition.free_open_ends and "bad")

    def column(label: str, row: Row, values: Sequence[Child]) -> Column:
        return Column(label, values, text.row_tip(row, view.edition))

    columns = [
        column("Stars", "stars", [now.player.stars for now in tallies]),
        column("Cities", "cities", [len(now.cities) for now in tallies]),
        column("Rect.", "rectangle", [f"{now.rectangle.width}×{now.rectangle.height}" for now in tallies]),
        column("Open", "open_ends", [ends(now) for now in tallies]),
        Column(
            "Score", [h("b", plain_number(now.total)) for now in tallies], "The score if the game ended now."
        ),
    ]
    to_move = view.waiting[0] if view.waiting else None
    return join(
        widgets.standings(scene.seats, columns, to_move, view.order, opens="See this player’s landscape."),
        _chips(view, tallies[shown], scene.seed_date, scene.to_beat),
    )


def _thresholds(challenge: Challenge) -> str:
    return f"Challenge stars at {listed(map(str, challenge.thresholds))} points."


def _bests(scene: Scene[State]) -> Child:
    if not scene.own_views:
        return None
    titles = {key: each.title for key, each in scene.view.edition.challenges.items()}
    if scene.seed_date:
        titles = {scene.seed_date: "This day’s deal", **titles}
    lines = []
    for key, title in titles.items():
        best = records.best(scene.notebook, key)
        score = plain_number(best.score) if best else "–"
        lines.append(
            h("tr", h("th", title), h("td", thumbnails.stars(best.stars if best else 0)), h("td", score))
        )
    return h(
        "table.lines.bests",
        h("caption", "Your best results"),
        h("tbody", lines),
        tip="Your best stars and score in each, on this device.",
    )


def goals(scene: Scene[State], now: Tally, owner: Seat) -> Html:
    """The shown player's Objectives or Challenge, and their score if the game ended now."""
    view, cards = scene.view, []
    challenge = view.solo_challenge
    if challenge:
        words = h("b", challenge.title), hint(f"{challenge.mission} {_thresholds(challenge)}")
        cards.append(h("div.goal", h("div", words, h("p", _mission(view, challenge, now)))))
    for tile in view.objectives:
        key, state = tile.objective, "not laid"
        if each := now.objectives.get(key):
            verdict = "met: " if each.met else "spoiled: " if each.spoilers else ""
            state = h("span", verdict, each.text, classes=each.met and "good")
        words = (
            h("p", h("b", text.objective_title(key)), " · ", state),
            hint(text.objective_asks(key, view.edition)),
        )
        cards.append(h("div.goal", thumbnails.tile_thumb(tile), h("div", words)))
    lines = (
        h(
            "tr",
            h("th", text.row_label(row), " ", h("small", text.row_rate(row, view.edition))),
            h("td", plain_number(now.points[row])),
            tip=text.row_tip(row, view.edition),
            tabindex=0,
        )
        for row in rows(view, now)
    )
    total = h("tfoot", h("tr", h("th", "Total"), h("td", plain_number(now.total)), tip=text.TOTAL_TIP))
    caption = h("caption", widgets.player(owner), " if the game ended now" if view.waiting else None)
    return h(
        "div.stack", cards, h("table.lines", caption, h("tbody", lines), total), challenge and _bests(scene)
    )


def verdict(view: State, now: Tally) -> Child:
    challenge = view.solo_challenge
    if challenge is None:
        return None
    board = now.player.board
    won, kept = challenge.stars(board, now.total), not challenge.strays(board)
    words = f"{count(won, 'star')} for {count(now.total, 'point')}" if kept else "The mission failed"
    detail = _thresholds(challenge) if kept else _mission(view, challenge, now)
    return h(
        "div.verdict",
        thumbnails.stars(won),
        h("h3", f"{challenge.title}: {words}"),
        hint(detail),
        data_stars=won,
    )


def ending(scene: Scene[State], now: Tally) -> Html:
    view, save = scene.view, button("Save the picture", Common.PICTURE)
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
        h("div.centred", save, not scene.seed_date and button("Share this deal", Common.SHARE_DEAL)),
    )
