"""The record's figures: a game's rating, its tallies and bests on one board, and the table of friends."""

import math
from collections.abc import Iterable, Mapping, Sequence

from roundhouse.core.game import About
from roundhouse.core.html import Child, Html, h
from roundhouse.core.screen import Sheet
from roundhouse.core.widgets import button, hint, toggle
from roundhouse.core.words import count, listed
from roundhouse.web.pages.record import words
from roundhouse.web.pages.record.chart import MOST_POINTS, Dot, chart
from roundhouse.web.pages.record.intents import InRecord, ShowBoardRecord, ShowFriend
from roundhouse.web.play.ledger import Best, Entry, Friend, Tally, bests, by_level, level_order
from roundhouse.web.play.rating import LEVELS, Rating, first_rating, next_level

_MARKED = "A marked game had help, such as a hint, and is counted apart."
_BESTS = "Your best score, and when you made it."
_MOST_STARS = 3
_STAR = " ".join(
    f"{reach * math.sin(i * math.pi / 5):.1f},{-reach * math.cos(i * math.pi / 5):.1f}"
    for i, reach in enumerate([10, 4.6] * 5)
)


def _card(title: str, *children: Child) -> Html:
    return h("section.leaf", h("h3", title), children)


def suggested_table(about: About, entries: Sequence[Entry]) -> list[str]:
    """The rivals to play next: as many as in the last rated game, at the level nearest to the rating."""
    last = next((entry for entry in reversed(entries) if entry.rating), None)
    rating = (last and last.rating) or first_rating(about.name)
    players = len(last.result.seats) if last else about.usual_players
    return [next_level(about.name, rating)] * (min(players, about.players[-1]) - 1)


def rating_card(about: About, entries: Sequence[Entry]) -> Html:
    levels, rivals = LEVELS[about.name], suggested_table(about, entries)
    rated = [(entry, entry.rating) for entry in entries if entry.rating]
    play = button(f"Play {rivals[0]}", InRecord.PLAY_SUGGESTED, primary=True)
    how = h("button.link", "How it is worked out", type="button", do=InRecord.EXPLAIN_RATING)
    if not rated:
        invitation = "Finish a game against the computer, with no hints, and you will have one."
        return _card("Rating", h("p", invitation), h("div.row.next", play, how))
    rating = rated[-1][1]
    dots = [Dot(entry.result.at, after.value, entry.own.place == 1) for entry, after in rated]
    start = Dot(dots[0].at, first_rating(about.name).value, False)
    story = f"Chart of your rating, from {start.value:.0f} to {rating.value:.0f}"
    chance = min(0.99, max(0.01, rating.chance(levels[rival] for rival in rivals)))
    table = count(len(rivals), f"{rivals[0]} computer")
    return _card(
        "Rating",
        h(
            "p.rating",
            h("b", f"{rating.value:.0f}"),
            h(
                "span",
                "provisional, " if rating.is_provisional else "",
                f"after {count(len(rated), 'rated game')}",
            ),
        ),
        chart([start, *dots], {f"{level} {value}": value for level, value in levels.items()}, story),
        h(
            "p",
            "Your next opponent: ",
            h("b", rivals[0]),
            f". Against {table} you would win about {chance:.0%} of games.",
        ),
        h("div.row.next", play, how),
    )


def rating_sheet(about: About, rating: Rating | None) -> Sheet:
    levels = listed(f"{level} is {value}" for level, value in LEVELS[about.name].items())
    paragraphs = (
        f"The computer’s levels have fixed ratings, from hundreds of games against each other: {levels}.",
        "You begin level with the weakest. A win raises your rating and any other place lowers it, by more "
        "when it is a surprise. Someone who is 200 above a single rival wins about three games in four.",
        "The method is Mark Glickman’s Glicko, so your first games count for most."
        + (f" Yours is good to about {2 * rating.deviation:.0f} either way." if rating else ""),
        "Only games against the computer alone are rated, as they first ended. A game is marked, and not "
        "rated, if it had hints, lessons or a handicap, was a trial copy or a deal that you had played, "
        "had a seat handed to or from the computer, or was partly played on another device.",
    )
    return Sheet("The rating", h("div.stack", (h("p", each) for each in paragraphs)))


def _tallies(first: str, rows: Iterable[tuple[Child, Tally]]) -> Html:
    rows = list(rows)
    columns = ["won", "lost", *["drawn"] * any(any(tally.drawn) for _, tally in rows)]

    def cell(plain: int, marked: int) -> Html:
        return h(
            "td", h("b", plain, classes=not plain and "none"), marked > 0 and h("small", f"+{marked} marked")
        )

    head = h("tr", (h("th", each.title(), scope="col") for each in (first, *columns)))
    body = (
        h("tr", h("th", label, scope="row"), (cell(*getattr(tally, column)) for column in columns))
        for label, tally in rows
    )
    return h("table.tallies", h("thead", head), h("tbody", body), tip=_MARKED)


