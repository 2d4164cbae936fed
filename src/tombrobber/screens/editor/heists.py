"""The editor's brushes, pictures and verdict for a heist."""

from collections.abc import Callable
from functools import partial

from tombrobber.core.grid import Cell
from tombrobber.core.heist.heist import MOST_RUNS, THINGS, TILES, Heist
from tombrobber.core.puzzle import UNKNOWN
from tombrobber.core.text import listed
from tombrobber.core.tomb.sketch import KINDS
from tombrobber.core.tomb.tileset import PALETTES
from tombrobber.play.heist import drawing
from tombrobber.play.heist.draft import HeistDraft, HeistFindings
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Layout
from tombrobber.screens.common.help import help_reader, legend_help
from tombrobber.screens.editor.screen import Editor
from tombrobber.screens.heist import panel as pictures
from tombrobber.screens.tomb.panel import ARROWS
from tombrobber.screens.tomb.pictures.art import SIZE, picture
from tombrobber.screens.tomb.pictures.layers import Card, Layers, of_kind
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key, heading
from tombrobber.toolkit.interface.menu import Choice
from tombrobber.toolkit.interface.reader import text_page
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.heist.verdict import ADVICE, verdict
from tombrobber.words.tomb.legend import meaning, topics_of

# Each digit chooses one of these groups. The commonest tiles have a digit each, and the others open a list.
_GROUPS: dict[str, tuple[str, ...]] = {
    "floor": ("floor",),
    "air": ("air",),
    "stone": ("stone",),
    "ladder": ("ladder",),
    "exit, hatch, wall…": ("exit", "hatch", "shaft", "wall-left", "wall-right"),
    "trap, door…": tuple(name for name, kind in TILES.items() if kind.feature),
    "item, creature…": THINGS,
}
_ARROWS = {str(side): arrow for side, arrow in ARROWS.items()}
_FIRST_ADVICE = (
    "Move with the arrows, and type a number to paint; 5, 6 and 7 open lists. Enter puts the treasure down."
)


class _BrushChoice(Choice):
    """A list of brushes that shows the picture and the meaning of the one under the bar."""

    def __init__(
        self,
        app: PlayerApp,
        brushes: tuple[str, ...],
        use: Callable[[str], None],
        layout: Callable[[Canvas], Layout],
    ) -> None:
        options = [(brush, partial(use, brush)) for brush in brushes]
        super().__init__(app, "Paint with", options, foot_of=lambda canvas: layout(canvas).scene)
        self._brushes, self._layout = brushes, layout

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        brush, (_, panel, messages) = self._brushes[self.chosen], self._layout(canvas)
        kind = TILES.get(brush) or KINDS[brush]
        for box in (panel, messages):
            canvas.fill(box, canvas.theme.paper)
        size = 2 * SIZE if canvas.display.pixels else SIZE
        place = panel.centred(size, size // 2)
        canvas.paste(place.x, place.y, picture(of_kind(kind), PALETTES[0], canvas.display, size))
        canvas.paragraph(messages, meaning(topics_of(kind)[0], in_a_heist=True))


class HeistEditor(Editor[Heist, HeistFindings]):
    """A brush is the name of a tile or of a thing."""

    def __init__(self, app: PlayerApp, draft: HeistDraft) -> None:
        super().__init__(app, draft, "floor" if draft.puzzle.find("treasure") else "treasure")
        self._scene = TombScene()

    def brush_keys(self) -> list[Key]:
        return [
            heading("1-7", "paint", "Paint with that brush, or one from that list, and keep it in hand"),
            *(
                Key(fixed(str(n)), partial(self._pick, group, self.paint_with))
                for n, group in enumerate(_GROUPS, 1)
            ),
        ]

    def _pick(self, group: str, use: Callable[[str], None]) -> None:
        """Call `use` with the group's brush, first asking which if it has several."""
        brushes = _GROUPS[group]
        if len(brushes) == 1:
            use(brushes[0])
            return
        choice = _BrushChoice(self.app, brushes, use, self.layout)
        choice.chosen = brushes.index(self.brush) if self.brush in brushes else 0
        self.app.open(choice)

    def rule_row(self) -> tuple[Key, str]:
        key = Key(actions.SET_WAVE, self._next_runs, long="Allow one run more, or only one again")
        return key, f"runs: {self.draft.puzzle.runs}"

    def _next_runs(self) -> None:
        self.change(drawing.with_runs(self.draft.puzzle, str(self.draft.puzzle.runs % MOST_RUNS + 1)))

    def is_painted(self, cell: Cell) -> bool:
        return cell in self.draft.puzzle.find(self.brush)

    def painted(self, puzzle: Heist, cell: Cell, brush: str) -> Heist:
        return drawing.painted(puzzle, cell, brush)

    def rubbed_out(self, puzzle: Heist, cell: Cell, brush: str | None) -> Heist:
        return drawing.rubbed_out(puzzle, cell, brush)

    def resized(self, puzzle: Heist, width: int, height: int) -> tuple[Heist, str]:
        after = drawing.resized(puzzle, width, height)
        cut = [f"the {name}" for name in ("exit", *THINGS) if len(after.find(name)) < len(puzzle.find(name))]
        return after, f"That cuts off {listed(cut)}." if cut else ""

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = self._scene.cell_at(x, y)
        return cell if self.draft.puzzle.holds(cell) else None

    def verdict(self) -> str:
        return verdict(self.draft.appraisal.findings)

    def help_screen(self) -> Screen:
        pages = {"Legend": partial(legend_help, pictures.legend), "Advice": partial(text_page, ADVICE)}
        return help_reader(self.app, "heist", self.keys(), pages)

    def layout(self, canvas: Canvas) -> Layout:
        return pictures.heist_layout(canvas, self.draft.puzzle.height)

    def draw_grid(self, canvas: Canvas, box: Box, cursor: Cell, click: Callable[[Cell], None] | None) -> None:
        """Draw the tomb. An idle part is labelled, and a cell that is at fault is framed."""
        heist, findings, scene = self.draft.puzzle, self.draft.appraisal.findings, self._scene
        scene.clear_marks()
        scene.cursor = cursor if click else (heist.width - 1, heist.height - 1)
        scene.pointed = findings.flaw.cell if findings.flaw else None
        scene.overrides = dict.fromkeys(heist.find(UNKNOWN), Layers(card=Card(1, "")))
        scene.badges = {part.cell: ("idle", canvas.theme.dim) for part in findings.idle or ()}
        scene.draw(canvas, box, pictures.view_of(heist), click)

    def draw_brushes(self, column: Column) -> None:
        for number, (group, brushes) in enumerate(_GROUPS.items(), 1):
            in_hand, choose = self.brush in brushes, partial(self._pick, group, self.choose_brush)
            name = self.brush if len(brushes) == 1 else f"{self.brush}, …"
            self.draw_brush(column, f"{number}  ", name if in_hand else group, in_hand, choose)

    def draw_findings(self, panel: Column, messages: Column) -> None:
        if self.draft.puzzle.rows == drawing.blank("").rows:
            messages.paragraph(_FIRST_ADVICE)
            return
        panel.line()
        self.draw_verdict(panel)
        if (solution := self.draft.appraisal.findings.solution) and solution.moves:
            moves = " ".join(_ARROWS.get(str(move), f"[{move}]") for move in solution.moves)
            messages.paragraph(f"Shortest win: {moves}")
