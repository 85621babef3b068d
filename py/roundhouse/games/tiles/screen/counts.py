"""What a careful player could count: all that is still face down."""

from collections import Counter
from collections.abc import Sequence

from roundhouse.core.html import Child, h
from roundhouse.core.widgets import hint
from roundhouse.core.words import count
from roundhouse.games.tiles.rules.state import State
from roundhouse.games.tiles.rules.tiles import Design, Tile
from roundhouse.games.tiles.screen import thumbnails
from roundhouse.games.tiles.text import named, pawn_name


def _tiles(title: str, pile: Sequence[Tile]) -> Child:
    alike: dict[Design, list[Tile]] = {}
    for tile in pile:
        alike.setdefault(tile.design, []).append(tile)
    kinds = (
        h(
            "li",
            thumbnails.tile_thumb(tiles[0]),
            h("b", len(tiles)),
            tip=f"{len(tiles)} left: {named(tiles[0])}.",
        )
        for tiles in alike.values()
    )
    features = {
        "Town": sum(tile.design.town for tile in pile),
        "Village": sum(tile.design.village for tile in pile),
        "Station": sum(tile.design.station for tile in pile),
        "Barn": sum(tile.design.barn is not None for tile in pile),
    }
    among = ", ".join(count(number, feature) for feature, number in features.items() if number)
    return (
        h("h3.label", f"{title}: {count(len(pile), 'tile')}"),
        among and hint(f"Among them: {among}."),
        h("ul.tally.left", kinds),
    )


def _animals(view: State) -> Child:
    animals = Counter([*view.supply.animals, *view.returned])
    kinds = (
        h(
            "li",
            thumbnails.figure_thumb(kind, view.edition),
            h("b", left),
            tip=f"{left} left: {pawn_name(kind)}.",
        )
        for kind, left in animals.items()
    )
    return h("h3.label", f"In the bag: {count(animals.total(), 'animal')}"), h("ul.tally", kinds)


def _tokens(view: State) -> Child:
    kinds = (
        h(
            "li",
            thumbnails.figure_thumb(token.pawn, view.edition),
            token.flag and thumbnails.flag_thumb(),
            h("b", left),
            tip=f"{left} left: {pawn_name(token.pawn)}{', with a flag' if token.flag else ''}.",
        )
        for token, left in Counter(view.supply.tokens).items()
    )
    title = f"Face down: {count(len(view.supply.tokens), 'Placement token')}"
    return bool(view.supply.tokens) and (h("h3.label", title), h("ul.tally", kinds))


def counts(view: State) -> Child:
    country = view.countryside and (_tiles("In the Countryside stack", view.supply.stack), _animals(view))
    return _tiles("In the bag", view.supply.bag), country, _tokens(view)
