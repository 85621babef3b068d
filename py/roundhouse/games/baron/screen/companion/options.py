"""The optional rules, with their figures for the players at this table."""

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.widgets import button
from roundhouse.core.words import count, listed, money
from roundhouse.games.baron.rules.board import railroad_coded
from roundhouse.games.baron.screen.companion.intents import Do, SwapHome
from roundhouse.games.baron.screen.companion.notes import EDITION, Notes


def _rule(title: str, *body: Child) -> Html:
    return h("section.optional", h("h3", title), body)


def _group(codes: tuple[str, ...]) -> Html:
    board = EDITION.board
    price = sum(board.railroads[railroad_coded(board, code)].price for code in codes)
    return h("li", h("span", listed(codes)), money(price))


def options(notes: Notes) -> Html:
    extras, me = EDITION.extras, notes.traveller
    assert extras is not None
    players = max(len(notes.travellers), min(extras.quick))
    quick, table = extras.quick[players], f"With {players} players"
    return join(
        h(
            "div.row",
            button("Roll for who goes first", Do.ROLL_FOR_FIRST, tip="The highest roll of two dice starts."),
            button(
                "Swap home",
                SwapHome(me.colour, me.home),
                why_not=notes.why_not_swap(notes.turn),
                tip="Before the first move, exchange home and destination.",
            ),
        ),
        _rule(
            "Groups",
            h("p", "What the bank holds of each may be bought as one purchase."),
            h("ul", map(_group, extras.groups)),
        ),
        _rule("Cheaper Superchief", h("p", f"{table} it costs {money(extras.superchief_prices[players])}.")),
        _rule(
            "Net worth",
            h(
                "p",
                f"{table}, declare and win with {money(extras.net_worth_goals[players])} in cash,"
                " railroads and train.",
            ),
        ),
        _rule(
            "Secret cash",
            h(
                "p",
                f"Cash may be hidden up to {money(extras.secret_cash)}, or"
                f" {money(extras.secret_cash_by_net_worth)} when playing for net worth.",
            ),
        ),
        _rule(
            "Quick (ours)",
            h(
                "p",
                f"{table}, start with {money(quick.cash)} and a {quick.train.label}. In each of"
                f" {count(quick.picks, 'round')}, turn up {players + quick.spare} railroads, and"
                " each buy one or"
                " none: the last player first, and then round and back. A rival's fee starts at"
                f" {money(quick.fee_times * EDITION.rival_fee)}."
                f" Win with a net worth of {money(quick.goal)}; a rover play takes"
                f" {money(EDITION.shortened(EDITION.rover_prize))}.",
            ),
        ),
    )
