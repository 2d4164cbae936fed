"""Turn what a search finds into a candidate for a book: tidy it, prove it, and judge it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tombrobber.ai.heist.making.climb import Climb, random_recipe
from tombrobber.ai.heist.making.difficulty import difficulty
from tombrobber.ai.heist.making.interest import interest_of, is_errand
from tombrobber.ai.heist.parts import idle_parts, needed_pieces, parts_of
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import MEMORY_LIMIT, Budget, Solution, finish
from tombrobber.core.heist.heist import Heist, flaws, start
from tombrobber.core.tomb.moves import Move

_MOST_WORK = 1_000_000  # So that a hint, which starts with a solve, comes at once.
_LEAST_PAR = 6
_WITH_A_FLOOR = {"air": "floor", "hatch": "floor", "shaft": "ladder"}


class Candidate(NamedTuple):
    """A heist with its par.

    `keys` are the pieces that it needs, `deeds` name what happens in its shortest `line`, and `quality` is
    the interest of that line, less a price for each part.
    """

    heist: Heist
    keys: Sequence[str]
    line: str
    deeds: Sequence[str]
    difficulty: float
    quality: float


def _solved(heist: Heist) -> Solution[Move]:
    return finish(solve(start(heist), Budget(_MOST_WORK, MEMORY_LIMIT), within=99))


def _smaller(heist: Heist) -> Iterator[Heist]:
    """Yield the heist without a run, an edge, a part, or a gap in a floor that has nothing below it."""
    rows = heist.rows
    if heist.runs > 1:
        yield replace(heist, runs=heist.runs - 1)
    for cut in (rows[1:], rows[:-1], tuple(row[1:] for row in rows), tuple(row[:-1] for row in rows)):
        if len(cut) > 1 and len(cut[0]) > 2 and not any(flaws(smaller := replace(heist, rows=cut))):
            yield smaller
    yield from (part.without for part in parts_of(heist))
    for (x, y), spot in heist.spots.items():
        if spot.tile in _WITH_A_FLOOR and (y + 1 == heist.height or rows[y + 1][x].tile == "stone"):
            yield heist.with_spot((x, y), spot._replace(tile=_WITH_A_FLOOR[spot.tile]))


def tidied(heist: Heist) -> tuple[Heist, Solution[Move]]:
    """Return the heist without whatever leaves its shortest line as long as it is, and that line."""
    best = _solved(heist)
    for smaller in _smaller(heist):
        found = _solved(smaller)
        if (found.par, len(found.moves)) == (best.par, len(best.moves)):
            return tidied(smaller)
    return heist, best


def rated(heist: Heist) -> Candidate:
    """Describe a heist that can be won."""
    first, best = start(heist), _solved(heist)
    interest = interest_of(first, best.moves)
    return Candidate(
        replace(heist, par=best.par),
        finish(needed_pieces(heist, best)),
        ", ".join(map(str, best.moves)),
        sorted(" ".join(deed).strip() for deed in interest.deeds),
        round(difficulty(first, interest), 2),
        round(interest.worth - 0.5 * len(parts_of(heist)), 2),
    )


def judged(heist: Heist) -> Candidate | None:
    """Return the heist tidied and rated, or None if it is unproved, short, an errand or a chore."""
    heist, best = tidied(heist)
    if not best.par or best.par < _LEAST_PAR or is_errand(best.moves):
        return None
    if interest_of(start(heist), best.moves).is_chore or finish(idle_parts(heist, best)) != []:
        return None
    found = rated(heist)
    return found if found.keys else None


def candidate(seed: str) -> Candidate | None:
    dice = Random(seed)
    heist = Climb(dice, random_recipe(dice)).best()
    return judged(heist) if heist else None
