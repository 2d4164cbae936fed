"""This module finds the draft that the editor should open, whichever kind of puzzle it is."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tombrobber.ai.search import Search
from tombrobber.core.errors import BadFile
from tombrobber.core.text import quoted
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.game import begin
from tombrobber.play.slider.setup import SliderSetup

if TYPE_CHECKING:
    from tombrobber.play.heist.draft import HeistDraft


def draft_of(start: str | Path | HeistSetup | None, author: str) -> "BoardDraft | HeistDraft":
    """Return the draft to edit.

    Text names a puzzle or a new file, and a `Path` is that of a kept draft. None stands for the latest draft,
    or a blank board if there is none. A `HeistSetup` stands for the latest draft of a heist, or a blank
    heist.
    """
    if isinstance(start, str) and not _names_a_heist(start):
        return BoardDraft.opened(start, author)

    from tombrobber.play.heist.draft import (
        HeistDraft,  # This loads the tomb's engine, which a board can spare.
    )

    if isinstance(start, str):
        return HeistDraft.opened(start, author)
    heists, boards = HeistDraft.kept(), BoardDraft.kept()
    if isinstance(start, HeistSetup):
        return HeistDraft.resumed(heists[0]) if heists else HeistDraft(HeistDraft.blank(author))
    if isinstance(start, Path):
        heists = [kept for kept in heists if kept.path == start]
        boards = [kept for kept in boards if kept.path == start]
        if not (heists or boards):
            raise BadFile(f"there is no draft {quoted(start.stem)}; it may have been saved or deleted since")
    if heists and not (boards and boards[0].when > heists[0].when):
        return HeistDraft.resumed(heists[0])
    return BoardDraft.resumed(boards[0]) if boards else BoardDraft(BoardDraft.blank(author))


def generated_draft(setup: SliderSetup) -> Search[BoardDraft]:
    """Return a search that generates the setup's board, and gives a new draft of it."""
    return BoardDraft((yield from begin(setup)).board)


def _names_a_heist(source: str) -> bool:
    """Return whether a name, a path or a code is that of a heist, even of one with mistakes."""
    path = Path(files.as_typed(source))
    with suppress(BadFile):
        if os.path.isfile(path) and not library.named("boards", source):
            return library.kind_of(path, files.read_text(path)) == "heists"
    return library.kind_by_name(source) == "heists"
