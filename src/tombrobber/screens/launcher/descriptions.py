"""What the launcher says of each game."""

from typing import NamedTuple

from tombrobber.play.line_up import ALONE, LineUp, against_computer
from tombrobber.play.setup import GameName


class GameDescription(NamedTuple):
    """`solo` is the line-up that "One player" stands for.

    The last lesson leads to the list of the game `sequel`, with the words `about_sequel`.
    """

    label: str
    about: str
    about_one_player: str
    about_two_players: str
    about_lessons: str
    solo: LineUp
    sequel: GameName
    about_sequel: str


# Heists have no row: they are always for one, and the duel's lessons teach them.
DESCRIPTIONS: dict[GameName, GameDescription] = {
    "tomb": GameDescription(
        "Tomb Robber: duel",
        "Hidden tiles and traps, for one or two",
        "A duel against the computer",
        "One looks away while the other lays",
        "One explores while the other lays the tomb. Eight tiny tombs; the first six take five minutes.",
        against_computer("normal"),
        "heist",
        "on to the heists",
    ),
    "slider": GameDescription(
        "Treasure Slider",
        "A puzzle: fetch the items between waves",
        "You move both tokens, or make a board",
        "One token each, on the same side",
        "Two tokens fetch items between waves. Six tiny boards, about five minutes in all.",
        ALONE,
        "slider",
        "on to the campaign",
    ),
}
