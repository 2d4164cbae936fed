"""A heist in the editor, and the verdict on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tombrobber.ai.heist.parts import Part, idle_parts
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import MEMORY_LIMIT, WORK_LIMIT, Budget
from tombrobber.core.errors import BadFile
from tombrobber.core.heist.heist import (
    MAX_HEIGHT,
    MAX_WIDTH,
    MOST_RUNS,
    THINGS,
    TILES,
    Heist,
    Spot,
    flaws,
    start,
)
from tombrobber.core.puzzle import UNKNOWN
from tombrobber.play.heist import drawing
from tombrobber.play.puzzles.appraisal import Appraisal, Findings
from tombrobber.play.puzzles.draft import Draft
from tombrobber.play.puzzles.kept_drafts import Fields


@dataclass(frozen=True)
class HeistFindings(Findings):
    """Adds the `idle` parts of a heist that can be won, or None while they are not known."""

    idle: list[Part] | None = None


def _steps(heist: Heist) -> Iterator[HeistFindings | None]:
    """Yield ever fuller findings about a heist that has no flaw, and None for each pause between them."""
    solution = yield from solve(start(heist), Budget(WORK_LIMIT, MEMORY_LIMIT // 2))
    yield HeistFindings(solution=solution)
    idle = (yield from idle_parts(heist, solution)) if solution.par else None
    yield HeistFindings(solution=solution, idle=idle, done=True)


def _read_spot(word: str) -> Spot:
    """Read a word of a kept draft, like `floor+rope`. Raise `ValueError` for an unknown name."""
    tile, *names = str(word).split("+")
    if tile not in (*TILES, UNKNOWN):
        raise ValueError(tile)
    return Spot(tile, tuple(sorted(THINGS[THINGS.index(name)] for name in names)))


class HeistDraft(Draft[Heist, HeistFindings]):
    kind = Heist.folder
    blank = staticmethod(drawing.blank)

    @staticmethod
    def _appraise(puzzle: Heist) -> Appraisal[HeistFindings]:
        flaw = next(flaws(puzzle), None)
        return Appraisal(HeistFindings(flaw, done=bool(flaw)), _steps(puzzle))

    @staticmethod
    def _layout_fields(puzzle: Heist) -> Fields:
        return {"runs": puzzle.runs, "rows": [" ".join(map(str, row)) for row in puzzle.rows]}

    @staticmethod
    def _read_layout(fields: Fields) -> Heist:
        match fields["rows"], fields["runs"]:
            case list(lines), int(runs) if 1 <= runs <= MOST_RUNS and 0 < len(lines) <= MAX_HEIGHT:
                rows = tuple(tuple(map(_read_spot, str(line).split())) for line in lines)
                if all(0 < len(row) == len(rows[0]) <= MAX_WIDTH for row in rows):
                    return Heist(rows, runs)
        raise BadFile("it is not the draft of a heist")
