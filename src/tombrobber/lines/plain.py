"""What all games share of `--plain`, for screen readers, dumb terminals and pipes."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from tombrobber.core.errors import Refused
from tombrobber.lines.conversation import Conversation, JsonObject, Write
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import News
from tombrobber.play.sessions.sitting import LONGEST_REMARK
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words.rules import paragraphs
from tombrobber.words.sitting import rematch_request, spoken

SeatT = TypeVar("SeatT", bound=SomeSeat)
EventT = TypeVar("EventT")
RecordingT = TypeVar("RecordingT")

_HISTORY_MOVES = 10


class LineModes(NamedTuple, Generic[SeatT, RecordingT]):
    """One kind of game's plain mode, its JSON object, and the lines that tell a replay of it."""

    plain: Callable[[SeatT, Settings, Progress, Write], Conversation]
    report: Callable[[SeatT], JsonObject]
    replay: Callable[[RecordingT, Settings], Iterable[str]]


class Command(NamedTuple):
    """What a typed word does. `act` gets the rest of the line; `purpose` is its help."""

    act: Callable[[str], None]
    purpose: str


class PlainConversation(Conversation, Generic[SeatT, EventT]):
    """Takes typed moves and commands, and answers in sentences.

    Each game has a subclass, whose `move_syntax` tells in the help how a move is typed.
    """

    move_syntax: str

    def __init__(self, seat: SeatT, settings: Settings, progress: Progress, write: Write) -> None:
        super().__init__(write)
        self.seat, self.settings, self.progress = seat, settings, progress
        self._told_of_rematch = False

    @property
    def names(self) -> tuple[str, str]:
        return self.seat.names(self.settings.names)

    @abstractmethod
    def greet(self) -> None:
        """Introduce the game, at the start of the conversation."""

    @abstractmethod
    def prompt(self) -> None:
        """Say how the game stands: who must move, or how it ended."""

    @abstractmethod
    def story(self, events: Sequence[EventT]) -> str:
        """Return the events of one move as sentences."""

    @abstractmethod
    def own_commands(self) -> dict[str, Command]:
        """Return the commands that only this game has, keyed by the word that is typed."""

    def commands(self) -> dict[str, Command]:
        return (
            self.own_commands()
            | self._talk_commands()
            | {
                "undo": Command(lambda _: self.seat.undo(), "take a move back"),
                "history": Command(self._history, "the last ten moves"),
                "rules": Command(self._rules, "the whole rules"),
                "help": Command(self._help, "this list"),
            }
        )

    def _talk_commands(self) -> dict[str, Command]:
        """Return the commands for talking to the other screen, if there is one."""
        talk = self.seat.talk
        if talk is None:
            return {}

        def say(text: str) -> None:
            talk.say(text)
            if len(" ".join(text.split())) > LONGEST_REMARK:
                self.say(f"That was cut to {LONGEST_REMARK} characters: {talk.transcript[-1].text}")

        def switch_mute(_: str) -> None:
            talk.switch_mute()
            self.say("You will not hear remarks." if talk.is_muted else "You will hear remarks again.")

        def ask_for_rematch(_: str) -> None:
            talk.ask_for_rematch()
            self.say("You have asked for a rematch.")

        def begin_rematch(_: str) -> None:
            """End this conversation, so that the host's next game can begin."""
            talk.check_rematch()
            self.over = self.ends_in_rematch = True

        found = {
            "say": Command(say, "a word to the other player, as in say well played"),
            "mute": Command(switch_mute, "switch whether you hear what the other player says"),
        }
        if self.seat.place.is_outsider:
            found["rematch"] = Command(ask_for_rematch, "after the game, ask the host for another")
        else:
            found["rematch"] = Command(begin_rematch, "after the game, begin another")
        return found

    def begin(self) -> None:
        self.seat.news()  # The news is dropped, because the greeting tells how things stand.
        self.greet()
        self.say("Type a move, or help.")
        self._tell_news()
        self.prompt()

    def handle_line(self, line: str) -> None:
        """Run the line as a command, or else play it as a move, and say what came of it."""
        word, _, rest = line.partition(" ")
        word = word.lower()
        try:
            if word in ("quit", "q"):
                self.over = True
            elif command := self.commands().get("help" if word == "?" else word):
                command.act(rest.strip() if word == "say" else rest.strip().lower())
            elif line:
                self.seat.play(line)
        except Refused as refusal:
            self.say(str(refusal))
        self.catch_up()

    def catch_up(self) -> None:
        if self._tell_news():
            self.prompt()
        if self.seat.talk:
            self.say(*(spoken(remark, self.names) for remark in self.seat.talk.heard()))
        wants_rematch = self.seat.others_presence.wants_rematch
        if wants_rematch and not self._told_of_rematch:
            request = rematch_request(self.names[self.seat.place.other_player - 1])
            self.say(f"{request} Type rematch to begin it.")
        self._told_of_rematch = wants_rematch

    def _tell_news(self) -> bool:
        """Tell all the news, letting automatic players move meanwhile. Return whether anything happened."""
        told = False
        while (news := self.seat.news()) or self.advance():
            for piece in news:
                self.tell(cast("News[EventT]", piece))
            told = True
        return told

    def advance(self) -> bool:
        """Let an automatic player move, or the match's next game begin. Return whether the game went on."""
        return self.seat.advance()

    def tell(self, news: News[EventT]) -> None:
        place = self.seat.place
        if place.rival == "other screen" and news.player == place.other_player and news.kind != "move":
            what = "took a move back" if news.kind == "undo" else "went back"
            self.say(f"{self.names[place.other_player - 1]} {what}.")
        elif news.kind == "undo":
            self.say("Undone.")
        elif news.events:
            self.say(self.story(news.events))

    def offer_again(self) -> None:
        if not self.seat.place.is_outsider and (command := commands.again(self.seat.setup)):
            self.say(f"To play it again: {command}")

    def _history(self, _: str) -> None:
        moves = [cast("Sequence[EventT]", news.events) for news in self.seat.log if news.events]
        self.say(*[self.story(events) for events in moves[-_HISTORY_MOVES:]] or ["Nothing yet."])

    def _rules(self, _: str) -> None:
        self.say(*(text for _, text in paragraphs(self.seat.setup.game)))

    def _help(self, _: str) -> None:
        self.say(self.move_syntax)
        self.say(*(f"{name}: {command.purpose}." for name, command in self.commands().items()))
        self.say("quit: save and leave.")
