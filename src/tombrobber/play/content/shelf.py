"""The player's own boards and tile sets: two folders of ordinary files."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from tombrobber.core.errors import Refused
from tombrobber.core.text import is_word
from tombrobber.play import files
from tombrobber.play.content import bundled
from tombrobber.play.content.bundled import SUFFIXES, ContentKind

_LITTER = re.compile(r"[.#].*|.*(~|\.bak|\.swp)|~\$.*|thumbs\.db|desktop\.ini", re.IGNORECASE | re.DOTALL)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt).")


def folder(kind: ContentKind) -> Path:
    return Path(os.path.abspath(files.data_folder() / kind))


def by_name(kind: ContentKind) -> dict[str, Path]:
    """A file's name loses its suffix, unless that would leave the name of another."""
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted(folder(kind).iterdir(), key=lambda path: (path.stem.lower(), path.name)):
            if os.path.isfile(path) and not _LITTER.fullmatch(path.name):
                names = chain((path.stem, path.name), (f"{path.name}-{number}" for number in count(2)))
                free = (name for name in map(str.lower, names) if name not in found)
                found[next(name for name in free if name not in bundled.by_name(kind))] = path
    return found


def put(kind: ContentKind, title: str, data: bytes) -> tuple[Path, bool]:
    """Never in place of another file. Gives where it is, and whether it is new there."""
    try:
        with files.locked(folder(kind)):
            there = by_name(kind)
            if same := next((path for path in there.values() if files.holds(path, data)), None):
                return same, False
            path = _free_place(kind, _name_for(title), {*there, *bundled.by_name(kind)})
            files.replace_file(path, data)
            return path, True
    except OSError as error:
        raise Refused(f"Cannot write to {files.shown(folder(kind))}: {files.cause(error)}.") from None


def _name_for(title: str) -> str:
    """A title may be a stranger's, so only its letters and digits count."""
    spaced = "".join(
        char if is_word(char) and char != "-" else " " for char in title.lower().replace("'", "")
    )
    name = "-".join(spaced.split())[:40].strip("-") or "untitled"
    return f"{name}-1" if _WINDOWS_DEVICE.fullmatch(name) else name


def _free_place(kind: ContentKind, stem: str, taken: set[str]) -> Path:
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder(kind) / (name + SUFFIXES[kind]) for name in names if name not in taken)
    return next(path for path in paths if not os.path.lexists(path))
