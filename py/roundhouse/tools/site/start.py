"""The start screen, made when the site is built so that it works before Python has loaded."""

import json
from collections.abc import Iterable

from roundhouse import games
from roundhouse.core.game import About
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.options import Option, Options, Value
from roundhouse.core.relays import WHAT_RELAYS_SEE
from roundhouse.core.seats import COLOURS, ELSEWHERE, HERE, LEVELS, LONGEST_NAME, USUAL_NAMES, places
from roundhouse.core.widgets import emblem, hint
from roundhouse.core.words import listed
from roundhouse.web.intents import Do, OpenText, ShowRules

_BY_LINK = "For play by link we suggest options that need fewer links, and have set them below."
_STANDARD = "Standard"
NOTE = "An unofficial fan work, with its own boards and art. Map data from Natural Earth. "


def _text(value: Value) -> str:
    return str(value).lower()


def _segments(name: str, choices: Iterable[tuple[str, str]], chosen: str) -> Html:
    buttons = (
        h("label.button", h("input", type="radio", name=name, value=value, checked=value == chosen), label)
        for value, label in choices
    )
    return h("div.segments", buttons)


def _option(option: Option, chosen: Value) -> Html:
    choices = [(_text(choice.value), choice.label) for choice in option.choices]
    hints = (hint(choice.help) for choice in option.choices)
    buttons = _segments(f"option-{option.key}", choices, _text(chosen))
    players = json.dumps({_text(choice.value): choice.players for choice in option.choices if choice.players})
    return h(
        "fieldset.dealt",
        h("legend", option.label),
        buttons,
        hints,
        data_players=players,
        data_quiet=option.added,
        classes=not option.offered and "retired",
    )


def _handicap(option: Option) -> Html:
    choices = (h("option", choice.label, value=_text(choice.value)) for choice in option.choices)
    return h(
        "label.for-seat",
        option.label,
        h("select", choices, name=f"option-{option.key}"),
        data_seat=option.seat,
    )


def _house_rules(about: About) -> Child:
    rules = [
        _option(o, o.values[0]) if o.seat is None else _handicap(o) for o in about.options if o.house_rule
    ]
    return bool(rules) and h(
        "details.house-rules", h("summary", "House rules", h("span")), h("div.stack", rules)
    )


def _boards(about: About) -> Child:
    """The page adds the player's own."""
    if (workshop := games.definition(about.name).workshop) is None:
        return None
    built_in = (
        each.choice(name, checked=not i) for i, (name, each) in enumerate(workshop().built_in().items())
    )
    way = h("a.button", icon("pencil"), "Workshop", h("small", "Make your own"), href="#workshop")
    choices = h("div.segments.boards", built_in, h("div", id="own-boards"), way)
    return h("fieldset.board", h("legend", "Board"), choices, h("input", type="hidden", name="deal-board"))


def _fields(options: Options) -> str:
    return json.dumps({f"option-{key}": _text(value) for key, value in options.items()})


def _settings(about: About, options: Options) -> str:
    return listed(
        f"{option.label} to {choice.label}"
        for option in about.options
        for choice in option.choices
        if choice.value == options.get(option.key)
    )


def _ways(about: About) -> dict[str, Options]:
    """Each preset, with a value for all that any other sets. The game as it comes is always among them."""
    named = {key for preset in about.presets.values() for key in preset}
    usual = {o.key: o.values[0] for o in about.options if o.key in named} | dict(about.on_page)
    ways: dict[str, Options] = {name: {**usual, **preset} for name, preset in about.presets.items()}
    return ways if usual in ways.values() else {_STANDARD: usual, **ways}


