"""The labelled boxes and lists of the workshop's panels."""

from collections.abc import Mapping

from roundhouse.core.html import Child, Html, h
from roundhouse.core.intents import Intent
from roundhouse.core.widgets import toggle
from roundhouse.games.europe.rules.designs.design import LONGEST_NAME, Design
from roundhouse.games.europe.screen.workshop.intents import Set


def words(label: str, value: str, do: Intent, longest: int = LONGEST_NAME, box_id: str | None = None) -> Html:
    box = h("input", value=value, do=do, maxlength=longest, id=box_id, dir="auto", autocomplete="off")
    return h("label.field.wide", h("span", label), box)


def number(label: str, value: int, do: Intent, lowest: int, highest: int) -> Html:
    box = h("input", type="number", inputmode="numeric", value=value, min=lowest, max=highest, do=do)
    return h("label.field", h("span", label), box)


def pick(label: str, options: Mapping[str, str], chosen: str, do: Intent) -> Html:
    """`options` gives the words for each value."""
    rows = (h("option", each, value=value, selected=value == chosen) for value, each in options.items())
    return h("label.field.wide", h("span", label), h("select", rows, do=do))


def city_names(design: Design, *also: str) -> dict[str, str]:
    return {name: name for name in sorted({*also, *(city.name for city in design.cities)})}


def switch(label: str, setting: str, options: Mapping[str, Child], chosen: str) -> Html:
    buttons = (toggle(each, Set(setting, value), on=value == chosen) for value, each in options.items())
    return h("div.segments", buttons, role="group", aria_label=label)
