"""The screens of Tomb Robber, for the launcher. A replay is loaded only when it is opened."""

from tombrobber.play.tomb.recording import TombRecording
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import ScreenFactories
from tombrobber.screens.tomb.pictures.legend import entries
from tombrobber.screens.tomb.screen import TombScreen
from tombrobber.toolkit.interface.app import Screen


def _replay(app: PlayerApp, recording: TombRecording) -> Screen:
    from tombrobber.screens.tomb.replay import TombReplay

    return TombReplay(app, recording)


TOMB_SCREENS = ScreenFactories(TombScreen, _replay, entries, "post-mortem")
