"""Load boards, heists and tile sets by their source: a name, a path or a share code."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeVar, cast

from tombrobber.core.codes import code_in
from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import Format, Puzzle
from tombrobber.core.text import folded, harmless, suggest
from tombrobber.play.content import bundled, shelf
from tombrobber.play.content.bundled import BOARDS, CONTENT, HEISTS, ContentKind, puzzle_kinds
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


def tileset_names() -> list[str]:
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
    return None if code is None or is_file_or_name(source) else code


def is_file_or_name(source: str) -> bool:
    return os.path.exists(as_typed(source)) or any(named(kind, source) for kind in CONTENT)


def _find(kind: ContentKind, source: str) -> Path:
    if path := named(kind, source):
        return path
    if re.fullmatch(r"[\w' -]+", folded(source)) and not os.path.exists(as_typed(source)):
        for other in puzzle_kinds():
            if kind in puzzle_kinds() and named(other, source):
                raise BadFile(
                    f"that is the name of {CONTENT[other].described}, not {CONTENT[kind].described}"
                )
        advice = suggest(source, [*shelf.by_name(kind), *bundled.by_name(kind)])
        raise BadFile(f"there is no such file, and none of the {kind} has that name; {advice}")
    return Path(as_typed(source))


def _canonical_source(kind: ContentKind, source: str) -> str:
    """Return the spelling of a source that holds in any folder: a bundled name, or an absolute path."""
    path = Path(os.path.abspath(_find(kind, source)))
    return path.stem if path in bundled.by_name(kind).values() else str(path)


def puzzle_source(kind: ContentKind, source: str) -> str:
    return code_of(source) or _canonical_source(kind, source)


def tileset_source(source: str) -> str:
    return _canonical_source("tilesets", source)


def is_path(source: str) -> bool:
    """Return whether a stored source is a file's path, and not a bundled name or a share code."""
    return source != Path(source).stem


def shelf_name(path: Path) -> str | None:
    """Return the name by which the shelf knows this file.

    Return None if it is not on the shelf, or if a file in the current folder would be taken for that name.
    """
    for kind in CONTENT:
        for name, place in shelf.by_name(kind).items():
            if place == path and named(kind, name) == path:
                return name
    return None


def format_of(kind: ContentKind) -> Format[Any]:
    return cast("Format[Any]", resolve_name(CONTENT[kind].format))


def _kind_of_code(code: str) -> ContentKind:
    """Return the kind of puzzle that a code begins as. A code of an unknown version is left to the first."""
    return next(
        (kind for kind in puzzle_kinds() if code.lower().startswith(CONTENT[kind].code_start)), BOARDS
    )


def _code_in_file(text: str) -> str | None:
    """Return the share code that a file holds in place of a grid, if it does. The code must begin a line."""
    code = code_in(text)
    if code is None or not re.search(rf"^[ \t>\"']*+{code[:4]}", text, re.MULTILINE):
        return None
    if code == re.sub(r"\W", "", text):
        return code
    for kind in puzzle_kinds():
        with suppress(BadFile):
            format_of(kind).read_unfinished(text)
            return None
    return code


def kind_of(path: Path, text: str) -> ContentKind:
    """Judge by the text and the suffix. A file that neither identifies is taken for a board."""
    if code := _code_in_file(text):
        return _kind_of_code(code)
    for kind, content in reversed(CONTENT.items()):
        is_marked = content.mark and re.search(content.mark, text, re.MULTILINE | re.IGNORECASE)
        if is_marked or path.suffix.lower() == content.suffix:
            return kind
    return BOARDS


def read_puzzle(path: Path, text: str, kind: ContentKind) -> Puzzle:
    """Return the puzzle in a file's text, or raise a `BadFile`, which says so if it is of another kind."""
    if code := _code_in_file(text):
        return _decode(code, kind)
    try:
        return cast("Puzzle", format_of(kind).read(text))
    except BadFile:
        found = kind_of(path, text)
        if found not in (kind, BOARDS):  # Any file that is not known for something else passes for a board.
            raise BadFile(
                f"this looks like {CONTENT[found].described}, not {CONTENT[kind].described}"
            ) from None
        raise


def _decode(code: str, kind: ContentKind | None) -> Puzzle:
    found = _kind_of_code(code)
    puzzle: Puzzle = format_of(found).read_code(code)
    if kind not in (None, found):
        raise BadFile(
            f"this is the code of {CONTENT[found].described}; give it in place of a command to play it"
        )
    return replace(puzzle, title=puzzle.title or f"A shared {puzzle.noun}")


def kind_by_name(source: str) -> ContentKind:
    """Return the kind of puzzle that a source names, as far as that can be told without reading a file.

    A board's name, and any file, wins over another puzzle that is called the same.
    """
    if code := code_of(source):
        return _kind_of_code(code)
    is_file, kinds = os.path.exists(as_typed(source)), puzzle_kinds()
    by_suffix = (kind for kind in kinds if source.lower().endswith(CONTENT[kind].suffix))
    by_name = (kind for kind in kinds if not is_file and named(kind, source))
    return next(by_name, None) or next(by_suffix, BOARDS)


def kind_of_source(source: str) -> ContentKind:
    """Return the kind of puzzle that a name, a path or a code gives, even if its file has mistakes."""
    path = Path(as_typed(source))
    with suppress(BadFile):
        if os.path.isfile(path) and not named(BOARDS, source):
            found = kind_of(path, read_text(path))
            return found if found in puzzle_kinds() else BOARDS
    return kind_by_name(source)


def load_puzzle(source: str, kind: ContentKind | None = None) -> Puzzle:
    """Return the puzzle that a name, path or code gives, with a title if it had none, or raise `BadFile`.

    Given a `kind`, the puzzle must be of it. Only a bundled puzzle's par is taken as proved, as the tests
    prove each of those.
    """
    if code := code_of(source):
        return _decode(code, kind)
    guess = kind or kind_by_name(source)
    with errors_about(source):
        path = _find(guess, source)
        text = read_text(path)  # It is read only once, since it may be a pipe.
        found = kind or kind_of(path, text)
        puzzle = read_puzzle(path, text, found if found in puzzle_kinds() else guess)
    is_bundled = bundled.by_name(puzzle.folder).get(path.stem) == path
    return replace(puzzle, title=puzzle.title or title_of(path), par_is_proved=is_bundled)


def load_board(source: str) -> "Board":
    return cast("Board", load_puzzle(source, BOARDS))


def load_heist(source: str) -> "Heist":
    return cast("Heist", load_puzzle(source, HEISTS))


def load_unfinished(kind: ContentKind, source: str) -> tuple[Any, list[str]]:
    """Return a puzzle for the editor, playable or not, and the faults of whatever it lacks of its file."""
    try:
        return load_puzzle(source, kind), []
    except BadFile:
        with suppress(BadFile):
            path = _find(kind, source)
            if kind_of(path, text := read_text(path)) == kind:
                puzzle, faults = format_of(kind).read_unfinished(text)
                return replace(puzzle, title=puzzle.title or title_of(path)), faults
        raise


def load_tileset(source: str) -> "TileSet":
    from tombrobber.core.tomb.tileset_file import read_tileset

    with errors_about(source):
        path = _find("tilesets", source)
        tileset = read_tileset(read_text(path))
    return tileset._replace(title=tileset.title or title_of(path))


def title_of(path: Path) -> str:
    return " ".join(harmless(path.stem, 60).split())


def put_on_shelf(puzzle: Puzzle) -> shelf.Shelved:
    return shelf.Shelf(puzzle.folder).put(puzzle.title, format_of(puzzle.folder).write(puzzle).encode())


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
