"""Every sentence of the rules: events, refusals, cards, the score sheet and the figures of the rules page."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from roundhouse.core.words import count, listed, money

if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from roundhouse.games.europe.rules import events
    from roundhouse.games.europe.rules.cards import Baron, Card
    from roundhouse.games.europe.rules.edition import Edition

# Events. Their text goes through `str.format`, which fills in the players' names.

SET_UP, THE_END = "Set-up", "The end"
AUCTION_HEADING, INCOME_HEADING = "Turn {}, auction", "Turn {}, income"
ROUND_HEADING = "Turn {}, round {}"
PROGRESS = "Turn {}"
LAST_TURN_OVER = "That was the last turn."
TOO_IDLE = "Nobody has built or delivered for {} turns, so the game ends."
TOO_LONG = "No game goes beyond turn {}."


def who(seat: int) -> str:
    return f"{{{seat}}}"


def _literal(words: str) -> str:
    """A name from a board or a deck, whose braces must stay braces."""
    return words.replace("{", "{{").replace("}", "}}")


def _did(seat: int, words: str) -> str:
    return f"{who(seat)} {_literal(words)}."


def _issuing(bonds: int) -> str:
    return f", issuing {count(bonds, 'bond')}" if bonds else ""


def _paid(price: int, bonds: int) -> str:
    return f" for {money(price)}{_issuing(bonds)}" if price else ""


def started(event: events.Started) -> str:
    return _did(event.seat, "starts with the first-player marker")


def baron_kept(event: events.BaronKept) -> str:
    return _did(event.seat, "keeps a Baron, face down")


def bid_made(event: events.BidMade) -> str:
    return _did(event.seat, f"bids {money(event.dollars)}")


def passed(event: events.Passed) -> str:
    return _did(event.seat, "passes")


def nobody_bid(event: events.NobodyBid) -> str:
    return f"Nobody bids, so the marker moves on and {who(event.seat)} goes first."


def auction_won(event: events.AuctionWon) -> str:
    return _did(event.seat, f"goes first{_paid(event.price, event.bonds)}")


def losing_bid_paid(event: events.LosingBidPaid) -> str:
    return _did(event.seat, f"pays {money(event.price)} for a losing bid{_issuing(event.bonds)}")


def order_set(event: events.OrderSet) -> str:
    return f"The order of play is {listed(map(who, event.order))}."


def built(event: events.Built) -> str:
    link, engineer = event.link, " with a Tunnel Engineer" if event.tunnel else ""
    if link.end:
        did = f"{'builds' if link.path == event.laid else 'finishes'} {link.start}–{link.end}"
    else:
        did = f"lays {count(len(event.laid) - 2, 'tile')} of a link from {link.start}"
    return _did(event.seat, f"{did} for {money(event.price)}{engineer}{_issuing(event.bonds)}")


def link_lost(event: events.LinkLost) -> str:
    return _did(event.seat, f"loses the unfinished link from {event.link.start}")


def upgraded(event: events.Upgraded) -> str:
    return _did(event.seat, f"upgrades to a level-{event.level} engine{_paid(event.price, event.bonds)}")


def delivered(event: events.Delivered) -> str:
    action, shares = event.action, Counter(link.owner for link in event.links)
    journey = _literal(f"a {action.colour} cube from {action.origin} to {action.hops[-1].city}")
    own = f"{who(event.seat)} delivers {journey} and scores {shares.pop(event.seat)}"
    others = listed(f"{who(owner)} scores {points}" for owner, points in shares.items())
    return f"{own}; {others}." if others else f"{own}."


def card_scored(event: events.CardScored) -> str:
    return _did(event.seat, f"scores {event.points} for {event.card.title}")


def goal_won(event: events.GoalWon) -> str:
    return _did(event.seat, f"wins {event.card.title} and scores {event.points}")


def mainline_won(event: events.MainlineWon) -> str:
    return _did(event.seat, f"completes the {event.line.name} mainline and scores {event.points}")


def urbanized(event: events.Urbanized) -> str:
    return _did(event.seat, f"urbanizes {event.city} to {event.colour}{_paid(event.price, event.bonds)}")


def bag_empty(event: events.BagEmpty) -> str:
    return _literal(f"The bag is empty, so {event.city} gets no cubes.")


def cubes_drawn(event: events.CubesDrawn) -> str:
    marker = ", and loses its empty marker" if event.was_empty else ""
    return _literal(f"{event.city} gets {listed(f'a {colour}' for colour in event.colours)} cube{marker}.")


def emptied(event: events.Emptied) -> str:
    tally = f": marker {event.markers} of {event.needed}" if event.needed else ""
    return _literal(f"{event.city} is empty{tally}.")


def last_turn_set(event: events.LastTurnSet) -> str:
    return f"The end is in sight: turn {event.turn} will be the last."


def card_taken(event: events.CardTaken) -> str:
    return _did(event.seat, f"takes {event.card.title}")


def card_turned_up(event: events.CardTurnedUp) -> str:
    return _literal(f"A new card is on display: {event.card.title}.")


def income_paid(event: events.IncomePaid) -> str:
    if event.net < 0:
        return _did(
            event.seat, f"pays {money(-event.net)}, as interest exceeds income{_issuing(event.bonds)}"
        )
    after = f" after {money(event.interest)} interest" if event.interest else ""
    return _did(event.seat, f"collects {money(event.net)} income{after}")


def baron_shown(event: events.BaronShown) -> str:
    return _did(event.seat, f"turns up {event.baron.name} and scores {event.points or 'nothing'}")


def baron_unopened(event: events.BaronUnopened) -> str:
    return f"{who(event.seat)}’s Baron was never opened, and scores nothing."


# Refusals. Those with blanks are filled in by `str.format`.

KEEP_FIRST = "First keep one of your two Barons."
BARONS_CHOSEN = "The Barons have been chosen."
PUZZLE_OVER = "All three actions have been taken. Undo one, or hand the turn in."
NOT_IN_A_PUZZLE = "In a puzzle you build, deliver or upgrade. Nothing is urbanized, and no card is taken."
NO_BARONS, NO_CARDS = "This game has no Barons.", "This game has no cards."
NOT_DEALT = "You were dealt {dealt}, not {baron}."
BID_OR_PASS = "This is the auction: bid or pass."
NO_AUCTION = "There is no auction now."
BID_TOO_HIGH = "No bid may be over {}."
BID_TOO_LOW = "The lowest bid now is {}."
LIMIT_TOO_LOW = "The limit of a standing bid cannot be below the bid itself."

CHARTERED = "A rival holds the City Charter for {}, so only they may build there."
SAME_CITY = "A link must join two different cities."
ALREADY_LINKED = "You already have a link between {} and {}."
NO_TILE = "A link needs at least one tile."
BAD_START = "Track starts at a city, or carries on from the open end of your own link."
OFF_BOARD = "{} is off the board, or at sea."
NOT_TOUCHING = "{} does not touch {}."
TOO_SHARP = "The bend at {} is too sharp."
PAST_A_CITY = "A link ends at the first city that it reaches: {}."
SIDE_USED = "The side between {} and {} already has track."
TOO_MANY_TILES = "One action lays at most {most} tiles, not {tiles}."
NO_ENGINEER = "You do not hold a Tunnel Engineer."

BEST_ENGINE = "Your engine is at level {}, the highest."
NO_CUBE = "{city} has no {colour} cube."
NO_JOURNEY = "A cube must travel over at least one link."
MUST_STOP = "The cube must stop at {city}, the first {colour} city that it reaches."
ENTERED_TWICE = "The cube may not enter {} twice."
NO_LINK = "No finished link joins {} and {}."
NOT_THEIR_LINK = "No finished link of that player’s joins {} and {}."
FIRST_LINK = "The first link of a delivery must be your own."
WRONG_COLOUR = "A {colour} cube goes to a {colour} city, and {city} is {other}."

NOT_GREY = "Only a grey city can be urbanized, and {city} is {colour}."
NO_SUCH_TILES = "There are no {} New City tiles in the game."
TILES_USED = "All the {} New City tiles are used."
NOTHING_TO_URBANIZE = "There is nothing left to urbanize."
NOT_ON_DISPLAY = "{} is not on display."
GOAL_CARD = "A goal card cannot be taken. It goes to the first player who meets it."
ONE_CHARTER = "A player may hold only one Capital Charter."

MOVE_TOO_LONG = "That is too long to be a move."
WRONG_WORD = "“{word}” is not {wanted}."
MISSING_WORD = "That move needs {}."
WORDS_LEFT_OVER = "“{words}” does not belong after “{action}”."
NO_AMOUNT = "A bid needs an amount in dollars, as in “bid 3000”."
NO_END = "Track must end at a city, or say where it points: “towards” and a hex."
WHOSE_LINK = "Several rivals have a link from {} to {}. Say whose: {}."


def bid_off_step(step: int) -> str:
    return "A bid is in whole thousands." if step == 1_000 else f"A bid is a multiple of {money(step)}."


def hex_full(place: str, tracks: int) -> str:
    return f"{place} already holds {'two tracks' if tracks == 2 else count(tracks, 'track')}."


def too_far(engine: int) -> str:
    return f"A level-{engine} engine runs over at most {count(engine, 'link')}."


# Cards, by their kind in the deck's file.

_CARDS = {
    "The Railroad Era Begins": "Make the first delivery of the game.",
    "Speed Record": "Be first to deliver a cube over {edition.speed_record_links} links or more.",
    "Passenger Lines": "Be first to have delivered {edition.passenger_colours} different colours.",
    "Service Bounty": "Be first to deliver a cube to {city}.",
    "Hotel": "Score {points} whenever anyone delivers a cube to {city}.",
    "Capital Charter": "Score {points} for each new link at {city}, whoever builds it. One to a player.",
    "City Charter": "From now on, only you may build into or out of {city}.",
    "City Growth": "At once, put {edition.growth_cubes} cubes from the bag on any city.",
    "New Industry": "At once, urbanize a grey city for nothing.",
    "Tunnel Engineer": "For one later build, each mountain and ridge costs {tunnel}.",
}


def card_effect(edition: Edition, card: Card) -> str:
    points, tunnel = count(card.points, "point"), money(edition.tunnel_price)
    return _CARDS[card.kind].format(edition=edition, city=card.city, points=points, tunnel=tunnel)


# Barons, by their aim.

_AIMS = {
    "most cities": "Your links reach as many cities as anyone’s, or more.",
    "most links": "Nobody owns more links than you.",
    "longest route": "Nobody has a longer unbroken run of their own links, using no link twice.",
    "best engine": "Nobody has a higher engine level than you.",
    "most cash": "You are the richest player in cash, with no tie.",
    "fewest bonds": "Every rival holds more bonds than you.",
    "each link at": "For each of your links that ends at {any}.",
    "each city": "For each of {all} that your links reach.",
    "join": "A chain of your own links joins {route}.",
}


def baron_aim(aim: str, cities: Collection[str]) -> str:
    return _AIMS[aim].format(any=listed(cities, "or"), all=listed(cities), route=" to ".join(cities))


# Scores.

SOURCES = {  # a label and a tip, by the name of each `Source`
    "DELIVERIES": ("Own deliveries", "1 for each of your own links that your deliveries ran over."),
    "TOLLS": ("Rivals’ cubes on own links", "1 for each of your links that a rival’s delivery ran over."),
    "MAINLINES": ("Mainlines", "For being first to join a mainline’s two cities with your own links."),
    "GOAL_CARDS": ("Goal cards", "For being first to meet a gold card’s goal."),
    "HOTELS": ("Hotels", "For each cube that anyone delivered to your Hotel’s city."),
    "CHARTERS": ("Capital Charters", "For each new link at your Capital Charter’s city."),
}
BARON, BARON_TIP = "Baron", "What your secret goal came to."
UNOPENED = "never opened"
BONDS, BONDS_TIP = "Bonds", "Each bond costs {}."
TOTAL_TIP = "The most points win."
WIN_SHARED = "Points, links and cash are all level, so the win is shared."
WON_ON_LINKS = "The tie on points goes to the player with the most links."
WON_ON_CASH = "The tie on points goes to the player with the most cash."


# House rules, and the rules page.

NO_BARONS_RULE, NO_CARDS_RULE = "there are no Barons", "there are no cards"
_ABSENT = "none in this game"
_HIGHEST_LEVEL_LISTED = 8


def other_length(length: str, markers: int) -> str:
    return f"it is {length}, ending at {count(markers, 'empty marker')}"


def handicaps(extra_cash: Sequence[int]) -> str:
    return listed(
        f"player {number} starts with {money(cash)} more" for number, cash in enumerate(extra_cash, 1) if cash
    )


def _span(amounts: Collection[int]) -> str:
    lowest, highest = min(amounts), max(amounts)
    return money(lowest) if lowest == highest else f"{money(lowest)} to {money(highest)}"


def income_steps(track: tuple[int, ...]) -> Iterator[tuple[list[int], str, int]]:
    """Each run of scores that earn the same, its name, such as "13–14" or "86+", and its income."""
    for dollars, run in groupby(range(len(track)), track.__getitem__):
        scores = list(run)
        name = f"{scores[0]}–{scores[-1]}" if scores[1:] else str(scores[0])
        yield scores, f"{scores[0]}+" if scores[-1] == len(track) - 1 else name, dollars


def figures(edition: Edition) -> dict[str, str]:
    """The words for each marked figure of the rules page."""
    amounts = "bond_value bond_interest urbanize_price ridge_price tunnel_price highest_bid bid_step"
    numbers = (
        "rounds cubes_fewer_for_two most_tiles most_tracks_in_a_hex best_engine growth_cubes "
        "cards_per_player speed_record_links passenger_colours idle_turns_to_end last_possible_turn"
    )
    tiles, steps, engines = edition.tile_prices, income_steps(edition.income_track), edition.engine_prices
    tables = [size for size in edition.markers_to_end if size <= edition.most_players]
    return {
        **{name: money(getattr(edition, name)) for name in amounts.split()},
        **{name: str(getattr(edition, name)) for name in numbers.split()},
        **{name: money(tiles[sign]) for name, sign in (("plains", "."), ("water", "~"), ("mountain", "^"))},
        "tile_prices": _span(tiles.values()),
        "engine_prices": _span(engines.values()),
        **{f"engine {level}": _ABSENT for level in range(2, _HIGHEST_LEVEL_LISTED + 1)},
        **{f"engine {level}": money(price) for level, price in engines.items()},
        "starting_cash": _span(edition.starting_cash),
        "bond_penalty": count(edition.bond_penalty, "point"),
        "incomes": "\n".join(f"{scores}: {money(dollars)}" for _, scores, dollars in steps),
        "bag": listed(f"{cubes} {colour}" for colour, cubes in edition.bag.items()),
        "new_city_tiles": listed(f"{left} {colour}" for colour, left in edition.new_city_tiles.items())
        or "none",
        "markers_to_end": listed((str(edition.markers_to_end[size]) for size in tables), "or"),
        "table_sizes": listed(map(str, tables), "or"),
        "house_rules": f"House rules: {'; '.join(edition.house_rules) or 'none'}.",
        **_board_figures(edition),
        **_card_figures(edition.decks.cards.values()),
    }


def _board_figures(edition: Edition) -> dict[str, str]:
    board, barons = edition.board, edition.decks.barons.values()
    cubes = sorted({city.cubes for city in board.cities.values()})
    credit = "our own design" if board.built_in_as else "made by a player"
    lines = (f"{line.name}: {count(line.points, 'point')}" for line in board.mainlines)
    return {
        "board": f"{board.title}, {credit}",
        "city_cubes": f"{cubes[0]} to {cubes[-1]}" if cubes[1:] else str(cubes[0]),
        "mainlines": "\n".join(lines) or "This board has none.",
        "barons": "\n".join(map(_baron_line, barons)) or NO_BARONS,
        "barons_dealt": str(edition.barons_dealt) if barons else "no",
    }


def _baron_line(baron: Baron) -> str:
    return f"{baron.name}, {count(baron.points, 'point')}. {baron.text}"


def _card_figures(deck: Collection[Card]) -> dict[str, str]:
    starting = sum(card.starts for card in deck)
    found = {"starting_cards": count(starting, "starting card") if starting else "no starting cards"}
    if not deck:
        found["cards_per_player"] = "no"
    for kind in _CARDS:
        cards = sorted((card for card in deck if card.kind == kind), key=lambda card: card.points)
        found[f"copies {kind}"] = str(sum(card.copies for card in cards))
        if kind in ("City Growth", "New Industry", "Tunnel Engineer"):
            continue
        worths = []
        for points, alike in groupby(cards, lambda card: card.points):
            cities = listed((card.city for card in alike), "or")
            worths.append(" at ".join(filter(None, [count(points, "point") if points else "", cities])))
        found[f"card {kind}"] = "; ".join(worths) or _ABSENT
    return found
