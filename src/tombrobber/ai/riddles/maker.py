"""Make a riddle for every seed.

The riddle that a seed gives is frozen, and the tests pin it. It depends on every detail here, in `climb` and
in `grids`, and on `ai.frozen_order`.
"""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.riddles.climb import HillClimb, Recipe
from tombrobber.ai.search import Search
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import Board
from tombrobber.core.text import harmless

EFFORT = 115_000  # The chosen recipe gets this much effort, and so does each standby.


class Difficulty(NamedTuple):
    """The pars that a level allows, and the `recipes` of which a seed picks one.

    `standbys` are recipes that succeed quickly, for when the chosen one fails. The few seeds that find
    nothing at all get the riddle of `spare_seed`, which is quick to make.
    """

    pars: range
    recipes: tuple[Recipe, ...]
    standbys: tuple[Recipe, ...]
    spare_seed: str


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
    """Return the seed's riddle, with its par, trick and title, or a spare if the seed finds none."""
    board = yield from _try_recipes(seed, level, effort)
    board = board or (yield from _try_recipes(DIFFICULTIES[level].spare_seed, level, EFFORT))
    assert board is not None  # The tests show that the spare seed works.
    return replace(board, title=" ".join(f"{level.title()} riddle {harmless(seed, 40)}".split()))


def _try_recipes(seed: str, level: str, effort: int) -> Search[Board | None]:
    pars, recipes, standbys, _ = DIFFICULTIES[level]
    stream = Stream(seed, f"{level} riddle")
    for recipe in (stream.choice(recipes), *stream.sample(standbys, len(standbys))):
        if board := (yield from HillClimb(stream, recipe, pars, effort, pure=level == "easy").riddle()):
            return board
    return None
