"""A room before its game: who sits where, the invitation, and the host's controls."""

from collections.abc import Callable, Mapping

from roundhouse import games
from roundhouse.core.errors import BadSetup
from roundhouse.core.geometry import Point
from roundhouse.core.html import Child, Html, h
from roundhouse.core.intents import Common, Intent
from roundhouse.core.options import in_words, settle
from roundhouse.core.seats import COLOURS, LONGEST_NAME, PERSON, Seat
from roundhouse.core.widgets import button, emblem, hint, player, toggle, warning
from roundhouse.core.words import count
from roundhouse.web.bridge import Browser
from roundhouse.web.intents import ShowRules
from roundhouse.web.pages.room.intents import AllowHints, FillSeat, InLobby, MoveToSeat
from roundhouse.web.pages.room.links import Links
from roundhouse.web.pages.room.sheets import HINTS, presence
from roundhouse.web.pages.stage import rules_sheet
from roundhouse.web.play import setup
from roundhouse.web.rooms import seating
from roundhouse.web.rooms.lobby import Lobby
from roundhouse.web.rooms.room import Room
from roundhouse.web.storage.store import Store

FILLER = "normal"  # the level that takes the seats that are free at the start
_NOTHING_YET = "The relays hold nothing of this room. It will appear as soon as one of its players opens it."


def show_card(browser: Browser, title: str, *body: Child, game: str = "") -> None:
    """The one card that is shown in place of the start screen, from a room's door to its game."""
    cover = game and browser.page.cover(game)
    browser.put(
        "lobby", cover and h("img", src=cover, alt=""), h("div.stack", h("h2", title, tabindex=-1), body)
    )
    browser.page.setRoot("page", "lobby")
    browser.page.setTitle(f"{title} · Roundhouse")


