"""This module loads boards, heists and tile sets by their source: a name, a path or a share code."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from tombrobber.core.codes import HEIST_START, code_in
from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import PuzzleT
from tombrobber.core.text import folded, harmless, suggest
from tombrobber.play.content import bundled, shelf
from tombrobber.play.content.bundled import PUZZLE_KINDS, ContentKind, PuzzleKind
from tombrobber.play.files import as_typed, errors_about, read_text

if TYPE_CHECKING:
    from tombrobber.core.heist.heist import Heist
    from tombrobber.core.slider.board import Board
    from tombrobber.core.tomb.tileset import TileSet

T = TypeVar("T")

DEFAULT_TILESET = "first-dig"
_TILESETS_BY_DANGER = (
    DEFAULT_TILESET,
    "clockwork-vault",
    "strongroom",
    "serpent-temple",
    "starter",
    "shifting-sands",
    "pharaohs-hoard",
    "restless-crypt",
    "powder-mine",
)
_DESCRIBED: dict[ContentKind, str] = {
    "boards": "a board",
    "heists": "a heist",
    "tilesets": "a tile set for Tomb Robber",
}


def tileset_names() -> list[str]:
    """Return the bundled tile sets' names, with the least dangerous first."""
    return list(_TILESETS_BY_DANGER)


def named(kind: ContentKind, source: str) -> Path | None:
    """Return the path of the bundled or shelved file that has this name, or None if there is none.

    A bundled name wins over a file that is called the same, and such a file wins over a name on the shelf, in
    which case the result is None.
    """
    known = bundled.by_name(kind)
    if source in known or os.path.isfile(source):
        return known.get(source)
    return known.get(source.lower()) or shelf.by_name(kind).get(folded(source))


def code_of(source: str) -> str | None:
    """Return the share code in what a player typed or pasted.

    Return None if there is none, or if the text names a file or a puzzle. The code may be broken over lines,
    or stand inside a message. It may also be damaged.
    """
    code = code_in(source)
    if code is None or os.path.exists(as_typed(source)) or any(named(kind, source) for kind in PUZZLE_KINDS):
        return None
    return code


def _find(kind: ContentKind, source: str) -> Path:
    """Return the path that a name or a path stands for. Raise `BadFile` for a name that nothing has."""
    if path := named(kind, source):
        return path
    if re.fullmatch(r"[\w' -]+", folded(source)) and not os.path.exists(as_typed(source)):
        for other in PUZZLE_KINDS:
            if kind in PUZZLE_KINDS and named(other, source):
                raise BadFile(f"that is the name of {_DESCRIBED[other]}, not {_DESCRIBED[kind]}")
        advice = suggest(source, [*shelf.by_name(kind), *bundled.by_name(kind)])
        raise BadFile(f"there is no such file, and none of the {kind} has that name; {advice}")
    return Path(as_typed(source))


def _canonical_source(kind: ContentKind, source: str) -> str:
    """Return the spelling of a source that holds in any folder: a bundled name, or an absolute path."""
    path = Path(os.path.abspath(_find(kind, source)))
    return path.stem if path in bundled.by_name(kind).values() else str(path)


def puzzle_source(kind: PuzzleKind, source: str) -> str:
    """Return a puzzle's source as it is stored: a share code, a bundled name or an absolute path."""
    return code_of(source) or _canonical_source(kind, source)


def tileset_source(source: str) -> str:
    """Return a tile set's source as it is stored: a bundled name or an absolute path."""
    return _canonical_source("tilesets", source)


def is_path(source: str) -> bool:
    """Return whether a stored source is a file's path, and not a bundled name or a share code."""
    return source != Path(source).stem


def shelf_name(path: Path) -> str | None:
    """Return the name by which the shelf knows this file.

    Return None if it is not on the shelf, or if a file in the current folder would be taken for that name.
    """
    for kind in bundled.SUFFIXES:
        for name, place in shelf.by_name(kind).items():
            if place == path and named(kind, name) == path:
                return name
    return None


def kind_of(path: Path, text: str) -> ContentKind:
    """Return which kind of file this is, judging by its suffix and its text."""
    if path.suffix.lower() == ".toml" or re.search(r"^[ \t>`]*\[\[", text, re.MULTILINE):
        return "tilesets"
    has_treasure = re.search(r"^[^:\n]*\w ?\+ ?treasure\b", text, re.MULTILINE | re.IGNORECASE)
    return "heists" if path.suffix.lower() == ".heist" or has_treasure else "boards"


