"""The games of the day: their deals, one's own result, a friend's, and the streak."""

import asyncio
import datetime
import json
import time
from functools import cache
from pathlib import Path
from unittest.mock import AsyncMock, MagicMock

import pytest

import roundhouse
from roundhouse import BadCode, games
from roundhouse.core import daily, puzzles
from roundhouse.core.data import read_text
from roundhouse.core.intents import Play
from roundhouse.web import bridge
from roundhouse.web.app import App
from roundhouse.web.intents import OpenText
from roundhouse.web.pages.daily.intents import CompareWith, InPuzzle, OfTheDay, SignResult
from roundhouse.web.play import day_results, days, setup
from roundhouse.web.play.day_book import DayBook
from roundhouse.web.play.session import Session
from roundhouse.web.play.thinker import Thinker
from roundhouse.web.storage import arrivals, backups
from roundhouse.web.storage.record import Record
from roundhouse.web.storage.store import Store
from tests.saves.digests import digests

DATE = "2027-01-05"
DATA = read_text("roundhouse.games.europe", puzzles.FILE)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Sets the device's time, and how many hours its zone is ahead of Greenwich."""

    def set_to(moment, ahead=0):
        seconds = datetime.datetime.fromisoformat(f"{moment}+00:00").timestamp() - 3_600 * ahead
        monkeypatch.setattr(time, "time", lambda: seconds)
        monkeypatch.setattr(time, "localtime", lambda at: time.gmtime(at + 3_600 * ahead))

    set_to(f"{DATE} 12:00")
    return set_to


@cache
def moves(game, level, date=DATE):
    match = day_results.dealt(game, date, "Ann")
    while not match.over:
        match.play(match.choose(games.bot(game, level)))
    return match.actions


def begun(store, game="tiles", date=DATE):
    save_id = DayBook(store, game, date).begin()
    return Session(store, save_id, store.save(save_id), store.save(save_id).load())


def finished(session, level="easy"):
    game = session.match.game.about.name
    for action in moves(game, level, session.date):
        session.match.record(action)
    session.keep()
    book = DayBook(session.store, game, session.date)
    book.finish(session)
    return book


def puzzle_book(store, date=DATE):
    return DayBook(store, "europe", date, games.definition("europe").puzzle(puzzles.written_for(DATA, date)))


def test_days_are_counted_as_the_calendar_does():
    for start in datetime.date(2027, 12, 1), datetime.date(2099, 12, 1):
        dates = [start + datetime.timedelta(n) for n in range(500)]
        assert len({daily.day_number(str(date)) - date.toordinal() for date in dates}) == 1
        assert all(daily.date_of(daily.seed_of(str(date))) == str(date) for date in dates)
    assert not any(map(day_results.is_date, ["2027-02-29", "2027-04-31", "20270105", "2027-1-5", ""]))


def test_the_challenges_come_in_turn_and_earlier_days_keep_the_first_releases_deal():
    dealt = [day_results.dealt("tiles", f"2027-01-{day:02}", "Ann") for day in range(1, 9)]
    assert [match.state.challenge for match in dealt] == [
        *["prairies"] * 4, "organic", "herds", "prairies", "organic",
    ]  # fmt: skip
    assert dealt[2].code() == roundhouse.new("tiles", ["Ann"], 20270103, {"challenge": "prairies"}).code()


@pytest.mark.parametrize(
    ("game", "date", "code", "digest"),
    [
        ("tiles", "2026-12-25", "RH100Z0UQBJCJNuUiDMAOleuxL7GIwllwNf", "147a3"),
        ("tiles", "2027-01-06", "RH100Z0UQBJCJNuUZiMBqewk1WHHHVio3YM", "0dd54"),
        ("baron", "2027-01-06", "RH100tC6tsoizHBdBbpRjOLIJ7CjHUWHNcnLFkkF64RgAovp92FlmJx", "85e19"),
    ],
)
def test_a_days_deal_never_changes(game, date, code, digest):
    match = day_results.dealt(game, date, "Ann")
    assert (match.code(), *digests(match)) == (code, digest)


PINNED = json.loads((Path(__file__).parents[1] / "saves" / "days.json").read_text("utf-8"))


@pytest.mark.parametrize(("code", "message"), [(each["code"], each["message"]) for each in PINNED])
def test_a_shared_result_opens_for_ever(code, message):
    go = day_results.go_in(f"{message}\nhttps://example.org/#daily/x/y/{code}")
    puzzle = puzzle_book(Store({}), go.date).puzzle if go.game == "europe" else None
    assert (go.code(), day_results.message(go, day_results.outcome_of(go, puzzle).words)) == (code, message)


def test_a_failed_mission_is_said_to_have_failed():
    session = begun(Store({}))
    book = finished(session, "random")
    go, outcome = book.own()
    assert not book.day.won
    assert day_results.message(go, outcome.words).splitlines() == [
        "Roundhouse, Tuesday 5 January 2027",
        "Railroad Tiles: Organic Farming",
        f"Mission failed, with {outcome.figure} points.",
    ]
    assert "Mission failed" in session.headline


