"""The record: what gets into it, what it adds up to, and what backups and corrections do to it."""

import json
from functools import cache
from itertools import count
from pathlib import Path

import pytest

import roundhouse
from roundhouse import Seat, games
from roundhouse.core.errors import BadSetup
from roundhouse.core.identity import Identity
from roundhouse.web.pages.record import figures, rows, summary
from roundhouse.web.play import setup
from roundhouse.web.play.ledger import Ledger, bests, by_level
from roundhouse.web.play.session import Session
from roundhouse.web.storage import arrivals, backups, finishes
from roundhouse.web.storage.record import NOBODY, RESULT, Day, Finisher, Record, Result
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import GAME, RECORD, Store
from tests.web.rooms.world import World, play_until
from tests.web.test_room_session import Browser
from tests.web.test_storage import Full

PINNED = Path(__file__).parents[1] / "saves/record.json"
_numbers = count(1)


@cache
def _played(seed, players, challenge):
    """Tiles, in which the first seat plays far better than any other."""
    match = roundhouse.new("tiles", ["A", "B", "C"][:players], seed, {"challenge": challenge})
    while not match.over:
        match.play(match.choose(games.bot("tiles", "random" if match.to_move else "easy")))
    return match


def finished(*seats, seed=1, challenge="none"):
    """A seat is a person's name, or a computer's level."""
    match = _played(seed, len(seats), challenge).copy()
    match.seats = tuple(
        Seat(f"{name}{i}", name, old.colour) if name in games.bots("tiles") else Seat(name, colour=old.colour)
        for i, (name, old) in enumerate(zip(seats, match.seats, strict=True))
    )
    match.identity = Identity(next(_numbers))
    return match


def opened(store, save_id):
    save = store.save(save_id)
    return Session(store, save_id, save, save.load())


def near_the_end(store, match, here=None, **more):
    here = [i for i, seat in enumerate(match.seats) if seat.is_person] if here is None else here
    short = match.copy(len(match.steps) - 2)
    save_id = store.add(short, here, **more)
    return Session(store, save_id, store.save(save_id), short)


def play(store, match, here=None, **more):
    session = near_the_end(store, match, here, **more)
    session.play([match.actions[-1]])
    return session


def ledger(store):
    return Ledger(Record(store))


def only(store):
    (entry,) = ledger(store).entries.values()
    return entry


def named(name):
    Record(store := Store({})).name_owner(name)
    return store


def merge(source, into):
    return backups.merge(into, backups.entries_of(backups.export(source)))


def against_friends(store):
    return {each.name: (each.tally.won, each.tally.lost) for each in ledger(store).friends()}


# What is entered


def test_a_win_and_a_loss_are_counted_at_their_levels_and_outlast_their_saves():
    store = Store({})
    for match in finished("Ann", "hard"), finished("easy", "Ann", seed=2):
        store.delete(save_id := play(store, match).save_id)
        store.forget(save_id)
    won, lost = ledger(store).of("tiles")
    assert {level: (t.won, t.lost) for level, t in by_level([won, lost]).items()} == {
        "hard": ([1, 0], [0, 0]),
        "easy": ([0, 0], [1, 0]),
    }
    assert won.change > 0 > lost.change
    assert won.own.score == finished("Ann", "hard").scores()[0]


def test_a_loss_that_is_taken_back_and_finished_otherwise_stays_one_loss():
    session = play(store := Store({}), finished("hard", "Ann"))
    first, won = only(store), finished("hard", "Ann", seed=2)
    won.identity, won.seats = session.match.identity, won.seats[::-1]
    session.match = won  # no ending could differ more
    session.keep()
    assert only(store) == first
    assert first.own.place == 2
    assert "as it first ended: lost" in summary.line(session)


def test_undo_and_redo_at_the_end_count_once():
    session = play(store := Store({}), finished("Ann", challenge="herds"))
    first = only(store)
    session.undo()
    assert not store.save(session.save_id).over
    session.redo()
    assert only(store) == first


def hint_asked(session):
    session.note_hint()


