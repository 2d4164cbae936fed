"""This module lists the screens of Tomb Robber. Replays and lessons are loaded only when they are opened."""

from collections.abc import Callable

from tombrobber.play.tomb.recording import TombRecording
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import ScreenFactories
from tombrobber.screens.common.lesson import Course
from tombrobber.screens.tomb.pictures.legend import entries
from tombrobber.screens.tomb.screen import TombScreen
from tombrobber.toolkit.interface.app import Screen


def _replay(app: PlayerApp, recording: TombRecording) -> Screen:
    """Import the replay screen, and return one for `recording`."""
    from tombrobber.screens.tomb.afterwards.replay import TombReplay

    return TombReplay(app, recording)


def _lessons() -> tuple[list[str], Callable[[PlayerApp, Course], Screen]]:
    """Return the lessons' titles, and the screen on which a lesson is played."""
    from tombrobber.screens.tomb.lesson import TITLES, TombLesson

    return TITLES, TombLesson


TOMB_SCREENS = ScreenFactories(TombScreen, _replay, _lessons, entries)
