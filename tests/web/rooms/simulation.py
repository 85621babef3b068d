"""Seeded games over a network that does its worst. `make room-games` plays a thousand."""

import sys
import time
from collections import Counter
from typing import NamedTuple

import roundhouse
from roundhouse import Seat, games
from roundhouse.core.seats import COLOURS
from roundhouse.web.rooms import opening
from roundhouse.web.rooms.line import history
from tests.web.rooms.world import NAMES, RELAYS, Phone, World, agree, run_computer, tries, whole_move

OPTIONS = {"europe": {}, "baron": {"short": True}, "tiles": {"order": "together"}}
MOVES = 16  # by people, in a game that is not played to its end


class Confirmed(NamedTuple):
    phone: Phone
    seat: int
    start: int
    steps: list  # the whole history, up to the end of this move
    actions: list
    is_shared: bool  # others could move at the same time
    follows_take_back: bool
    holders: list


class Evening:
    def __init__(self, seed):
        self.world = world = World(seed, loss=0.25)
        self.game = games.NAMES[seed % 3]
        self.pick = world.chance.choice
        people = self.pick([2, 3, 3, 4])
        self.kinds = world.chance.shuffled(
            ["person"] * people + ["random"] * (people < 4 and world.odds(0.5))
        )
        self.phones = [self.phone(self.pick(NAMES[:2])) for _ in range(people + world.odds(0.3))]
        self.confirmed, self.taken_back, self.handed_on = [], [], set()
        self.tally, self.has_undone = Counter(), set()
        self.goes_to_end = seed % 20 == 2 or seed % 100 == 3 or seed % 300 == 4
        self.everyone = list(self.phones)
        self.open_room(self.phones[0])
        for phone in self.phones[1:]:
            phone.join(self.invitation)

    def phone(self, name):
        return Phone(self.world, name, self.pick([0, 0, 3_600, -3_600]), self.relays)

    @property
    def relays(self):
        return RELAYS[: 1 + len(self.kinds) % 2]

    def open_room(self, host):
        options = OPTIONS[self.game]
        if self.world.odds(0.7) and not (self.goes_to_end and self.game != "tiles"):
            host.open(opening.host(host.device, self.relays, self.game, self.kinds, options))
        else:
            seats = [Seat(name, kind) for name, kind in zip(NAMES, self.kinds, strict=False)]
            match = roundhouse.new(self.game, seats, self.world.chance.below(1 << 40), options)
            bot = games.bot(self.game, "easy" if self.goes_to_end else "random")
            for _ in range(3_000 if self.goes_to_end else self.pick([0, 5, 20])):
                if not match.over:
                    match.play(match.choose(bot))
            if match.over:  # the long games come to the room for their last moves
                match = match.copy(len(match.steps) - MOVES)
            here = [self.kinds.index("person")]
            host.open(opening.host_game(host.device, self.relays, match, here))
        self.invitation = host.room.invitation

    def play(self):
        for _ in range(6_000):
            is_over = any(phone.room.match and phone.room.match.over for phone in self.phones)
            if is_over or (len(self.confirmed) >= MOVES and not self.goes_to_end):
                break
            for phone in list(self.phones):
                self.act(phone, self.pick(phone.tabs))
            self.upset(self.pick(self.phones))
            self.world.wait(self.pick([0.1, 0.5, 2, 6]), tick=6)
        else:
            raise AssertionError("The game is stuck.")
        self.calm_down()
        return self

    def act(self, phone, room):
        odds = self.world.odds
        room.refresh()
        if room.lobby:
            if not room.my_seats:
                tries(room.lobby.sit, self.pick(range(len(self.kinds))), phone.name, self.pick(COLOURS[:4]))
                phone.name = self.pick(NAMES)
            if room.lobby.is_host and tries(room.lobby.start):
                self.tally["lobbies"] += 1
        if not room.match:
            return
        run_computer(room)
        if room.claimable and not room.my_seats and odds(0.5):
            self.tally["claims"] += tries(room.claim, self.pick(room.claimable))
        if not room.why_no_undo() and odds(0.3):
            before = history(room.match)
            actions = list(room.undo())
            self.has_undone.add(phone)
            self.taken_back.append((phone, before, len(room.match.steps), actions))
            self.tally["take-backs"] += 1
        if room.my_turns and odds(0.8):
            self.move(phone, room)
        elif room.my_seats and odds(0.004):
            self.tally["seats left"] += tries(room.hand_on, room.my_seats[0], "random")
        for seat in room.waited_for:
            is_quiet = seat not in room.present and room.match.seats[seat].is_person
            if is_quiet and odds(0.02) and tries(room.hand_on, seat, self.pick(["", "random"])):
                self.handed_on.add(seat)
                self.tally["seats handed on"] += 1

    def move(self, phone, room):
        seat, match = room.my_turns[0], room.match
        level = "easy" if self.goes_to_end and self.game != "tiles" else "random"
        actions = whole_move(match, seat, self.world.chance, level)
        was_taken_back = phone in self.has_undone or self.is_second_try(phone, seat, match)
        self.has_undone.discard(phone)
        room.play(seat, actions)
        holders = [mark.holder for mark in phone.record.known.game.marks]
        steps, is_shared = history(room.match), len(match.movers) > 1
        self.confirmed.append(
            Confirmed(phone, seat, len(match.steps), steps, actions, is_shared, was_taken_back, holders)
        )

    def is_second_try(self, phone, seat, match):
        """Whether the phone's last move came after a take-back, and this one goes on from it."""
        last = next((made for made in reversed(self.confirmed) if made.phone is phone), None)
        people = (step.seat for step in match.steps[last.start :] if step.seat is not None) if last else ()
        is_unanswered = all(each == seat or not match.seats[each].is_person for each in people)
        return bool(last and last.follows_take_back and is_unanswered)

    def upset(self, phone):
        world = self.world
        if world.odds(0.03):
            phone.reload()
            self.tally["reloads"] += 1
        elif world.odds(0.01) and len(phone.tabs) == 1:
            phone.open_tab()
        elif world.odds(0.04 if phone.is_online else 0.4):
            phone.set_online(not phone.is_online)
        elif world.odds(0.03):
            world.forget()
        elif world.odds(0.03) and phone.room.match and (friend := self.pick(self.phones)).room.match:
            self.tally["links"] += tries(friend.room.take_link, phone.room.match.code())
        elif world.odds(0.006) and phone.room.match and phone.room.my_seats and self.others_play(phone):
            phone.switch_off()
            self.phones[self.phones.index(phone)] = spare = self.phone(phone.name)
            spare.join(self.invitation)
            self.everyone.append(spare)
            self.tally["phones lost"] += 1
            world.wait(130, tick=26)

    def others_play(self, phone):
        others = [other for other in self.phones if other is not phone]
        return not self.tally["phones lost"] and any(
            other.room.match and other.room.my_seats for other in others
        )

    def calm_down(self):
        self.world.loss = 0
        for phone in self.phones:
            phone.set_online(True)
        self.world.wait(78, tick=6)

    def check(self):
        assert agree(self.phones), "The devices have different games."
        assert all(phone.room.is_delivered for phone in self.phones)
        final = self.phones[0].room.match
        steps = history(final)
        assert history(roundhouse.load(final.code())) == steps
        if final.over:
            assert len({tuple(phone.room.match.scores()) for phone in self.phones}) == 1
        for made in self.confirmed:
            self.tally[self.fate(made, final, steps)] += 1
        self.tally["finished"] += final.over
        return self.tally

    def fate(self, made, final, steps):
        end = len(made.steps)
        if steps[:end] == made.steps:
            return "moves kept"
        for phone, before, length, actions in self.taken_back:
            is_this = (length < end and before[:end] == made.steps) or (
                made.is_shared and actions == made.actions
            )
            if phone is made.phone and is_this:
                return "moves taken back"
        own = [str(step.action) for step in final.steps if step.seat == made.seat]
        if made.is_shared and any(own[i : i + len(made.actions)] == made.actions for i in range(len(own))):
            return "moves played again"
        beaten = [phone for phone in self.everyone if any("took it first" in each for each in phone.notices)]
        later = [other for other in self.confirmed if other.seat != made.seat and other.start >= end]
        answers = [other for other in later if other.phone not in beaten]  # the seat was never theirs
        is_answered = any(other.steps[:end] == made.steps and not other.is_shared for other in answers)
        was_told = made.phone.notices or not made.phone.tabs
        if not is_answered and was_told and made.follows_take_back:
            return "moves after a take-back that came too late"
        if not is_answered and was_told and (made.seat in self.handed_on or not made.phone.tabs):
            return "unanswered moves of a seat that was handed on"
        standing = [mark.holder for mark in self.phones[0].record.known.game.marks]
        if was_told and any(
            phone.key in made.holders and made.holders != standing[: len(made.holders)] for phone in beaten
        ):
            return "moves that followed a claim which lost to another guest's"
        raise AssertionError(
            f"Seat {made.seat} has lost {made.actions}, at step {made.start}: {made.phone.notices}"
        )


def simulate(seeds):
    tally = Counter()
    for seed in seeds:
        try:
            tally.update(Evening(seed).play().check())
        except Exception as error:
            error.add_note(f"The seed is {seed}.")
            raise
    return tally


if __name__ == "__main__":
    wanted = int(sys.argv[1])
    for name, number in sorted(simulate(range(wanted)).items()):
        print(f"{number:7,} {name}")
    print(f"Every device agreed in all {wanted:,} games, in {time.process_time():.0f} s of CPU.")
