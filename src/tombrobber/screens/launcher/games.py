"""This module says how the launcher describes each kind of game, and finds its screens."""

from collections.abc import Callable
from typing import NamedTuple, cast

from tombrobber.play.games import recording_of
from tombrobber.play.line_up import ALONE, LineUp, against_computer
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import GameName
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import ScreenFactories
from tombrobber.screens.common.lesson import Course
from tombrobber.toolkit.interface.app import Screen


class GameDescription(NamedTuple):
    """The menus say this of a game. `solo` is the line-up that "One player" stands for."""

    about: str
    about_one_player: str
    about_two_players: str
    about_lessons: str
    solo: LineUp


# Heists have no row on the title screen. They are offered beside the duel.
DESCRIPTIONS: dict[GameName, GameDescription] = {
    "slider": GameDescription(
        "A puzzle: fetch the items between waves",
        "You move both tokens, or make a board",
        "One token each, on the same side",
        "Two tokens fetch items between waves. Six tiny boards, about five minutes in all.",
        ALONE,
    ),
    "tomb": GameDescription(
        "A duel of hidden tiles, or a heist",
        "A duel against the computer",
        "One looks away while the other lays",
        "One explores while the other lays the tomb. Eight tiny tombs; the first six take five minutes.",
        against_computer("normal"),
    ),
}


def screens_of(game: GameName) -> ScreenFactories[SomeSeat, object]:
    """Load a game's screens. The cast is safe while they get only seats and recordings of that game."""
    if game == "slider":
        from tombrobber.screens.slider.screens import SLIDER_SCREENS

        return cast("ScreenFactories[SomeSeat, object]", SLIDER_SCREENS)
    if game == "heist":
        from tombrobber.screens.heist.screens import HEIST_SCREENS

        return cast("ScreenFactories[SomeSeat, object]", HEIST_SCREENS)
    from tombrobber.screens.tomb.screens import TOMB_SCREENS

    return cast("ScreenFactories[SomeSeat, object]", TOMB_SCREENS)


def lessons_of(game: GameName) -> tuple[list[str], Callable[[PlayerApp, Course], Screen]]:
    """Load the lessons of Treasure Slider or of Tomb Robber, and return their titles and their screen."""
    if game == "slider":
        from tombrobber.screens.slider import lesson as slider

        return slider.TITLES, slider.SliderLesson
    from tombrobber.screens.tomb import lesson as tomb

    return tomb.TITLES, tomb.TombLesson


def replay_screen(app: PlayerApp, session: SomeSession) -> Screen:
    """Return a screen that replays the moves of `session` so far."""
    return screens_of(session.setup.game).replay(app, recording_of(session))
