"""This module is the board editor in plain sentences."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TEXTS, cell_name
from tombrobber.core.text import quoted, suggest
from tombrobber.lines.plain import Command
from tombrobber.lines.slider.plain import SliderConversation
from tombrobber.lines.stream import input_lines, say
from tombrobber.play import files
from tombrobber.play.slider import drawing
from tombrobber.play.slider.draft import BoardDraft, draft_of, generated_draft
from tombrobber.play.slider.drawing import BRUSHES
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.words.slider import editor as words

_BRUSH_WORDS = {name.replace(" ", "-"): symbol for symbol, name in BRUSHES.items()}


def edit(start: str | Path | SliderSetup | None, settings: Settings) -> None:
    """Run the editor on standard input until the player quits, and then say how to return to his drafts.

    `start` names a board, is a draft's path, or is the setup of a board to generate. With None, the editor
    opens the last draft or a blank board.
    """
    draft = (
        finish(generated_draft(start)) if isinstance(start, SliderSetup) else draft_of(start, settings.author)
    )
    editor = _PlainEditor(draft, settings, input_lines())
    with suppress(KeyboardInterrupt):
        editor.run()
    for parting in filter(None, map(words.parting, editor.drafts)):
        say(parting)


class _TestPlay(SliderConversation):
    """A `_TestPlay` is a game on the draft, played from within the editor."""

    def offer_again(self) -> None:
        """Say how to return to the editor, in place of the command that would play the board again."""
        self.say("Type quit to go back to the editor.")


class _PlainEditor:
    """A `_PlainEditor` applies typed commands to `draft`. `drafts` lists every draft that it has had open."""

    def __init__(self, draft: BoardDraft, settings: Settings, lines: Iterator[str]) -> None:
        self.draft, self._settings, self._lines = draft, settings, lines
        self.drafts = [draft]
        self._last_warning = ""
        self._commands = {
            **{
                name: Command(partial(self._paint, symbol), f"paint cells, as in {name} c3 d4")
                for name, symbol in _BRUSH_WORDS.items()
            },
            "size": Command(self._resize, "the width and the height, as in size 9 7"),
            "wave": Command(self._set_wave, "the turns between waves"),
            **{which: Command(partial(self._set_text, which), "set it") for which in TEXTS},
            "look": Command(self._look, "describe the draft"),
            "undo": Command(lambda _: self.draft.undo(), "take a change back"),
            "redo": Command(lambda _: self.draft.redo(), "make it again"),
            "play": Command(self._play, "test it; no save or record is made"),
            "save": Command(self._save, "to its file, or else on your shelf"),
            "shelve": Command(self._shelve, "put it on your shelf, as a new board"),
            "share": Command(lambda _: say(self.draft.code()), "its code, for a friend"),
            "new": Command(self._start_blank, "begin a blank board; this draft is kept"),
            "help": Command(self._help, "this list"),
        }

    def run(self) -> None:
        """Run each typed command until the player quits, and give the solver's verdict whenever it may
        differ.
        """
        say("The board editor. Type help for its commands.", *filter(None, [words.opening(self.draft)]))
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
        """Run the solver on the draft to its end, and say its verdict and any winning line."""
        finish(self.draft.appraisal.search)
        findings = self.draft.appraisal.findings
        say(words.verdict(self.draft.puzzle, findings))
        if findings.solution and findings.solution.moves:
            say(f"The line: {' '.join(map(str, findings.solution.moves))}.")

    def _look(self, _: str) -> None:
        """Describe the draft and its marked cells, and give the solver's verdict."""
        board = self.draft.puzzle
        say(f"{board.shown_title}: {board.width} by {board.height}, wave every {board.wave}.")
        say(*(f"{which}: {getattr(board, which)}" for which in ("author", "hint") if getattr(board, which)))
        for name, symbol in _BRUSH_WORDS.items():
            if symbol != drawing.OPEN and (cells := board.marked(symbol)):
                say(f"{name}: {', '.join(map(cell_name, cells))}.")
        self._say_verdict()

    def _paint(self, symbol: str, cells: str) -> None:
        """Paint `symbol` on each cell that the text `cells` names, as one change."""
        board = self.draft.puzzle
        for name in cells.replace(",", " ").split() or [""]:
            board = drawing.painted(board, _parse_cell(name), symbol)
        self.draft.change(board)

    def _resize(self, typed: str) -> None:
        """Give the draft the typed width and height, or raise `Refused`."""
        size = re.fullmatch(r"([0-9]{1,3})\D+([0-9]{1,3})", typed)
        if not size:
            raise Refused("Give the width and the height, as in size 9 7.")
        self.draft.change(drawing.resized(self.draft.puzzle, int(size[1]), int(size[2])))

    def _set_wave(self, typed: str) -> None:
        """Set the number of turns between waves to the typed number."""
        self.draft.change(drawing.with_wave(self.draft.puzzle, typed))

    def _set_text(self, which: str, typed: str) -> None:
        """Set the board's text field `which`, such as its title, and say its new value."""
        self.draft.change(drawing.with_text(self.draft.puzzle, which, typed))
        say(f"{which}: {getattr(self.draft.puzzle, which) or 'none'}")

    def _play(self, _: str) -> None:
        """Let the player test the draft until he quits that game. Nothing is saved or recorded."""
        game = _TestPlay(self.draft.test_play(), self._settings, Progress(stored=False), say)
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
        """Put the draft on the player's shelf as a new board, and say its name there."""
        say(words.saved(*self.draft.shelve()))

    def _start_blank(self, _: str) -> None:
        """Keep the present draft, and begin editing a blank board."""
        self.draft = self.draft.blank_successor(self._settings.author)
        self.drafts.append(self.draft)

    def _help(self, _: str) -> None:
        """List the editor's commands."""
        say(*(f"{name}: {command.purpose}." for name, command in self._commands.items()))
        say("quit: leave; the draft is kept.")


def _parse_cell(name: str) -> Cell:
    """Return the cell that has a name such as c3, or raise `Refused`."""
    with suppress(Refused):
        if cell := engine.parse(name.lower()).to:
            return cell
    raise Refused("Name the cells to paint, as in c3 d4.")