def test_the_first_finish_stands_and_outlasts_its_save_though_the_clock_is_put_back(clock):
    store = Store({})
    first = finished(session := begun(store), "random").day
    assert begun(store).save_id == session.save_id
    store.delete(session.save_id)
    clock(f"{DATE} 09:00")
    book = finished(again := begun(store))
    assert (book.day, book.counts(again)) == (first, False)


def test_a_game_whose_seats_have_changed_hands_is_no_result_and_the_day_can_still_be_played():
    session = begun(store := Store({}), "baron")
    session.seat(1, "easy")
    assert session.date == ""
    session.seat(1, "normal")
    assert finished(session).day is None
    book = finished(begun(store, "baron"))
    assert book.own().outcome.match.scores() == session.match.scores()


def test_a_friends_whole_game_is_never_ones_own():
    finished(theirs := begun(Store({})))
    arrived = arrivals.receive(store := Store({}), roundhouse.load(theirs.match.code())).save_id
    session = Session(store, arrived, store.save(arrived), theirs.match)
    session.sit([0])
    (book := DayBook(store, "tiles", DATE)).finish(session)
    assert book.day is None
    assert book.begin() != arrived


def test_friends_of_one_name_are_kept_apart_from_each_other_and_from_oneself():
    goes = [finished(begun(Store({})), level).own().go for level in ("random", "easy")]
    session = begun(store := Store({}))
    book = DayBook(store, "tiles", DATE)
    for go in *goes, goes[0]:
        book.receive(day_results.go_in(go.address))
    assert (book.day, book.begin(), len(store.saves())) == (None, session.save_id, 1)
    book = finished(session)
    book.receive(book.own().go)
    assert sorted(played.go for played in book.friends()) == sorted(goes)
    backups.merge(other := Store({}), backups.entries_of(backups.export(store)))
    restored = DayBook(other, "tiles", DATE)
    assert (restored.own().go, len(restored.friends())) == (book.own().go, 2)


def test_a_result_that_is_not_a_whole_go_at_that_day_is_refused():
    go, book = finished(begun(Store({}))).own().go, DayBook(Store({}), "tiles", DATE)
    unfinished = day_results.moves_of_match(day_results.dealt("tiles", DATE, "Ann"))
    for bad in go._replace(moves=unfinished), go._replace(moves=go.moves[:-40]):
        with pytest.raises(BadCode, match="damaged"):
            book.receive(bad)
    (theirs := puzzle_book(Store({}), "2027-01-04")).hand_in(theirs.puzzle.best)
    with pytest.raises(BadCode, match="another puzzle"):
        puzzle_book(Store({})).receive(theirs.own().go._replace(date=DATE))
    assert book.friends() == []


def test_only_the_first_line_handed_in_counts_and_its_words_give_no_score():
    book = puzzle_book(store := Store({}))
    book.keep_line(book.puzzle.greedy[:1])
    assert puzzle_book(store).line == book.puzzle.greedy[:1]
    book.hand_in(book.puzzle.greedy)
    book.hand_in(book.puzzle.best)
    short = puzzles.score(book.puzzle, book.puzzle.best) - book.day.score
    assert (book.day.won, len(Record(store).goes())) == (False, 1)
    assert book.day.words.startswith(f"{short} point")


@pytest.mark.parametrize("junk", ["", "[1]", '{"line": [3]}', '{"line": ["fly"]}', '{"line": "pass"}', "RH1"])
def test_whatever_is_stored_the_day_opens(junk):
    book = puzzle_book(store := Store({}))
    days.notes(store).update({f"{kind} europe {DATE}": junk for kind in ("line", "computer")})
    days.notes(store)[f"friend europe {DATE} 1"] = junk
    assert (book.line, book.friends(), book.computers()) == ((), [], None)


def test_the_computers_game_is_played_once_and_is_nobodys_result():
    book, thinker = DayBook(store := Store({}), "tiles", DATE), Thinker()
    book.deal = book.deal._replace(pacemaker="easy")

    async def play_on(code):
        return json.loads(thinker.answer(json.dumps({"job": "play on", "code": code})))

    asyncio.run(book.have_computer_play(play_on))
    assert DayBook(store, "tiles", DATE).computers().outcome.match.actions == moves("tiles", "easy")
    assert (book.day, store.saves()) == (None, {})


@pytest.mark.parametrize(
    ("start", "end", "counts"),
    [
        ("2027-01-05 23:55", "2027-01-06 00:10", True),
        ("2027-01-06 00:01", "2027-01-06 00:10", False),
        ("2027-01-05 23:55", "2027-01-07 00:10", False),
        ("2027-01-04 20:00", "2027-01-04 20:10", True),  # from a friend's link
    ],
)
def test_a_game_begun_before_midnight_keeps_the_streak(clock, start, end, counts):
    clock(start, ahead=-8)
    session = begun(store := Store({}))
    clock(end, ahead=-8)
    assert finished(session).day.on_the_day == counts
    assert days.streak(days.played(store)).days == counts


