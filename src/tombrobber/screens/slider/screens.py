"""This module lists the screens of Treasure Slider.

Replays and lessons are loaded only when they are opened.
"""

from collections.abc import Callable

from tombrobber.play.slider.seat import SliderRecording
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import ScreenFactories
from tombrobber.screens.common.lesson import Course
from tombrobber.screens.slider.pictures.legend import entries
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.toolkit.interface.app import Screen


def _replay(app: PlayerApp, recording: SliderRecording) -> Screen:
    """Import the replay screen, and return one for `recording`."""
    from tombrobber.screens.slider.replay import SliderReplay

    return SliderReplay(app, recording)


def _lessons() -> tuple[list[str], Callable[[PlayerApp, Course], Screen]]:
    """Return the lessons' titles, and the screen on which a lesson is played."""
    from tombrobber.screens.slider.lesson import TITLES, SliderLesson

    return TITLES, SliderLesson


SLIDER_SCREENS = ScreenFactories(SliderScreen, _replay, _lessons, entries)
