"""This device's rooms: the ways into one, the relays that it may use, and the save that copies its game."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from roundhouse.core.errors import BadSetup, Refused
from roundhouse.core.match import Match
from roundhouse.core.seats import HERE, Seat
from roundhouse.web.play import setup
from roundhouse.web.play.session import Session
from roundhouse.web.rooms import bell, formats, opening
from roundhouse.web.rooms.device import Device
from roundhouse.web.rooms.invitation import Invitation
from roundhouse.web.rooms.news import News
from roundhouse.web.rooms.room import Room
from roundhouse.web.rooms.site import Site
from roundhouse.web.storage import arrivals
from roundhouse.web.storage.rooms import Record, save_of
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.settings import Settings
from roundhouse.web.storage.store import Store

_TOLD = "told"  # what relays are, and what they can see
_SAVE_ID = 12  # characters of the tag, so that two tabs that hear of a game at once make one save


class Rooms:
    """Each way in stores a record and gives its tag. Nobody is contacted until a `Room` is connected."""

    def __init__(self, store: Store, device: Device, site: Site) -> None:
        self.store, self.site, self.device = store, site, device
        self._agreed = store.notebook("rooms")

    def open(self, tag: str, tell: Callable[[News], None], match: Match[Any, Any] | None = None) -> Room:
        return Room(self.device, Record(self.store, tag), tell, match)

    # Relays

    @property
    def knows_of_relays(self) -> bool:
        return _TOLD in self._agreed

    def unknown_relays(self, invitation: Invitation) -> list[str]:
        """Those that the player must be asked about. Raises Refused if this site can reach none at all."""
        return [relay for relay in self.site.reach(invitation).ask_about if relay not in self._agreed]

    def agree(self, relays: Iterable[str] = ()) -> None:
        self._agreed.update(dict.fromkeys([_TOLD, *relays], "yes"))

    def relays_for(self, invitation: Invitation) -> list[str]:
        """With none, a game can still go on by link."""
        try:
            own, others = self.site.reach(invitation)
        except Refused:
            return []
        return [*own, *(relay for relay in others if relay in self._agreed)]

    # Ways in

    def host(self, fields: setup.Fields) -> str:
        """A lobby from the new-game form. The people who play here are seated, and guests name themselves."""
        others = [i for i in range(int(fields["players"])) if fields[f"place{i}"] != HERE]
        unnamed = {f"name{i}": f"Seat {i + 1}" for i in others} | {f"colour{i}": "" for i in others}
        match, here = setup.read_form({**fields, **unnamed})
        if not any(seat.is_person for seat in match.seats):
            raise BadSetup("A room needs a seat for at least one person.")
        if len({match.names[seat].casefold() for seat in here}) < len(here):
            raise BadSetup("In a room, names must differ by more than capital letters.")
        kinds, hints = [seat.kind for seat in match.seats], fields.get("hints") == "on"
        game, board = match.game.about.name, match.game.board_text
        tag = self._stored(
            opening.host(self.device, self.site.relays, game, kinds, match.options, hints, board)
        )
        lobby = self.open(tag, lambda _: None).lobby
        assert lobby
        for seat in here:
            lobby.sit(seat, match.names[seat], match.seats[seat].colour, as_well=True)
        setup.remember_form(self.store, fields, match.names[here[0]] if here else "")
        self.agree()
        return tag

    def host_game(self, session: Session, here: Collection[int], allows_hints: bool) -> str:
        """The save becomes the room's."""
        session.catch_up()
        if Record(self.store, session.save.room).read():  # another tab has just opened one
            return session.save.room
        tag = self._stored(
            opening.host_game(self.device, self.site.relays, session.match, here, allows_hints)
        )
        room, save = self.open(tag, lambda _: None), session.save
        save.room, save.guided, save.claims = tag, False, []
        copy_game(self.store, session.save_id, save, room)
        self.agree()
        return tag

    def has(self, invitation: Invitation) -> bool:
        """Whether the link would bring nothing new. A damaged record is as good as none."""
        try:
            record = formats.read(formats.Record, Record(self.store, invitation.tag).read())
        except formats.Malformed:
            return False
        return invitation.private_key in ("", record.private_key)

    def seats_lost_to(self, invitation: Invitation) -> list[Seat]:
        """A device has one key for a room, so a private link replaces any seats that it has there."""
        with suppress(Refused):
            room = self.open(invitation.tag, lambda _: None)
            seats = room.match.seats if room.match else room.lobby.seats if room.lobby else ()
            return [seat for index, seat in enumerate(seats) if seat and index in room.owned]
        return []

    def join(self, invitation: Invitation) -> str:
        # Which game the room holds is not known yet, and it may be one that has been played here by link.
        by_link = [save for save in self.store.saves().values() if not (save.room or save.over or save.dead)]
        secrets = [secret for save in by_link for secret in save.secrets]
        return self._stored(opening.join(self.device, invitation, secrets))

    def rematch(self, room: Room) -> str:
        """Propose one, or accept it. Its room may have been entered before."""
        text = room.rematch()
        tag = _tag_of(text)
        return tag if Record(self.store, tag).read() else self._stored(text)

    def _stored(self, text: str) -> str:
        tag = _tag_of(text)
        Record(self.store, tag).write(text)
        return tag

    # The bell

    def _bell(self) -> str | None:
        """The player's choice for every room, if they have made one that this site can ring."""
        address = Settings(self.store).bell
        return address if not address or bell.is_allowed(address, self.site.bells) else None

    def has_old_bell(self, record: formats.Record) -> bool:
        if (address := self._bell()) is None:
            return False
        own = self.device.network.publicKey(record.private_key)
        return address != next((card.bell for card in record.known.cards if card.key == own), "")

    def renew_bell(self, room: Room) -> bool:
        """Give the room this device's topic, and say whether that is done. A watcher's is kept to itself."""
        if room.my_seats and (address := self._bell()) is not None:
            room.set_bell(address)
        return bool(room.my_seats)

    # The save

    def keep(self, room: Room) -> str:
        """Bring the room's save up to date, or make it, and give its id."""
        tag = room.invitation.tag
        save_id = save_of(self.store, tag) or self._take_over(room) or tag[:_SAVE_ID]
        assert room.match
        save = self.store.save(save_id) or Save(seen=len(room.match.steps) - 1)
        save.room = tag
        copy_game(self.store, save_id, save, room)
        return save_id

    def detach(self, tag: str) -> str:
        """Let a save go on without its room, and give its id. The record is kept as it is."""
        save_id = save_of(self.store, tag) or ""
        if save := self.store.save(save_id):
            save.room = ""
            self.store.put_save(save_id, save)
        return save_id

    def _take_over(self, room: Room) -> str | None:
        """A game that was played here by link goes on in its own save and seat, with any unsent move."""
        assert room.match
        for save_id, save in arrivals.lines_of(self.store, room.match.code()).items():
            if save.room or save.dead:
                continue
            with suppress(Refused):
                saved = save.load()
                common = saved.steps_in_common(room.match)
                if common < min(len(saved.steps), len(room.match.steps)):
                    continue
                seats = [seat for seat in save.here or () if seat in room.open_seats]
                if common < len(saved.steps):
                    if not seats:
                        continue
                    room.take_link(save.code)
                for seat in seats:
                    room.claim(seat)
                return save_id
        return None


def copy_game(store: Store, save_id: str, save: Save, room: Room) -> None:
    """Make a save say what its room does."""
    assert room.match
    stored = store.save(save_id)
    save.name = stored.name if stored else save.name  # another tab may have renamed it
    save.plans = stored.plans if stored else save.plans
    save.hints = max(save.hints, stored.hints if stored else 0)
    if (save.code, save.here) != (room.code, room.my_seats):
        taken_over = {*room.my_seats} - {*save.sat, *(save.here or ())}
        save.played_elsewhere |= any(step.seat in taken_over for step in room.match.steps)
        save.here = room.my_seats
        store.put_match(save_id, save, room.match)
        stored = replace(save)
    save.movers = room.waited_for  # after a take-back, the seat to move may have to wait
    if stored != save:
        store.put_save(save_id, save)


def _tag_of(record: str) -> str:
    return opening.invitation_in(formats.read(formats.Record, record)).tag
