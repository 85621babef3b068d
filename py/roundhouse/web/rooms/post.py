"""When a device may write to the relays, with what stamp, and whom it has heard from lately."""

from collections.abc import Callable

HEARTBEAT = 25  # seconds
_ABSENT_AFTER = 2.6 * HEARTBEAT
_BURST = 6  # messages; after these, one a second
_CLOCK_STEP = 1_800
_MOST_SENDERS = 200
_FAULTS_A_MINUTE = 4


class Post:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.relays = 0
        self.stamp = 0  # of the last message that was sent
        self.sent_at = 0.0
        self._correction = 0  # for a clock that is so wrong that relays refuse its stamps
        self._allowance, self._counted_at = float(_BURST), clock()
        self._stamps: dict[str, int] = {}
        self._here: dict[str, float] = {}
        self._faults: dict[str, list[float]] = {}

    def next_stamp(self, taken: int, is_urgent: bool) -> int | None:
        """None if it is too soon. A relay keeps only a message whose stamp is above the last that it took."""
        now = self._clock()
        self._allowance = min(_BURST, self._allowance + abs(now - self._counted_at))
        self._counted_at = now
        if self._allowance < (1 if is_urgent else _BURST / 2):
            return None
        self._allowance -= 1
        self.sent_at, self.stamp = now, max(int(now) + self._correction, self.stamp + 1, taken + 1)
        return self.stamp

    def correct_clock(self, reason: str) -> bool:
        """After every relay has refused a message: if it was for its stamp, try another time of day."""
        reason = reason.lower()
        if not any(
            word in reason for word in ("created_at", "creation date", "timestamp", "future", "too old")
        ):
            return False
        is_slow = any(word in reason for word in ("old", "early", "past"))
        is_fast = any(word in reason for word in ("future", "late"))
        if is_slow != is_fast:
            self._correction += _CLOCK_STEP if is_slow else -_CLOCK_STEP
        else:  # the relay does not say which way, so try each in turn, further every time
            self._correction = -self._correction - (_CLOCK_STEP if self._correction >= 0 else 0)
        self.stamp = 0
        return True

    @property
    def present(self) -> set[str]:
        now = self._clock()
        return {key for key, at in self._here.items() if abs(now - at) < _ABSENT_AFTER and self.relays}

    def forget_who_is_here(self) -> None:
        self._here.clear()

    def hear(self, sender: str, stamp: int, is_here: bool, is_live: bool) -> bool:
        """Note a sign of life, and say whether it is fresh: a replayed or stored one is not."""
        if stamp <= self._stamps.get(sender, 0):
            return False
        self._stamps.pop(sender, None)
        self._stamps[sender] = stamp
        if not is_here:
            self._here.pop(sender, None)
        elif is_live:
            self._here[sender] = self._clock()
        if len(self._stamps) > _MOST_SENDERS:
            oldest = next(iter(self._stamps))
            del self._stamps[oldest]
            self._here.pop(oldest, None)
        return is_live

    def blame(self, source: str) -> None:
        self._faults[source] = [*self._faults.get(source, ()), self._clock()][-_FAULTS_A_MINUTE:]

    def is_barred(self, source: str) -> bool:
        """A false message can cost a replay, so whoever sends several is not read for a minute."""
        faults = self._faults.get(source, [])
        return len(faults) == _FAULTS_A_MINUTE and abs(self._clock() - faults[0]) < 60
