"""What is always there to look at: the status strip, the standings, the cards, and their details."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from roundhouse.core.game import Event
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import Column, button, emblem, figure, hint, sentence, standings
from roundhouse.core.words import count, listed, money, plain_number
from roundhouse.games.europe import cards
from roundhouse.games.europe.pieces import towns
from roundhouse.games.europe.rules import bank, barons, cities, network, turns
from roundhouse.games.europe.screen import faces
from roundhouse.games.europe.state import ACTIONS, AUCTION, BARONS, OVER, State

_TRACK_LENGTH = 90
_SCORE = "Points so far, which set the income. Barons and bonds are counted at the end."
_FINAL = "Points, with the Baron added and the bonds taken off."
_OPENS = "See this player’s cards, links and points."
_MEASURES = {
    "most cities": "Cities reached",
    "most links": "Links",
    "longest route": "Longest run",
    "best engine": "Engine",
    "most cash": "Cash",
    "fewest bonds": "Bonds",
}


def status(view: State) -> Html:
    needed = cities.MARKERS_TO_END[len(view.players)]
    phase = {BARONS: "Barons", AUCTION: "Auction", ACTIONS: f"{view.round} of {turns.ROUNDS}", OVER: "Over"}
    ending = f"Cities that have run out of cubes. At {needed}, the turn is finished and one more is played."
    bag = f"The bag holds {count(sum(view.bag.values()), 'cube')}, for cities that are urbanized or grow."
    turn = f"{view.turn} of {view.last_turn}" if view.last_turn else view.turn
    return join(
        figure(
            "Last turn" if view.turn == view.last_turn else "Turn",
            turn,
            f"A turn is an auction, {turns.ROUNDS} rounds of actions, and income.",
        ),
        figure("Round", phase[view.phase], "In each round of a turn, every player takes one action."),
        figure(
            "Empty",
            len(view.empty) if view.last_turn else f"{len(view.empty)} of {needed}",
            ending,
        ),
        figure("Bag", sum(view.bag.values()), bag),
    )


def standing(view: State, seats: Sequence[Seat]) -> Html:
    players = view.players
    bonds = (
        f"A bond brings {money(bank.BOND_VALUE)} when you are short. It costs {money(bank.BOND_INTEREST)} "
        f"every turn, and {count(bank.BOND_PENALTY, 'point')} at the end."
    )
    is_over = view.phase == OVER
    scores = [barons.final_score(view, seat) if is_over else p.points for seat, p in enumerate(players)]
    columns = [
        Column(
            "Final" if is_over else "Score",
            [h("b", plain_number(score)) for score in scores],
            _FINAL if is_over else _SCORE,
        ),
        Column(
            "Cash",
            [money(player.cash) for player in players],
            "Money in hand. When it is short, bonds are issued for you.",
        ),
        Column(
            "Income",
            [money(bank.net_income(player)) for player in players],
            "Paid at the end of each turn: it goes by score, less the interest on bonds.",
            "income",
        ),
        Column("Bonds", [player.bonds for player in players], bonds),
        Column(
            "Engine",
            [p.engine for p in players],
            "The engine’s level is the most links that a cube can run.",
        ),
    ]
    if is_over:
        return standings(
            seats, columns, None, sorted(view.order, key=lambda seat: -scores[seat]), opens=_OPENS
        )
    return standings(seats, columns, view.actor, view.order, opens=_OPENS)


def _cards(view: State, seats: Sequence[Seat], names: Iterable[str], *, on_display: bool) -> Html:
    def face(name: str, copies: int) -> Html:
        kept = [
            h("span.kept", emblem(seat.colour), map(towns.cube_icon, player.kept))
            for seat, player in zip(seats, view.players, strict=True)
            if player.kept and name == cards.PASSENGER_LINES
        ]
        return faces.card(
            view.decks.cards[name],
            kept and h("span.collected", kept),
            do=f"card {name}" if on_display else None,
            copies=copies,
        )

    in_order = sorted(Counter(names).items(), key=lambda item: view.decks.cards[item[0]].is_goal)
    return h("div.cards", (face(name, copies) for name, copies in in_order))


def display(view: State, seats: Sequence[Seat]) -> Html:
    note = "A gold card is a goal: it cannot be taken, and goes to the first player who meets it. "
    deck = (
        f"One of the {len(view.deck)} in the deck is turned up each turn."
        if view.deck
        else "The deck is empty."
    )
    has_goal = any(view.decks.cards[name].is_goal for name in view.display)
    return h("div.stack", _cards(view, seats, view.display, on_display=True), hint(has_goal and note, deck))


def hands(view: State, seats: Sequence[Seat], here: Iterable[int]) -> Html:
    """Who holds what, and for the people at this screen, a way to their Baron."""

    def hand(seat: int) -> Child:
        held = [view.decks.cards[name].title.removeprefix("the ") for name in view.players[seat].cards]
        look = "Baron and cards" if seat in here else "Cards"
        label = (
            emblem(seats[seat].colour),
            h("span.grow", h("bdi.name", seats[seat].name), h("small", listed(held))),
        )
        return h("button.choice", label, h("small", look), type="button", do=f"player {seat}", tip=_OPENS)

    return h("div", map(hand, view.order))


def _baron_progress(view: State, seat: int, key: str) -> Child:
    aim, points = view.decks.barons[key].aim, barons.points(view, seat, key)
    said = f"{'Scored' if view.phase == OVER else 'Worth now'}: {count(points, 'point')}."
    if aim in _MEASURES:
        show = money if aim == "most cash" else str
        own, rival = (show(abs(value)) for value in barons.standing(view, seat, aim))
        said += f" {_MEASURES[aim]}: {own}, against the best rival’s {rival}."
    return hint(said)


def player_sheet(
    view: State, seats: Sequence[Seat], seat: int, own_view: State | None, *, peeking: bool
) -> Sheet:
    player = view.players[seat]
    shown = view if view.phase == OVER else own_view if peeking else None
    if shown and (key := shown.players[seat].baron):
        secret: Child = h(
            "div.barons", faces.baron(key, view.decks.barons[key], _baron_progress(view, seat, key))
        )
    elif own_view and player.baron:
        secret = h("div.row", button([icon("hat"), f"Show {seats[seat].name}’s secret Baron"], "peek"))
    else:
        secret = hint(
            "Their Baron is face down until the end." if player.baron else "No Baron is chosen yet."
        )
    links, reached = len(view.finished(seat)), len(network.cities(view, seat))
    earned = listed(
        f"{player.earned[s]} from {s[0].lower()}{s[1:]}" for s in bank.SOURCES if s in player.earned
    )
    facts = f"{count(links, 'link')}, reaching {count(reached, 'city', 'cities')}. "
    held = _cards(view, seats, player.cards, on_display=False) if player.cards else hint("No cards.")
    return Sheet(
        seats[seat].name, h("div.stack", h("p", facts, earned and f"Points: {earned}."), secret, held)
    )


def income_sheet(view: State, seats: Sequence[Seat]) -> Sheet:
    spaces = []
    for dollars, run in groupby(range(_TRACK_LENGTH), bank.income):
        first, *rest = run
        last = rest[-1] if rest else first
        is_final = last == _TRACK_LENGTH - 1
        on_it = [
            emblem(seat.colour)
            for seat, player in zip(seats, view.players, strict=True)
            if first <= player.points and (is_final or player.points <= last)
        ]
        points = f"{first}+" if is_final else f"{first}–{last}" if rest else first
        spaces.append(
            h(
                "li",
                h("small", points),
                h("b", f"${dollars // 1000}k"),
                h("span", on_it),
                classes=bool(on_it) and "on",
                tip=f"A score of {points} earns {money(dollars)} a turn.",
            )
        )
    sums = (
        h(
            "p",
            emblem(seat.colour),
            " ",
            h("bdi.name", seat.name),
            f": {money(bank.income(player.points))} less {count(player.bonds, 'bond')} is ",
            h("b", money(bank.net_income(player))),
        )
        for seat, player in zip(seats, view.players, strict=True)
    )
    note = f"Paid at the end of each turn, by score, less {money(bank.BOND_INTEREST)} for each bond."
    return Sheet("Income", h("div.stack", hint(note), h("ol.income", spaces), h("div", sums)))


def city_facts(view: State, seats: Sequence[Seat], city: str) -> str:
    """What a tap on a city says when there is nothing to do there."""
    cubes = listed(view.cubes[city]) or "none"
    holders = [
        f" {seat.name} holds its {card.kind}."
        for seat, player in zip(seats, view.players, strict=True)
        for card in map(view.decks.cards.__getitem__, player.cards)
        if card.city == city and not card.is_goal
    ]
    return f"{city} is a {view.colours[city]} city. Its cubes: {cubes}.{''.join(holders)}"


def news(seats: Sequence[Seat], events: Sequence[Event]) -> Html:
    """Everything that has just happened, with the incomes gathered into one line."""

    def said(some: Iterable[Event]) -> Child:
        return [
            (sentence(event.text, seats), " ") for event in some if event.kind not in ("heading", "reveal")
        ]

    first = next((i for i, event in enumerate(events) if event.kind == "income"), None)
    if first is None:
        return join(said(events))
    incomes = [
        h(
            "span.share",
            " ",
            emblem(seats[e.seat].colour),
            h("span.unseen", seats[e.seat].name),
            money(e.data),
        )
        for e in events
        if e.kind == "income" and e.seat is not None
    ]
    after = said(event for event in events[first:] if event.kind != "income" or event.data < 0)
    return join(
        said(events[:first]),
        h("br"),
        h("b", "The turn ends. Income:"),
        h("span.incomes", incomes),
        h("br"),
        after,
    )
