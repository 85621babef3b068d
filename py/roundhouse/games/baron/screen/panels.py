"""The figures that are always at hand: status, standings, the railroads, the odds, and each player."""

from collections.abc import Sequence

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import Column, choice, figure, hint, player, standings
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron.analysis import coverage
from roundhouse.games.baron.rules.board import REGIONS, Board, kept_by_board
from roundhouse.games.baron.rules.charts import REGION_TABLE, WAYS
from roundhouse.games.baron.rules.edition import Rules
from roundhouse.games.baron.rules.fees import rival_fee
from roundhouse.games.baron.rules.state import BANK, State
from roundhouse.games.baron.screen.intents import ShowRailroad
from roundhouse.games.baron.screen.reports import dots_to_go, railroad_title, trip_line
from roundhouse.games.baron.text import NOT_SHOWN, percent

_SHORT_TRAINS = ("Freight", "Express", "Chief")
_TRAINS = "A Freight gets a bonus roll on a double six, an Express on any double, a Superchief every turn."
_SERVES = "The chance that a destination is on this player’s own railroads."
_CASH = "Money in hand. It pays for fees, railroads and trains, and wins the game."
_WORTH = "Net worth: cash, and the prices of railroads and train. It wins the game."


def _cash_tip(view: State) -> str:
    tip = "Money in hand. It pays for fees, railroads and trains." if view.rules.by_net_worth else _CASH
    if most := view.rules.most_secret:
        tip += f" Others’ is not shown up to {money(most)}, though it can be counted from the log."
    return tip


def status(view: State) -> Html:
    measure = "net worth" if view.rules.by_net_worth else "cash"
    return join(
        figure("Round", "Draft" if view.draft else view.round, "In a round, every player has one turn."),
        figure(
            "Goal", money(view.rules.goal), f"Declare with this much {measure}, and bring it home to win."
        ),
        figure("Rival fee", money(rival_fee(view)), "What a turn on a rival's lines costs."),
        figure("For sale", view.owners.count(BANK), "Railroads that the bank still holds."),
    )


def _heading_for(view: State, seat: int) -> Child:
    me = view.players[seat]
    if me.out:
        return h("span.beyond", "Bankrupt")
    if seat == view.winner:
        return h("b", "Winner")
    if me.declared:
        return h("b.running", f"Home in {dots_to_go(view, seat)}")
    return me.destination or h("span.beyond", f"At {me.origin}")


def _dollars(view: State, seat: int, dollars: int) -> Html:
    if view.players[seat].is_secret:
        return h("span.beyond", "Secret")
    return h("b", money(dollars), classes=dollars >= view.rules.goal and "good")


@kept_by_board(12)
def _serves(board: Board, rules: Rules, lines: tuple[int, ...]) -> str:
    return percent(coverage.share(rules, lines))


def standing(view: State, seats: Sequence[Seat]) -> Html:
    everyone, rules = range(len(seats)), view.rules
    columns = [
        Column(
            "Bound for",
            [_heading_for(view, seat) for seat in everyone],
            "Where this trip ends. After declaring, the dots left to get home.",
        ),
        Column("Train", [_SHORT_TRAINS[p.train] for p in view.players], _TRAINS),
        Column(
            "Serves",
            [_serves(rules.board, rules, tuple(view.railroads_of(seat))) for seat in everyone],
            _SERVES,
        ),
        Column("Cash", [_dollars(view, seat, view.players[seat].cash) for seat in everyone], _cash_tip(view)),
    ]
    if rules.by_net_worth:
        del columns[1]  # a phone has room for four, and the pawn shows its train
        columns.append(
            Column("Worth", [_dollars(view, seat, view.fortune(seat)) for seat in everyone], _WORTH)
        )
    return standings(seats, columns, view.to_move, opens="See this player’s trip and railroads.")


def _railroad_row(view: State, index: int, shown: int | None, owner: Child) -> Html:
    board = view.rules.board
    serves = (
        f"Serves {percent(coverage.share(view.rules, [index]), 1)}: {listed(board.railroads[index].cities)}."
    )
    return choice(
        h("span.grow", railroad_title(board, index), h("small", serves)),
        h("span.price", owner),
        do=ShowRailroad(index),
        point=ShowRailroad(index),
        chosen=index == shown,
        tip="Its share of all destinations, and its price or its owner. Pick it to see it on the map.",
    )


def railroads(view: State, seats: Sequence[Seat], shown: int | None) -> Html:
    prices = [h("b", money(railroad.price)) for railroad in view.rules.board.railroads]
    return join(
        _railroad_row(view, index, shown, prices[index] if owner == BANK else player(seats[owner]))
        for index, owner in enumerate(view.owners)
    )


def odds(view: State, seat: int | None) -> Html:
    """How often each region and city comes up, with the cities that a player's lines serve marked."""
    chart, board = view.rules.chart, view.rules.board
    own = coverage.served(board, view.railroads_of(seat)) if seat is not None else []
    regions = chart.ways(REGION_TABLE)

    def city_row(city: str) -> Html:
        return h("li", h("b" if city in own else "span", city), percent(chart.odds[city], 1))

    return join(
        hint(
            f"Destinations on the {chart.name.title()} chart.",
            " Your lines serve those in bold." if own else "",
        ),
        (
            h(
                "section.odds",
                h("h3", region, h("span", percent(regions[region] / WAYS, 1))),
                h("ul", map(city_row, sorted(chart.ways(region), key=lambda city: -chart.odds[city]))),
                tip=f"How often a destination is in the {region} region, and in each of its cities.",
                tabindex=0,
            )
            for region in REGIONS
        ),
    )


def player_sheet(view: State, seats: Sequence[Seat], seat: int) -> Sheet:
    me, own, board = view.players[seat], view.railroads_of(seat), view.rules.board
    locked, share = coverage.monopolies(board, own), percent(coverage.share(view.rules, own), 1)
    figures = (
        figure("Home", me.home, "The city to get back to, after declaring, to win."),
        figure("Cash", NOT_SHOWN if me.is_secret else money(me.cash), _cash_tip(view)),
        view.rules.by_net_worth
        and figure("Worth", NOT_SHOWN if me.is_secret else money(view.fortune(seat)), _WORTH),
        figure("Train", me.train.label, _TRAINS),
        figure("Trips", me.trips, "Destinations reached so far."),
    )
    body = h(
        "div.stack",
        h("div.figures", figures),
        trip_line(view, seat),
        h(
            "p",
            f"{count(len(own), 'railroad')}, serving {share} of destinations.",
            f" Monopoly of {listed(locked)}." if locked else "",
        ),
        h("div", (_railroad_row(view, line, None, money(board.railroads[line].price)) for line in own)),
    )
    return Sheet(seats[seat].name, body)
