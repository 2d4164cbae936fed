"""This module loads boards and tile sets by their source, which is a name, a path or a share code."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tombrobber.core.codes import code_in
from tombrobber.core.errors import BadFile
from tombrobber.core.text import folded, harmless, suggest
from tombrobber.play.content import bundled, shelf
from tombrobber.play.content.bundled import ContentKind
from tombrobber.play.files import as_typed, errors_about, read_text

if TYPE_CHECKING:
    from tombrobber.core.slider.board import Board
    from tombrobber.core.tomb.tileset import TileSet

T = TypeVar("T")

_HOUSE_TILESETS = "restless-crypt", "shifting-sands"  # These have more rules, so they come last.
DEFAULT_TILESET = "first-dig"


def tileset_names() -> list[str]:
    """Return the bundled tile sets' names, with the default first and those with house rules last."""
    names = bundled.by_name("tilesets")
    return sorted(names, key=lambda name: (name != DEFAULT_TILESET, name in _HOUSE_TILESETS))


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

    Return None if there is none, or if the text names a file or a board. The code may be broken over lines,
    or stand inside a message. It may also be damaged.
    """
    code = code_in(source)
    return code if code and not os.path.exists(as_typed(source)) and not named("boards", source) else None


def _find(kind: ContentKind, source: str) -> Path:
    """Return the path that a name or a path stands for. Raise `BadFile` for a name that nothing has."""
    if path := named(kind, source):
        return path
    if re.fullmatch(r"[\w' -]+", folded(source)) and not os.path.exists(as_typed(source)):
        advice = suggest(source, [*shelf.by_name(kind), *bundled.by_name(kind)])
        raise BadFile(f"there is no such file, and none of the {kind} has that name; {advice}")
    return Path(as_typed(source))


def _canonical_source(kind: ContentKind, source: str) -> str:
    """Return the spelling of a source that holds in any folder: a bundled name, or an absolute path."""
    path = Path(os.path.abspath(_find(kind, source)))
    return path.stem if path in bundled.by_name(kind).values() else str(path)


def board_source(source: str) -> str:
    """Return a board's source as it is stored: a share code, a bundled name or an absolute path."""
    return code_of(source) or _canonical_source("boards", source)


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
    """Return whether a file is one of the "boards" or the "tilesets", judging by its suffix and its text."""
    is_toml = path.suffix.lower() == ".toml" or re.search(r"^[ \t>`]*\[\[", text, re.MULTILINE)
    return "tilesets" if is_toml else "boards"


def _board_in(path: Path) -> "Board":
    """Return the board in a file, or raise a `BadFile`, which says so if the file looks like a tile set."""
    from tombrobber.core.slider.board_file import read_board

    text = read_text(path)
    try:
        return read_board(text)
    except BadFile:
        if kind_of(path, text) == "tilesets":
            raise BadFile("this looks like a tile set for Tomb Robber, not a board") from None
        raise


def load_board(source: str) -> "Board":
    """Return the board that a name, path or code gives, with a title if it had none, or raise `BadFile`."""
    if code := code_of(source):
        from tombrobber.core.slider.share_code import read_code

        board, title = read_code(code), "A shared board"
    else:
        with errors_about(source):
            path = _find("boards", source)
            board, title = _board_in(path), title_of(path)
    return board if board.title else replace(board, title=title)


def load_unfinished(source: str) -> tuple["Board", list[str]]:
    """Return a board for the editor, playable or not, and the faults of the lines that it lacks."""
    from tombrobber.core.slider.board_file import read_unfinished

    try:
        return load_board(source), []
    except BadFile:
        with suppress(BadFile):
            path = _find("boards", source)
            if kind_of(path, text := read_text(path)) == "boards":
                board, faults = read_unfinished(text)
                return replace(board, title=board.title or title_of(path)), faults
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
