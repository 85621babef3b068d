"""What is always there to look at: the status strip, the standings, the cards, and their details."""

from collections import Counter
from collections.abc import Iterable

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.intents import ShowPlayer
from roundhouse.core.screen import Scene, Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import Column, button, emblem, figure, hint, standings, warning
from roundhouse.core.words import count, listed, money, plain_number
from roundhouse.games.europe import text
from roundhouse.games.europe.drawing import faces, towns
from roundhouse.games.europe.rules import barons, cards, network
from roundhouse.games.europe.rules.state import ACTIONS, AUCTION, BARONS, HIDDEN, OVER, Source, State
from roundhouse.games.europe.screen import marks
from roundhouse.games.europe.screen.intents import (
    Do,
    PickCard,
)

_SCORE = "Points so far, which set the income. Barons and bonds are counted at the end."
_FINAL = "Points, with the Baron added and the bonds taken off."
_WITHOUT_BARONS = (
    "Points so far, which set the income. Bonds are counted at the end.",
    "Points, with the bonds taken off.",
)
_CASH = "Money in hand. When it is short, bonds are issued for you."
_INCOME = "Paid at the end of each turn: it goes by score, less the interest on bonds."
_ENGINE = "The engine’s level is the most links that a cube can run."
_OPENS = "See this player’s cards, links and points."
_MEASURES = {
    "most cities": "Cities reached",
    "most links": "Links",
    "longest route": "Longest run",
    "best engine": "Engine",
    "most cash": "Cash",
    "fewest bonds": "Bonds",
}


def share(seat: Seat, words: str, *, is_out: bool = False) -> Html:
    """A figure behind the emblem of the player whose it is."""
    return h("span.share", emblem(seat.colour), h("span.unseen", seat.name), words, classes=is_out and "out")


def status(view: State) -> Html:
    needed, rounds = view.markers_to_end, view.edition.rounds
    phase = {BARONS: "Barons", AUCTION: "Auction", ACTIONS: f"{view.round} of {rounds}", OVER: "Over"}
    ending = f"Cities that have run out of cubes. At {needed}, the turn is finished and one more is played."
    bag = f"The bag holds {count(sum(view.bag.values()), 'cube')}, for cities that are urbanized or grow."
    turn = f"{view.turn} of {view.last_turn}" if view.last_turn else view.turn
    parts = f"A turn is an auction, {rounds} rounds of actions, and income."
    return join(
        figure("Last turn" if view.turn == view.last_turn else "Turn", turn, parts),
        figure("Round", phase[view.phase], "In each round of a turn, every player takes one action."),
        figure("Empty", len(view.empty) if view.last_turn else f"{len(view.empty)} of {needed}", ending),
        figure("Bag", sum(view.bag.values()), bag),
    )


def standing(scene: Scene[State]) -> Html:
    view, seats, players, edition = scene.view, scene.seats, scene.view.players, scene.view.edition
    bonds = (
        f"A bond brings {money(edition.bond_value)} when you are short. It costs "
        f"{money(edition.bond_interest)} every turn, and {count(edition.bond_penalty, 'point')} at the end."
    )
    is_over = view.phase == OVER
    so_far, final = (_SCORE, _FINAL) if view.decks.barons else _WITHOUT_BARONS
    scores = [barons.final_score(view, seat) if is_over else p.points for seat, p in enumerate(players)]
    points = [h("b", plain_number(score)) for score in scores]
    columns = [
        Column("Final", points, final) if is_over else Column("Score", points, so_far),
        Column("Cash", [money(player.cash) for player in players], _CASH),
        Column("Income", [money(edition.income(p.points, p.bonds)) for p in players], _INCOME, Do.INCOME),
        Column("Bonds", [player.bonds for player in players], bonds),
        Column("Engine", [player.engine for player in players], _ENGINE),
    ]
    if is_over:
        return standings(
            seats, columns, None, sorted(view.order, key=lambda seat: -scores[seat]), opens=_OPENS
        )
    return standings(seats, columns, view.actor, view.order, opens=_OPENS)


def _cards(scene: Scene[State], names: Iterable[str], *, on_display: bool) -> Html:
    view, seats = scene.view, scene.seats

    def face(name: str, copies: int) -> Html:
        kept = [
            h("span.kept", emblem(seat.colour), map(towns.cube_icon, player.kept))
            for seat, player in zip(seats, view.players, strict=True)
            if player.kept and name == cards.PASSENGER_LINES
        ]
        more, do = join(kept and h("span.collected", kept)), PickCard(name) if on_display else None
        return scene.cache.of(faces.card)(view.edition, view.decks.cards[name], more, do, copies)

    in_order = sorted(Counter(names).items(), key=lambda item: view.decks.cards[item[0]].is_goal)
    return h("div.cards", (face(name, copies) for name, copies in in_order))


def display(scene: Scene[State]) -> Html:
    view = scene.view
    note = "A gold card is a goal: it cannot be taken, and goes to the first player who meets it. "
    deck = (
        f"One of the {len(view.deck)} in the deck is turned up each turn."
        if view.deck
        else "The deck is empty."
    )
    has_goal = any(view.decks.cards[name].is_goal for name in view.display)
    return h("div.stack", _cards(scene, view.display, on_display=True), hint(has_goal and note, deck))