def lessons_ended(session):
    session.save.guided = True
    session.play([])
    session.save.guided = False


def rival_weakened_for_a_while(session):
    session.seat(1, "easy")
    session.seat(1, "hard")


def own_seat_left_to_the_computer(session):
    session.seat(0, "hard")


@pytest.mark.parametrize(
    ("meddle", "mark"),
    [
        (hint_asked, "hints"),
        (lessons_ended, "lessons"),
        (rival_weakened_for_a_while, "handover"),
        (own_seat_left_to_the_computer, "handover"),
    ],
)
def test_a_game_with_help_is_marked_and_not_rated_even_after_a_reload(meddle, mark):
    session = near_the_end(store := Store({}), match := finished("Ann", "hard"))
    meddle(session)
    opened(store, session.save_id).play([match.actions[-1]])
    entry = only(store)
    assert (entry.marks, entry.seat, entry.rating) == ([mark], 0, None)
    assert by_level([entry])["hard"].won == [0, 1]


def test_a_trial_copy_is_marked_and_leaves_its_original_rated():
    session = near_the_end(store := Store({}), match := finished("Ann", "hard"))
    trial = opened(store, setup.trial_copy(session, len(session.match.steps) - 1))
    trial.play([match.actions[-1]])
    session.play([match.actions[-1]])
    assert sorted((e.marks, bool(e.rating)) for e in ledger(store).of("tiles")) == [
        ([], True),
        (["trial"], False),
    ]


def test_a_deal_that_is_played_again_is_rated_only_the_first_time():
    store = Store({})
    for _ in range(2):
        play(store, finished("Ann", "hard"))
    assert sorted(entry.marks for entry in ledger(store).of("tiles")) == [[], ["same_deal"]]


def test_a_mended_copy_is_the_same_game():
    session = play(store := Store({}), match := finished("Ann", "hard"))
    mended = setup.mended_copy(store, session.save, match.copy(len(match.steps) - 2))
    opened(store, mended).play([match.actions[-1]])
    assert only(store).marks == []


def test_a_finished_game_that_arrives_by_link_is_nobodys_whichever_seat_is_then_taken():
    store = Store({})
    opened(store, arrivals.receive(store, finished("Ann", "hard")).save_id).sit([0])
    assert (ledger(store).entries, list(finishes.not_entered(store))) == ({}, [])


@pytest.mark.parametrize("rival", ["hard", "Bo"])
def test_a_game_that_someone_else_nearly_won_is_marked(rival):
    store, match = Store({}), finished("Ann", rival)
    session = opened(store, arrivals.receive(store, match.copy(len(match.steps) - 2)).save_id)
    session.sit([0])
    arrivals.receive(store, match)
    assert only(store).marks == ["elsewhere"]


def test_a_broken_mission_sets_no_best_and_a_hinted_best_stands_beside_the_plain_one():
    record = Record(store := Store({}))
    for key, stars, score, more in [
        ("a", 1, 50, {}),
        ("b", 0, 90, {"failed": True}),
        ("c", 2, 60, {"marks": ("hints",)}),
        ("d", 3, 80, {"marks": ("trial",)}),
    ]:
        record.add(
            key,
            Result(
                "tiles", 9.0, (Finisher("Ann", score=score),), (0,), 0, challenge="herds", stars=stars, **more
            ),
        )
    best = bests(ledger(store).of("tiles"), lambda entry: entry.result.challenge)["herds"]
    assert (best.plain.key, best.helped.key) == ("a", "c")


def test_a_sealed_card_that_is_opened_after_the_end_still_scores_on_both_devices():
    early = Result(
        "europe", 5.0, (Finisher("Ann", score=9), Finisher("Bo", score=8, place=2)), (0,), 0, line="9 1"
    )
    late = early._replace(at=6.0, seats=(Finisher("Ann", score=9, place=2), Finisher("Bo", score=14)))
    phone, laptop, tablet = Store({}), Store({}), Store({})
    for store, results in (phone, [early, late]), (laptop, [early]), (tablet, [late]):
        for result in results:
            Record(store).add("key", result)
    merge(tablet, laptop)
    assert only(phone).result == only(laptop).result == late._replace(at=5.0)


