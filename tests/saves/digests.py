"""A digest of each step of a game, from the attributes that the first release offered and nothing else."""

import hashlib
import json
from collections.abc import Mapping
from enum import Enum
from functools import cache

# What is read from each part of a state. A part that is not named here is plain data.
EUROPE = {
    "turn_order chance order actor bag cubes colours new_cities deck display mainlines": None,
    "phase turn round bids passed limits empty last_turn last_busy_turn": None,
    "players": {"offered baron cash bonds points engine cards kept earned": None},
    "links": {"owner path start end": None},
}
BARON = {
    "chance owners bill sold_out round turn phase dice bonus winner": None,
    "players": {
        "home origin dot cash train destination declared must_declare used reuses riding kept": None,
        "trips out accounts": None,
    },
    "throws": {"side first second": None},
    "auction": {"railroad bidders limits leader bid": None},
}
TILE = {"name": None}
TOKEN = {"pawn flag": None}
TILES = {
    "order waiting countryside challenge round returned": None,
    "objectives starts": TILE,
    "tokens": TOKEN,
    "players": {
        "stars points": None,
        "objectives": TILE,
        "board": {"tiles": {"tile": TILE, "way sides": None}, "figures": None},
    },
    "columns": {"size countryside stars animals taken_by": None, "tiles": TILE},
    "supply": {"bag stack": TILE, "animals coins": None, "tokens": TOKEN},
    "hand": {"tiles": TILE, "pawns animals may_lay_objective may_discard": None},
}
PARTS = {"europe": EUROPE, "baron": BARON, "tiles": TILES}
EVENT = {"kind seat text reveals": None}
LINE = {"label values notes": None}
_words = cache(str.split)


def plain(value, parts=None):
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, Enum):
        return value.value if isinstance(value, str) else value.name
    if isinstance(value, str | int):
        return value
    if isinstance(value, Mapping):
        return sorted([plain(key), plain(item, parts)] for key, item in value.items())
    if parts is None or type(value) in (tuple, list):
        return [plain(item, parts) for item in value]
    return {
        name: plain(getattr(value, name), part) for names, part in parts.items() for name in _words(names)
    }


def digests(match):
    game, parts = match.game, PARTS[match.game.about.name]
    for step in match.steps:
        seen = [
            plain(step.state, parts),
            [step.seat, str(step.action), step.bits, game.to_move(step.state), game.progress(step.state)],
            plain(list(step.events), EVENT),
            plain(list(game.sheet(step.state)), LINE),
            plain(game.ranking(step.state)),
        ]
        yield hashlib.sha256(json.dumps(seen, sort_keys=True).encode()).hexdigest()[:5]
