"""A riddle for every seed. What a seed gives is frozen, with `climb` and `sketch`: the tests pin it."""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.riddles.climb import Climb, Recipe
from tombrobber.ai.search import Search
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import Board
from tombrobber.core.text import harmless

EFFORT = 115_000  # for the chosen recipe, and again for each standby


class Difficulty(NamedTuple):
    pars: range
    recipes: tuple[Recipe, ...]
    standbys: tuple[Recipe, ...]  # quick to find, for when the chosen recipe is not
    spare_seed: str  # a quick one, for the few seeds that find nothing


DIFFICULTIES = {
    "easy": Difficulty(
        range(6, 11),
        (
            Recipe("stuck", 7, 5, "b"),
            Recipe("stuck", 7, 5, "r"),
            Recipe("ambush", 7, 6, "r"),
            Recipe("ambush", 8, 5, "b"),
            Recipe("stuck", 7, 6, "r"),
            Recipe("tempo", 7, 5, "r"),
            Recipe("tempo", 7, 6, "r"),
            Recipe("rescue", 7, 6, "b"),
            Recipe("rescue", 8, 6, "r"),
        ),
        (Recipe("stuck", 7, 5, "b"), Recipe("stuck", 7, 5, "r"), Recipe("ambush", 7, 5, "b")),
        "spare 12",
    ),
    "normal": Difficulty(
        range(10, 14),
        (
            Recipe("stuck", 8, 6, "rb"),
            Recipe("tempo", 7, 5, "rb"),
            Recipe("tempo", 7, 6, "rb"),
            Recipe("let-go", 7, 6, "rb"),
            Recipe("let-go", 9, 7, "rb"),
            Recipe("rescue", 8, 6, "rb"),
        ),
        (Recipe("ambush", 7, 5, "rb"), Recipe("stuck", 7, 5, "rb"), Recipe("tempo", 7, 5, "rb")),
        "spare 13",
    ),
    "hard": Difficulty(
        range(13, 17),
        (
            Recipe("let-go", 8, 6, "rb"),
            Recipe("let-go", 7, 5, "rb"),
            Recipe("reunion", 7, 5, "rb"),
            Recipe("reunion", 7, 6, "rb"),
            Recipe("rescue", 8, 6, "rb"),
            Recipe("tempo", 7, 6, "rbb"),
            Recipe("stuck", 8, 6, "rrb"),
        ),
        (Recipe("stuck", 7, 5, "rb"), Recipe("tempo", 7, 5, "rb"), Recipe("ambush", 7, 5, "rb")),
        "spare 10",
    ),
}


def make_riddle(seed: str, level: str, effort: int = EFFORT) -> Search[Board]:
    board = yield from _search(seed, level, effort)
    board = board or (yield from _search(DIFFICULTIES[level].spare_seed, level, EFFORT))
    assert board is not None  # the tests show that the spare seed works
    return replace(board, title=" ".join(f"{level.title()} riddle {harmless(seed, 40)}".split()))


def _search(seed: str, level: str, effort: int) -> Search[Board | None]:
    pars, recipes, standbys, _ = DIFFICULTIES[level]
    stream = Stream(seed, f"{level} riddle")
    for recipe in (stream.choice(recipes), *stream.sample(standbys, len(standbys))):
        if board := (yield from Climb(stream, recipe, pars, effort, pure=level == "easy").riddle()):
            return board
    return None
