"""The shorter modes: where to start, the snake, the computer's moves and the end."""

from functools import partial
from typing import TYPE_CHECKING

from tombrobber.ai.search import Search
from tombrobber.core.grid import Cell, Side, around, side_toward
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import GO, PASS, Move
from tombrobber.play.content import library
from tombrobber.play.sessions.tomb import NEXT_GAME
from tombrobber.play.setup import Setup
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import Mode
from tombrobber.toolkit.app import Motion, Rest
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key, arrows
from tombrobber.toolkit.widgets import Column, Span
from tombrobber.words import tomb as words

if TYPE_CHECKING:
    from tombrobber.screens.tomb.screen import TombScreen

_READING_TIME = 0.55


class Starting(Mode):
    def __init__(self, screen: "TombScreen") -> None:
        super().__init__(screen)
        self._cells = [move.cell for move in engine.options(self.view)]
        self._chosen = 0

    def keys(self) -> list[Key]:
        return [
            *arrows(self._turn, "the exit or a hat", "Choose where to start"),
            Key(("enter",), lambda: self.click(self._cells[self._chosen]), "start here", "Start there"),
            self.scene.map_key(),
        ]

    def _turn(self, side: Side) -> None:
        self._chosen = (self._chosen + (1 if side in ("right", "down") else -1)) % len(self._cells)

    def click(self, cell: Cell) -> None:
        self.screen.play(str(Move("start", cell=cell)))

    def mark_cells(self, canvas: Canvas) -> None:
        self.scene.cursor = self._cells[self._chosen]

    def remarks(self, canvas: Canvas) -> list[Span]:
        cell = self._cells[self._chosen]
        where = f"{words.cell_name(cell)} ({words.glance(self.view, cell, '×')})"
        return [(f"A hat is out, so this run may begin by it. Start at {where}?", canvas.theme.accent)]


class Steering(Mode):
    """The snake lets the DM move the explorer."""

    def keys(self) -> list[Key]:
        play = self.screen.play
        return [
            *arrows(lambda side: play(str(GO[side])), "move him", "DM: move the explorer", letters=False),
            Key(("0", "."), partial(play, str(PASS)), "leave him", "DM: leave him where he is"),
        ]

    def click(self, cell: Cell) -> None:
        at = self.view.table.at
        if cell == at or cell in around(at):
            self.screen.play(str(PASS if cell == at else GO[side_toward(at, cell)]))

    def remarks(self, canvas: Canvas) -> list[Span]:
        name = self.screen.names[self.view.table.dm - 1]
        return [
            (f"{name}: the snake lets you move the explorer one step, or leave him.", canvas.theme.accent)
        ]

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        panel.ways(column, {side: words.way(self.view, side, "×") for side in GO})


class Watching(Mode):
    """The computer's moves, at a pace that can be followed."""

    def __init__(self, screen: "TombScreen") -> None:
        super().__init__(screen)
        self._running = self.view.table.decider == self.view.table.explorer
        screen.job = None if screen.paused and self._running else self._move()

    def _move(self) -> Search[None]:
        if self._running:
            self.screen.motion = self._pause()
            yield
        self.screen.show(self.session.play_computer(), afresh=False)

    def _pause(self) -> Motion:
        yield Rest(_READING_TIME)

    def keys(self) -> list[Key]:
        if not self._running:
            return []
        paused = self.screen.paused
        return [
            Key(("enter",), self._skip, "skip", "Skip to your next decision"),
            Key((" ",), self._toggle, "go on" if paused else "pause", "Pause the computer's run, or go on"),
            Key(("right", "."), self._step, "step", "One of its moves", "→"),
            self.scene.map_key(),
        ]

    def _toggle(self) -> None:
        self.screen.paused = not self.screen.paused
        self.screen.become(Watching(self.screen))

    def _step(self) -> None:
        self.screen.paused = True
        self.screen.show(self.session.play_computer(), afresh=False)

    def _skip(self) -> None:
        self.screen.paused, self.screen.job = False, self._hurry()

    def _hurry(self) -> Search[None]:
        job = self.screen.job
        while self.session.computers_turn:
            self.screen.show(self.session.play_computer(), afresh=False)
            self.screen.motion, self.screen.job = None, job
            yield


class Ending(Mode):
    def keys(self) -> list[Key]:
        screen, session = self.screen, self.session
        look = Key(("x",), lambda: screen.become(Looking(screen, self)), "look", "Look at any cell")
        if session.between_games:
            return [
                Key(("enter", "n"), partial(screen.play, NEXT_GAME), "next game", "The next game"),
                look,
                self.scene.map_key(),
            ]
        return [*screen.end_keys(), self.scene.map_key(), look]

    def click(self, cell: Cell) -> None:
        self.screen.become(Looking(self.screen, self, cell))

    def mark_cells(self, canvas: Canvas) -> None:
        table = self.view.table
        laid = {cell: tile.laid_by for cell, tile in table.tiles.items() if tile.laid_by}
        laid |= {cell: back.laid_by for cell, back in table.backs.items()}
        marks = "1C" if self.session.solo else "12"
        self.scene.badges = {cell: (marks[by - 1], canvas.theme.tokens[by - 1]) for cell, by in laid.items()}

    def remarks(self, canvas: Canvas) -> list[Span]:
        session, theme = self.session, canvas.theme
        standing = words.standing(session, self.screen.names) * (len(session.tilesets) > 1)
        if session.between_games:
            return [(f"{standing} Next: {session.tilesets[session.game].title}.", theme.accent)]
        return [(standing, theme.accent), self.screen.again_remark(canvas)]

    def draw_panel(self, column: Column) -> None:
        if self.scene.moving:
            super().draw_panel(column)
        else:
            record = self.screen.app.progress.against(self.session.setup.level)
            panel.ending(column, self.session, self.screen.names, record)


def rematch(setup: Setup) -> Setup:
    """The other player starts, and a seed that the program chose is chosen anew."""
    seed = None if setup.seed_is_secret else setup.seed
    return setup._replace(seed=seed, seed_is_secret=False, first=3 - setup.first)


def next_tomb(setup: Setup) -> Setup:
    names = library.tileset_names()
    last = setup.sources[-1] if setup.sources else ""
    name = names[(names.index(last) + 1) % len(names)] if last in names else names[0]
    return rematch(setup)._replace(sources=(name,) * min(2, len(setup.sources) or 1))
