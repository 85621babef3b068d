"""A room's dialogs at the table: who is here, the links, and seats changing hands."""

from collections.abc import Iterable

from roundhouse.core.html import Child, Html, h
from roundhouse.core.intents import Common
from roundhouse.core.relays import WHAT_RELAYS_SEE
from roundhouse.core.screen import Sheet
from roundhouse.core.seats import Seat
from roundhouse.core.widgets import button, choice, hint, player, warning
from roundhouse.core.words import count
from roundhouse.web.intents import Open
from roundhouse.web.pages.room.intents import AskHandOn, ClaimSeat, HandOn, InRoom, Nudge
from roundhouse.web.pages.room.links import Links
from roundhouse.web.pages.room.reminders import reminders_button
from roundhouse.web.play.room_session import RoomSession
from roundhouse.web.rooms.room import Room

HINTS = "If hints are allowed, the log tells everyone of each one that is asked for."
_PRIVATE = (
    "Whoever opens this link can move for you and see your secrets. Open it on your other device, "
    "and send it to nobody else."
)


def presence(room: Room, index: int, seat: Seat) -> Html:
    if not seat.is_person:
        return h("small", f"Computer, {seat.kind}")
    if index in room.my_seats:
        return h("small.presence.here", "You")
    if index in room.open_seats:
        return h("small.presence", "Open seat")
    if not room.relays_online:
        return h("small.presence", "Out of reach")
    return h("small.presence.here", "Connected") if index in room.present else h("small.presence", "Away")


def seats_to_take(room: Room) -> list[int]:
    """A player is offered only a seat that was their own, so that nobody comes to see two seats' secrets."""
    return [seat for seat in room.claimable if seat in room.owned or not room.owned]


def nudge_button(seat: int) -> Html:
    return button("Nudge", Nudge(seat), tip="Remind them that it is their move.")


def _controls(session: RoomSession, index: int) -> Child:
    room, seat = session.room, session.latest.seats[index]
    if session.latest.over:
        return None
    if index in seats_to_take(room):
        return button("Take it back" if room.owned else "Take this seat", ClaimSeat(index))
    if not room.my_seats:
        return None
    is_awaited = seat.is_person and index in room.waited_for and index not in room.open_seats
    label = "Leave my seat" if index in room.my_seats else "Hand on"
    return (
        is_awaited and index not in room.my_seats and nudge_button(index),
        button(
            label,
            AskHandOn(index),
            why_not=room.why_no_hand_on(index),
            tip="Let the computer, or someone else, play this seat.",
        ),
    )


def places(session: RoomSession) -> Html:
    room = session.room

    def place(index: int, seat: Seat) -> Html:
        awaited = index in room.waited_for and h("small.mark", "To move")
        who = h("div.grow", player(seat), presence(room, index, seat), awaited)
        return h("li", who, _controls(session, index))

    return h("ol.places", (place(*each) for each in enumerate(session.latest.seats)))


def room_sheet(session: RoomSession) -> Sheet:
    room = session.room
    watchers = room.watchers + (not room.my_seats)
    relays = f"{count(room.relays_online, 'relay')} connected" if room.relays_online else "No relay connected"
    hints = "Hints are allowed, and shown in the log" if room.allows_hints else "Hints are off"
    body = h(
        "div.stack",
        places(session),
        h("p", watchers > 0 and f"{watchers} watching. ", f"{hints}. {relays}."),
        room.refusal and warning("A relay refuses this device’s messages. It says: ", h("bdi", room.refusal)),
        h(
            "div.row",
            button("Invite", Open.SHARE, tip="The link that brings anyone to this room."),
            bool(room.my_seats) and reminders_button(),
            bool(room.owned)
            and button(
                "Play on another device", InRoom.SHOW_PRIVATE_LINK, tip="Carry your seat by a private link."
            ),
        ),
        hint(WHAT_RELAYS_SEE),
    )
    return Sheet("This room", body)


def invite(session: RoomSession, links: Links) -> Sheet:
    use = "take an open seat, or watch" if session.room.open_seats else "watch"
    tip = "For when no relay can be reached. Its moves come back to the room afterwards."
    body = h(
        "div.stack",
        h("p", f"Anyone with the invitation can {use}. A player who opens it is back in their seat."),
        links.invitation(),
        h("div.row", button("Send the game as a link instead", InRoom.SHOW_PLAIN_LINK, tip=tip)),
    )
    return Sheet("Invite to this room", body)


def private_link(links: Links) -> Sheet:
    body = h("div.stack", warning(_PRIVATE), links.private(), hint("Your seat also stays on this device."))
    return Sheet("Play on another device", body)


def take_a_seat(session: RoomSession) -> Sheet:
    seats, free = session.latest.seats, seats_to_take(session.room)
    mine = (choice(h("span.grow", player(seats[seat])), do=ClaimSeat(seat)) for seat in free)
    body = h(
        "div.stack",
        h("p", session.headline),
        h("div", mine, choice("None: I only watch", do=Common.CLOSE)),
        hint("Take only your own seat: it then belongs to this device." if free else "Every seat is taken."),
    )
    return Sheet("Which seat is yours?", body)


def hand_on(session: RoomSession, index: int, levels: Iterable[str]) -> Sheet:
    room, seat = session.room, session.latest.seats[index]
    if index in room.my_seats:
        title = "Leave your seat"
        words = "You can take it back from the computer, but any secret of yours is opened for it to play."
    else:
        title = f"Hand on {seat.name}’s seat"
        words = f"Do this if {seat.name} has gone quiet, or has lost their phone."
    computers = (
        choice(f"To the computer, {level}", do=HandOn(index, level)) for level in levels if level != seat.kind
    )
    opening = h(
        "span.grow", "To another device", h("small", "Whoever next opens the invitation may take the seat.")
    )
    body = h(
        "div.stack",
        (seat.is_person and index not in room.open_seats) and h("p", words),
        h("div", index not in room.open_seats and choice(opening, do=HandOn(index, "")), computers),
        hint("The log tells everyone who did it."),
    )
    return Sheet(title, body)
