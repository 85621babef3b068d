"""The controls beside the board: its map, its cities, a photograph to trace, and its problems."""

from roundhouse.core.drawing import INK, inline, pen, rounded
from roundhouse.core.geometry import Box
from roundhouse.core.html import Child, Html, h, join
from roundhouse.core.icons import icon
from roundhouse.core.widgets import button, choice, hint, toggle
from roundhouse.core.words import count
from roundhouse.core.workshop import Trial
from roundhouse.games.europe.drawing import towns
from roundhouse.games.europe.drawing.printing import ink
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import GOODS, GREY, MOUNTAIN, NO_TRACK, PLAINS, WATER, WILDS, City
from roundhouse.games.europe.rules.designs.design import LONGEST_TEXT, MOST_CUBES, MOST_ROWS, Design
from roundhouse.games.europe.screen.workshop import edits, fields, intents, lists, trials
from roundhouse.games.europe.screen.workshop.draft import Draft
from roundhouse.games.europe.screen.workshop.intents import LOOK, RIDGE, Set, SetCity
from roundhouse.games.europe.screen.workshop.layers import INKS
from roundhouse.games.europe.screen.workshop.settings import Settings

_TABS = dict(zip(intents.TABS, ("Map", "Cities", "Photo", "Rules", "Try it"), strict=True))
# Each tool's label, its key, what it does, and the path data of its mark.
_TOOLS = {
    PLAINS: ("Plains", "P", "Drag over the board to paint open land.", "M-5 3h4M2-3h4"),
    WATER: (
        "Water",
        "W",
        "Water hexes that touch make a river. Alone, one is a lake.",
        "M-7 1q3.5-6 7 0t7 0",
    ),
    MOUNTAIN: ("Mountain", "M", "Drag over the board to paint mountains.", "M-7 5-2-5 1 1 3-2 7 5"),
    NO_TRACK: ("Sea", "S", "The sea takes no track. It also rubs out land.", "M-6-2h8M-2 3h8"),
    WILDS: ("No track", "X", "Land that is drawn, but takes no track.", "M-4-4 4 4M4-4-4 4"),
    RIDGE: (
        "Ridge",
        "R",
        "Drag along the sides of hexes. Go over a ridge again to remove it.",
        "M-9 3-3-3 3 3 9-3",
    ),
    LOOK: ("Look", "L", "Drag to move the view. Two fingers or the right button always do.", "M-8 0H8M0-8V8"),
}
_SIZES: dict[str, Child] = {intents.HEX: "One hex", intents.WIDE: "Wide brush", intents.FILL: "Fill"}
_SHIFTS = {"Left": 3, "Right": 0, "Up": 5, "Down": 2}


def tabs(settings: Settings) -> Html:
    return join(
        h("button", label, type="button", do=Set("tab", tab), aria_pressed=str(tab == settings.tab).lower())
        for tab, label in _TABS.items()
    )


def panel(draft: Draft, settings: Settings, trial: Trial | None) -> Html:
    match settings.tab:
        case intents.MAP:
            body = _map(draft.design, settings)
        case intents.CITIES:
            body = _cities(draft.design, settings)
        case intents.PHOTO:
            body = _photo(draft.design)
        case intents.RULES:
            body = lists.panel(draft, settings)
        case _:
            body = join(_problems(draft), trials.panel(draft, settings, trial))
    return h("div.stack", body, id=f"workshop-{settings.tab}-tab")


def problem_strip(draft: Draft) -> Html:
    """The worst problem, which is always in view."""
    if not draft.problems:
        return h("p.good", f"Ready to play, with {count(len(draft.design.cities), 'city', 'cities')}.")
    first, *others = draft.problems
    show = h(
        "button", first.words, type="button", do=intents.ShowProblem(0), classes=first.stops_play and "bad"
    )
    more = h("button.link", f"{len(others)} more", type="button", do=Set("tab", intents.TRY))
    return join(show, bool(others) and more)


def _problems(draft: Draft) -> Child:
    rows = (
        choice(
            h("span.grow", each.words, h("small", "Stops play" if each.stops_play else "Allowed, but odd")),
            do=intents.ShowProblem(place),
        )
        for place, each in enumerate(draft.problems)
    )
    return bool(draft.problems) and (h("h2", count(len(draft.problems), "problem")), h("div", rows))


