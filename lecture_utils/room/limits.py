"""What a stranger may ask of the room. docs/room.md lists the same figures."""

import sys
import time

CONNECTIONS = 8000
IDLE_SECONDS = 10
HOLD_SECONDS = 15
HEADER_BYTES = 16_384
BODY_BYTES = 512
ANSWER_LETTERS = 24
VOTERS = 10_000
FRAMES_A_REPLY = 16
QUEUED_FRAMES = 200
QUEUED_A_PHONE = 2
CACHE_BYTES = 24_000_000

# A second's worth, and the most that can be saved up.
VOTES = 5, 15
REQUEST_BYTES = 100_000, 200_000

_OWN_FILES = 64


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate, self._most = rate, most
        self._left, self._when = most, time.monotonic()

    def covers(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._most, self._left + self._rate * (now - self._when))
        self._when = now
        if self._left < cost:
            return False
        self._left -= cost
        return True


def claim_connections() -> int:
    """Ask the system for enough open files, and return how many connections it then allows."""
    if sys.platform == "win32":
        return 512 - _OWN_FILES  # tornado uses select() there, which watches no more
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + _OWN_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted - _OWN_FILES
