"""Pin a game for good: `python -m tests.saves.pin NAME CODE`."""

import json
import sys
from pathlib import Path

import roundhouse
from tests.saves.digests import digests


def pin(name, code):
    match = roundhouse.load(code)
    pinned = {
        "version": match.game.version,
        "players": len(match.seats),
        "options": match.options,
        "scores": match.scores(),
        "winners": match.winners,
        "code": match.code(),
        "digests": " ".join(digests(match)),
    }
    path = Path(__file__).with_name("pinned") / match.game.about.name / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(
            "{\n" + ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in pinned.items()) + "\n}\n"
        )


if __name__ == "__main__":
    pin(*sys.argv[1:])
