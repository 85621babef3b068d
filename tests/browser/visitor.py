"""A person at the page."""

import json
from dataclasses import fields

import roundhouse
from roundhouse import games
from roundhouse.tools.chromium import IN_PYODIDE
from roundhouse.web.intents import Sit

PATIENCE = 60_000  # milliseconds; only a failure ever waits this long
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}


def does(intent):
    """A selector for the controls that send this intent, or any request of this kind."""
    if not isinstance(intent, type):
        return f"[data-do='{intent}']"
    name, _, _ = str(intent(*[None] * len(fields(intent)))).partition(" ")
    return f"[data-do^='{name} ']"


def _with_unhurried_enter(page):
    """A person reads what Enter brought up before pressing it again. Clicks wait by themselves."""
    press = page.keyboard.press

    def unhurried(key, **more):
        if key == "Enter":
            page.wait_for_selector("html:not([data-guarded=enter])", state="attached")
        press(key, **more)

    page.keyboard.press = unhurried
    return page


def set_options(form, game, options):
    """The rest are as in Python, not as the page suggests, so that a test knows who starts and what wins."""
    form.locator(".switches summary").click()
    suggested = dict.fromkeys(games.rules(game).about.on_page, False)
    for key, value in (suggested | (options or {})).items():
        form.locator(f"[name=option-{key}][value={str(value).lower()}]").dispatch_event("click")


class Visitor:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.errors, self.requests = [], []
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = _with_unhurried_enter(context.new_page())

    def open(self, link=None):
        """The start screen, a whole link, or what follows the page's address."""
        self.page.goto(link if link and link.startswith("http") else self.address + (link or ""))
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html:not([data-state=loading])", state="attached")
        state = self.page.get_attribute("html", "data-state")
        assert state == "ready", self.page.text_content("#failure-cause")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def another_tab(self):
        tab = Visitor.__new__(Visitor)
        tab.__dict__ |= self.__dict__ | {"page": _with_unhurried_enter(self.context.new_page())}
        return tab

    def button(self, name, *, exact=False):
        """The button of that name: in the dialog, if one is open."""
        scope = self.page.locator("#sheet") if self.page.locator("#sheet[open]").count() else self.page
        return scope.get_by_role("button", name=name, exact=exact).first

    def click(self, name, *, exact=False):
        self.button(name, exact=exact).click()

    def start(self, game, places, options=None, names=()):
        """Fill in the new-game form. A place is "here", "elsewhere" or a computer's level."""
        self.page.locator(f"#game-{game}").get_by_role("link", name="New game").click()
        form = self.page.locator(f"#new-{game}")
        form.locator(f"[name=players][value='{len(places)}']").check()
        for seat, place in enumerate(places):
            form.locator(f"[name=place{seat}]").select_option(place)
        for seat, name in enumerate(names):
            form.locator(f"[name=name{seat}]").fill(name)
        set_options(form, game, options)
        form.get_by_role("button", name="Start the game").click()
        self.page.wait_for_selector("#table")
        return self

    def fix_seed(self, seed):
        """Before opening the page: make the system's randomness, and so each new game, repeatable."""
        self.context.add_init_script(
            f"let s = {seed} + 1; crypto.getRandomValues = (array) => {{"
            " for (let i = 0; i < array.length; i++) array[i] = (s = (s * 48271) % 2147483647) & 255;"
            " return array; };"
        )
        return self

    def join(self, match, seats=None):
        """Open a match by link, and take the given seat, or all the people's seats."""
        self.open(f"#{match.code()}")
        people = [i for i, seat in enumerate(match.seats) if seat.is_person] if seats is None else seats
        self.page.locator(f"#sheet {does(Sit(tuple(people)))}").click()
        return self

    def set_pace(self, pace):
        self.click("Menu")
        self.click(pace)
        self.click("Close")
        return self

    def await_turn(self):
        """Wait until someone here is to move. False if the game is over instead."""
        self.page.wait_for_selector("html:not([data-turn=waiting])", state="attached")
        return self.page.get_attribute("html", "data-turn") == "here"

    @property
    def moves(self):
        return int(self.page.get_attribute("html", "data-moves"))

    def await_moves(self, moves):
        self.page.wait_for_function("n => +document.documentElement.dataset.moves >= n", arg=moves)

    def stored(self):
        """Every saved game's record, by its key."""
        entries = self.page.evaluate("({...localStorage})")
        return {key: text for key, text in entries.items() if key.startswith("roundhouse.game.")}

    def saved_match(self):
        """The open game, as it is in storage."""
        save_id = self.page.url.rpartition("#saved/")[2]
        return roundhouse.load(json.loads(self.stored()[f"roundhouse.game.{save_id}"])["code"])

    def python(self, source):
        """Run something in the page's own Python. No person could: it is for looking inside."""
        return self.page.evaluate(IN_PYODIDE, source)

    def link(self):
        if not self.page.locator("#link").count():
            self.click("Menu")
            self.click("Share")
        link = self.page.input_value("#link")
        self.click("Close")
        return link

    def on_screen(self, point):
        """Where a point of the board is, once the board has stopped moving and the last tap is over."""
        self.page.wait_for_selector("html:not([data-guarded=tap]) #board:not(.moving)", state="attached")
        return self.page.evaluate(
            """([x, y]) => {
                const layer = document.getElementById("pieces");
                const [box, frame] = [layer.viewBox.baseVal, layer.getBoundingClientRect()];
                const scale = frame.width / box.width;
                return [frame.left + (x - box.x) * scale, frame.top + (y - box.y) * scale];
            }""",
            list(point),
        )

    def tap_board(self, point):
        """Tap a point of the board, given in the picture's units. It must be in view."""
        x, y = self.on_screen(point)
        assert self.page.evaluate(
            "([x, y]) => !!document.elementFromPoint(x, y)?.closest('#viewport')", [x, y]
        )
        self.page.mouse.click(x, y)
