"""The computer players."""

from roundhouse.core.game import Bot
from roundhouse.games.baron.actions import Action
from roundhouse.games.baron.bots.baron import Baron
from roundhouse.games.baron.bots.styles import NORMAL
from roundhouse.games.baron.bots.wanderer import wander
from roundhouse.games.baron.state import State

LEVELS: dict[str, Bot[State, Action]] = {"random": wander, "normal": Baron(NORMAL)}