# Whose it is


def test_at_a_shared_screen_the_owner_is_found_by_name_even_if_it_is_given_later():
    play(store := Store({}), finished("Bo", "ann", "Cy"))
    assert (only(store).seat, against_friends(store)) == (NOBODY, {})
    Record(store).name_owner(" Ann ")
    assert against_friends(store)["Bo"] == ([0, 0], [1, 0])
    assert only(store).rating is None
    Record(store).name_owner("Annie")
    assert only(store).seat == 1


def test_a_guest_who_plays_the_computer_here_is_not_counted_until_the_owner_claims_it():
    play(store := named("Ann"), finished("Bo", "hard"))
    assert (ledger(store).of("tiles"), ledger(store).rating("tiles")) == ([], None)
    Record(store).correct(only(store).key, seat=0)
    assert only(store).change > 0


def test_the_owners_name_is_offered_for_their_seat():
    store = named("Zoë")
    assert (setup.own_name(store), setup.last_form(store, "tiles")["name0"]) == ("Zoë", "Zoë")
    with pytest.raises(BadSetup, match="longer than"):
        Record(store).name_owner("x" * 25)


def test_two_friends_of_one_name_are_told_apart_by_renaming_one():
    store = named("Ann")
    play(store, finished("Ann", "Sam"))
    second = play(store, finished("sam", "Ann", seed=2))
    assert against_friends(store) == {"Sam": ([1, 0], [1, 0])}
    Record(store).correct(finishes.key_in_record(second.save), names=("Sam at work", "Ann"))
    assert against_friends(store) == {"Sam": ([1, 0], [0, 0]), "Sam at work": ([0, 0], [1, 0])}


def test_a_game_by_link_counts_on_both_devices_though_the_friend_has_the_owners_name():
    host, guest = named("Ann"), named("Ann")
    match = roundhouse.new("tiles", ["Ann", "Ann B"], 3)
    ids = [setup._begin(host, match, [0])]
    ids.append(arrivals.receive(guest, roundhouse.load(match.code())).save_id)
    sessions = [opened(host, ids[0]), opened(guest, ids[1])]
    sessions[1].sit([1])
    while not (session := sessions[match.to_move or 0]).match.over:
        seat = session.actor
        while session.actor is not None:
            session.play([session.position.choose(games.bot("tiles", "random"))], seat)
        match, other = session.match, sessions[1 - seat]
        arrivals.receive(other.store, roundhouse.load(match.code()))
        other.catch_up()
    ours, theirs = only(host), only(guest)
    assert (ours.seat, theirs.seat, ours.marks, theirs.marks, ours.key) == (0, 1, [], [], theirs.key)
    assert against_friends(host)["Ann B"] == against_friends(guest)["Ann"][::-1]


def test_a_game_in_a_room_counts_on_both_devices():
    ann, bo, match = Browser(world := World()), Browser(world), finished("Ann", "Bo")
    ann.enter(ann.rooms.host_game(near_the_end(ann.storage, match), [0], allows_hints=False))
    bo.enter(bo.rooms.join(ann.room.invitation)).claim(1)
    world.wait(3)
    play_until([ann, bo], lambda: ann.room.match.over)
    for each in ann, bo:
        each.session()
    places = ann.room.match.places()
    assert [(only(each.storage).own.place, only(each.storage).marks) for each in (ann, bo)] == [
        (place, []) for place in places
    ]
    assert against_friends(ann.storage)["Bo"] == against_friends(bo.storage)["Ann"][::-1]


# Backups and corrections


