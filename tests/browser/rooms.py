"""People in a room, over a real relay on 127.0.0.1."""

from contextlib import contextmanager

from playwright.sync_api import expect

from roundhouse import games
from roundhouse.core.chance import Chance
from roundhouse.tools.site import rooms
from roundhouse.web.intents import Open, TypeMove
from roundhouse.web.storage.save import Save
from tests.browser.visitor import set_options
from tests.web.rooms.relay import Relay


@contextmanager
def with_a_relay(host, files, **offer):
    with Relay() as relay:
        host.files = rooms.offering(files, rooms.Offer.chosen([relay.address], **offer))
        yield relay


def fill_in_form(visitor, game, places, options=None, *, name="Ann", hints=False):
    """A place is "here", "elsewhere" for a guest, or a computer's level."""
    form = visitor.open(f"#new/{game}").page.locator(f"#new-{game}")
    form.locator(f"[name=players][value='{len(places)}']").check()
    form.get_by_text("In a room", exact=True).click()
    for seat, place in enumerate(places):
        form.locator(f"[name=place{seat}]").select_option(place)
    form.locator("[name=name0]").fill(name)
    form.locator("[name=hints]").select_option("on" if hints else "off")
    set_options(form, game, options)
    return visitor


def open_room(visitor, *form, **more):
    """From the new-game form. It gives the invitation."""
    fill_in_form(visitor, *form, **more).click("Open the room")
    return visitor.page.input_value("#invitation")


def enter(visitor, invitation):
    """A first room, so there is a word about relays to read."""
    visitor.open(invitation).click("Enter the room")
    return visitor


def take_seat(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Take a seat")
    expect(visitor.page.locator(".places li", has_text=name)).to_contain_text("You")
    return visitor


def start(host, *guests):
    host.click("Start the game")
    for visitor in host, *guests:
        visitor.page.wait_for_selector("#table")
    return [host, *guests]


def two_at_a_table(visit, game, places=("here", "elsewhere"), options=None, screen=None, **more):
    ann, bo = visit(reduced_motion="reduce"), visit(*filter(None, [screen]), reduced_motion="reduce")
    take_seat(enter(bo, open_room(ann, game, places, options, **more)), "Bo")
    return start(ann, bo)


def game_of(visitor):
    """The open game as it is stored, with this device's secrets."""
    save_id = visitor.page.url.rpartition("#saved/")[2]
    return Save.read(visitor.stored()[f"roundhouse.game.{save_id}"]).load()


def await_position(visitor, moves, turn=None):
    shown = f"html[data-moves='{moves}']" + (f"[data-turn={turn}]" if turn else "")
    visitor.page.wait_for_function("(shown) => document.documentElement.matches(shown)", arg=shown)


def type_move(visitor, action, *, dialog=True):
    """Through "Words and keys". Listing its moves is slow, so a long game sends only what its form would."""
    page = visitor.page
    if not dialog:
        page.evaluate("intent => page.send('do', intent)", str(TypeMove(str(action))))
        return
    page.locator(f"#tools [data-do='{Open.WORDS}']").dispatch_event("click")
    page.fill("#typed-move", str(action))
    page.locator("#typed-move ~ button").dispatch_event("click")


def play_one(people, match, level="normal", **how):
    """The person to move in `match` does as the computer would. It gives the game as they then have it."""
    mover = people[match.to_move]
    await_position(mover, len(match.steps) - 1, "here")
    own = game_of(mover)
    bot = games.bot(own.game.about.name, level)
    type_move(mover, bot(own.view(own.to_move), Chance(len(own.steps))), **how)
    mover.await_moves(len(own.steps))
    return game_of(mover)


def play_until(people, is_done, level="normal", **how):
    """Every seat is a person's. In the end all of them have seen the last move."""
    match = game_of(people[0])
    while not is_done(match):
        match = play_one(people, match, level, **how)
    for visitor in people:
        await_position(visitor, len(match.steps) - 1)
    return match
