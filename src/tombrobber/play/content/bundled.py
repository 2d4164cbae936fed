"""This module finds the files that come with the game."""

from functools import cache
from pathlib import Path
from typing import Literal

ContentKind = Literal["boards", "tilesets"]  # Each is also the name of its folder.
SUFFIXES: dict[ContentKind, str] = {"boards": ".txt", "tilesets": ".toml"}


@cache
def _root() -> Path:
    """Return the folder that holds the bundled files: `_data` if installed, or else the checkout's top."""
    package = Path(__file__).resolve().parents[2]
    return package / "_data" if (package / "_data").is_dir() else package.parent.parent


@cache
def by_name(kind: ContentKind) -> dict[str, Path]:
    """Return the paths of the bundled boards or tile sets, by name and in alphabetical order."""
    return dict(sorted((path.stem, path) for path in (_root() / kind).glob(f"*{SUFFIXES[kind]}")))


def rules_page(game: str) -> str:
    """Return the Markdown text of a game's rules."""
    return (_root() / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
