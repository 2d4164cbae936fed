"""Where the files are that come with the game."""

from functools import cache
from pathlib import Path
from typing import Literal

ContentKind = Literal["boards", "tilesets"]  # and the name of its folder
SUFFIXES: dict[ContentKind, str] = {"boards": ".txt", "tilesets": ".toml"}


@cache
def _root() -> Path:
    """An installed package carries its content; a checkout has it at the top."""
    package = Path(__file__).resolve().parents[2]
    return package / "_data" if (package / "_data").is_dir() else package.parent.parent


@cache
def by_name(kind: ContentKind) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in (_root() / kind).glob(f"*{SUFFIXES[kind]}")))


def rules_page(game: str) -> str:
    return (_root() / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
