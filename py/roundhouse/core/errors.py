"""What Roundhouse refuses. Every message is a sentence that a player can read."""


class Refused(ValueError):
    """Bad input of any kind. Nothing has changed."""


class IllegalAction(Refused):
    """An action that the rules do not allow now, or text that is not an action."""


class OutOfTurn(IllegalAction):
    """A tap on the board that would begin a move, were it the time for one. It may begin a plan."""


class BadSetup(Refused):
    """A game, seat, seed or option that does not exist or cannot be used."""


class BadCode(Refused):
    """A save code or link that cannot be opened."""


class BrokenSeal(BadCode):
    """A code of a sealed game in which someone has changed what was not theirs to change."""


class BadData(Refused):
    """A board, deck or chart file that breaks its own format."""