def held(view: State, baron: str, cards: str) -> str:
    """These words for a Baron and for cards, so far as the game has them."""
    return listed(
        words for words, deck in ((baron, view.decks.barons), (cards, view.decks.cards)) if deck and words
    )


def hands(scene: Scene[State]) -> Html:
    """Who holds what, and for the people at this screen, a way to their Baron."""
    view, seats = scene.view, scene.seats

    def hand(seat: int) -> Child:
        titles = [view.decks.cards[name].title.removeprefix("the ") for name in view.players[seat].cards]
        look = (
            held(view, "Baron", "cards") if seat in scene.own_views else held(view, "", "cards")
        ).capitalize()
        label = (
            emblem(seats[seat].colour),
            h("span.grow", h("bdi.name", seats[seat].name), h("small", listed(titles))),
        )
        return h("button.choice", label, h("small", look), type="button", do=ShowPlayer(seat), tip=_OPENS)

    return h("div", map(hand, view.order))


def _baron_progress(view: State, seat: int, key: str) -> Child:
    if key == HIDDEN:
        return view.phase == OVER and hint("It was never opened.")
    aim, points = view.decks.barons[key].aim, barons.points(view, seat, key)
    said = f"{'Scored' if view.phase == OVER else 'Worth now'}: {count(points, 'point')}."
    if aim in _MEASURES:
        show = money if aim == "most cash" else str
        own, rival = (show(abs(value)) for value in barons.standing(view, seat, aim))
        said += f" {_MEASURES[aim]}: {own}, against the best rival’s {rival}."
    return hint(said)


def look_away(scene: Scene[State], owner: Seat, peeks: int) -> Html | None:
    """At a shared screen, the first tap towards a Baron brings only this."""
    if peeks != 1 or len(scene.own_views) < 2:
        return None
    secret = warning("Only ", h("bdi.name", owner.name), " may see this. Everyone else, look away.")
    return h("div.stack", secret, h("div.row", button(f"I am {owner.name}: show me", Do.PEEK, primary=True)))


def player_sheet(scene: Scene[State], seat: int, peeks: int) -> Sheet:
    view, seats, player, own_view = (
        scene.view,
        scene.seats,
        scene.view.players[seat],
        scene.own_views.get(seat),
    )
    shown = view if view.phase == OVER else own_view if peeks else None
    secret: Child
    if not view.decks.barons:
        secret = None
    elif view.phase != OVER and (second_step := look_away(scene, seats[seat], peeks)):
        secret = second_step
    elif shown and (key := shown.players[seat].baron):
        secret = h("div.barons", faces.baron(view.decks, key, _baron_progress(view, seat, key)))
    elif own_view and player.baron:
        secret = h("div.row", button([icon("hat"), f"Show {seats[seat].name}’s secret Baron"], Do.PEEK))
    else:
        secret = hint(
            "Their Baron is face down until the end." if player.baron else "No Baron is chosen yet."
        )
    links, reached = len(view.finished(seat)), len(network.cities(view, seat))
    labels = {source: text.SOURCES[source.name][0] for source in Source if source in player.earned}
    earned = listed(f"{player.earned[s]} from {label[0].lower()}{label[1:]}" for s, label in labels.items())
    facts = f"{count(links, 'link')}, reaching {count(reached, 'city', 'cities')}. "
    none = hint("No cards.") if view.decks.cards else None
    hand = _cards(scene, player.cards, on_display=False) if player.cards else none
    return Sheet(
        seats[seat].name, h("div.stack", h("p", facts, earned and f"Points: {earned}."), secret, hand)
    )


def income_sheet(scene: Scene[State]) -> Sheet:
    view, seats, edition, spaces = scene.view, scene.seats, scene.view.edition, []
    for scores, points, dollars in text.income_steps(edition.income_track):
        last = len(edition.income_track) - 1
        on_it = [
            emblem(s.colour)
            for s, p in zip(seats, view.players, strict=True)
            if min(p.points, last) in scores
        ]
        cells = h("small", points), h("b", marks.thousands(dollars)), h("span", on_it)
        tip = f"A score of {points} earns {money(dollars)} a turn."
        spaces.append(h("li", cells, classes=bool(on_it) and "on", tip=tip))
    sums = (
        h(
            "p",
            emblem(seat.colour),
            " ",
            h("bdi.name", seat.name),
            f": {money(edition.income(player.points))} less {count(player.bonds, 'bond')} is ",
            h("b", money(edition.income(player.points, player.bonds))),
        )
        for seat, player in zip(seats, view.players, strict=True)
    )
    note = f"Paid at the end of each turn, by score, less {money(edition.bond_interest)} for each bond."
    return Sheet("Income", h("div.stack", hint(note), h("ol.income", spaces), h("div", sums)))


def city_facts(scene: Scene[State], city: str) -> str:
    """What a tap on a city says when there is nothing to do there."""
    view, seats = scene.view, scene.seats
    cubes = listed(view.cubes[city]) or "none"
    holders = [
        f" {seat.name} holds its {card.kind}."
        for seat, player in zip(seats, view.players, strict=True)
        for card in map(view.decks.cards.__getitem__, player.cards)
        if card.city == city and not card.is_goal
    ]
    return f"{city} is a {view.colours[city]} city. Its cubes: {cubes}.{''.join(holders)}"
