"""`--plain`: sentences out and typed moves in, for screen readers, dumb terminals and pipes."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from tombrobber.core.errors import Refused
from tombrobber.lines.conversation import Conversation, JsonObject, Write
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import News
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words.rules import paragraphs

SeatT = TypeVar("SeatT", bound=SomeSeat)
EventT = TypeVar("EventT")
RecordingT = TypeVar("RecordingT")

_HISTORY = 10


class LineModes(NamedTuple, Generic[SeatT, RecordingT]):
    """These are one kind of game's plain mode, its JSON object, and the lines that tell a replay of it."""

    plain: Callable[[SeatT, Settings, Progress, Write], Conversation]
    report: Callable[[SeatT], JsonObject]
    replay: Callable[[RecordingT, Settings], Iterable[str]]


class Command(NamedTuple):
    act: Callable[[str], None]  # is given the rest of the line
    purpose: str


class PlainConversation(Conversation, Generic[SeatT, EventT]):
    spelling: str

    def __init__(self, seat: SeatT, settings: Settings, progress: Progress, write: Write) -> None:
        super().__init__(write)
        self.seat, self.settings, self.progress = seat, settings, progress

    @property
    def names(self) -> tuple[str, str]:
        return self.seat.names(self.settings.names)

    @abstractmethod
    def greet(self) -> None: ...

    @abstractmethod
    def prompt(self) -> None:
        """Say where things stand."""

    @abstractmethod
    def story(self, events: Sequence[EventT]) -> str: ...

    @abstractmethod
    def own_commands(self) -> dict[str, Command]: ...

    def commands(self) -> dict[str, Command]:
        return self.own_commands() | {
            "undo": Command(lambda _: self.seat.undo(), "take a move back"),
            "history": Command(self._history, "the last ten moves"),
            "rules": Command(self._rules, "the whole rules"),
            "help": Command(self._help, "this list"),
        }

    def begin(self) -> None:
        self.seat.news()  # the greeting tells how things stand
        self.greet()
        self.say("Type a move, or help.")
        self._tell_news()
        self.prompt()

    def hear(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        try:
            if word in ("quit", "q"):
                self.over = True
            elif command := self.commands().get("help" if word == "?" else word):
                command.act(rest.strip())
            elif line:
                self.seat.play(line)
        except Refused as refusal:
            self.say(str(refusal))
        self.catch_up()

    def catch_up(self) -> None:
        if self._tell_news():
            self.prompt()

    def _tell_news(self) -> bool:
        told = False
        while (news := self.seat.news()) or self.advance():
            for piece in news:
                self.tell(cast("News[EventT]", piece))
            told = True
        return told

    def advance(self) -> bool:
        """Let the game go on as far as the next move that no person makes. Return whether it did."""
        return self.seat.advance()

    def tell(self, news: News[EventT]) -> None:
        if (
            self.seat.place.rival == "other screen"
            and news.player == self.seat.place.other_player
            and news.kind != "move"
        ):
            what = "took a move back" if news.kind == "undo" else "went back"
            self.say(f"{self.names[self.seat.place.other_player - 1]} {what}.")
        elif news.kind == "undo":
            self.say("Undone.")
        elif news.events:
            self.say(self.story(news.events))

    def offer_again(self) -> None:
        if not self.seat.place.is_outsider and (command := commands.again(self.seat.setup)):
            self.say(f"To play it again: {command}")

    def _history(self, _: str) -> None:
        moves = [cast("Sequence[EventT]", news.events) for news in self.seat.log if news.events]
        self.say(*[self.story(events) for events in moves[-_HISTORY:]] or ["Nothing yet."])

    def _rules(self, _: str) -> None:
        self.say(*(text for _, text in paragraphs(self.seat.setup.game)))

    def _help(self, _: str) -> None:
        self.say(self.spelling)
        self.say(*(f"{name}: {command.purpose}." for name, command in self.commands().items()))
        self.say("quit: save and leave.")
