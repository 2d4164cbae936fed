"""The kinds of error that a player is shown."""


class Refused(Exception):
    """A move or request that is not allowed. The message is a sentence for the player."""


class BadFile(Exception):
    """A file that cannot be used. The message names the place and the cause."""


class Stopped(Exception):
    """A program in a seat has broken off its game. The message says how."""
