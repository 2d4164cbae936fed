"""Each game's screens. Imports wait until they are needed, so that a game starts quickly."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tombrobber.play.setup import GameName
from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.app import Screen
from tombrobber.toolkit.canvas import Picture
from tombrobber.toolkit.theme import Display

if TYPE_CHECKING:
    from tombrobber.screens.common.game import Exits
    from tombrobber.screens.common.lesson import Course


class GameScreens(ABC):
    about: str
    about_one: str  # player
    about_two: str
    about_lessons: str
    replay_name = "replay"  # of a game that has just ended

    @abstractmethod
    def play(self, app: PlayerApp, seat: Any, exits: "Exits") -> Screen: ...

    @abstractmethod
    def replay(self, app: PlayerApp, session: Any) -> Screen: ...

    @abstractmethod
    def lesson_titles(self) -> list[str]: ...

    @abstractmethod
    def lesson(self, app: PlayerApp, course: "Course") -> Screen: ...

    @abstractmethod
    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]: ...


class _Slider(GameScreens):
    about = "A puzzle: fetch the items between waves"
    about_one = "You move both tokens, or make a board"
    about_two = "One token each, on the same side"
    about_lessons = "Two tokens fetch items between waves. Five tiny boards, about five minutes in all."

    def play(self, app: PlayerApp, seat: Any, exits: "Exits") -> Screen:
        from tombrobber.screens.slider.screen import SliderScreen

        return SliderScreen(app, seat, exits)

    def replay(self, app: PlayerApp, session: Any) -> Screen:
        from tombrobber.play.sessions.slider_recording import SliderRecording
        from tombrobber.screens.slider.replay import SliderReplay

        return SliderReplay(app, SliderRecording(session))

    def lesson_titles(self) -> list[str]:
        from tombrobber.play.lessons.slider import LESSONS

        return [lesson.title for lesson in LESSONS]

    def lesson(self, app: PlayerApp, course: "Course") -> Screen:
        from tombrobber.screens.slider.lesson import SliderLesson

        return SliderLesson(app, course)

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        from tombrobber.screens.slider.legend import entries

        return entries(display)


class _Tomb(GameScreens):
    about = "A duel of hidden tiles and traps"
    replay_name = "post-mortem"
    about_one = "You against the computer"
    about_two = "One looks away while the other lays"
    about_lessons = (
        "One explores while the other lays the tomb. Eight tiny tombs; the first six take five minutes."
    )

    def play(self, app: PlayerApp, seat: Any, exits: "Exits") -> Screen:
        from tombrobber.screens.tomb.screen import TombScreen

        return TombScreen(app, seat, exits)

    def replay(self, app: PlayerApp, session: Any) -> Screen:
        from tombrobber.play.sessions.tomb_recording import TombRecording
        from tombrobber.screens.tomb.replay import TombReplay

        return TombReplay(app, TombRecording(session))

    def lesson_titles(self) -> list[str]:
        from tombrobber.play.lessons.tomb import LESSONS

        return [lesson.title for lesson in LESSONS]

    def lesson(self, app: PlayerApp, course: "Course") -> Screen:
        from tombrobber.screens.tomb.lesson import TombLesson

        return TombLesson(app, course)

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        from tombrobber.screens.tomb.legend import entries

        return entries(display)


SCREENS: dict[GameName, GameScreens] = {"slider": _Slider(), "tomb": _Tomb()}
