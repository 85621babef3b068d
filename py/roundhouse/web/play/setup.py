"""The games that the page starts. Each has an identity of its own, and is stored at once."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core import daily
from roundhouse.core.errors import BadCode, BadSetup
from roundhouse.core.files import json_object
from roundhouse.core.guide import LEARNER
from roundhouse.core.identity import NUMBERS, Identity
from roundhouse.core.match import Match
from roundhouse.core.replay import BrokenHistory
from roundhouse.core.seats import ELSEWHERE, HERE, PERSON, Seat, seated
from roundhouse.web.play import sealing
from roundhouse.web.play.session import Session
from roundhouse.web.storage.record import Mark, Record
from roundhouse.web.storage.save import Save
from roundhouse.web.storage.store import Store

OWN_NAME = "Ada"  # until the player has given one
Fields = Mapping[str, str]


def _begin(
    store: Store,
    match: Match[Any, Any],
    here: list[int] | None,
    name: str = "",
    *,
    is_trial: bool = False,
    **more: Any,
) -> str:
    match.identity = Identity(roundhouse.fresh_seed() % NUMBERS, is_trial)
    if here and len(match.steps) == 1 and not match.is_sealed and sealing.is_apart(match, here):
        for seat in here:
            match.seal(seat, roundhouse.fresh_secret())
    return store.add(match, here, name, **more)


def given_name(store: Store) -> str:
    """Nothing, until this device's owner has given one."""
    try:
        return seated([Record(store).owner.name or store.notebook("forms").get("own name", "")])[0].name
    except BadSetup:
        return ""


def own_name(store: Store) -> str:
    return given_name(store) or OWN_NAME


def last_form(store: Store, game: str) -> dict[str, str]:
    fields = json_object(store.notebook("forms").get(game, "")) or {}
    if (owner := Record(store).owner.name) and owner not in fields.values():
        fields["name0"] = owner if fields.get("name0", OWN_NAME) == OWN_NAME else fields["name0"]
    return {name: value for name, value in fields.items() if isinstance(value, str)} | {
        "game": game,
        "deal": "",
    }


def from_form(store: Store, fields: Fields) -> str:
    match, here = read_form(fields)
    remember_form(store, fields, match.names[here[0]] if here else "")
    return _begin(store, match, here)


def remember_form(store: Store, fields: Fields, own_name: str) -> None:
    forms = store.notebook("forms")
    forms[fields["game"]] = json.dumps(dict(fields))
    if own_name:
        forms["own name"] = own_name


def asks_for_a_room(fields: Fields) -> bool:
    """A room deals for itself, and is for several players."""
    return fields.get("where") == "room" and fields["players"] != "1" and not fields.get("deal")


def alone(store: Store, match: Match[Any, Any], name: str) -> str:
    """A game in which the only person has the first seat."""
    return _begin(store, match, [0], name)


def first_game(store: Store, game: str) -> str:
    """The one that was begun, if it has lessons left."""
    begun = store.notebook("learning")
    save = store.save(save_id := begun.get(game, ""))
    if save and save.here and not (save.over or save.learnt) and last_good(save):
        save.guided = True
        store.put_save(save_id, save)
        return save_id
    rivals, seed, options = games.definition(game).guide().FIRST_GAME
    match = roundhouse.new(game, [OWN_NAME, *rivals], seed, options)
    begun[game] = _begin(store, match, [LEARNER], f"Learning {match.game.about.title}", guided=True)
    return begun[game]


def rematch(session: Session) -> str:
    match, seats, owner = session.match, list(session.match.seats), Record(session.store).owner.name
    if owner and owner not in match.names and len(session.here) == 1:  # they have been named since
        own = seats[session.here[0]]
        seats[session.here[0]] = replace(own, name=owner) if own.name == OWN_NAME else own
    again = roundhouse.new(
        match.game.about.name, seats, options=match.options, board=match.game.board_text or None
    )
    return _begin(session.store, again, session.here or None)


def trial_copy(session: Session, moves: int) -> str:
    """The people at this screen keep what they know. All else that is hidden is dealt afresh."""
    copy, save, name = session.match.copy(moves), session.save, own_name(session.store)
    copy.redeal(roundhouse.fresh_seed(), keep=session.here)
    if not any(seat.is_person for seat in copy.seats):  # it would play itself out
        copy.hand_over(copy.names.index(name) if name in copy.names else copy.to_move or 0, PERSON)
    people = [i for i, seat in enumerate(copy.seats) if seat.is_person]
    of = save.title if daily.date_of(copy.seed) else save.name or save.title
    return _begin(session.store, copy, people, f"{of}, from move {moves}", is_trial=True)


def last_good(save: Save) -> Match[Any, Any] | None:
    """As much of a damaged save as can be trusted."""
    for code in (save.code, save.previous):
        try:
            return save.load(code) if code else None
        except BrokenHistory as error:
            return error.last_good
        except BadCode:
            continue
    return None


def mended_copy(store: Store, save: Save, match: Match[Any, Any]) -> str:
    from roundhouse.web.storage import finishes

    name, is_trial = (
        f"{save.name or match.game.about.title}, mended",
        Session(store, "", save, match).is_trial,
    )
    return _begin(
        store,
        match,
        save.here,
        name,
        is_trial=is_trial,
        played_elsewhere=save.played_elsewhere,
        entry=save.entry or finishes.key_of(match.code()),  # in the record it is still the same game
        marks=[*{*save.marks, Mark.MENDED}],
        hints=save.hints,
    )


def read_form(fields: Fields) -> tuple[Match[Any, Any], list[int]]:
    """The new match, and the seats that are played here. A field `deal` holds a code to deal again."""
    game = games.rules(fields["game"], None if fields.get("deal") else fields.get("board"))
    players, seed = int(fields["players"]), roundhouse.fresh_seed()
    options: Mapping[str, object] = {
        option.key: fields[f"option-{option.key}"] for option in game.about.options
    }
    if fields.get("deal"):
        deal = roundhouse.load(fields["deal"])
        game, players, seed, options = deal.game, len(deal.seats), deal.seed, deal.options
    places = [fields[f"place{i}"] for i in range(players)]
    seats = [
        Seat(fields[f"name{i}"], PERSON if place in (HERE, ELSEWHERE) else place, fields[f"colour{i}"])
        for i, place in enumerate(places)
    ]
    return Match(game, seats, seed, options), [i for i, place in enumerate(places) if place == HERE]


def fields_for_deal(deal: Match[Any, Any]) -> dict[str, str]:
    options = {f"option-{key}": str(value).lower() for key, value in deal.options.items()}
    board = deal.game.board_title and f"Board: {deal.game.board_title}."
    return {"deal": deal.code(), "deal-board": board, "players": str(len(deal.seats)), **options}
