"""This module finds the files that come with the game."""

from functools import cache
from pathlib import Path
from typing import Literal

PuzzleKind = Literal["boards", "heists"]
ContentKind = PuzzleKind | Literal["tilesets"]  # Each is also the name of its folder on the shelf.
PUZZLE_KINDS: tuple[PuzzleKind, ...] = ("boards", "heists")
SUFFIXES: dict[ContentKind, str] = {"boards": ".txt", "heists": ".heist", "tilesets": ".toml"}
_FOLDERS: dict[ContentKind, str] = {"boards": "boards", "heists": "boards/heists", "tilesets": "tilesets"}


@cache
def _root() -> Path:
    """Return the folder that holds the bundled files: `_data` if installed, or else the checkout's top."""
    package = Path(__file__).resolve().parents[2]
    return package / "_data" if (package / "_data").is_dir() else package.parent.parent


@cache
def by_name(kind: ContentKind) -> dict[str, Path]:
    """Return the paths of the bundled files of one kind, by name and in alphabetical order."""
    paths = (_root() / _FOLDERS[kind]).glob(f"*{SUFFIXES[kind]}")
    return dict(sorted((path.stem, path) for path in paths))


def books_folder() -> Path:
    """Return the folder that holds the books of daily riddles."""
    return _root() / "boards" / "dailies"


def books() -> list[Path]:
    return sorted(books_folder().glob("*.txt"))


def rules_page(game: str) -> str:
    """Return the Markdown text of a game's rules."""
    return (_root() / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
