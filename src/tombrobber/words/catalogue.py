"""This module writes what the `list` command prints."""

from collections.abc import Callable, Iterator
from textwrap import indent
from typing import TypeVar

from wcwidth import ljust

from tombrobber.core.errors import BadFile
from tombrobber.core.slider.board import Board
from tombrobber.core.text import harmless
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play import files
from tombrobber.play.content import library, shelf
from tombrobber.play.content.bundled import ContentKind
from tombrobber.play.slider.campaign import CAMPAIGN

T = TypeVar("T", Board, TileSet)


def catalogue() -> Iterator[str]:
    """Yield the lines that list every board and tile set: bundled ones, and those on the shelf."""
    yield "Boards"
    for chapter in CAMPAIGN.chapters:
        yield f" {chapter.title}"
        for name in chapter.names:
            yield _row(name, _board_facts(library.load_board(name)))
    yield from _shelf_lines("boards", library.load_board, _board_facts)
    yield "\nTile sets"
    for name in library.tileset_names():
        tileset = library.load_tileset(name)
        yield f"{_row(name, _tileset_facts(tileset))}\n    {tileset.description}"
    yield from _shelf_lines("tilesets", library.load_tileset, _tileset_facts)


def _shelf_lines(kind: ContentKind, load: Callable[[str], T], facts: Callable[[T], str]) -> Iterator[str]:
    """Yield a heading, and a row for each board or tile set on the shelf. An empty shelf yields nothing."""
    found = library.shelved(kind, load)
    if found:
        yield f" Your shelf: {files.shown(shelf.folder(kind))}"
    for name, _, content in found:
        if isinstance(content, BadFile):
            yield _row(name, "unreadable\n" + indent(str(content), "    "))
        else:
            author = f", by {content.author}" if content.author else ""
            yield _row(name, f"{facts(content)}  {content.title}{author}")


def _row(name: str, facts: str) -> str:
    """Return one row of the list: the name, padded to its column, and then the facts."""
    return f"  {ljust(harmless(name), 19)} {facts}"


def _board_facts(board: Board) -> str:
    """Return a board's size, and its par if it has one, as text."""
    return f"{board.width:>2} x {board.height:<2}" + (f"  par {board.par}" if board.par else "")


def _tileset_facts(tileset: TileSet) -> str:
    """Return a tile set's number of tiles, and its danger if it has one, as text."""
    return f"{tileset.size} tiles" + (f", danger {tileset.danger}/5" if tileset.danger else "")
