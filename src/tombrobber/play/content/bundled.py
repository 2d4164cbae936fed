"""The kinds of file that come with the game and go on the shelf, and where the bundled ones are."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.codes import BOARD_START, HEIST_START

ContentKind = str  # A key of `CONTENT`, which is also the name of a folder on the shelf.
BOARDS, HEISTS, TILESETS = "boards", "heists", "tilesets"


class Content(NamedTuple):
    """One kind of file, and the `game` that is played on it.

    `mark` is a pattern that only its text has, so that a file with the wrong suffix is still known. A puzzle
    has a `format`, which is named here and imported on first use, and codes that begin with `code_start`.
    """

    game: str
    described: str
    suffix: str
    bundled_in: str
    mark: str = ""
    format: str = ""
    code_start: str = ""


# A file that has no mark and no known suffix is taken for the first of these.
CONTENT: dict[ContentKind, Content] = {
    BOARDS: Content(
        "slider",
        "a board",
        ".txt",
        "boards",
        "",
        "tombrobber.core.slider.share_code:BOARD_FORMAT",
        BOARD_START,
    ),
    HEISTS: Content(
        "heist",
        "a heist",
        ".heist",
        "boards/heists",
        r"^[^:\n]*\w ?\+ ?treasure\b",
        "tombrobber.core.heist.share_code:HEIST_FORMAT",
        HEIST_START,
    ),
    TILESETS: Content("tomb", "a tile set for Tomb Robber", ".toml", "tilesets", r"^[ \t>`]*\[\["),
}


def puzzle_kinds() -> list[ContentKind]:
    return [kind for kind, content in CONTENT.items() if content.format]


@cache
def _root() -> Path:
    """Return the folder that holds the bundled files: `_data` if installed, or else the checkout's top."""
    package = Path(__file__).resolve().parents[2]
    return package / "_data" if (package / "_data").is_dir() else package.parent.parent


@cache
def by_name(kind: ContentKind) -> dict[str, Path]:
    """The names are in alphabetical order."""
    paths = (_root() / CONTENT[kind].bundled_in).glob(f"*{CONTENT[kind].suffix}")
    return dict(sorted((path.stem, path) for path in paths))


def books_folder() -> Path:
    return _root() / "boards" / "dailies"


def books(prefix: str = "") -> list[Path]:
    """Return the books whose names are this prefix and then a date, the earliest first."""
    return sorted(books_folder().glob(f"{prefix}[0-9]*.txt"))


def rules_page(game: str) -> str:
    return (_root() / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
