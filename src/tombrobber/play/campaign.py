"""The order of the bundled boards. Nothing is locked."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    boards: tuple[str, ...]


CHAPTERS = (Chapter("The full game", ("crossing", "pillars")),)
CAMPAIGN = tuple(name for chapter in CHAPTERS for name in chapter.boards)


def next_board(name: str) -> str | None:
    return CAMPAIGN[CAMPAIGN.index(name) + 1] if name in CAMPAIGN[:-1] else None