def _rules(about: About) -> Child:
    """The presets, and the switches folded away beneath them."""
    ways = _ways(about)
    chosen = about.preset_for.get(about.usual_players, next(iter(ways)))

    def preset(name: str) -> Html:
        line = about.preset_lines.get(name, "The full game.")
        if name in about.presets and name not in about.preset_lines:
            line = f"Sets {_settings(about, about.presets[name])}, below."
        return h(
            "button.button",
            h("b", name),
            h("small", line),
            type="button",
            data_preset=_fields(ways[name]),
            data_for=json.dumps([players for players, each in about.preset_for.items() if each == name]),
            aria_pressed=_text(name == chosen),
        )

    presets = h("fieldset.dealt", h("legend", "Way to play"), h("div.presets", map(preset, ways)))
    switches = (_option(o, ways[chosen].get(o.key, o.values[0])) for o in about.options if not o.house_rule)
    fold = h("details.switches.dealt", h("summary", "Options", h("small")), h("div.stack", switches))
    return len(ways) > 1 and presets, fold


def _where(about: About) -> Html:
    """A room undoes what was suggested for play by link, which it has no need of."""
    usual = {option.key: option.values[0] for option in about.options}
    for_room = {key: usual[key] for key in about.by_link} | dict(about.in_room)
    off, on = h("option", "Off", value="off"), h("option", "Allowed, and logged", value="on")
    hints = h("label.row", "Hints", h("select.grow", off, on, name="hints"))
    return h(
        "fieldset.where",
        h("legend", "Where"),
        _segments("where", [("screen", "Here, or by link"), ("room", "In a room")], "screen"),
        hint("For friends who are apart, a room is quickest: one invitation, and the moves just appear."),
        hint(WHAT_RELAYS_SEE),
        h("div.for-room", hints),
        data_room_options=_fields(for_room),
        data_usual_options=_fields({key: usual[key] for key in about.in_room}),
    )


def _levels(name: str) -> list[str]:
    return [level for level in LEVELS if level != "random" and level in games.bots(name)]


def _seat(about: About, seat: int) -> Html:
    who = f"Player {seat + 1}"
    colours = (
        h("option", colour.title(), value=colour, selected=i == seat) for i, colour in enumerate(COLOURS)
    )
    options = (
        h(
            "option",
            label,
            value=value,
            selected=value == ("normal" if seat else HERE),
            data_in_room=value == ELSEWHERE and "Person, invited",
        )
        for value, label in places(_levels(about.name)).items()
    )
    return h(
        "div.seat",
        h(
            "div.swatch",
            h(
                "select",
                colours,
                name=f"colour{seat}",
                aria_label=f"{who}’s colour",
                tip="This player’s colour and emblem.",
            ),
            (h("span", emblem(colour)) for colour in COLOURS),
        ),
        h(
            "input",
            name=f"name{seat}",
            value=USUAL_NAMES[seat],
            maxlength=LONGEST_NAME,
            aria_label=f"{who}’s name",
        ),
        h("span.guest", "Named later"),
        h("select", options, name=f"place{seat}", aria_label=f"Who plays {who}"),
    )


def _setup(about: About, app: str, *, has_map: bool) -> Html:
    sizes = [(str(size), str(size)) for size in about.players]
    form = h(
        "form.stack",
        h("h2", about.title, tabindex=-1),
        h("input", type="hidden", name="game", value=about.name),
        h("input", type="hidden", name="deal", value=""),
        h("p.deal-note", "This link gives you the same deal as its sender had. ", h("span")),
        _boards(about),
        h("fieldset.dealt", h("legend", "Players"), _segments("players", sizes, str(about.usual_players))),
        _where(about),
        h("fieldset", h("legend", "Seats"), (_seat(about, seat) for seat in range(about.players[-1]))),
        bool(about.by_link) and h("p.link-note", _BY_LINK, data_options=_fields(about.by_link), hidden=True),
        _rules(about),
        _house_rules(about),
        h(
            "div.row.finish",
            h("p.warning", id=f"error-{about.name}", role="alert"),
            h("a.button", "Back", href="#"),
            h("button.button.primary", "Start the game", type="submit", data_in_room="Open the room"),
        ),
        data_form=Do.NEW_GAME,
        autocomplete="off",
    )
    cover = h("img", src=f"{app}/{about.name}/cover.webp", alt="", loading="lazy")
    levels = " ".join(_levels(about.name))
    return h(
        "section.setup",
        cover,
        form,
        id=f"new-{about.name}",
        hidden=True,
        data_map=has_map,
        data_levels=levels,
    )


