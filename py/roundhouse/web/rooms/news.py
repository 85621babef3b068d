"""What a room tells the page."""

from roundhouse.core.values import Value


class News(Value):
    pass


class Changed(News):
    """The lobby, who is here, delivery, a note or whose turn it is: draw the room again."""


class Moved(News):
    """`room.match` is another object. Its first steps are those of the last; the others are new."""

    kept: int


class Notice(News):
    """Something that the player must be told."""

    sentence: str


class Nudged(News):
    by: str


class Rematch(News):
    """Someone has proposed one: `room.rematch()` gives the record of its room."""

    by: str


class UpdateNeeded(News):
    sentence: str
