"""Each game's line modes. Imports wait, so that a game loads only its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from tombrobber.lines.talk import Talk, Write
from tombrobber.play.setup import GameName
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings


class LineModes(ABC):
    @abstractmethod
    def plain(self, seat: Any, settings: Settings, progress: Progress, write: Write) -> Talk: ...

    @abstractmethod
    def report(self, seat: Any) -> dict[str, Any]:
        """The JSON object."""

    @abstractmethod
    def replay(self, session: Any, settings: Settings) -> Iterator[str]:
        """The story of each move."""

    def facts(self, session: Any, settings: Settings) -> list[str]:
        """Those that decided a finished game."""
        return []


class _Slider(LineModes):
    def plain(self, seat: Any, settings: Settings, progress: Progress, write: Write) -> Talk:
        from tombrobber.lines.slider_plain import SliderTalk

        return SliderTalk(seat, settings, progress, write)

    def report(self, seat: Any) -> dict[str, Any]:
        from tombrobber.lines.slider_json import report

        return report(seat)

    def replay(self, session: Any, settings: Settings) -> Iterator[str]:
        from tombrobber.play.sessions.slider_recording import SliderRecording
        from tombrobber.words.slider import story

        return (story(frame.events) for frame in SliderRecording(session).frames[1:])


class _Tomb(LineModes):
    def plain(self, seat: Any, settings: Settings, progress: Progress, write: Write) -> Talk:
        from tombrobber.lines.tomb_plain import TombTalk

        return TombTalk(seat, settings, progress, write)

    def report(self, seat: Any) -> dict[str, Any]:
        from tombrobber.lines.tomb_json import report

        return report(seat)

    def replay(self, session: Any, settings: Settings) -> Iterator[str]:
        from tombrobber.play.sessions.tomb_recording import TombRecording
        from tombrobber.words.tomb.events import story
        from tombrobber.words.tomb.review import discard

        recording = TombRecording(session)
        names = recording.names(settings.names)
        for index in range(1, recording.last + 1):
            frame = recording.frame(index)
            told = story(frame.events, names)
            yield f"{told} ({frame.move}){discard(frame)}" if frame.move else told

    def facts(self, session: Any, settings: Settings) -> list[str]:
        from tombrobber.play.sessions.tomb_recording import TombRecording
        from tombrobber.play.sessions.tomb_review import reviews
        from tombrobber.words.tomb.results import outcome
        from tombrobber.words.tomb.review import facts

        recording = TombRecording(session)
        names = recording.names(settings.names)
        return [
            " ".join([outcome(review.table, names), *(fact.text for fact in facts(review, names))])
            for review in (reviews(recording.frames()) if recording.finished else ())
        ]


LINE_MODES: dict[GameName, LineModes] = {"slider": _Slider(), "tomb": _Tomb()}
