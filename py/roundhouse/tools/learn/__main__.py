"""Teach a game's model by self-play: `python -m roundhouse.tools.learn europe --games 2000`.

Each run plays a batch of games with the present model, fits a new one to every batch in the folder, and
writes it to the game's `data/model.json`. It needs `pip install '.[learn]'`.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from roundhouse import games
from roundhouse.core.model import FILE
from roundhouse.tools.arena import all_cores
from roundhouse.tools.learn import fitting, practice

_HELD_BACK = 11  # one game in so many is kept out of the fit, to measure it and to set the chances


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("game", choices=games.NAMES)
    add("--games", type=int, default=2000, help="to play before the fit; 0 only fits again")
    add("--passes", type=int, default=24, help="of the fit, over all the positions")
    add("--folder", type=Path, default=Path("build/learn"), help="where the games are kept")
    add("--out", type=Path, help="write the model here instead")
    add("--jobs", type=int, default=all_cores(), help="processes; one for each core")
    asked = parser.parse_args(arguments)
    if asked.games < 0 or min(asked.passes, asked.jobs) < 1:
        parser.error("--games must be at least 0, and --passes and --jobs at least 1")
    folder = asked.folder / asked.game
    if asked.games:
        practice.play(asked.game, asked.games, folder, asked.jobs)
    played = list(practice.read(folder, asked.jobs))
    if len(played) < 2:
        parser.error(f"A fit takes at least 2 games, and {folder} has {len(played)}.")
    held = played[::_HELD_BACK]
    taught = [game for number, game in enumerate(played) if number % _HELD_BACK]
    network = fitting.fit(taught, practice.learning_of(asked.game), asked.passes)
    scores = network.scores(held)
    model = {**network.rounded(), "doubt": fitting.doubt(held, scores), "games": len(played)}
    out = asked.out or Path(games.__file__).parent / asked.game / "data" / FILE
    out.write_text(json.dumps(model, separators=(",", ":")) + "\n", "ascii")
    errors = fitting.error(taught, network.scores(taught)), fitting.error(held, scores)
    print(f"{out}: {len(played):,} games; error {errors[0]:.2f} where taught, {errors[1]:.2f} where not.")


if __name__ == "__main__":
    main()