def _stars(stars: int) -> Html:
    drawn = (
        h("svg", h("polygon", points=_STAR), viewBox="-11 -11.5 22 22", classes=i < stars and "earned")
        for i in range(_MOST_STARS)
    )
    return h("span.earnings", drawn, role="img", aria_label=f"{stars} of {_MOST_STARS} stars")


def _bests(about: About, found: Mapping[str, Best], *, with_stars: bool = False) -> Html:
    def row(label: str, best: Best) -> Html:
        shown, note = best.plain or best.helped, "Not yet"
        if best.helped:
            marks = listed(words.mark(each).lower() for each in best.helped.marks)
            note = (
                f"{about.score_text(best.helped.own.score)} marked: {marks}"
                if best.plain
                else f"Marked: {marks}"
            )
        elif shown:
            note = words.date(shown.result.at)
        return h(
            "tr",
            h("th", label, h("small", note), scope="row"),
            with_stars and h("td", _stars(shown.result.stars if shown else 0)),
            h("td", h("b", about.score_text(shown.own.score)) if shown else None),
        )

    return h("table.tallies.bests", h("tbody", (row(*each) for each in found.items())), tip=_BESTS)


def challenges_card(about: About, entries: Sequence[Entry]) -> Child:
    found = bests(entries, lambda entry: entry.result.challenge)
    rows = {title: found.get(key, Best(None, None)) for key, title in words.challenges(about).items()}
    return bool(rows) and _card("Challenges", _bests(about, rows, with_stars=True))


def boards_in(entries: Iterable[Entry]) -> dict[str, str]:
    """Each board's title, by its checksum. One that was edited between games is another board."""
    titles = {entry.result.board: entry.result.board_title for entry in entries}
    found: dict[str, str] = {}
    for board in sorted(titles, key=bool):
        title = titles[board] or ("Untitled board" if board else "Usual board")
        earlier = sum(titles[other] == titles[board] for other in found)
        found[board] = f"{title} ({earlier + 1})" if earlier else title
    return found


def _scores_chart(about: About, entries: Sequence[Entry]) -> Child:
    counted = [entry for entry in entries if entry.is_own_play and entry.result.at][-MOST_POINTS:]
    if len(counted) < 2:
        return None
    dots = [
        Dot(each.result.at, each.own.score, each.own.place == 1 if each.rivals else each.result.stars > 0)
        for each in counted
    ]
    scores = sorted(entry.own.score for entry in counted)
    low, high = about.score_text(scores[0]), about.score_text(scores[-1])
    story = f"Chart of your last {len(dots)} scores, which run from {low} to {high}"
    key = (
        "A filled dot is a win, or a Challenge with a star."
        if words.challenges(about)
        else "A filled dot is a win."
    )
    return h("h3", "Scores over time"), chart(dots, {low: scores[0], high: scores[-1]}, story), hint(key)


def board_card(about: About, entries: Sequence[Entry], board: str) -> Html:
    boards = boards_in(entries)
    here = [entry for entry in entries if entry.result.board == board]
    tallies = {level: Tally() for level in LEVELS[about.name]} | by_level(here)
    levels = [(level, tallies[level]) for level in sorted(tallies, key=level_order)]
    ordinary = (entry for entry in here if not entry.result.challenge)
    best = dict(sorted(bests(ordinary, lambda entry: words.way_to_play(entry.result, about)).items()))
    choices = (
        toggle(h("bdi", title), ShowBoardRecord(key), on=key == board) for key, title in boards.items()
    )
    return h(
        "section.leaf",
        any(boards) and h("div.row.which-board", choices, role="group", aria_label="Board"),
        h("h3", "Against the computer"),
        _tallies("Level", levels),
        bool(best) and (h("h3", "Best scores"), _bests(about, best)),
        _scores_chart(about, here),
    )


def friends_card(friends: Sequence[Friend]) -> Html:
    rows = (
        (h("button.link", h("bdi", friend.name), type="button", do=ShowFriend(friend.name)), friend.tally)
        for friend in friends
    )
    if not friends:
        return _card(
            "Against friends",
            hint("Play someone in a room, by link or at this screen, and they will be here."),
        )
    return _card(
        "Against friends", _tallies("Friend", rows), hint("In all three games. To finish ahead is to win.")
    )
