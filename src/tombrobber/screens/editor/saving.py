"""The questions that saving a draft may ask."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tombrobber.core.text import harmless
from tombrobber.play.slider import drawing
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.menu import Choice
from tombrobber.toolkit.interface.prompt import PatientPrompt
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
            name = harmless(draft.file.name, 40)
            replace = f"Replace {name}", partial(self._write, draft.file)
            shelve = "Put it on your shelf, as a new board", self._shelve
            if draft.file_has_changed:
                warning = f"{name} has changed since you opened it. Replacing it would lose those changes."
                self._app.open(Choice(self._app, "Save it where?", [shelve, replace], text=warning))
            else:
                self._app.open(Choice(self._app, "Save it where?", [replace, shelve]))
        else:
            self._write(draft.file)

    def _write(self, file: Path) -> None:
        self._draft.save_to(file)
        self._tell(words.saved(file))

    def _shelve(self) -> None:
        if self._draft.puzzle.title:
            self._tell(words.saved(*self._draft.shelve()))
        else:
            self._app.open(PatientPrompt(self._app, "Give it a title:", self._shelve_as))

    def _shelve_as(self, title: str) -> None:
        self._draft.change(drawing.with_text(self._draft.puzzle, "title", title.strip() or "Untitled"))
        self._shelve()