def _read_as(kind: PuzzleKind, path: Path, text: str) -> "Board | Heist":
    """Return the puzzle in a file's text, or raise a `BadFile`, which says so if it is of another kind."""
    try:
        if kind == "heists":
            from tombrobber.core.heist.heist_file import read_heist

            return read_heist(text)
        from tombrobber.core.slider.board_file import read_board

        return read_board(text)
    except BadFile:
        # A heist's file with the wrong suffix and no treasure would pass for a board.
        found = kind_of(path, text)
        if found not in (kind, "boards"):
            raise BadFile(f"this looks like {_DESCRIBED[found]}, not {_DESCRIBED[kind]}") from None
        raise


def _decode(code: str) -> "Board | Heist":
    """Return the puzzle that a share code holds, with a title if it had none, or raise `BadFile`."""
    if code.lower().startswith(HEIST_START):
        from tombrobber.core.heist.share_code import read_code as read_heist_code

        return _titled(read_heist_code(code), "A shared heist")
    from tombrobber.core.slider.share_code import read_code

    return _titled(read_code(code), "A shared board")


def _titled(puzzle: "Board | Heist", title: str) -> "Board | Heist":
    """Return the puzzle, with this title if it has none of its own."""
    return puzzle if puzzle.title else replace(puzzle, title=title)


def kind_by_name(source: str) -> PuzzleKind:
    """Return the kind of puzzle that a source names, as far as that can be told without reading a file.

    A board's name, and any file, wins over a heist that is called the same.
    """
    if code := code_of(source):
        return "heists" if code.lower().startswith(HEIST_START) else "boards"
    is_name = not (named("boards", source) or os.path.exists(as_typed(source))) and named("heists", source)
    return "heists" if is_name or as_typed(source).lower().endswith(".heist") else "boards"


def load_puzzle(source: str, kind: PuzzleKind | None = None) -> "Board | Heist":
    """Return the puzzle that a name, path or code gives, with a title if it had none, or raise `BadFile`.

    Given a `kind`, the puzzle must be of it.
    """
    guess = kind_by_name(source)
    if code := code_of(source):
        puzzle = _decode(code)
        if kind not in (None, guess):
            raise BadFile(
                f"this is the code of {_DESCRIBED[guess]}; give it in place of a command to play it"
            )
        return puzzle
    with errors_about(source):
        path = _find(kind or guess, source)
        text = read_text(path)  # It is read only once, since it may be a pipe.
        kind = kind or ("heists" if kind_of(path, text) == "heists" else guess)
        return _titled(_read_as(kind, path, text), title_of(path))


def load_board(source: str) -> "Board":
    """Return the board that a name, path or code gives, or raise `BadFile`."""
    return cast("Board", load_puzzle(source, "boards"))


def load_heist(source: str) -> "Heist":
    """Return the heist that a name, path or code gives, or raise `BadFile`."""
    return cast("Heist", load_puzzle(source, "heists"))


def load_unfinished(
    kind: PuzzleKind, source: str, read_unfinished: Callable[[str], tuple[PuzzleT, list[str]]]
) -> tuple[PuzzleT, list[str]]:
    """Return a puzzle for the editor, playable or not, and the faults of whatever it lacks of its file."""
    try:
        return cast("PuzzleT", load_puzzle(source, kind)), []
    except BadFile:
        with suppress(BadFile):
            path = _find(kind, source)
            if kind_of(path, text := read_text(path)) == kind:
                puzzle, faults = read_unfinished(text)
                return replace(puzzle, title=puzzle.title or title_of(path)), faults
        raise


def load_tileset(source: str) -> "TileSet":
    """Return the tile set that a name or path gives, with a title if it had none, or raise `BadFile`."""
    from tombrobber.core.tomb.tileset_file import read_tileset

    with errors_about(source):
        path = _find("tilesets", source)
        tileset = read_tileset(read_text(path))
    return tileset._replace(title=tileset.title or title_of(path))


def title_of(path: Path) -> str:
    """Return a title made from a file's name, for a file that gives none."""
    return " ".join(harmless(path.stem, 60).split())


def shelved(kind: ContentKind, load: Callable[[str], T]) -> list[tuple[str, Path, T | BadFile]]:
    """Return the name, path and loaded content of each file on the shelf.

    A file that cannot be loaded has its `BadFile` in place of its content, so that it hides no other.
    """
    found: list[tuple[str, Path, T | BadFile]] = []
    for name, path in shelf.by_name(kind).items():
        try:
            found.append((name, path, load(str(path))))
        except BadFile as fault:
            found.append((name, path, fault))
    return found
