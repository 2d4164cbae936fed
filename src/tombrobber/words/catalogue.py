"""What `list` prints."""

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
    yield "Boards"
    for chapter in CAMPAIGN.chapters:
        yield f" {chapter.title}"
        for name in chapter.names:
            yield _row(name, _board_facts(library.load_board(name)))
    yield from _own("boards", library.load_board, _board_facts)
    yield "\nTile sets"
    for name in library.tileset_names():
        tileset = library.load_tileset(name)
        yield f"{_row(name, _tileset_facts(tileset))}\n    {tileset.description}"
    yield from _own("tilesets", library.load_tileset, _tileset_facts)


def _own(kind: ContentKind, load: Callable[[str], T], facts: Callable[[T], str]) -> Iterator[str]:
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
    return f"  {ljust(harmless(name), 19)} {facts}"


def _board_facts(board: Board) -> str:
    return f"{board.width:>2} x {board.height:<2}" + (f"  par {board.par}" if board.par else "")


def _tileset_facts(tileset: TileSet) -> str:
    return f"{tileset.size} tiles" + (f", danger {tileset.danger}/5" if tileset.danger else "")
