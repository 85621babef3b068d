"""format-1.json was written by the first release with rooms, with the fake signer. It is never edited."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

from roundhouse import BadCode, Refused, load, new
from roundhouse.web.rooms import formats
from roundhouse.web.rooms.invitation import Invitation
from roundhouse.web.rooms.site import Site
from tests.web.rooms.world import RELAYS, Phone, World

PINNED = json.loads(Path(__file__).with_name("format-1.json").read_text("utf-8"))
LINK = f"https://example.org/games/#{PINNED['invitation']}"


def test_the_pinned_links_name_the_same_room():
    public, private = Invitation.find(PINNED["invitation"]), Invitation.find(PINNED["private"])
    assert (public.tag, public.derived("cipher"), public.relays) == (
        PINNED["tag"],
        PINNED["cipher"],
        RELAYS[:1],
    )
    assert (private.public, public.private_key) == (public, "")
    assert (str(public), str(private)) == (PINNED["invitation"], PINNED["private"])


def test_the_pinned_messages_are_understood():
    room = (phone := Phone(World())).join(PINNED["private"])
    phone.wires[0].listener.receive(PINNED["host"], PINNED["lobby"], 1, False)
    assert [seat.name for seat in room.lobby.seats] == ["Ann", "Bo", "Cy"]
    phone.wires[0].listener.receive(PINNED["sender"], PINNED["message"], 2, False)
    assert [str(action) for action in room.match.actions] == PINNED["moves"]
    assert [note.sentence for note in room.notes] == PINNED["notes"]
    assert room.match.secrets == {PINNED["seat"]: PINNED["secret"]}
    assert PINNED["secret"] not in PINNED["message"]
    assert phone.record.private_key not in PINNED["message"]


def test_the_pinned_record_opens_whole():
    room = Phone(World()).open(PINNED["record"])
    assert [str(action) for action in room.match.actions] == PINNED["moves"]
    assert (room.my_seats, room.why_no_undo(), room.private_link) == ([PINNED["seat"]], "", PINNED["private"])
    assert formats.write(formats.read(formats.Record, PINNED["record"])) == PINNED["record"]


@pytest.mark.parametrize(
    ("text", "reason"), [("[2,[]]", "newer release"), (PINNED["record"][:-9], "damaged")]
)
def test_a_record_that_cannot_be_read_says_why(text, reason):
    with pytest.raises(Refused, match=reason):
        Phone(World()).open(text)


@pytest.mark.parametrize(
    "pasted",
    [
        f"Come and play! <{LINK}>. See you at 8",
        f"> {LINK[:60]}\r\n> {LINK[60:]}",
        f"https://example.com/?url={quote(LINK, safe='')}&data=1",
        PINNED["invitation"].removeprefix("room/"),
    ],
)
def test_an_invitation_survives_mail_and_chat(pasted):
    assert Invitation.find(pasted).tag == PINNED["tag"]


def test_a_damaged_invitation_says_so_and_a_games_code_is_not_one():
    with pytest.raises(BadCode, match="cut short"):
        Invitation.find(LINK[:-5])
    with pytest.raises(BadCode, match="altered"):
        Invitation.find(LINK[:-9] + LINK[-9:].swapcase())
    with pytest.raises(Refused, match="relay’s address"):
        Invitation.find(str(Invitation.find(LINK)._replace(relays=("https://example.org",))))
    assert Invitation.find(new("tiles", ["Ann"]).code()) is None


def test_what_reads_only_games_takes_an_invitation_for_a_newer_release():
    with pytest.raises(BadCode, match="Update"):
        load(LINK)


def test_unknown_relays_are_asked_about_where_the_site_allows_them_and_left_alone_elsewhere():
    own, other = RELAYS
    both, foreign = (Invitation.find(LINK)._replace(relays=each) for each in (RELAYS, (other,)))
    assert Site([own], True, []).reach(both) == ([own], [other])
    assert Site([own], True, []).reach(foreign) == ([], [other])
    assert Site([own], False, []).reach(both) == ([own], [])
    with pytest.raises(Refused, match=f"{other}, which this site may not reach"):
        Site([own], False, []).reach(foreign)
    with pytest.raises(Refused, match="no rooms"):
        Site([], False, []).reach(both)
