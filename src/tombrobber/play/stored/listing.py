"""List, find and delete saved games."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.play import files
from tombrobber.play.line_up import AGAINST_PROGRAM
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import Setup
from tombrobber.play.stored import saves

_MOST_BYTES_READ = 1 << 20  # Only this much of a save is read to describe it.


def saves_folder() -> Path:
    return files.data_folder() / "saves"


def pointer_to(path: Path) -> Path:
    """Return the file in the saves folder that holds the path of a save kept elsewhere, to list it too."""
    return saves_folder() / f"{zlib.crc32(os.fsencode(os.path.abspath(path))):08x}.path"


class SaveSummary(NamedTuple):
    """A save as its heading describes it. One that cannot be read has only a path and a time.

    `when` is the file's last change, in seconds since the epoch. `begun` is false if the game was merely
    opened.
    """

    path: Path
    when: float
    setup: Setup | None = None
    title: str = ""
    status: str = "unreadable"
    turn: int = 0
    begun: bool = False
    by_program: bool = False
    id: str = ""

    @property
    def needs_program(self) -> bool:
        return self.by_program or (self.setup is not None and self.setup.line_up == AGAINST_PROGRAM)


def saved_games(unfinished_only: bool = False) -> Iterator[SaveSummary]:
    """Yield the saves, the latest first. Unreadable ones are always included, as they may be unfinished."""
    dated = []
    with suppress(OSError):
        for entry in [*saves_folder().glob("*.save"), *saves_folder().glob("*.path")]:
            with suppress(OSError, ValueError):
                path = Path(os.fsdecode(entry.read_bytes())) if entry.suffix == ".path" else entry
                dated.append((path.stat().st_mtime_ns, str(path)))
    for when, name in sorted(dated, reverse=True):
        try:
            with open(name, "rb") as file:
                data = file.read(_MOST_BYTES_READ)
            if not (unfinished_only and saves.looks_finished(data)):
                yield _described(Path(name), when / 1e9, saves.decode_save(data))
        except (OSError, BadFile):
            yield SaveSummary(Path(name), when / 1e9)


def _described(path: Path, when: float, text: str) -> SaveSummary:
    head = saves.read_heading(text)
    begun = any(head.put_aside) or head.turn > 1 or saves.count_moves(text) > head.setup.opening_moves
    return SaveSummary(
        path, when, head.setup, head.title, head.status, head.turn, begun, head.by_program, head.id
    )


def latest_unfinished(for_program: bool = False) -> SaveSummary | None:
    """Return the latest unfinished game, or None if there is none.

    Unless it is wanted `for_program`, a game that a person has begun is preferred to any that was merely
    opened or that a program plays.
    """
    playing = []
    for saved in saved_games(unfinished_only=True):
        if saved.status == "playing":
            if for_program or (saved.begun and not saved.needs_program):
                return saved
            playing.append(saved)
    return max(playing, key=lambda saved: (saved.begun, saved.when), default=None)


def game_in_progress(new: SomeSession) -> SaveSummary | None:
    """Return an unfinished save that a person has begun with the content and choices of `new`, or None."""
    title, choices = saves.title_of(new), new.setup.saved()._replace(sources=(), daily=False)
    for saved in saved_games(unfinished_only=True):
        if not saved.setup or saved.by_program or not (saved.begun and saved.status == "playing"):
            continue
        if saved.setup.saved()._replace(sources=(), daily=False) == choices:
            with suppress(BadFile):
                if saved.title == title and saves.load(saved.path)[0].identity() == new.identity():
                    return saved
    return None


def delete(saved: SaveSummary) -> None:
    saved.path.unlink(missing_ok=True)
    pointer_to(saved.path).unlink(missing_ok=True)