def _tool(tool: str, *, on: bool) -> Html:
    label, key, tip, mark = _TOOLS[tool]
    corners = [(round(x, 1), round(y, 1)) for x, y in hexes.corners(0, 13)]
    ground = pen.polygon(corners, fill=INKS.get(tool, ink.MARGIN), stroke=ink.SEPIA)
    sign = rounded(mark, ink.SEPIA if tool == RIDGE else INK, 3 if tool == RIDGE else 1.5)
    return h(
        "button.button",
        inline(Box(-14, -14, 28, 28), ground, sign),
        label,
        type="button",
        do=Set("tool", tool),
        aria_pressed=str(on).lower(),
        aria_keyshortcuts=key,
        tip=tip,
    )


def _size(design: Design) -> Html:
    return h(
        "div.fields",
        fields.number("Columns", design.columns, intents.Resize("columns"), 2, hexes.MOST_COLUMNS),
        fields.number("Rows", design.rows, intents.Resize("rows"), 2, MOST_ROWS),
    )


def _map(design: Design, settings: Settings) -> Html:
    shifts = (button(label, intents.Shift(side)) for label, side in _SHIFTS.items())
    turns = button("Turn left", intents.TurnBoard(-1)), button("Turn right", intents.TurnBoard(1))
    return join(
        h("div.palette", (_tool(tool, on=tool == settings.tool) for tool in _TOOLS)),
        settings.tool in INKS and fields.switch("Brush", "size", _SIZES, settings.size),
        hint(_TOOLS[settings.tool][2]),
        h("h2", "The board"),
        fields.words("Name", design.name, intents.Describe("name")),
        fields.words("A line about it", design.about, intents.Describe("about"), LONGEST_TEXT),
        _size(design),
        hint("The grid grows at the right and the bottom. To make room elsewhere, move the whole map:"),
        (h("div.segments", row, data_repeats=True) for row in (shifts, turns)),
    )


def _cities(design: Design, settings: Settings) -> Html:
    city = None if settings.city is None else edits.city_at(design, settings.city)
    listed = {str(each.at): each.name for each in sorted(design.cities, key=lambda each: each.name)}
    chosen = str(city.at if city else -1)
    return join(
        _city(city) if city else None,
        hint("Tap an empty hex to found a city. Tap a city to change it, or drag it to move it."),
        bool(listed) and fields.pick("Go to a city", {"-1": "Choose"} | listed, chosen, intents.SelectCity()),
    )


def _city(city: City) -> Html:
    colours = (
        toggle(
            [towns.tile_icon(each), each.title()], SetCity(city.at, "colour", each), on=each == city.colour
        )
        for each in (*GOODS, GREY)
    )
    cubes = (
        toggle(str(n), SetCity(city.at, "cubes", str(n)), on=n == city.cubes, tip="Cubes at set-up.")
        for n in range(1, MOST_CUBES + 1)
    )
    name = fields.words(
        f"City at {hexes.name(city.at)}", city.name, SetCity(city.at, "name"), box_id="city-name"
    )
    return join(
        h("div.fields", name, button([icon("bin"), "Remove"], intents.RemoveCity(city.at), key="Delete")),
        h("div.palette.six", colours, role="group", aria_label="Colour"),
        h("div.field", h("span", "Cubes at the start"), h("div.palette.six", cubes), role="group"),
    )


def _photo(design: Design) -> Html:
    """`static/js/workshop-photo.js` works these controls, so the picture never reaches Python."""

    def control(label: str, job: str, *, primary: bool = False) -> Html:
        return h("button.button", label, type="button", data_photo=job, classes=primary and "primary")

    chooser = h("input.unseen", type="file", accept="image/*", data_photo="choose")
    return join(
        h(
            "div.stack.while-lining",
            h("p", "Drag each pin to the middle of a corner hex of your board, until the grid fits."),
            h("div.segments", control("Pointy hexes", "pointy"), control("Flat hexes", "flat")),
            _size(design),
            control("It lines up", "done", primary=True),
            hint("With flat hexes the picture is turned on its side, so Columns counts downwards."),
        ),
        h(
            "div.stack.while-tracing",
            h(
                "p",
                "The picture lies under the grid. Paint over it in Map, and set its strength on the board.",
            ),
            h("div.segments", control("Line it up again", "line up"), control("Remove it", "remove")),
        ),
        h("p.with-no-photo", "To copy a printed board, put a photograph of it under the grid and trace it."),
        h("label.button", chooser, "Choose a photograph"),
        hint("It stays on this device. It is in no link, file or backup."),
    )
