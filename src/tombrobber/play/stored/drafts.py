"""Boards that are being drawn, each in a file of its own until it is saved or discarded."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import TEXTS, Board
from tombrobber.core.slider.board_file import LONGEST_TEXT, MAX_SIDE, SYMBOLS, WAVES
from tombrobber.core.text import harmless
from tombrobber.play import files
from tombrobber.play.setup import fresh_id

VERSION = 1


class Kept(NamedTuple):
    board: Board
    origin: str  # the source that it began as, if any
    path: Path
    data: bytes


def fresh_path() -> Path:
    return files.data_folder() / "drafts" / f"{fresh_id()}.json"


def encode(board: Board, origin: str) -> bytes:
    texts = {name: getattr(board, name) for name in TEXTS}
    stored = {"format": VERSION, "origin": origin, **texts, "wave": board.wave, "rows": board.rows}
    return json.dumps(stored, indent=1).encode() + b"\n"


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
            stored["format"] == VERSION
            and isinstance(origin, str)
            and b"\0" not in os.fsencode(origin)
            and type(wave) is int
            and wave in WAVES
            and len(rows) <= MAX_SIDE
            and all(0 < len(row) == len(rows[0]) <= MAX_SIDE for row in rows)
            and rows[0]
            and set("".join(rows)) <= set(SYMBOLS)
        )
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        sound = False
    if not sound:
        raise BadFile("it is not a draft that this tombrobber can read")
    return Kept(Board(rows, wave, title, author, hint), origin, path, data)