def test_two_devices_merge_to_the_same_record_with_nothing_counted_twice():
    phone, laptop, both = named("Ann"), Store({}), finished("Ann", "normal", seed=3)
    play(phone, finished("Ann", "easy"))
    play(laptop, finished("hard", "Ann", seed=2))
    play(phone, both)
    play(laptop, both, hints=1)
    assert [merge(*pair).results for pair in [(phone, laptop), (laptop, phone), (phone, laptop)]] == [1, 1, 0]
    assert ledger(phone).entries == ledger(laptop).entries
    assert [entry.marks for entry in ledger(phone).of("tiles") if entry.level == "normal"] == [["hints"]]
    assert (len(ledger(phone).entries), Record(laptop).owner.name) == (3, "Ann")


def test_a_removed_entry_comes_back_neither_by_a_backup_nor_by_its_save():
    session = play(phone := Store({}), finished("Ann", challenge="herds"))
    merge(phone, laptop := Store({}))
    Record(phone).correct(key := only(phone).key, removed=True)
    opened(phone, session.save_id).keep()
    assert merge(laptop, phone).results == 0
    merge(phone, laptop)
    assert ledger(phone).of("tiles") == ledger(laptop).of("tiles") == list(finishes.not_entered(phone)) == []
    Record(laptop).correct(key, removed=False)
    merge(laptop, phone)
    assert len(ledger(phone).of("tiles")) == 1


def test_a_removed_challenge_is_no_longer_the_best_that_its_table_shows():
    record = Record(store := Store({}))
    finishes.carry_bests(store)
    notes = store.notebook("tiles")
    for key, stars, score in ("a", 1, 50), ("b", 2, 70):
        record.add(
            key, Result("tiles", 9.0, (Finisher(score=score),), (0,), 0, challenge="herds", stars=stars)
        )
    notes["best herds"] = "2 70"
    before = backups.entries_of(backups.export(store))
    record.correct("b", removed=True)
    backups.merge(store, before)
    assert notes["best herds"] == "1 50"


def test_a_friends_backup_brings_its_games_and_leaves_the_record_alone():
    ours, theirs, shared = named("Ann"), named("Bo"), finished("Ann", "Bo", seed=2)
    play(theirs, finished("Bo", "hard"))
    play(theirs, shared)
    play(ours, shared)
    assert merge(theirs, ours).stranger == "Bo"
    assert (len(ours.saves()), only(ours).seat, list(finishes.not_entered(ours))) == (2, 0, [])
    assert Record(ours).owner.name == "Ann"


def test_the_first_go_at_a_day_counts_on_every_device_until_it_is_removed():
    phone, laptop = Store({}), Store({})
    Record(phone).add_day("a", Day("europe", "2027-01-31", 5.0, 9))
    Record(phone).add_day("a", Day("europe", "2027-01-31", 6.0, 10))
    Record(laptop).add_day("b", Day("europe", "2027-01-31", 7.0, 12, more={"best": 12}))
    merge(phone, laptop)
    assert (Record(laptop).days("europe")["2027-01-31"].score, Record(laptop).days("tiles")) == (9, {})
    Record(laptop).correct("a", removed=True)
    assert Record(laptop).days("europe")["2027-01-31"].more == {"best": 12}


# Earlier releases, and storage that fails


def first_release():
    """What it stored for a Challenge that was finished, a best whose save is gone, and a game of the day."""
    match = finished("Ada", challenge="herds")
    match.identity = None
    _, stars, _ = games.definition("tiles").challenge(match.state)
    save = {"code": match.code(), "here": [0], "over": True, "updated": 1798177121.6}
    return {
        f"{GAME}old": json.dumps(save),
        "roundhouse.notes.tiles.best herds": f"{stars} {match.scores()[0]}",
        "roundhouse.notes.tiles.best prairies": "2 61",
        "roundhouse.notes.tiles.best 2026-12-01": "1 48",
    }


@pytest.mark.parametrize("by_backup", [False, True])
def test_the_first_releases_games_and_bests_are_carried_over_once(by_backup):
    store = Store({} if by_backup else first_release())
    for _ in range(2):
        finishes.carry_bests(store)
        if by_backup:
            backups.merge(store, first_release())
        for save in finishes.not_entered(store):
            finishes.enter(store, save)
    best, game = ledger(store).of("tiles")
    assert (best.result.challenge, best.result.stars, best.own.score) == ("prairies", 2, 61)
    assert (game.result.at, game.marks, game.is_marked) == (1798177121.6, ["early"], False)
    assert Record(store).days("tiles")["2026-12-01"].score == 48


