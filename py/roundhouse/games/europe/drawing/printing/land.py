"""Which hexes, in play and out of it, are drawn as land."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from roundhouse.core.geometry import Box
from roundhouse.games.europe.drawing.printing.noise import scatter, swell
from roundhouse.games.europe.drawing.printing.sites import ROW_HEIGHT, Site, arcs, around, centre
from roundhouse.games.europe.rules import hexes
from roundhouse.games.europe.rules.board import WATER
from roundhouse.games.europe.rules.hexes import Hex

INLAND_RUN = 6  # so many hexes in a line along the grid's edge mean that the land goes on


class Land:
    def __init__(
        self, terrain: Mapping[Hex, str], wilds: Iterable[Hex], grid: tuple[int, int], box: Box
    ) -> None:
        self.kinds = {hexes.column_and_row(cell): kind for cell, kind in sorted(terrain.items())}
        self.columns = range(math.floor(box.x / 100) - 2, math.ceil((box.x + box.width) / 100) + 3)
        self.rows = range(
            math.floor(box.y / ROW_HEIGHT) - 2, math.ceil((box.y + box.height) / ROW_HEIGHT) + 3
        )
        self._wilds = set(map(hexes.column_and_row, wilds))
        self.inland = {*self._wilds, *self._inland(*grid)}  # out of play, and on to the frame
        self.sites = {*self.kinds, *self.inland}
        self.drowned = {site for site, kind in self.kinds.items() if kind == WATER and self._is_drowned(site)}
        if not self._wilds:  # whoever paints wilds has drawn the coast
            self._add_capes()
        self.sites -= self.drowned

    def is_outside(self, site: Site) -> bool:
        return site[0] not in self.columns or site[1] not in self.rows

    def sea_beside(self, site: Site) -> list[Site]:
        return [other for other in around(site) if other not in self.sites]

    def _is_drowned(self, site: Site) -> bool:
        """Whether a water hex is a strait, a shoal or the middle of a lake, and not a river or a bay."""
        sea = [other not in self.sites for other in around(site)]
        wet = sum(self.kinds.get(other) == WATER for other in around(site))
        return arcs(sea) > 1 or sum(sea) > 3 or wet + sum(sea) == 6 or wet == 5

    def _inland(self, columns: int, rows: int) -> Iterator[Site]:
        edges = (
            [(column, 0) for column in range(columns)],
            [(column, rows - 1) for column in range(columns)],
            [(0, row) for row in range(rows)],
            [(columns - 1, row) for row in range(rows)],
        )
        open_ended: set[Site] = set()
        for edge in edges:
            open_ended |= self._wilds.intersection(edge)
            reached = [site in self.kinds or site in self._wilds for site in edge]
            # A column zigzags, so an edge that has every other hex is as good as whole.
            whole = [
                here or reached[max(0, n - 1) : n + 2] == [True, False, True]
                for n, here in enumerate(reached)
            ]
            for is_land, run in groupby(zip(edge, whole, strict=True), key=lambda pair: pair[1]):
                sites = [site for site, _ in run]
                if is_land and len(sites) >= INLAND_RUN:
                    open_ended.update(sites)
        yield from open_ended - self.kinds.keys()
        for row in self.rows if open_ended else ():
            for column in self.columns:
                beyond = max(-column, column + 1 - columns, -row, row + 1 - rows)
                if beyond > 0:
                    # Further out it looks to another part of the edge, so that its coasts wander.
                    stray = min(beyond - 1, 3) * 2.4 * (swell(centre((column, row)), 330, 1) - 0.5)
                    across = min(max(column + (round(stray) if 0 <= column < columns else 0), 0), columns - 1)
                    down = min(max(row + (round(stray) if 0 <= row < rows else 0), 0), rows - 1)
                    if (across, down) in open_ended:
                        yield column, row

    def _add_capes(self) -> None:
        """Land out of play, so that the coast does not merely follow the grid. It closes no strait or bay."""
        shore, seen = set(self.sites), set(self.sites)
        for least in (0.56, 0.8, 1):
            shore = {other for site in shore for other in around(site)} - seen
            seen |= shore
            for site in sorted(shore):
                beside = around(site)
                ashore = [other in self.sites for other in beside]
                if not any(ashore):
                    is_land = scatter(*site, 3) < 0.06  # an islet
                else:
                    ahead = (around(other)[side] for side, other in enumerate(beside) if ashore[side - 3])
                    is_land = (
                        swell(centre(site), 190, 2) > least
                        and arcs(ashore) == 1
                        and not any(other in self.sites for other in ahead)
                    )
                if is_land and all(self.kinds.get(other) != WATER for other in beside):
                    self.sites.add(site)
