"""A screen in front of a match, as the page would hold them, without a browser."""

import re
from html import unescape

from roundhouse.core.intents import Play, read
from roundhouse.core.screen import Scene
from roundhouse.games.baron.screen import BaronScreen
from tests.games.baron.positions import BOARD, dot


def words(markup):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def intents(markup):
    return [read(unescape(intent)) for intent in re.findall(r'data-do="([^"]*)"', markup)]


def primary(frame):
    (intent,) = intents("".join(re.findall(r"<button[^>]*primary[^>]*>", frame.buttons)))
    return intent


class Driver:
    def __init__(self, match, people=(0,), draft=""):
        self.match, self.people, self.screen = match, people, BaronScreen()
        self.show((), draft)

    def show(self, events=(), draft="", hint=()):
        match = self.match
        actor = match.to_move if match.to_move in self.people else None
        self.screen.show(Scene(match.view(None), match.seats, actor, events, draft=draft, suggestion=hint))

    def play(self, action):
        self.show(self.match.play(action))

    def tap(self, intent, place=None):
        if isinstance(intent, Play):
            return self.play(intent.move)
        for action in self.screen.tap(intent, None if place is None else BOARD.dots[dot(place)].at):
            self.play(action)
        return None

    def choose(self, label):
        """Tap the control in the prompt whose words begin like this."""
        controls = re.findall(r"<button.*?</button>", self.frame.prompt)
        self.tap(next(intents(control)[0] for control in controls if words(control).startswith(label)))

    @property
    def frame(self):
        return self.screen.frame()

    @property
    def prompt(self):
        return words(self.frame.prompt)

    @property
    def buttons(self):
        return words(self.frame.buttons)
