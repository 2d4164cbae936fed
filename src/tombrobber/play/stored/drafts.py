"""Boards that are being drawn, each in a file of its own until it is saved or discarded."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import TEXTS, UNKNOWN, Board
from tombrobber.core.slider.board_file import LONGEST_TEXT, MAX_SIDE, SYMBOLS, WAVES
from tombrobber.core.text import harmless
from tombrobber.play import files
from tombrobber.play.setup import fresh_id

VERSION = 2  # Version 2 added `origin_check`, and unknown cells.


class Kept(NamedTuple):
    board: Board
    origin: str  # the source that it began as, if any
    origin_check: int | None  # This is the CRC-32 of that file as the editor last saw it, if it was there.
    path: Path
    data: bytes


def path_of(name: str) -> Path:
    return files.data_folder() / "drafts" / f"{name}.json"


def fresh_path() -> Path:
    return path_of(fresh_id())


def encode(board: Board, origin: str, origin_check: int | None) -> bytes:
    texts = {name: getattr(board, name) for name in TEXTS}
    stored = {"format": VERSION, "origin": origin, "origin_check": origin_check, **texts}
    stored |= {"wave": board.wave, "rows": board.rows}
    return json.dumps(stored, indent=1).encode() + b"\n"


def check_of(file: Path) -> int | None:
    """Return the CRC-32 of a file, or None if it cannot be read."""
    try:
        return crc32(files.read_bytes(file)) if os.path.isfile(file) else None
    except BadFile:
        return None


def kept() -> list[Kept]:
    """The latest first. One that is damaged, or from a newer release, is left alone."""
    found = []
    with suppress(OSError):
        for path in fresh_path().parent.glob("*.json"):
            with suppress(BadFile, OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime_ns, _read(path)))
    return [draft for _, draft in sorted(found, key=lambda pair: -pair[0])]


def _read(path: Path) -> Kept:
    data = files.read_bytes(path)
    try:
        stored = json.loads(data)
        rows, wave, origin = tuple(stored["rows"]), stored["wave"], stored["origin"]
        title, author, hint = (harmless(stored[name], LONGEST_TEXT) for name in TEXTS)
        sound = (
            stored["format"] in (1, VERSION)
            and isinstance(stored.get("origin_check"), int | None)
            and isinstance(origin, str)
            and b"\0" not in os.fsencode(origin)
            and type(wave) is int
            and wave in WAVES
            and len(rows) <= MAX_SIDE
            and all(0 < len(row) == len(rows[0]) <= MAX_SIDE for row in rows)
            and rows[0]
            and set("".join(rows)) <= set(SYMBOLS + UNKNOWN)
        )
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        sound = False
    if not sound:
        raise BadFile("it is not a draft that this tombrobber can read")
    check = stored.get("origin_check")
    # Version 1 kept no check. A file that is older than the draft is taken to be unchanged.
    if stored["format"] == 1 and os.path.isfile(origin) and os.path.getmtime(origin) <= path.stat().st_mtime:
        check = check_of(Path(origin))
    return Kept(Board(rows, wave, title, author, hint), origin, check, path, data)
