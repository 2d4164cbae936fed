"""Choose the heists of a book of dailies from its candidates.

Near copies are dropped first. The days are then filled, the weekday with the fewest candidates first.
Of the candidates that suit the weekday and break no limit, each day takes the one with the best quality, less
penalties for its length and for its likeness to the days around it. A book goes round again, so its end is
next to its start.
"""

from collections.abc import Iterator, Sequence
from math import inf

from tombrobber.ai.heist.making.candidates import Candidate
from tombrobber.core.grid import Cell
from tombrobber.core.heist.heist import Heist

WINDOW, MOST_OF_A_KEY = 28, 6  # No piece is a key on more than this many days of any such stretch.
# Each weekday's difficulty is from one of these to the next. The campaign's first heist has 5.
STEPS = 6.5, 9.5, 11.0, 12.2, 13.2, 14.2, 15.5, inf
# A long heist that is easy is a walk, and a short one may only seem hard for all its idle choices.
PARS = range(6, 14), range(6, 16), range(8, 18), range(9, 19), range(10, 21), range(12, 24), range(16, 40)
_MOST_ALIKE, _PRICE_OF_A_TURN = 0.7, 0.25
_NEAR_DAYS = 10
_OTHER_WAY = {"left": "right", "right": "left"}


def _mirrored(text: str, between: str) -> str:
    return between.join(_OTHER_WAY.get(word, word) for word in text.split(between))


def _from_the_exit(heist: Heist, way: int) -> set[tuple[Cell, str]]:
    ((left, top),) = heist.find("exit")
    return {
        ((way * (x - left), y - top), str(spot._replace(tile=_mirrored(spot.tile, "-")) if way < 0 else spot))
        for (x, y), spot in heist.spots.items()
    }


def is_near_copy(one: Candidate, other: Candidate) -> bool:
    """Return whether two heists, as they are or mirrored, share their shortest line or most of their grid."""
    line, others_line = one.line.replace(",", ""), other.line.replace(",", "")
    if others_line in (line, _mirrored(line, " ")):
        return True
    cells = _from_the_exit(one.heist, 1)
    size = max(len(cells), other.heist.width * other.heist.height)
    return any(len(cells & _from_the_exit(other.heist, way)) > _MOST_ALIKE * size for way in (1, -1))


def distinct(candidates: Sequence[Candidate], known: Sequence[Candidate] = ()) -> list[Candidate]:
    """Return the candidates that are no near copy of a known heist or a better one, and do other deeds."""
    kept = list(known)
    for one in sorted(candidates, key=lambda one: -one.quality):
        if not any(list(one.deeds) == list(other.deeds) or is_near_copy(one, other) for other in kept):
            kept.append(one)
    return kept[len(known) :]


def _full_keys(days: Sequence[Sequence[str]], day: int) -> set[str]:
    """Return the keys that a day may not have. `days` has the keys of each day, and goes round."""
    near = [days[(day + by) % len(days)] for by in range(1 - WINDOW, WINDOW)]
    full = {*near[WINDOW - 2], *near[WINDOW]}
    for first in range(WINDOW):
        keys = [key for keys in near[first : first + WINDOW] for key in keys]
        full.update(key for key in keys if keys.count(key) >= MOST_OF_A_KEY)
    return full


def _suits(one: Candidate, weekday: int) -> bool:
    return STEPS[weekday] <= one.difficulty < STEPS[weekday + 1] and one.heist.par in PARS[weekday]


def _merit(one: Candidate) -> float:
    """Of two heists that are as hard, the shorter has less walking."""
    return one.quality - _PRICE_OF_A_TURN * (one.heist.par or 0)


def _likeness(one: Candidate, book: Sequence[Candidate | None], day: int) -> Iterator[float]:
    for by in (*range(-_NEAR_DAYS, 0), *range(1, _NEAR_DAYS + 1)):
        if other := book[(day + by) % len(book)]:
            deeds, others = {*one.deeds, *one.keys}, {*other.deeds, *other.keys}
            yield 12 * len(deeds & others) / len(deeds | others) / (abs(by) + 2)


def choose_book(
    candidates: Sequence[Candidate], days: int, before: Sequence[Sequence[str]] = ()
) -> list[Candidate]:
    """Return a heist for each of this many days from a Monday. Raise `ValueError` if they run short.

    `before` has the keys of the last days before the book, so that the limits hold from one into the next.
    """
    unused, book = list(candidates), list[Candidate | None]([None] * days)
    supply = [sum(_suits(one, weekday) for one in candidates) for weekday in range(7)]
    for day in sorted(range(days), key=lambda day: (supply[day % 7], day % 7)):
        keys = [one.keys if one else () for one in book]
        full = _full_keys(keys, day) | _full_keys([*keys, *[()] * WINDOW, *before], day)
        fitting = [one for one in unused if _suits(one, day % 7) and full.isdisjoint(one.keys)]
        if not fitting:
            raise ValueError(f"No candidate is left for day {day + 1}.")
        best = book[day] = max(fitting, key=lambda one: _merit(one) - sum(_likeness(one, book, day)))
        unused.remove(best)
    return [one for one in book if one]