class LobbyPage:
    def __init__(self, browser: Browser, store: Store, room: Room, leave: Callable[[], None]) -> None:
        self._browser, self._room, self._leave = browser, room, leave
        self._usual_name = setup.given_name(store)
        self._forms, self._links = store.notebook("forms"), Links(browser, room)
        self._is_changing = False  # the name and colour of a seat that has been taken
        self._error = ""

    def close(self) -> None:
        self._browser.put("lobby")

    def draw(self) -> None:
        room, lobby = self._room, self._room.lobby
        leave = button("Leave", InLobby.LEAVE_ROOM, tip="Give up any seat, and forget this room.")
        if not lobby:
            words = _NOTHING_YET if room.relays_online else "Looking for the room…"
            show_card(self._browser, "A room", h("p", words, role="status"), h("div.row", leave))
            return
        game = games.rules(lobby.plan.game, lobby.plan.board)
        about, options = game.about, settle(game.about.options, lobby.plan.rules)
        unusual = [option for option in about.options if not option.is_default(options)]
        chosen = in_words(unusual, options, len(lobby.seats), game.board_title)
        watchers = room.watchers + (not room.my_seats and None not in lobby.seats)
        invitation = h(
            "section.stack",
            h("h3.label", "Invitation"),
            self._links.invitation(primary=lobby.is_host and None in lobby.seats),
            hint("Everyone needs this one link. Anyone who has it can take a free seat, or watch."),
            id="lobby-invitation",
        )
        show_card(
            self._browser,
            about.title,
            hint(". ".join([f"A room for {len(lobby.seats)}", *(chosen or ["The usual rules"])]), "."),
            h("div", lobby.surprise and warning(lobby.surprise), self._form(lobby), id="lobby-you"),
            h(
                "section.stack",
                h("h3.label", "Seats"),
                h("ol.places", (self._place(lobby, *each) for each in enumerate(lobby.seats))),
                watchers > 0 and hint(f"{watchers} watching."),
                id="lobby-seats",
            ),
            invitation,
            h("div.row", self._hints(lobby), button("Rules", ShowRules(about.name)), leave, id="lobby-more"),
            h("div.row.finish", self._onward(lobby), id="lobby-onward"),
            game=about.name,
        )

    def _form(self, lobby: Lobby) -> Child:
        seats, mine = lobby.seats, self._room.my_seats
        if not (self._is_changing if mine else None in seats):
            return None
        own = seats[mine[0]] if mine else None
        others = [seat for seat in seats if seat and seat.is_person and seat != own]
        free = [colour for colour in COLOURS if all(seat.colour != colour for seat in others)]
        usual = self._usual_name
        name = own.name if own else "" if any(seat.name == usual for seat in others) else usual
        # Each has an id, so that what has been typed or picked stays when another guest arrives.
        swatches = (
            h(
                "label.button",
                h(
                    "input",
                    type="radio",
                    name="colour",
                    value=colour,
                    checked=colour == (own.colour if own else free[0]),
                    aria_label=colour.title(),
                ),
                emblem(colour),
                id=f"swatch-{colour}",
                tip=f"Play as {colour}.",
            )
            for colour in free
        )
        return h(
            "form.stack.newcomer",
            h("label.label", "Your name", for_="guest-name"),
            h("input", name="name", id="guest-name", value=name, maxlength=LONGEST_NAME, required=True),
            h("div.segments", swatches, role="radiogroup", aria_label="Your colour"),
            h("p.warning", self._error, role="alert"),
            h(
                "div.row",
                h("button.button.primary", "Save" if own else "Take a seat", type="submit"),
                own is not None
                and (button("Cancel", InLobby.KEEP_NAME), button("Only watch", InLobby.STAND_UP)),
            ),
            h("input", type="hidden", name="seat", value=mine[0] if mine else ""),
            data_form=InLobby.TAKE_A_SEAT,
            autocomplete="off",
        )

    def _place(self, lobby: Lobby, index: int, seat: Seat | None) -> Html:
        room = self._room
        control: Child = None
        if seat and index in room.my_seats:
            if index == room.my_seats[0] and not self._is_changing:
                control = button("Change", InLobby.CHANGE_NAME, tip="Another name or colour, or only watch.")
        elif lobby.is_host and seat and seat.is_person:
            tip = f"{seat.name} then watches, and may sit down again."
            control = button("Free the seat", FillSeat(index, PERSON), tip=tip)
        elif lobby.is_host:
            kinds = {PERSON: "For a guest"} | {
                level: f"Computer, {level}" for level in self._browser.page.levels(lobby.plan.game).split()
            }
            now = seat.kind if seat else PERSON
            options = (h("option", words, value=kind, selected=kind == now) for kind, words in kinds.items())
            control = h("select", options, do=FillSeat(index), aria_label=f"Who has seat {index + 1}")
        elif not seat and len(room.my_seats) == 1:
            control = button("Move here", MoveToSeat(index))
        if not seat:
            return h("li.free", h("div.grow", h("span.vacant"), "Free seat"), control)
        return h("li", h("div.grow", player(seat), presence(room, index, seat)), control)

    def _hints(self, lobby: Lobby) -> Child:
        on = lobby.plan.allows_hints
        words = "Hints are allowed" if on else "Hints are off"
        return (
            toggle(words, AllowHints(not on), on=on, tip=HINTS) if lobby.is_host else h("p.grow", f"{words}.")
        )

    def _onward(self, lobby: Lobby) -> Child:
        free = lobby.seats.count(None)
        if not lobby.is_host:
            to_start = (
                "Waiting for the host to start." if lobby.has_host else "Waiting for the host, who is away."
            )
            words = f"Waiting for {count(free, 'more player')}." if free and lobby.has_host else to_start
            return h("p.awaited", words, role="status")
        is_empty = not any(seat and seat.is_person for seat in lobby.seats)
        return button(
            f"Start, with {count(free, 'more computer')}" if free else "Start the game",
            InLobby.START_GAME,
            primary=not free,
            why_not="Somebody must take a seat first." if is_empty else "",
            tip="The computer takes each seat that is free." if free else "",
        )

    def submit(self, fields: Mapping[str, str]) -> None:
        lobby, mine = self._room.lobby, self._room.my_seats
        if lobby is None or bool(mine) != bool(fields["seat"]):  # it was sent twice, or the game has begun
            return
        try:
            if not mine and None not in lobby.seats:
                raise BadSetup("Every seat has just been taken, so you are watching.")
            seat = mine[0] if mine else lobby.seats.index(None)
            lobby.sit(seat, fields["name"], fields.get("colour", ""), as_well=True)
        except BadSetup as error:
            self._error = str(error)
        else:
            self._error, self._is_changing = "", False
            self._forms["own name"] = fields["name"]
        self.draw()

    def tap(self, intent: Intent, at: Point | None) -> None:
        lobby = self._room.lobby
        if intent is InLobby.LEAVE_ROOM:
            self._leave()
        elif intent is Common.CLOSE:
            self._browser.show_sheet(None)
        elif lobby and not self._links.tap(intent, games.rules(lobby.plan.game).about.title):
            try:
                self._change(lobby, intent)
            finally:
                self.draw()

    def _change(self, lobby: Lobby, intent: Intent) -> None:
        match intent:
            case InLobby.CHANGE_NAME | InLobby.KEEP_NAME:
                self._is_changing, self._error = intent is InLobby.CHANGE_NAME, ""
            case InLobby.STAND_UP:
                self._is_changing = False
                lobby.stand()
            case InLobby.START_GAME:
                lobby.start(FILLER)
            case MoveToSeat(seat) if self._room.my_seats and (own := lobby.seats[self._room.my_seats[0]]):
                lobby.sit(seat, own.name, own.colour)
            case FillSeat(seat, kind):
                lobby.fill(seat, kind)
            case AllowHints(on):
                lobby.allow_hints(on)
            case ShowRules(game):
                self._browser.later(self._show_rules(game))

    async def _show_rules(self, game: str) -> None:
        example = seating.example(self._room.lobby.plan) if self._room.lobby else None
        figures = example.game.figures(example.state) if example else None
        sheet = await rules_sheet(self._browser.page, game, figures)
        if not self._room.match:
            self._browser.show_sheet(sheet)
