"""Sealed games by link, between devices that each have only their own storage."""

import pytest

import roundhouse
from roundhouse import BrokenSeal, games
from roundhouse.web.play import sealing, setup
from roundhouse.web.play.session import Session
from roundhouse.web.storage import arrivals, backups
from roundhouse.web.storage.save import without_secrets
from roundhouse.web.storage.store import GAME, Store


class Device:
    def __init__(self):
        self.store = Store({})

    def start(self, game="europe", places=("here", "elsewhere")):
        fields = {"game": game, "players": str(len(places))}
        for seat, (place, name) in enumerate(zip(places, ["Ann", "Bo", "Cy"], strict=False)):
            fields |= {f"place{seat}": place, f"name{seat}": name, f"colour{seat}": ""}
        fields |= {
            f"option-{option.key}": str(option.values[0]) for option in games.rules(game).about.options
        }
        return self.reload(setup.from_form(self.store, fields))

    def reload(self, save_id=None):
        save = self.store.save(save_id := save_id or self.session.save_id)
        self.session = Session(self.store, save_id, save, save.load())
        return self

    def open(self, link, seat=None):
        arrival = arrivals.receive(self.store, roundhouse.load(link), secrets=sealing.secrets_in(link))
        self.news = arrival.news
        self.reload(arrival.save_id)
        if seat is not None:
            self.session.sit([seat])
        return self

    def take_turn(self):
        session = self.session
        bot = games.bot(session.match.game.about.name, "easy")
        while session.actor is not None or session.is_computers_move:
            session.play([session.position.choose(bot)], session.actor)
        return self.link

    @property
    def link(self):
        return self.session.match.code()

    def baron(self, seat):
        return self.session.match.state.players[seat].baron


def under_way(game="europe", turns=3):
    """Bo is to move, and has the latest link."""
    ann = Device().start(game)
    bo = Device().open(ann.take_turn(), seat=1)
    for _ in range(turns):
        bo.open(ann.open(bo.take_turn()).take_turn())
    return ann, bo


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_by_link_is_sealed_and_one_at_a_screen_is_not(game):
    ann, bo = under_way(game)
    assert (ann.session.match.locked_seats, bo.session.match.locked_seats) == ([1], [0])
    assert len(ann.store.saves()) == len(bo.store.saves()) == 1
    together = Device().start(game, ["here", "here"])
    together.session.play([next(together.session.position.legal())])
    assert not together.session.match.is_sealed


def test_a_whole_game_ends_with_both_barons_open_on_both_devices():
    ann, bo = under_way()
    assert (ann.baron(1), bo.baron(0)) == ("?", "?")
    while not bo.session.match.over:
        bo.open(ann.open(bo.take_turn()).take_turn())
    assert ann.session.match.state == bo.session.match.state
    assert "?" not in (ann.baron(1), bo.baron(0))


def test_a_private_window_can_neither_see_nor_move_for_a_sealed_seat():
    _, bo = under_way()
    window = Device().open(bo.link, seat=1)
    assert (window.session.here, window.session.actor, window.baron(1)) == ([], None, "?")


def test_a_reload_deals_the_same_barons_and_a_look_seals_nothing():
    ann = Device().start()
    link = ann.take_turn()
    bo, onlooker = Device().open(link, seat=1), Device().open(link, seat=1)
    offered = bo.session.position.state.players[1].offered
    assert bo.reload().session.position.state.players[1].offered == offered
    assert onlooker.session.position.is_sealed
    assert onlooker.link == link
    onlooker.open(bo.take_turn())
    assert bo.baron(1) in offered
    assert onlooker.news == "Bo’s seat is now sealed to another device."
    assert len(onlooker.store.saves()) == 1


def test_a_broken_seal_leaves_the_saved_game_as_it_was():
    ann, bo = under_way("tiles")
    earlier = ann.open(bo.take_turn()).link
    bo.open(ann.take_turn()).take_turn()
    before, cheat = backups.export(bo.store), ann.session.save.load(earlier)
    cheat.play(
        next(action for action in cheat.legal() if action != ann.session.match.steps[len(cheat.steps)].action)
    )
    with pytest.raises(BrokenSeal, match=f"Ann’s seal is broken: move {len(cheat.steps) - 1} "):
        bo.open(cheat.code())
    assert backups.export(bo.store) == before


@pytest.mark.parametrize("sent", ["{}", "> https://example.org/#{}\n", "see %23{}"])
def test_a_private_link_carries_a_seat(sent):
    _, bo = under_way()
    link = sealing.private_link(bo.session.match)
    tablet = Device().open(
        sent.format(link if sent == "{}" else f"{link[:20]}\n> {link[20:]}".replace("/", "%2F"))
    )
    assert (tablet.session.actor, tablet.baron(1)) == (1, bo.baron(1))
    assert bo.open(tablet.take_turn()).session.here == [1]


def test_a_backup_carries_the_secret_and_nothing_else_does():
    ann, bo = under_way()
    (secret,) = bo.session.save.secrets
    new = Device().open(bo.link, seat=1)
    backups.merge(new.store, backups.entries_of(backups.export(bo.store)))
    assert new.reload().session.actor == 1
    assert secret not in bo.link + without_secrets(bo.store.get(GAME + bo.session.save_id))
    assert secret not in backups.export(ann.open(bo.take_turn()).store)


def test_a_lost_secret_is_replaced_in_the_open():
    ann, bo = under_way()
    new = Device().open(bo.link)
    new.session.claim(1)
    ann.open(new.reload().take_turn())
    assert "Bo’s seat is sealed anew." in ann.session.match.log()
    assert bo.open(ann.take_turn()).session.here == []
    assert bo.news == "Bo’s seat is now sealed to another device."


def test_leaving_a_seat_to_the_computer_while_waiting_does_not_split_the_game():
    ann, bo = under_way()
    ann.session.seat(0, "easy")
    ann.open(bo.take_turn())
    assert len(ann.store.saves()) == 1
    assert "Ann’s seat is unsealed, for the computer to play." in bo.open(ann.take_turn()).session.match.log()


def test_a_trial_copy_keeps_ones_own_baron_through_a_reload():
    _, bo = under_way()
    own = bo.baron(1)
    bo.reload(setup.trial_copy(bo.session, len(bo.session.match.steps) - 1))
    assert (bo.baron(1), bo.session.here, bo.session.match.is_sealed) == (own, [0, 1], False)
