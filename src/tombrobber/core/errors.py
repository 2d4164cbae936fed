"""The kinds of error that a player is shown."""

from collections.abc import Sequence

_MOST_NAMED = 10


class Refused(Exception):
    """A move or request is not allowed. The message is a sentence for the player."""


class BadFile(Exception):
    """A file cannot be used. The message has a line for each fault, with its place."""


def raise_faults(faults: Sequence[str]) -> None:
    """Raise one `BadFile` that names all of these faults, or the first ten. Do nothing if there are none."""
    if faults:
        more = [f"and {len(faults) - _MOST_NAMED} more"] if len(faults) > _MOST_NAMED else []
        raise BadFile("\n".join([*faults[:_MOST_NAMED], *more]))


class Stopped(Exception):
    """A program in a seat has broken off its game. The message says how."""
