"""What the `list` command prints."""

from collections.abc import Callable, Iterator
from textwrap import indent
from typing import TypeVar

from wcwidth import ljust

from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import Puzzle
from tombrobber.core.text import harmless
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play import files
from tombrobber.play.content import library, shelf
from tombrobber.play.content.bundled import CONTENT, ContentKind, puzzle_kinds
from tombrobber.play.games import GAMES
from tombrobber.play.scoring import Campaign

T = TypeVar("T", Puzzle, TileSet)


def catalogue() -> Iterator[str]:
    """Yield the lines that list every board, heist and tile set: bundled ones, and those on the shelf."""
    for kind in puzzle_kinds():
        if campaign := GAMES[CONTENT[kind].game].setup.campaign:
            yield kind.title()
            yield from _puzzle_lines(kind, campaign)
            yield ""
    yield "Tile sets"
    for name in library.tileset_names():
        tileset = library.load_tileset(name)
        yield f"{_row(name, _tileset_facts(tileset))}\n    {tileset.description}"
    yield from _shelf_lines("tilesets", library.load_tileset, _tileset_facts)


def _puzzle_lines(kind: ContentKind, campaign: Campaign) -> Iterator[str]:
    for chapter in campaign.chapters:
        yield f" {chapter.title}"
        for name in chapter.names:
            yield _row(name, _puzzle_facts(campaign.load(name)))
    yield from _shelf_lines(kind, campaign.load, _puzzle_facts)


def _shelf_lines(kind: ContentKind, load: Callable[[str], T], facts: Callable[[T], str]) -> Iterator[str]:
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
    return f"  {ljust(harmless(name), 20)} {facts}"


def _puzzle_facts(puzzle: Puzzle) -> str:
    return f"{puzzle.width:>2} x {puzzle.height:<2}" + (f"  par {puzzle.par}" if puzzle.known_par else "")


def _tileset_facts(tileset: TileSet) -> str:
    return f"{tileset.size} tiles" + (f", danger {tileset.danger}/5" if tileset.danger else "")
