"""The player's own boards, heists and tile sets, kept as folders of ordinary files."""

import os
import re
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.text import folded, is_word
from tombrobber.play import files
from tombrobber.play.content import bundled
from tombrobber.play.content.bundled import CONTENT, ContentKind, puzzle_kinds

_JUNK = re.compile(r"[.#].*|.*(~|\.bak|\.swp)|~\$.*|thumbs\.db|desktop\.ini", re.IGNORECASE | re.DOTALL)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt).")


def folder(kind: ContentKind) -> Path:
    return Path(os.path.abspath(files.data_folder() / kind))


def by_name(kind: ContentKind) -> dict[str, Path]:
    """Return the paths of the shelf's files of one kind, by the names that a player can type.

    A name is the file's in lower case, and without its suffix unless that would leave the name of another.
    """
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted(folder(kind).iterdir(), key=lambda path: (path.stem.lower(), path.name)):
            if os.path.isfile(path) and not _JUNK.fullmatch(path.name):
                names = chain((path.stem, path.name), (f"{path.name}-{number}" for number in count(2)))
                free = (name for name in map(folded, names) if name not in found)
                found[next(name for name in free if name not in bundled.by_name(kind))] = path
    return found


class Shelved(NamedTuple):
    """Where a file is on the shelf. `is_new` is false if the same content was there already."""

    name: str
    path: Path
    is_new: bool


class Shelf:
    """Adds files to one folder of the shelf, which it reads only once."""

    def __init__(self, kind: ContentKind) -> None:
        self._kind = kind
        # Commands such as `solve` take a board or a heist by name, so those two share their names.
        self._taken = set(bundled.by_name(kind))
        for other in puzzle_kinds():
            if kind in puzzle_kinds() and other != kind:
                self._taken |= {*bundled.by_name(other), *by_name(other)}
        self._by_content: dict[bytes, Shelved] = {}
        self._by_real_path: dict[str, Shelved] = {}
        for name, path in by_name(kind).items():
            self._taken.add(name)
            self._by_real_path[os.path.realpath(path)] = there = Shelved(name, path, is_new=False)
            with suppress(BadFile):
                self._by_content.setdefault(sha256(files.read_bytes(path)).digest(), there)

    def find(self, path: Path) -> Shelved | None:
        """Return None unless that very file is on the shelf. A copy of it does not count."""
        return self._by_real_path.get(os.path.realpath(path))

    def put(self, title: str, data: bytes) -> Shelved:
        """Store a file under a free name made from `title`, and return its entry.

        If the shelf has the same content already, return that entry instead.
        """
        directory, digest = folder(self._kind), sha256(data).digest()
        if there := self._by_content.get(digest):
            return there
        try:
            with files.locked(directory):
                path = _free_path(self._kind, _file_stem_for(title), self._taken)
                files.replace_file(path, data)
        except OSError as error:
            raise Refused(f"Cannot write to {files.shown(directory)}: {files.cause(error)}.") from None
        self._taken.add(path.stem)
        self._by_content[digest] = Shelved(path.stem, path, is_new=False)
        return Shelved(path.stem, path, is_new=True)


def _file_stem_for(title: str) -> str:
    """A title may be a stranger's, so only its letters and digits count."""
    letters = folded(title).replace("'", "")
    spaced = "".join(char if is_word(char) and char != "-" else " " for char in letters)
    name = "-".join(spaced.split())[:40].strip("-") or "untitled"
    return f"{name}-1" if _WINDOWS_DEVICE.fullmatch(name) else name


def _free_path(kind: ContentKind, stem: str, taken: set[str]) -> Path:
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder(kind) / (name + CONTENT[kind].suffix) for name in names if name not in taken)
    return next(path for path in paths if not os.path.lexists(path))
