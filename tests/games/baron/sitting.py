"""A screen in front of a match, as the page would hold them, without a browser."""

import re
from html import unescape

from roundhouse.core.screen import Scene
from roundhouse.games.baron.screen import Table
from tests.games.baron.table import BOARD, dot


def words(markup):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def intents(markup):
    return [unescape(intent) for intent in re.findall(r'data-do="([^"]*)"', markup)]


class Sitting:
    def __init__(self, match, people=(0,), draft=""):
        self.match, self.people, self.screen = match, people, Table()
        self.show((), draft)

    def show(self, events, draft=""):
        match = self.match
        actor = match.to_move if match.to_move in self.people else None
        self.screen.show(Scene(match.view(None), match.seats, actor, events, draft=draft))

    def play(self, action):
        self.show(self.match.play(action))

    def tap(self, intent, place=None):
        if intent.startswith("play "):
            return self.play(intent.removeprefix("play "))
        for action in self.screen.tap(intent, None if place is None else BOARD.dots[dot(place)].at):
            self.play(action)
        return None

    @property
    def frame(self):
        return self.screen.frame()

    @property
    def prompt(self):
        return words(self.frame.prompt)

    @property
    def buttons(self):
        return words(self.frame.buttons)
