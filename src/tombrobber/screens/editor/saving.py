"""The questions that saving a draft may ask."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tombrobber.core.text import harmless
from tombrobber.play.slider import drawing
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.menu import Choice, Options
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.words.slider import editor as words


class Saving:
    def __init__(self, app: App, draft: BoardDraft, tell: Callable[[str], None]) -> None:
        self._app, self._draft, self._tell = app, draft, tell

    def begin(self) -> None:
        draft = self._draft
        draft.finished()  # for its refusal, before any question
        if draft.file is None:
            self._shelve()
        elif draft.would_overwrite:
            warning = draft.overwrite_warning
            replace = f"Replace {harmless(draft.file.name, 40)}", partial(self._replace, draft.file, warning)
            shelve = "Put it on your shelf, as a new board", self._shelve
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
        self._draft.change(drawing.with_text(self._draft.puzzle, "title", title.strip() or "Untitled"))
        self._shelve()
