"""A person at the screen, with no browser."""

import re
from html import unescape

from roundhouse.core.intents import Play, read
from roundhouse.core.screen import Scene
from roundhouse.games.tiles.screen import TilesScreen
from roundhouse.games.tiles.screen.intents import LayAt


def intents_in(markup):
    return [read(unescape(written)) for written in re.findall(r'data-do="([^"]*)"', markup)]


def words(markup):
    return " ".join(re.sub(r"<[^>]+>", " ", markup).split())


class Person:
    def __init__(self, match, **scene):
        self.match, self.screen, self.scene = match, TilesScreen(), scene
        self.show()

    def show(self, events=()):
        match = self.match
        scene = {"own_views": {0: match.view(0)}, **self.scene}
        self.screen.show(Scene(match.view(None), match.seats, match.to_move, events, **scene))
        self.scene.pop("draft", None)
        self.scene.pop("suggestion", None)

    def tap(self, *intents):
        for intent in intents:
            actions = [intent.move] if isinstance(intent, Play) else self.screen.tap(intent, None)
            if actions:
                self.show([event for action in actions for event in self.match.play(action)])
        return self

    @property
    def frame(self):
        return self.screen.frame()

    @property
    def draft(self):
        return self.frame.draft

    @property
    def primary(self):
        """What the primary button sends."""
        return intents_in(re.search(r"primary[^>]*>", self.frame.buttons)[0])[0]

    def piece(self, name):
        return self.frame.picture.pieces.get(name, "")

    def intents(self):
        frame = self.frame
        return intents_in(
            "".join([frame.prompt, frame.buttons, frame.standing, *frame.picture.pieces.values()])
        )

    def hint(self, actions):
        self.scene["suggestion"] = actions
        self.show()
        return self

    def lit(self):
        return {intent.cell for intent in self.intents() if isinstance(intent, LayAt)}
