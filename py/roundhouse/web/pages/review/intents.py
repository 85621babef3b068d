"""The review's controls that name a move. The others are `web.intents.InReview`."""

from roundhouse.core.intents import Request


class GoToMove(Request):
    move: int = 0


class ShowMove(Request):
    """From a list, which then makes way for the board."""

    step: int


class ShowBetter(Request):
    step: int


class TryAgain(Request):
    step: int
