"""One game being played: its set-up, and every position that it has passed through."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic

from roundhouse.core import saves
from roundhouse.core.bits import BitWriter
from roundhouse.core.chance import SEED_LIMIT, Chance
from roundhouse.core.errors import BadSetup, IllegalAction
from roundhouse.core.events import Event, Redealt
from roundhouse.core.game import A, Bot, Game, S, StepIn
from roundhouse.core.identity import Identity
from roundhouse.core.options import settle
from roundhouse.core.seats import Seat, seated

if TYPE_CHECKING:  # only a sealed game loads these
    from roundhouse.core.seals.keyring import Keyring, Seals


@dataclass(frozen=True, slots=True)
class Step(Generic[S, A]):
    """One entry of the history, and the state that it led to."""

    seat: int | None  # None for the set-up, a fresh deal and a change of seal
    action: A | None
    events: Sequence[Event]
    state: S
    bits: str = ""
    fresh_seed: int | None = None
    kept: tuple[int, ...] = ()  # the seats whose secrets a fresh deal has left alone
    seals: "Seals | None" = None

    @property
    def reveals(self) -> bool:
        return self.seat is None or any(event.reveals for event in self.events)

    def is_same_as(self, other: "Step[S, A]") -> bool:
        """Given the same steps before. Actions cannot be compared, as a sealed one is not known to all."""
        return self is other or self._made_of == other._made_of

    @property
    def _made_of(self) -> object:
        return self.seat, self.bits, self.fresh_seed, self.kept, self.seals and self.seals.made


def _is_below(number: object, limit: int) -> bool:
    return isinstance(number, int) and 0 <= number < limit


def _checked_seed(seed: int) -> int:
    if not _is_below(seed, SEED_LIMIT):
        raise BadSetup(f"A seed is a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}.")
    return seed


class Match(Generic[S, A]):
    def __init__(
        self,
        game: Game[S, A],
        players: Iterable[str | Seat],
        seed: int,
        options: Mapping[str, object] | None = None,
    ) -> None:
        if isinstance(players, str):
            raise BadSetup("The players are a list of names, not one piece of text.")
        if not isinstance(players, Iterable):
            raise BadSetup(f"The players are a list of names, not {players!r}.")
        if not isinstance(options or {}, Mapping):
            raise BadSetup(f"The options are a dictionary of names and values, not {options!r}.")
        players, about = list(players), game.about
        if len(players) not in about.players:
            fewest, most = about.players[0], about.players[-1]
            what = f"The board {game.board_title}" if game.board_title else about.title
            many = fewest if fewest == most else f"{fewest} to {most}"
            raise BadSetup(f"{what} is for {many} players, not {len(players)}.")
        self.game = game
        self.seats = seated(players)
        self.seed = _checked_seed(seed)
        self.options = settle(about.options, options or {})
        self.identity: Identity | None = None  # the page gives one to each game that it starts
        self._keyring: Keyring | None = None
        state, events = game.start(len(players), self.options, Chance(seed))
        self.steps: list[Step[S, A]] = [Step(None, None, events, state)]

    @property
    def state(self) -> S:
        """The whole position, secrets and all. Players and bots get `view` instead."""
        return self.steps[-1].state

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def to_move(self) -> int | None:
        return self.game.to_move(self.state)

    @property
    def movers(self) -> Sequence[int]:
        """The seat to move, and then any others that may take the move by playing `step in SEAT`."""
        return self.game.movers(self.state)

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def actions(self) -> list[A]:
        return [step.action for step in self.steps if step.action is not None]

    @property
    def winners(self) -> list[int]:
        """The winning seats, several if they share the win, none before the end."""
        return [seat for seat, place in enumerate(self.places()) if place == 1] if self.over else []

    def places(self) -> list[int]:
        """Each seat's place, from 1, after tie-breaks."""
        keys = self.game.ranking(self.state)
        return [1 + sum(other > key for other in keys) for key in keys]

    def scores(self) -> list[int]:
        sheet = self.game.sheet(self.state)
        return [sum(line.values[seat] for line in sheet) for seat in range(len(self.seats))]

    def legal(self) -> Iterator[A]:
        return iter(()) if self.over else self.game.legal(self.state)

    def view(self, seat: int | None) -> S:
        """What a seat may see; for None, what an onlooker may."""
        return self.game.view(self.state, None if seat is None else self._checked_seat(seat))

    def log(self) -> list[str]:
        names = self.names
        return [event.sentence(names) for step in self.steps for event in step.events if event.text]

    def play(self, action: A | str) -> Sequence[Event]:
        """Make the move of the seat to move. An illegal one says why, and changes nothing."""
        state, seat = self.state, self.to_move
        if seat is None:
            raise IllegalAction("The game is over.")
        self._check_room()
        # Going through the text form means that a saved game holds exactly what was played.
        parsed = self.game.parse(state, str(action))
        mover = parsed.seat if isinstance(parsed, StepIn) and parsed.seat in self.movers else seat
        if not self.may_move(mover):
            raise IllegalAction(
                f"This game is sealed, and only {self.names[mover]}’s secret can move for them."
            )
        return self.record(parsed)

    def record(self, action: A, bits: str | None = None) -> Sequence[Event]:
        """Play an action that the rules themselves made; `bits` is its packed form, if known."""
        state, seals = self.state, self.steps[-1].seals
        seat = action.seat if isinstance(action, StepIn) else self.to_move
        dealt = state
        if seals and seat is not None and seals.live.get(seat, seals.mover) != seals.mover:
            seals = self.keyring.with_next_link(seals, seals.live[seat])
            dealt = self.game.redeal(state, None, seals.chance(self.seed), range(len(self.seats)))
        after, events = self.game.apply(dealt, action)
        if bits is None:
            writer = BitWriter()
            self.game.pack(state, action, writer)
            bits = writer.bits()
        self.steps.append(Step(seat, action, events, after, bits, seals=seals))
        if seals and self.keyring.opened:
            self._turn_up_if_over()
        return self.steps[-1].events

    def parsed(self, texts: Iterable[object]) -> list[A]:
        """The actions that these texts stand for, were they played in turn. Nothing changes."""
        state, actions = self.state, []
        for text in texts:
            actions.append(self.game.parse(state, str(text)))
            state, _ = self.game.apply(state, actions[-1])
        return actions

    def choose(self, bot: Bot[S, A]) -> A:
        """What the bot would play now. It sees the view of the seat to move and nothing else."""
        if self.over:
            raise IllegalAction("The game is over.")
        if not callable(bot):
            raise BadSetup(f"A computer player is a function, such as `games.bot` gives, not {bot!r}.")
        return bot(self.view(self.to_move), Chance(self.seed).fork(len(self.steps)))

    def undo(self) -> A | None:
        """Step back over the last action, or fresh deal, and return it."""
        if len(self.steps) == 1:
            raise IllegalAction("There is nothing to undo.")
        return self.steps.pop().action

    def redeal(self, seed: int, keep: Collection[int] = ()) -> None:
        """Deal everything hidden afresh, so that this copy gives nothing away about its original.

        The seats to keep hold on to their own secrets. A sealed game is sealed no longer.
        """
        self._check_room()
        if not isinstance(keep, Collection):
            raise BadSetup(f"The seats to keep are a list of numbers, not {keep!r}.")
        kept, chance = tuple(sorted({*map(self._checked_seat, keep)})), Chance(_checked_seed(seed))
        state = (
            self.game.redeal(self.state, None, chance, kept)
            if kept
            else self.game.redeal(self.state, None, chance)
        )
        seals = self.steps[-1].seals
        self.steps.append(
            Step(None, None, [Redealt()], state, "", seed, kept, seals and seals._replace(live={}))
        )

    def hand_over(self, seat: int, kind: str) -> None:
        """Give a seat to a computer player of some level, or back to a person."""
        self._checked_seat(seat)
        seats = seated(replace(s, kind=kind) if i == seat else s for i, s in enumerate(self.seats))
        if self.is_sealed and not seats[seat].is_person and not self.over:
            from roundhouse.core.seals import changes

            changes.unseal(self, seat)
        if self.identity and seats != self.seats:
            self.identity = self.identity._replace(handovers=self.identity.handovers + 1)
        self.seats = seats

    def copy(self, moves: int | None = None) -> "Match[S, A]":
        """An independent match: the whole of this one, or only its first few moves."""
        if moves is not None and not (isinstance(moves, int) and moves >= 0):
            raise BadSetup(f"A number of moves is a whole number from 0 up, not {moves!r}.")
        other = copy(self)
        other.options, other._keyring = dict(self.options), None
        if self._keyring:
            other.keyring.take_over(self._keyring)
        other.steps = self.steps[: None if moves is None else moves + 1]
        return other

    def afresh(self, seed: int, players: Iterable[str | Seat] | None = None) -> "Match[S, A]":
        """A new match, unsealed, with this one's rules, board and options; and by default its seats."""
        return Match(self.game, self.seats if players is None else players, seed, self.options)

    def code(self) -> str:
        about, steps = self.game.about, self.steps[1:]
        options = list(about.options)
        while options and options[-1].added and options[-1].is_default(self.options):
            options.pop()
        redeals = {i: step.fresh_seed for i, step in enumerate(steps) if step.fresh_seed is not None}
        header = saves.Header(
            game=about.name,
            version=self.game.version,
            choices=tuple(option.values.index(self.options[option.key]) for option in options),
            seats=self.seats,
            seed=self.seed,
            redeals=redeals,
            steps=len(steps),
            identity=self.identity,
            kept={i: steps[i].kept for i in redeals if steps[i].kept},
            seals=self._seal_entries() if self.steps[-1].seals else (),
            board=self.game.board_bits,
        )
        return saves.write(header, [step.bits for step in steps])

    def steps_in_common(self, other: "Match[S, A]") -> int:
        """How many steps, the set-up included, the two share before they part."""
        if self._set_up != other._set_up:
            return 0
        for short, long in (self.steps, other.steps), (other.steps, self.steps):
            # Until the first move, more people may add their seals to the set-up.
            first, later = (steps[0].seals.made if steps[0].seals else () for steps in (short, long))
            if len(short) == 1 and later[: len(first)] == first:
                return 1
        pairs = enumerate(zip(self.steps, other.steps, strict=False))
        shorter = min(len(self.steps), len(other.steps))
        return next((number for number, (step, like) in pairs if not step.is_same_as(like)), shorter)

    def continued(self, code: str) -> "Match[S, A]":
        """The match in another code of this game, with this one's secrets. Only new moves are replayed."""
        from roundhouse.core.replay import replay_from

        return replay_from(self, code)

    # Sealed games: see docs/sealed.md.

    @property
    def is_sealed(self) -> bool:
        seals = self.steps[-1].seals
        return bool(seals and seals.live)

    @property
    def secrets(self) -> dict[int, str]:
        """The secrets that this match holds, by seat. They are never in its code."""
        return {seat: own.text for seat, own in self._keyring.secrets.items()} if self._keyring else {}

    @property
    def keyring(self) -> "Keyring":
        if self._keyring is None:
            from roundhouse.core.seals.keyring import Keyring

            self._keyring = Keyring()
        return self._keyring

    @property
    def locked_seats(self) -> list[int]:
        """Those that are sealed with a secret that this match lacks."""
        seals = self.steps[-1].seals
        if not seals:
            return []
        return [seat for seat, place in seals.live.items() if not self.keyring.secret_of(seals.made[place])]

    def may_move(self, seat: int) -> bool:
        """False for a person in a sealed game, unless this match holds the secret of their seal."""
        seals = self.steps[-1].seals
        if not (seals and seals.live) or not (seat in seals.live or self.seats[seat].is_person):
            return True
        return self.keyring.can_move(seals, seat)

    def seal(self, seat: int, secret: str) -> None:
        """Seal a person's seat with their secret. If it has been sealed before, the log says so."""
        from roundhouse.core.seals import changes

        changes.seal(self, self._checked_seat(seat), secret)

    def seal_for(self, seat: int, promise: str) -> None:
        """Seal a seat for someone who keeps their secret, and has given its `seals.promise`."""
        from roundhouse.core.seals import changes

        changes.seal_for(self, self._checked_seat(seat), promise)

    def learn(self, other: "Match[S, A]") -> None:
        """Take over the cards that their owners have opened in another code of this game."""
        if self.steps[-1].seals:
            self.keyring.opened |= other.keyring.opened
            self._turn_up_if_over()

    def check_follows(self, earlier: "Match[S, A]") -> None:
        """Raises BrokenSeal if this match undoes what an earlier code of a sealed game had settled."""
        if earlier.steps[-1].seals:
            from roundhouse.core.seals import checks

            checks.check_follows(self, earlier)

    @property
    def _set_up(self) -> object:
        game = self.game
        return game.about.name, game.version, game.board_bits, self.seed, self.options, len(self.seats)

    def _turn_up_if_over(self) -> None:
        if self.over:
            from roundhouse.core.seals import changes

            changes.turn_up(self)

    def _seal_entries(self) -> tuple[saves.SealEntry, ...]:
        from roundhouse.core.seals import checks

        return tuple(checks.entries(self))

    def _check_room(self) -> None:
        if len(self.steps) > saves.MOST_STEPS:
            raise IllegalAction(f"A game can have {saves.MOST_STEPS:,} moves at most.")

    def _checked_seat(self, seat: int) -> int:
        if not _is_below(seat, len(self.seats)):
            raise BadSetup(f"Seats are numbered 0 to {len(self.seats) - 1}, not {seat!r}.")
        return seat
