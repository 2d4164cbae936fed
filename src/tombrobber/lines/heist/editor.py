"""The heist editor in plain sentences."""

from functools import partial

from tombrobber.core.errors import Refused
from tombrobber.core.heist.heist import Heist
from tombrobber.core.puzzle import cell_name
from tombrobber.core.text import plural, quoted, suggest
from tombrobber.lines.editor import PlainEditor
from tombrobber.lines.plain import Command
from tombrobber.play.heist import drawing
from tombrobber.play.heist.draft import HeistFindings
from tombrobber.words.heist.verdict import verdict


class PlainHeistEditor(PlainEditor[Heist, HeistFindings]):
    def drawing_commands(self) -> dict[str, Command]:
        pieces = ", ".join(drawing.BRUSHES)
        return {
            "paint": Command(
                self._paint_piece, f"put a piece in cells, as in paint rope c3 d4. They are: {pieces}"
            ),
            "clear": Command(
                partial(self.paint, drawing.rubbed_out), "take the things out of cells, or else the tile"
            ),
            "size": Command(
                partial(self.resize, drawing.resized), "the width and the height, as in size 7 5"
            ),
            "runs": Command(self._set_runs, "how many runs it allows"),
        }

    def _paint_piece(self, typed: str) -> None:
        brush, _, cells = typed.lower().partition(" ")
        if brush not in drawing.BRUSHES:
            raise Refused(f"There is no piece called {quoted(brush)}; {suggest(brush, drawing.BRUSHES)}")
        self.paint(partial(drawing.painted, brush=brush), cells)

    def _set_runs(self, typed: str) -> None:
        self.draft.change(drawing.with_runs(self.draft.puzzle, typed))

    def summary(self) -> str:
        return plural(self.draft.puzzle.runs, "run")

    def grid_lines(self) -> list[str]:
        return [
            ", ".join(f"{cell_name((x, y))} {spot}" for x, spot in enumerate(row)) + "."
            for y, row in enumerate(self.draft.puzzle.rows)
        ]

    def verdict_lines(self) -> list[str]:
        findings = self.draft.appraisal.findings
        lines = [verdict(findings)]
        if findings.solution and findings.solution.moves:
            lines.append(f"The line: {', '.join(map(str, findings.solution.moves))}.")
        return lines
