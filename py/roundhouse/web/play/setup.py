"""From the new-game form to a match. The form itself is made when the site is built."""

from collections.abc import Mapping
from typing import Any

import roundhouse
from roundhouse import games
from roundhouse.core.match import Match
from roundhouse.core.seats import ELSEWHERE, HERE, PERSON, Seat

OWN_NAME = "Ada"  # until the player has given one
Fields = Mapping[str, str]


def read_form(fields: Fields) -> tuple[Match[Any, Any], list[int]]:
    """The new match, and the seats that are played here. A field `deal` holds a code to deal again."""
    game = games.rules(fields["game"])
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
    return {"deal": deal.code(), "players": str(len(deal.seats)), **options}
