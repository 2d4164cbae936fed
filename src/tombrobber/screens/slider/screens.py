"""This module lists the screens of Treasure Slider. A replay is loaded only when it is opened."""

from tombrobber.play.slider.seat import SliderRecording
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import ScreenFactories
from tombrobber.screens.slider.pictures.legend import entries
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.toolkit.interface.app import Screen


def _replay(app: PlayerApp, recording: SliderRecording) -> Screen:
    """Import the replay screen, and return one for `recording`."""
    from tombrobber.screens.slider.replay import SliderReplay

    return SliderReplay(app, recording)


SLIDER_SCREENS = ScreenFactories(SliderScreen, _replay, entries)
