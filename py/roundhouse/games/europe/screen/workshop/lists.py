"""The lists of a board's mainlines, cards, Barons and numbers. A row opens to be changed."""

from dataclasses import replace

from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.widgets import button, choice, hint, toggle
from roundhouse.core.words import count
from roundhouse.games.europe import text
from roundhouse.games.europe.rules.board import Mainline
from roundhouse.games.europe.rules.cards import Baron, Card
from roundhouse.games.europe.rules.designs import choices
from roundhouse.games.europe.rules.designs.design import MOST_COPIES, MOST_POINTS, Design
from roundhouse.games.europe.rules.designs.numbers import NUMBERS, THOUSAND, amounts, for_edition
from roundhouse.games.europe.rules.edition import FIRST
from roundhouse.games.europe.screen.workshop import fields, intents
from roundhouse.games.europe.screen.workshop.draft import Draft
from roundhouse.games.europe.screen.workshop.intents import BARONS, CARDS, MAINLINES, AddItem, SetItem
from roundhouse.games.europe.screen.workshop.list_edits import OWN_BARON
from roundhouse.games.europe.screen.workshop.settings import Settings


def panel(draft: Draft, settings: Settings) -> Html:
    lists = {MAINLINES: _mainlines, CARDS: _cards, BARONS: _barons}
    body = lists[settings.part](draft, settings.item) if settings.part in lists else _numbers(draft)
    return join(fields.switch("List", "part", {p: p.title() for p in intents.PARTS}, settings.part), body)


def _row(part: str, place: int, title: str, words: str, controls: Child) -> Html:
    """It is open if it has controls."""
    head = choice(
        h("span.grow", h("b", title), h("small", words)),
        do=intents.OpenItem(place),
        chosen=bool(controls),
        tip="Open or close it, to change it.",
    )
    remove = button([icon("bin"), "Remove"], intents.RemoveItem(part, place))
    return h("div.entry", head, bool(controls) and h("div.fields", controls, remove))


def _supplied(part: str, *, is_supplied: bool, is_empty: bool) -> Html:
    name = "Barons" if part == BARONS else part
    return join(
        is_supplied
        and hint(f"These {name} are chosen to suit the board as it changes, until you alter one."),
        h(
            "div.segments",
            not is_supplied and button(f"Choose {name} for me", intents.Supply(part)),
            not is_empty and button(f"Have no {name}", intents.ClearList(part)),
        ),
    )


def _mainlines(draft: Draft, opened: int | None) -> Html:
    design = draft.design

    def controls(place: int, line: Mainline) -> Child:
        cities = fields.city_names(design, *line.ends)
        return (
            fields.pick("From", cities, line.ends[0], SetItem(MAINLINES, place, "from")),
            fields.pick("To", cities, line.ends[1], SetItem(MAINLINES, place, "to")),
            fields.number("Points", line.points, SetItem(MAINLINES, place, "points"), 1, MOST_POINTS),
        )

    rows = (
        _row(MAINLINES, i, line.name, count(line.points, "point"), i == opened and controls(i, line))
        for i, line in enumerate(design.mainlines)
    )
    return join(
        hint("The first player to join a mainline’s two cities wins its points."),
        h("div", rows),
        button([icon("plus"), "Add a mainline"], AddItem(MAINLINES, "mainline")),
    )


def _card_controls(design: Design, place: int, card: Card) -> Child:
    usual, cities = choices.CARDS[card.kind], fields.city_names(design, card.city)
    return (
        card.kind in choices.CITY_CARDS
        and fields.pick("City", cities, card.city, SetItem(CARDS, place, "city")),
        usual.points > 0
        and fields.number("Points", card.points, SetItem(CARDS, place, "points"), 0, MOST_POINTS),
        max(usual.copies, card.copies) > 1
        and fields.number("Copies", card.copies, SetItem(CARDS, place, "copies"), 1, MOST_COPIES),
        toggle("On display at the start", SetItem(CARDS, place, "starts"), on=card.starts),
    )


def _cards(draft: Draft, opened: int | None) -> Html:
    design, deck = draft.design, draft.completed.cards or ()
    edition = replace(FIRST, **for_edition(draft.completed.numbers))
    rows = (
        _row(
            CARDS,
            place,
            card.name if card.copies == 1 else f"{card.name}, {card.copies} copies",
            text.card_effect(edition, card),
            place == opened and _card_controls(design, place, card),
        )
        for place, card in enumerate(deck)
    )
    held = {card.kind for card in deck} - {*choices.CITY_CARDS}
    kinds = {"": "Choose"} | {kind: kind for kind in choices.CARDS if kind not in held}
    return join(
        _supplied(CARDS, is_supplied=design.cards is None, is_empty=not deck),
        h("div", rows),
        fields.pick("Add a card", kinds, "", AddItem(CARDS)),
    )


def _baron_controls(design: Design, place: int, baron: Baron) -> Child:
    aims = {aim: aim.capitalize() for aim in choices.AIMS}
    others = {"": "Choose"} | {name: name for name in fields.city_names(design) if name not in baron.cities}
    return (
        fields.words("Name", baron.name, SetItem(BARONS, place, "name")),
        fields.pick("Aim", aims, baron.aim, SetItem(BARONS, place, "aim")),
        [
            button([name, icon("close")], SetItem(BARONS, place, "drop city", name), tip=f"Leave out {name}.")
            for name in baron.cities
        ],
        len(baron.cities) < choices.AIMS[baron.aim][1][-1]
        and fields.pick("Add a city", others, "", SetItem(BARONS, place, "add city")),
        fields.number("Points", baron.points, SetItem(BARONS, place, "points"), 1, MOST_POINTS),
    )


def _barons(draft: Draft, opened: int | None) -> Html:
    design, barons = draft.design, draft.completed.barons or {}
    rows = (
        _row(
            BARONS,
            place,
            baron.name,
            f"{count(baron.points, 'point')}. {baron.text}",
            place == opened and _baron_controls(design, place, baron),
        )
        for place, baron in enumerate(barons.values())
    )
    absent = {key: baron.name for key, baron in choices.BARONS.items() if key not in barons}
    return join(
        _supplied(BARONS, is_supplied=design.barons is None, is_empty=not barons),
        h("div", rows),
        fields.pick(
            "Add a Baron", {"": "Choose", OWN_BARON: "One of your own"} | absent, "", AddItem(BARONS)
        ),
    )


def _number(draft: Draft, key: str) -> Html:
    number = NUMBERS[key]
    values = [amount // number.step for amount in amounts(draft.completed.numbers[key])]
    label = f"{number.label}, in thousands" if number.step == THOUSAND else number.label
    limits = number.lowest // number.step, number.highest // number.step
    reset = key in draft.design.numbers and button(
        "Reset", intents.Supply(key), tip="To what suits the board."
    )
    if number.longest:
        box = fields.words(label, " ".join(map(str, values)), intents.SetNumber(key, 0), 5 * number.longest)
        return h("div.fields", box, reset)
    if number.is_single:
        return h(
            "div.fields.single", fields.number(label, values[0], intents.SetNumber(key, 0), *limits), reset
        )
    boxes = (
        fields.number(
            f"{part} players" if part.isdigit() else part, value, intents.SetNumber(key, i), *limits
        )
        for i, (part, value) in enumerate(zip(number.parts, values, strict=True))
    )
    return h("fieldset", h("legend", label), h("div.fields", boxes, reset))


def _numbers(draft: Draft) -> Html:
    advice = hint("A number suits itself to the board until you set it.")
    return join(advice, (_number(draft, key) for key in NUMBERS))
