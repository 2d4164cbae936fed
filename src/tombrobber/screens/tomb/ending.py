"""A finished tomb, laid open."""

from tombrobber.core.grid import Cell
from tombrobber.screens.common import actions
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import Mode
from tombrobber.toolkit.canvas import Box, Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.widgets import Column, Span
from tombrobber.words.tomb.results import standing


class Ending(Mode):
    def keys(self) -> list[Key]:
        screen = self.screen
        look = Key(actions.LOOK, lambda: screen.become(Looking(screen, self)), "look")
        if self.seat.match.between_games:
            return [Key(actions.NEXT, self.seat.next_game, "next game"), look, self.scene.map_key()]
        return [*screen.exits.ending(), self.scene.map_key(), look]

    def click(self, cell: Cell) -> None:
        self.screen.become(Looking(self.screen, self, cell))

    def draw_above(self, canvas: Canvas, scene: Box) -> Box:
        from tombrobber.screens.tomb.fanfare import fanfare

        table, match = self.view.table, self.seat.match
        if self.scene.zoomed_out:
            return scene
        if match.over and match.games > 1:
            high, low = sorted(match.score, reverse=True)
            return fanfare(
                canvas, scene, match.winner, self.screen.names, f"the match, ${high:,} to ${low:,}"
            )
        detail = f"with ${table.prize:,}" if table.winner else "nobody got a treasure home"
        return fanfare(canvas, scene, table.winner, self.screen.names, detail)

    def remarks(self, canvas: Canvas) -> list[Span]:
        match, theme = self.seat.match, canvas.theme
        score = standing(match, self.screen.names) if match.games > 1 else ""
        if match.between_games:
            return [(f"{score} Next: {match.titles[match.game]}.", theme.accent)]
        return [(score, theme.accent), self.screen.again_remark(canvas)]

    def draw_panel(self, column: Column) -> None:
        if self.scene.moving:
            super().draw_panel(column)
        else:
            panel.ending(column, self.seat, self.screen.names, self.screen.app.progress)