def _card(about: About, app: str) -> Html:
    name, companion = about.name, games.definition(about.name).companion
    return h(
        "article.game",
        h(
            "a",
            h("img", src=f"{app}/{name}/cover.webp", alt="", loading="lazy"),
            href=f"#new/{name}",
            tabindex=-1,
            aria_hidden="true",
        ),
        h(
            "div",
            h("h2", about.title),
            h("p", about.blurb),
            hint(f"{about.players[0]} to {about.players[-1]} players, people or computers"),
            h(
                "div.row",
                h("a.button.primary", "New game", href=f"#new/{name}"),
                h(
                    "a.button",
                    "Learn",
                    href=f"#learn/{name}",
                    tip="A first game, with a guide for about its first five minutes.",
                ),
                games.definition(name).workshop is not None
                and h(
                    "a.button", "Workshop", href="#workshop", tip="Draw a board of your own, or trace one."
                ),
                companion is not None
                and h("a.button", "Companion", href=f"#companion/{name}", tip=companion().blurb),
                h(
                    "button.button",
                    "Rules",
                    type="button",
                    do=ShowRules(name),
                    tip="How to play, with a summary first.",
                ),
            ),
        ),
        id=f"game-{name}",
    )


def _today(abouts: Iterable[About], app: str) -> Html:
    """The page says how each of the day's games stands, and how long the streak is."""

    def link(about: About) -> Html:
        return h(
            "a",
            h("img", src=f"{app}/{about.name}/cover.webp", alt="", loading="lazy"),
            h(
                "div",
                h("b", about.title),
                h("span", games.definition(about.name).of_the_day, id=f"today-{about.name}"),
            ),
            href=f"#daily/{about.name}",
        )

    ways = h("a", "Calendar", href="#daily"), h("a", "Your record", href="#record")
    heading = h("div", h("h2", "Today", id="today-title"), h("span", id="today-note"))
    return h(
        "section",
        h("header", heading, ways),
        h("div.dailies", map(link, abouts)),
        id="today",
        aria_labelledby="today-title",
    )


def start_screen(app: str, maps: Iterable[str]) -> Html:
    """`app` is the folder of this release's files, and `maps` the games that have a backdrop."""
    abouts = [games.rules(name).about for name in games.NAMES]
    paste = h(
        "form.receive",
        h(
            "textarea",
            name="text",
            rows=2,
            aria_label="A link or a code",
            placeholder="Paste a link or a code",
        ),
        h(
            "div.row",
            h("button.button", "Open", type="submit"),
            h("label.button", h("input.unseen", type="file", multiple=True), "Choose a file"),
            hint("or drop a game, a board or a backup anywhere on this page"),
        ),
        data_form=OpenText(),
    )
    return join(
        h(
            "header",
            h("h1", h("img", src=f"{app}/icon.svg", alt=""), "Roundhouse"),
            h("p", "Railway board games, alone or with friends. No account, and it works offline."),
        ),
        h(
            "div",
            h("div", id="resume"),
            _today(abouts, app),
            h("div.games", (_card(about, app) for about in abouts)),
            h("section", id="saved"),
            h("section", h("h2", "Been sent a game?"), paste),
            h("footer", NOTE, h("a", "Licences", href=f"{app}/licences.txt")),
            id="home",
        ),
        h("div", id="record-page"),
        (_setup(about, app, has_map=about.name in maps) for about in abouts),
    )


def zoom_buttons() -> Html:
    labels = {
        "plus": ("in", "Zoom in", "+ ="),
        "minus": ("out", "Zoom out", "-"),
        "fit": ("fit", "Whole board", "0"),
    }
    return join(
        h(
            "button.icon",
            icon(name),
            type="button",
            data_page_do=f"zoom {way}",
            aria_label=label,
            aria_keyshortcuts=keys,
        )
        for name, (way, label, keys) in labels.items()
    )
