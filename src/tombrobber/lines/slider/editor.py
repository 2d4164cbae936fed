"""The board editor in plain sentences."""

from functools import partial

from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider.board import Board
from tombrobber.lines.editor import PlainEditor
from tombrobber.lines.plain import Command
from tombrobber.play.slider import drawing
from tombrobber.play.slider.appraisal import BoardFindings
from tombrobber.words.slider.verdict import verdict

_BRUSH_WORDS = {name.replace(" ", "-"): symbol for symbol, name in drawing.BRUSHES.items()}


class PlainBoardEditor(PlainEditor[Board, BoardFindings]):
    def drawing_commands(self) -> dict[str, Command]:
        commands = {}
        for name, symbol in _BRUSH_WORDS.items():
            paint = partial(self.paint, partial(drawing.painted, symbol=symbol))
            commands[name] = Command(paint, f"paint cells, as in {name} c3 d4")
        return commands | {
            "size": Command(
                partial(self.resize, drawing.resized), "the width and the height, as in size 9 7"
            ),
            "wave": Command(self._set_wave, "the turns between waves"),
        }

    def _set_wave(self, typed: str) -> None:
        self.draft.change(drawing.with_wave(self.draft.puzzle, typed))

    def summary(self) -> str:
        return f"wave every {self.draft.puzzle.wave}"

    def grid_lines(self) -> list[str]:
        lines = []
        for name, symbol in _BRUSH_WORDS.items():
            if symbol != drawing.OPEN and (cells := self.draft.puzzle.marked(symbol)):
                lines.append(f"{name}: {', '.join(map(cell_name, cells))}.")
        return lines

    def verdict_lines(self) -> list[str]:
        findings = self.draft.appraisal.findings
        lines = [verdict(self.draft.puzzle, findings)]
        if findings.solution and findings.solution.moves:
            lines.append(f"The line: {' '.join(map(str, findings.solution.moves))}.")
        return lines
