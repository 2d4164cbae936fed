"""The boards, tile sets and rules that come with the game, and a player's own by path."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tombrobber.core.errors import BadFile
from tombrobber.core.text import harmless, suggest
from tombrobber.play.content.campaign import CAMPAIGN
from tombrobber.play.files import as_typed, naming, read_text

if TYPE_CHECKING:
    from tombrobber.core.slider.board import Board
    from tombrobber.core.tomb.tileset import TileSet

_HOUSE_TILESETS = "restless-crypt", "shifting-sands"  # listed last, since they have more rules
DEFAULT_TILESET = "first-dig"
_SUFFIXES = {"boards": ".txt", "tilesets": ".toml"}


@cache
def _root() -> Path:
    """An installed package carries its content; a checkout has it at the top."""
    package = Path(__file__).resolve().parents[2]
    return package / "_data" if (package / "_data").is_dir() else package.parent.parent


def _bundled(shelf: str) -> list[str]:
    return sorted(path.stem for path in (_root() / shelf).glob(f"*{_SUFFIXES[shelf]}"))


def board_names() -> list[str]:
    return [*CAMPAIGN, *(name for name in _bundled("boards") if name not in CAMPAIGN)]


def tileset_names() -> list[str]:
    return sorted(_bundled("tilesets"), key=lambda name: (name != DEFAULT_TILESET, name in _HOUSE_TILESETS))


def _find(shelf: str, source: str) -> Path:
    """A bundled name comes first; `./name` reaches a file that is called the same."""
    names = _bundled(shelf)
    if source in names or (source.lower() in names and not os.path.isfile(source)):
        return _root() / shelf / (source.lower() + _SUFFIXES[shelf])
    if source.replace("-", "x").isalnum() and not os.path.exists(source):
        raise BadFile(
            f"there is no such file, and none of the bundled {shelf} has that name; {suggest(source, names)}"
        )
    return Path(as_typed(source))


def _source(shelf: str, source: str) -> str:
    """One spelling, which holds in any folder: a bundled name, or a whole path."""
    path = Path(os.path.abspath(_find(shelf, source)))
    return path.stem if path.parent == _root() / shelf else str(path)


def board_source(source: str) -> str:
    return _source("boards", source)


def tileset_source(source: str) -> str:
    return _source("tilesets", source)


def load_board(source: str) -> "Board":
    from dataclasses import replace

    from tombrobber.core.slider.board_file import read_board

    with naming(source):
        board = read_board(read_text(_find("boards", source)))
    return board if board.title else replace(board, title=_title(source))


def load_tileset(source: str) -> "TileSet":
    from tombrobber.core.tomb.tileset_file import read_tileset

    with naming(source):
        tileset = read_tileset(read_text(_find("tilesets", source)))
    return tileset._replace(title=tileset.title or _title(source))


def _title(source: str) -> str:
    return " ".join(harmless(Path(source).stem, 60).split())


def rules_page(game: str) -> str:
    return (_root() / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
