"""The table of each game's screens, which are imported on first use."""

from pkgutil import resolve_name
from typing import NamedTuple, cast

from tombrobber.play.games import recording_of
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import GameName
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import ScreenFactories
from tombrobber.toolkit.interface.app import Screen


class ScreenNames(NamedTuple):
    """Where to find a game's `ScreenFactories`, the menu that lists its content, its editor and its lessons.

    `preview` draws a puzzle for a menu.
    """

    factories: str
    picker: str = ""
    preview: str = ""
    editor: str = ""
    lesson: str = ""


SCREENS: dict[GameName, ScreenNames] = {
    "slider": ScreenNames(
        "tombrobber.screens.slider.screen:SLIDER_SCREENS",
        picker="tombrobber.screens.launcher.pickers.boards:BoardPicker",
        preview="tombrobber.screens.slider.panel:preview",
        editor="tombrobber.screens.editor.boards:BoardEditor",
        lesson="tombrobber.screens.slider.lesson:SliderLesson",
    ),
    "tomb": ScreenNames(
        "tombrobber.screens.tomb.screens:TOMB_SCREENS",
        picker="tombrobber.screens.launcher.pickers.tombs:TombPicker",
        lesson="tombrobber.screens.tomb.lesson:TombLesson",
    ),
    "heist": ScreenNames(
        "tombrobber.screens.heist.screen:HEIST_SCREENS",
        picker="tombrobber.screens.launcher.pickers.heists:HeistPicker",
        preview="tombrobber.screens.heist.panel:preview",
        editor="tombrobber.screens.editor.heists:HeistEditor",
    ),
}


def screens_of(game: GameName) -> ScreenFactories[SomeSeat, object]:
    return cast("ScreenFactories[SomeSeat, object]", resolve_name(SCREENS[game].factories))


def replay_screen(app: PlayerApp, session: SomeSession) -> Screen:
    return screens_of(session.setup.game).replay(app, recording_of(session))