@pytest.mark.parametrize("change", ["delete", "undo"])
def test_an_earlier_ending_is_entered_before_it_is_deleted_or_taken_back(change):
    store = Store(first_release())
    store.delete("old") if change == "delete" else opened(store, "old").undo()
    assert ledger(store).of("tiles")[-1].result.at == 1798177121.6


def test_a_result_that_storage_refuses_is_shown_exported_and_stored_later():
    play(store := Store(storage := Full()), finished("Ann", "hard"))
    merge(store, elsewhere := Store({}))
    assert store.is_failing
    assert only(store) == only(elsewhere)
    storage.is_full = False
    store.notebook("settings")["pace"] = "fast"
    assert only(Store(storage)) == only(elsewhere)


def test_a_result_for_which_there_was_no_room_is_entered_from_its_save():
    play(Store(storage := {}), finished("Ann", "hard"), hints=1)
    first = only(Store(storage))
    store = Store({key: text for key, text in storage.items() if not key.startswith(RECORD)})
    for save in finishes.not_entered(store):
        finishes.enter(store, save)
    assert only(store) == first


def test_damaged_entries_are_passed_over_and_a_backup_mends_them():
    play(whole := Store({}), finished("Ann", "hard"))
    key = RESULT + only(whole).key
    good = json.loads(whole.get(key))
    odd = None, True, -1, 1e99, float("nan"), "\ud800", [None], [[]], [{"place": "x"}], [7], {}
    texts = [
        "",
        "[]",
        "{",
        "[" * 999,
        *(json.dumps(good | {field: v}) for field in Result._fields for v in odd),
    ]
    about = games.rules("tiles").about
    for text in texts:
        store = Store(dict.fromkeys([key, f"{RECORD}owner", f"{RECORD}day.x", f"{RECORD}correction.y"], text))
        entries = ledger(store).of("tiles")
        drawn = figures.rating_card(about, entries), figures.board_card(about, entries, "")
        assert "".join([*drawn, *(rows.game_sheet(each, "").body for each in entries)]).encode()
    merge(whole, store := Store({key: "{"}))
    assert only(store) == only(whole)


def test_a_level_and_a_mark_from_a_later_release_are_counted_but_not_rated():
    record = Record(store := Store({}))
    seats = Finisher("<b>Ann", score=9), Finisher("Brunel", "master", 8, 2)
    record.add("a", Result("tiles", 5.0, seats, (0,), 0))
    record.add("b", Result("tiles", 6.0, seats, (0,), 0, marks=("coached",)))
    entries = ledger(store).of("tiles")
    assert (by_level(entries)["master"].won, ledger(store).rating("tiles")) == ([1, 1], None)
    assert "&lt;b&gt;Ann" in rows.game_sheet(entries[1], "").body


def test_a_stored_record_always_adds_up_to_the_same():
    stored = json.loads(PINNED.read_text("utf-8"))
    backups.merge(store := Store({}), stored["stored"])
    entries = ledger(store).entries.values()
    assert [[e.key, e.seat, e.own.score, e.marks, e.removed, e.names] for e in entries] == stored["expected"]
    assert Record(store).days("europe")["2027-01-04"].words == "14 of 17 points"
    assert Record(store).owner.name == "Ann"


def test_a_games_key_and_its_stored_text_never_change():
    match = finished("Ann", "hard")
    match.identity = Identity(0xABC)
    finishes.enter(store := Store({}), Save(match.code(), here=[0], over=True, updated=5.0))
    result = json.loads(store.get(f"{RESULT}000000000abc"))
    assert ([*result], result["deal"]) == (
        ["game", "at", "seats", "here", "seat", "deal", "line"],
        "ffce0dac4323",
    )
    match = roundhouse.new("tiles", ["Ann"], 1)
    assert finishes.key_of(match.code()) == "e3173a0f1d62"
