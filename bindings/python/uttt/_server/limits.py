"""How much, and how often. docs/serving.md states each of these."""

from __future__ import annotations

import time
from collections import deque

MOST_CLASSES = 100
MOST_CHILDREN = 200
LONGEST_NAME = 80
LONGEST_TEXT = 15_000
LONGEST_MESSAGE = 100_000  # in bytes, which is room for any such text
LONGEST_FORM = 2_000
DEVICES_PER_CHILD = 4

MESSAGES_PER_TEN_SECONDS = 100
GAMES_PER_MINUTE = 10
REVIEWS_PER_MINUTE = 6
WRONG_CODES_PER_MINUTE = 10
WRONG_CODES_PER_MINUTE_IN_ALL = 600


class Rate:
    """Counts what has happened lately, for each of some keys."""

    def __init__(self, most: int, seconds: float = 60) -> None:
        self._most, self._seconds = most, seconds
        self._events: deque[tuple[float, str]] = deque()
        self._counts: dict[str, int] = {}

    def is_spent(self, key: str = "") -> bool:
        """Ask whether one more would be too many."""
        while self._events and self._events[0][0] < time.monotonic() - self._seconds:
            _, old = self._events.popleft()
            if remaining := self._counts.pop(old) - 1:
                self._counts[old] = remaining
        return self._counts.get(key, 0) >= self._most

    def take(self, key: str = "") -> bool:
        """Count one more, unless it would be too many."""
        if self.is_spent(key):
            return False
        self._events.append((time.monotonic(), key))
        self._counts[key] = self._counts.get(key, 0) + 1
        return True
