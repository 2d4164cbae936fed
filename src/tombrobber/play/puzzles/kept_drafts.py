"""Each puzzle that is being drawn is kept in a JSON file of its own, until it is saved or discarded."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple
from zlib import crc32

from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import PuzzleT
from tombrobber.play import files
from tombrobber.play.setup import fresh_id

Fields = Mapping[str, object]

VERSION = 2  # Version 2 added `origin_check`, unknown cells, and heists.


class KeptDraft(NamedTuple, Generic[PuzzleT]):
    """A draft as the file at `path` held it in `data`. `when` is the file's last change, in nanoseconds.

    `origin` is the source that the draft began as, if any. If that is a file, `origin_check` is its CRC-32
    as the editor last saw it.
    """

    puzzle: PuzzleT
    origin: str
    origin_check: int | None
    path: Path
    data: bytes
    when: int


def path_of(name: str) -> Path:
    return files.data_folder() / "drafts" / f"{name}.json"


def fresh_path() -> Path:
    return path_of(fresh_id())


def encode(puzzle: Fields, origin: str, origin_check: int | None) -> bytes:
    stored = {"format": VERSION, "origin": origin, "origin_check": origin_check, **puzzle}
    return json.dumps(stored, indent=1).encode() + b"\n"


def checksum_of(file: Path) -> int | None:
    try:
        return crc32(files.read_bytes(file)) if os.path.isfile(file) else None
    except BadFile:
        return None


def kept(read_puzzle: Callable[[Fields], PuzzleT]) -> list[KeptDraft[PuzzleT]]:
    """Return the drafts of one kind of puzzle, the latest first.

    A file is left alone if it is damaged, if it is from a newer release, or if `read_puzzle` raises an error.
    """
    found = []
    with suppress(OSError):
        for path in fresh_path().parent.glob("*.json"):
            with suppress(BadFile, OSError, ValueError, TypeError, LookupError, RecursionError):
                if path.is_file():
                    found.append(_read(path, read_puzzle))
    return sorted(found, key=lambda draft: -draft.when)


def _read(path: Path, read_puzzle: Callable[[Fields], PuzzleT]) -> KeptDraft[PuzzleT]:
    data = files.read_bytes(path)
    stored = json.loads(data)
    version, origin, check = stored["format"], stored["origin"], stored.get("origin_check")
    if version not in (1, VERSION) or b"\0" in os.fsencode(origin) or not isinstance(check, int | None):
        raise BadFile("it is not a draft that this tombrobber can read")
    # Version 1 kept no check. A file that is older than the draft is taken to be unchanged.
    if version == 1 and os.path.isfile(origin) and os.path.getmtime(origin) <= path.stat().st_mtime:
        check = checksum_of(Path(origin))
    return KeptDraft(read_puzzle(stored), origin, check, path, data, path.stat().st_mtime_ns)