def test_a_day_is_the_devices_own_and_opens_once_it_has_begun_anywhere(clock):
    clock("2027-01-05 00:30", ahead=13)
    assert (days.today(), days.has_begun("2027-01-06")) == ("2027-01-05", False)
    clock("2027-01-04 03:30", ahead=-8)
    assert (days.today(), days.has_begun("2027-01-05")) == ("2027-01-04", True)


def test_a_streak_lasts_until_a_whole_day_has_been_missed():
    dates = ["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31", "2027-01-01", "2027-01-01"]
    assert [days.streak_of(dates, f"2027-01-0{day}") for day in (1, 2, 3)] == [(2, 3), (2, 3), (0, 3)]


class Device:
    """The whole application, over a page that only remembers."""

    def __init__(self):
        self.stored, self.address, self.sheet = {}, "", ""
        page = self.page = MagicMock(fetchText=AsyncMock(return_value=DATA), askToPersist=AsyncMock())
        page.idle, page.copy = AsyncMock(), AsyncMock()
        page.storageKeys, page.storageGet = lambda: json.dumps([*self.stored]), self.stored.get
        page.storageSet = lambda key, text: self.stored.update({key: text}) or True
        page.storageRemove = lambda key: self.stored.pop(key, None)
        page.fragment, page.setFragment = lambda: self.address, lambda text, _: setattr(self, "address", text)
        page.showSheet = lambda markup: setattr(self, "sheet", markup)
        page.pageAddress, page.cover, page.gameTitle = lambda: "https://example.org/", str, str
        self.app = App(bridge.Browser(page))

    async def send(self, *messages):
        for message in messages:
            if isinstance(message, str):
                self.address = message
            self.app.receive(bridge.AddressChanged() if isinstance(message, str) else bridge.Tapped(message))
            for _ in range(5):
                await asyncio.sleep(0)
        self.page.fail.assert_not_called()
        return self.sheet


def test_a_friends_moves_are_shown_only_after_ones_own_have_been_handed_in():
    puzzle = puzzle_book(Store({})).puzzle
    key_move = puzzle.told(puzzle.best)[0].words

    async def play():
        ann, bo = Device(), Device()
        await ann.send("daily/europe", *map(Play, puzzle.best), InPuzzle.HAND_IN, OfTheDay.COPY_RESULT)
        (message,) = ann.page.copy.call_args.args
        before = await bo.send("", OpenText(message))
        assert "Solved" in before
        assert key_move not in before + await bo.send(CompareWith("best"))
        after = await bo.send(f"daily/europe/{DATE}", *map(Play, puzzle.greedy), InPuzzle.HAND_IN)
        assert key_move in after
        assert puzzle.told(puzzle.greedy)[0].words in after
        assert "short" in await bo.send("daily")
        assert "cut short" in await bo.send(message.partition("#")[2][:-9])

    asyncio.run(play())


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("daily/tiles/2027-01-09", "has not begun"),
        ("daily/baron/2027-02-30", "no real date"),
        ("daily/europe/2026-11-29", "puzzles begin on Monday 30 November"),
        ("daily/chess", "January 2027"),
        ("daily/tiles/2027-01-05/result", "have not played"),
    ],
)
def test_an_address_that_leads_to_no_game_says_why(address, said):
    device = Device()
    assert said in asyncio.run(device.send(address))
    assert not [key for key in device.stored if key.startswith("roundhouse.game.")]


def test_a_result_after_a_removed_one_says_that_it_was_a_retry():
    book = puzzle_book(store := Store({}))
    book.hand_in(book.puzzle.greedy)
    assert not book.own().go.is_retry
    (key,) = Record(store).goes()
    Record(store).correct(key, removed=True)
    book.hand_in(book.puzzle.best)
    go, outcome = book.own()
    assert day_results.message(day_results.go_in(go.code()), outcome.words).endswith("not at the first try.")
    assert book.day.more["brief"] == "Solved, on a retry"


def test_a_past_day_that_is_begun_can_be_gone_on_with_but_is_not_on_its_day():
    session = begun(store := Store({}), date="2027-01-04")
    assert days.is_begun(store, "tiles", "2027-01-04")
    assert session.save.name == "Railroad Tiles: game of the day, 4 January 2027"
    assert not finished(session).day.on_the_day


def test_a_newcomer_is_asked_for_a_name_with_their_result_and_a_rematch_uses_it():
    session = begun(store := Store({}), "baron")
    assert finished(session).own().go.name == ""
    Record(store).name_owner("Sam")
    assert store.save(setup.rematch(session)).load().names[0] == "Sam"

    async def play():
        sam, best = Device(), puzzle_book(Store({})).puzzle.best
        sheet = await sam.send("daily/europe", *map(Play, best), InPuzzle.HAND_IN, OfTheDay.SHARE_RESULT)
        assert "Your name" in sheet
        assert "Your name" not in await sam.send(SignResult("Sam"), OfTheDay.COPY_RESULT)
        assert day_results.go_in(*sam.page.copy.call_args.args).name == "Sam"
        await sam.send("daily")
        assert [call.args[1] for call in sam.page.setRoot.call_args_list if call.args[0] == "game"][-1] == ""

    asyncio.run(play())
