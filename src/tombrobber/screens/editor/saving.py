"""Save a draft, and ask the questions that saving may need."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic

from tombrobber.core.puzzle import PuzzleT
from tombrobber.core.text import harmless
from tombrobber.play.puzzles.appraisal import FindingsT
from tombrobber.play.puzzles.draft import Draft
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.menu import Choice, Options
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.words import drafts as words


class SaveDialog(Generic[PuzzleT, FindingsT]):
    """Saves a draft to its file or to the shelf, and calls `tell` with a sentence on where."""

    def __init__(self, app: App, draft: Draft[PuzzleT, FindingsT], tell: Callable[[str], None]) -> None:
        self._app, self._draft, self._tell = app, draft, tell

    def begin(self) -> None:
        """Save the draft, or raise `Refused` if it cannot be played.

        A draft without a file goes on the shelf. If its file would be overwritten, the author is first asked
        where to save it.
        """
        draft = self._draft
        draft.finished()  # Refuses an unplayable puzzle before any question is asked.
        if draft.file is None:
            self._shelve()
        elif draft.would_overwrite:
            warning = draft.overwrite_warning
            replace = f"Replace {harmless(draft.file.name, 40)}", partial(self._replace, draft.file, warning)
            shelve = f"Put it on your shelf, as a new {draft.puzzle.noun}", self._shelve
            options: Options = [shelve, replace] if warning else [replace, shelve]
            self._app.open(Choice(self._app, "Save it where?", options, text=warning))
        else:
            self._write(draft.file)

    def _replace(self, file: Path, warning: str) -> None:
        """Write the file, or ask again if it has changed since the question showed this warning."""
        if self._draft.overwrite_warning == warning:
            self._write(file)
        else:
            self.begin()

    def _write(self, file: Path) -> None:
        self._draft.save_to(file)
        self._tell(words.saved(file))

    def _shelve(self) -> None:
        if self._draft.puzzle.title:
            self._tell(words.saved(*self._draft.shelve()))
        else:
            self._app.open(RetryingPrompt(self._app, "Give it a title:", self._shelve_as))

    def _shelve_as(self, title: str) -> None:
        self._draft.set_text("title", title.strip() or "Untitled")
        self._shelve()
