"""The far goals that a link may serve: mainlines, a Baron, and one long chain."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from roundhouse.games.europe import cards
from roundhouse.games.europe.bots.outlook import Outlook
from roundhouse.games.europe.bots.prospects import Prospect

_FAR = 99.0
_DOLLARS_PER_BUILD = 18_000  # a dear link counts as more than one build


class _Connection(NamedTuple):
    name: str
    points: int
    gap: float  # how many builds it still needs
    from_one_end: Mapping[str, float]
    from_other_end: Mapping[str, float]


def _effort(link: Prospect) -> float:
    return link.actions / 2 + link.price / _DOLLARS_PER_BUILD


class Ambitions:
    def __init__(self, outlook: Outlook, prospects: Sequence[Prospect]) -> None:
        self.outlook = outlook
        view = outlook.view
        self.baron = view.decks.barons[outlook.me.baron] if outlook.me.baron else None
        self._own = {city: [there for there, own in outlook.lines[city] if own] for city in outlook.cities}
        self._steps = {
            city: [(there, 0.0) for there in self._own.get(city, ())] for city in view.board.cities
        }
        for link in prospects:
            self._steps[link.start].append((link.end, _effort(link)))
            self._steps[link.end].append((link.start, _effort(link)))
        wanted = [
            (f"the {line.name} mainline", line.points, line.ends)
            for line, claimed in zip(view.board.mainlines, view.mainlines, strict=True)
            if claimed is None
        ]
        if self.baron and self.baron.aim == "join":
            wanted.append(("your Baron", self.baron.points, (self.baron.cities[0], self.baron.cities[1])))
        self._connections = []
        for name, points, (one, other) in wanted:
            near = self._builds_from(one)
            gap = near.get(other, _FAR)
            if 0 < gap <= outlook.actions_after + 1:
                self._connections.append(_Connection(name, points, gap, near, self._builds_from(other)))
        self._depth = {city: self._furthest(city) for city in outlook.cities}

    def _builds_from(self, start: str) -> dict[str, float]:
        reached: dict[str, float] = {}
        queue = [(0.0, start)]
        while queue:
            builds, city = heappop(queue)
            if city not in reached:
                reached[city] = builds
                for there, effort in self._steps[city]:
                    if there not in reached:
                        heappush(queue, (builds + effort, there))
        return reached

    def _furthest(self, start: str) -> dict[str, int]:
        """How many of one's own links lie between this city and each other."""
        links = {start: 0}
        for city in (queue := [start]):
            for there in self._own[city]:
                if there not in links:
                    links[there] = links[city] + 1
                    queue.append(there)
        return links

    def served_by(self, link: Prospect) -> list[tuple[float, str]]:
        """What the link is worth beyond the cubes that it lets move, with the reason for each part."""
        outlook, weights, view = self.outlook, self.outlook.weights, self.outlook.view
        ends = (link.start, link.end)
        parts = []
        for name, points, gap, one, other in self._connections:
            left = min(one.get(a, _FAR) + other.get(b, _FAR) for a, b in (ends, ends[::-1]))
            if left < gap:
                now = weights.mainline**left if left <= outlook.actions_after else 0.0
                worth = points * outlook.point * (now - weights.mainline**gap * bool(outlook.actions_after))
                parts.append((worth, f"{'works towards' if left else 'completes'} {name}"))
        new = [city for city in ends if city not in self._own]
        future = min(1.0, outlook.turns / 6)
        cubes = sum(len(view.cubes[city]) for city in new)
        parts.append((weights.stock * cubes * future, f"reaches {cubes} more cubes"))
        if link.end not in self._depth.get(link.start, ()):
            longest = max((max(links.values()) for links in self._depth.values()), default=0)
            run = 1 + sum(max(self._depth[city].values()) for city in ends if city in self._depth)
            if run > longest and longest < 8:
                parts.append((weights.chain * future, "lengthens your main line"))
        for city in ends:
            holder = view.holder(cards.card_name(cards.CAPITAL_CHARTER, city))
            if holder is not None:
                parts.append(
                    (outlook.point if holder == view.actor else -outlook.toll, "pays a Capital Charter")
                )
        if self.baron:
            parts.append((self._for_baron(ends, new), "suits your Baron"))
        return parts

    def _for_baron(self, ends: tuple[str, str], new: Sequence[str]) -> float:
        baron, step = self.baron, self.outlook.weights.baron
        assert baron is not None
        if baron.aim == "each city":
            return baron.points * sum(city in baron.cities for city in new)
        if baron.aim == "each link at":
            return baron.points * any(city in baron.cities for city in ends)
        if baron.aim == "most cities":
            return step * len(new)
        if baron.aim == "longest route":
            return step * any(len(self._own.get(city, ())) == 1 for city in ends)
        return step * (baron.aim == "most links")
