"""What the plain editors of boards and of heists share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pkgutil import resolve_name
from typing import Generic

from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import TEXTS, PuzzleT
from tombrobber.core.text import quoted, suggest
from tombrobber.lines.games import EDITORS, line_modes_of
from tombrobber.lines.plain import Command
from tombrobber.lines.stream import input_lines, say
from tombrobber.play import files
from tombrobber.play.content.bundled import CONTENT
from tombrobber.play.editing import draft_of
from tombrobber.play.games import EditorStart, puzzle_kind
from tombrobber.play.puzzles.appraisal import FindingsT
from tombrobber.play.puzzles.draft import Draft
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.words import drafts as words


class PlainEditor(ABC, Generic[PuzzleT, FindingsT]):
    """Applies typed commands to `draft`. `drafts` lists every draft that it has had open."""

    def __init__(self, draft: Draft[PuzzleT, FindingsT], settings: Settings, lines: Iterator[str]) -> None:
        self.draft, self._settings, self._lines = draft, settings, lines
        self.drafts = [draft]
        self._last_warning = ""
        self._commands = {
            **self.drawing_commands(),
            **{which: Command(partial(self._set_text, which), "set it") for which in TEXTS},
            "look": Command(self._look, "describe the draft"),
            "undo": Command(lambda _: self.draft.undo(), "take a change back"),
            "redo": Command(lambda _: self.draft.redo(), "make it again"),
            "play": Command(self._play, "test it; no save or record is made"),
            "save": Command(self._save, "to its file, or else on your shelf"),
            "shelve": Command(self._shelve, f"put it on your shelf, as a new {draft.puzzle.noun}"),
            "share": Command(lambda _: say(self.draft.code()), "its code, for a friend"),
            "new": Command(self._start_blank, f"begin a blank {draft.puzzle.noun}; this draft is kept"),
            "help": Command(self._help, "this list"),
        }

    @abstractmethod
    def drawing_commands(self) -> dict[str, Command]:
        """Return the commands that change the puzzle's layout, keyed by the word that is typed."""

    @abstractmethod
    def summary(self) -> str:
        """Return the words that follow the puzzle's size, such as how many runs it has."""

    @abstractmethod
    def grid_lines(self) -> list[str]:
        """Return lines that tell what is in the grid."""

    @abstractmethod
    def verdict_lines(self) -> list[str]:
        """Return lines that tell the solver's findings, with any winning line."""

    def run(self) -> None:
        """Run each typed command until the player quits, and give the verdict whenever it may differ."""
        opening = f"The {self.draft.puzzle.noun} editor. Type help for its commands."
        say(opening, *filter(None, [words.opening(self.draft)]))
        self._look("")
        for line in filter(None, self._lines):
            word, _, rest = line.partition(" ")
            word, appraisal = word.lower(), self.draft.appraisal
            if word in ("quit", "q"):
                break
            try:
                if word not in self._commands:
                    raise Refused(f"There is no command {quoted(word)}; {suggest(word, self._commands)}")
                self._commands[word].act(rest.strip())
            except Refused as refusal:
                say(str(refusal))
            if self.draft.trouble:
                say(f"Cannot keep the draft: {self.draft.trouble}.")
            if self.draft.appraisal is not appraisal:
                self._say_verdict()

    def _say_verdict(self) -> None:
        finish(self.draft.appraisal.search)
        say(*self.verdict_lines())

    def _look(self, _: str) -> None:
        puzzle = self.draft.puzzle
        say(f"{puzzle.shown_title}: {puzzle.width} by {puzzle.height}, {self.summary()}.")
        say(*(f"{which}: {getattr(puzzle, which)}" for which in ("author", "hint") if getattr(puzzle, which)))
        say(*self.grid_lines())
        self._say_verdict()

    def paint(self, change: Callable[[PuzzleT, Cell], PuzzleT], cells: str) -> None:
        """Apply `change` to each cell that the text `cells` names, so that one undo takes it all back."""
        puzzle = self.draft.puzzle
        for name in cells.replace(",", " ").split() or [""]:
            puzzle = change(puzzle, _parse_cell(name))
        self.draft.change(puzzle)

    def resize(self, resized: Callable[[PuzzleT, int, int], PuzzleT], typed: str) -> None:
        """Give the draft the typed width and height by means of `resized`, or raise `Refused`."""
        size = re.fullmatch(r"([0-9]{1,3})\D+([0-9]{1,3})", typed)
        if not size:
            raise Refused("Give the width and the height, as in size 9 7.")
        self.draft.change(resized(self.draft.puzzle, int(size[1]), int(size[2])))

    def _set_text(self, which: str, typed: str) -> None:
        self.draft.set_text(which, typed)
        say(f"{which}: {getattr(self.draft.puzzle, which) or 'none'}")

    def _play(self, _: str) -> None:
        """Let the player test the draft until he quits that game. Nothing is saved or recorded."""
        seat = puzzle_kind(self.draft.kind).practice_seat(self.draft.to_test())
        game = line_modes_of(seat.setup.game).plain(seat, self._settings, Progress(stored=False), say)
        game.begin()
        for line in self._lines:
            game.handle_line(line)
            if game.over:
                break
        say("Back in the editor.")

    def _save(self, how: str) -> None:
        """Save the draft to its file, or to the shelf if it has none.

        If that would overwrite something else, raise `Refused` unless `how` is "over". A warning of what
        would be lost is always given once first.
        """
        file, warning = self.draft.file, self.draft.overwrite_warning
        if file is None:
            self._shelve("")
        elif warning and not (warning == self._last_warning and how.lower() == "over"):
            self._last_warning = warning
            raise Refused(f"{warning} Type shelve to keep both, or save over.")
        elif self.draft.would_overwrite and how.lower() != "over":
            raise Refused(f"That would replace {files.shown(file)}. Type save over, or shelve.")
        else:
            self.draft.save_to(file)
            self._last_warning = ""
            say(words.saved(file))

    def _shelve(self, _: str) -> None:
        say(words.saved(*self.draft.shelve()))

    def _start_blank(self, _: str) -> None:
        self.draft = self.draft.blank_successor(self._settings.author)
        self.drafts.append(self.draft)

    def _help(self, _: str) -> None:
        say(*(f"{name}: {command.purpose}." for name, command in self._commands.items()))
        say("quit: leave; the draft is kept.")


def _parse_cell(name: str) -> Cell:
    """Return the cell that has a name such as c3, or raise `Refused`."""
    if match := re.fullmatch(r"([a-z])([1-9][0-9]?)", name.lower()):
        return ord(match[1]) - ord("a"), int(match[2]) - 1
    raise Refused("Name the cells to paint, as in c3 d4.")


def edit(start: EditorStart, settings: Settings) -> None:
    """Edit the draft that `start` stands for until the player quits, and then say how to return to it."""
    draft = finish(draft_of(start, settings.author))
    editor = resolve_name(EDITORS[CONTENT[draft.kind].game])(draft, settings, input_lines())
    with suppress(KeyboardInterrupt):
        editor.run()
    say(*filter(None, map(words.parting, editor.drafts)))
