"""`--plain`: sentences out and typed moves in, for screen readers, dumb terminals and pipes."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from tombrobber.core.errors import Refused
from tombrobber.lines.stream import heard, say
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words.rules import paragraphs

Command = tuple[Callable[[str], None], str]


class Talk(ABC):
    """A conversation about one game. Each command is given the rest of its line."""

    spelling: str

    def __init__(self, keeper: Keeper, settings: Settings) -> None:
        self.keeper, self.settings = keeper, settings

    @abstractmethod
    def greet(self) -> None: ...

    @abstractmethod
    def move(self, text: str) -> None: ...

    @abstractmethod
    def prompt(self) -> None:
        """Say where things stand, after any change."""

    @abstractmethod
    def history(self) -> list[str]: ...

    @abstractmethod
    def own_commands(self) -> dict[str, Command]: ...

    def commands(self) -> dict[str, Command]:
        game = self.keeper.session.setup.game
        return self.own_commands() | {
            "undo": (self._undo, "take a move back"),
            "history": (lambda _: say(*self.history()[-10:] or ["Nothing yet."]), "the last ten moves"),
            "rules": (lambda _: say(*(text for _, text in paragraphs(game))), "the whole rules"),
            "help": (self._help, "this list"),
        }

    def _undo(self, _: str) -> None:
        self.keeper.session.undo()
        say("Undone.")
        self.prompt()

    def _help(self, _: str) -> None:
        say(self.spelling, *(f"{name}: {purpose}." for name, (_, purpose) in self.commands().items()))
        say("quit: save and leave.")

    def run(self) -> None:
        self.greet()
        say("Type a move, or help.")
        self.prompt()
        say(*self.keeper.notices())
        for line in filter(None, heard()):
            word, _, rest = line.lower().partition(" ")
            if word in ("quit", "q"):
                break
            try:
                if command := self.commands().get("help" if word == "?" else word):
                    command[0](rest.strip())
                else:
                    self.move(line)
                    self.prompt()
            except Refused as refusal:
                say(str(refusal))
            say(*self.keeper.notices())
        if self.keeper.saved and self.keeper.session.status == "playing":
            say(f"Saved. To go on: {commands.resume(self.keeper.path)}")
