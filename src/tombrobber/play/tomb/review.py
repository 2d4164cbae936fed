"""Find what a finished game of Tomb Robber turned on, by reading its frames."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tombrobber.core.grid import SIDES, Cell, beside
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.table import Back, Table, worth
from tombrobber.core.tomb.terrain import reach
from tombrobber.play.tomb.recording import Frame

MomentKind = Literal["won", "died", "caved-in", "lifted", "hid", "new-run"]  # The most important is first.
_MARKED: dict[Happening, MomentKind] = {
    "won": "won",
    "died": "died",
    "caved-in": "caved-in",
    "took": "lifted",
    "new-run": "new-run",
    "swapped": "new-run",
}


class Moment(NamedTuple):
    """The index of a frame in which something notable happened, and what it was."""

    frame: int
    sort: MomentKind


class Treasure:
    """One treasure tile, followed from the frame `laid_at`, in which it was laid.

    `had_to` is true if the DM had no choice, because his discard was a treasure too or there was none.
    `passed` lists the frames in which the rival could have stepped onto it, and did not.
    """

    def __init__(self, index: int, cell: Cell, back: Back, value: int, had_to: bool) -> None:
        self.laid_at, self.cell, self.back, self.value = index, cell, back, value
        self.had_to = had_to
        self.passed: list[int] = []
        self.flipped_by: int | None = None


class Review:
    """What happened in one game, from its `first` frame to its `last`.

    `marks` has the notable moments, and `events` has each one's frame and event, except for the hiding of a
    treasure. `steps_into_the_unknown` has the frames in which a step flipped a tile, and `explorers` has the
    explorer of each frame.
    """

    def __init__(self, first: int, table: Table) -> None:
        self.first = self.last = first
        self.table = table
        self.treasures: list[Treasure] = []
        self.events: list[tuple[int, Event]] = []
        self.steps_into_the_unknown: set[int] = set()
        self.marks: list[Moment] = []
        self.explorers: list[int] = []
        self._hidden: dict[Cell, Treasure] = {}
        self._in_reach: set[Cell] = set()  # The treasures a step away from where he last stood
        self._stood: tuple[Cell, int] | None = None

    def note(self, index: int, frame: Frame) -> None:
        """Frames must be noted in order, with none left out."""
        self.last, self.table = index, frame.view.table
        self.explorers.append(self.table.explorer)
        for event in frame.events:
            if event.kind == "flipped" and event.cause == "chosen":
                self.steps_into_the_unknown.add(index)
            if event.kind == "placed":
                self._note_placement(index, frame, event.table)
            elif event.kind == "flipped" and (treasure := self._hidden.pop(event.cell, None)):
                treasure.flipped_by = event.table.explorer
            elif event.kind in _MARKED and (event.kind != "took" or worth(event.things)):
                self.marks.append(Moment(index, _MARKED[event.kind]))
                self.events.append((index, event))
        backs = self.table.backs
        self._hidden = {cell: one for cell, one in self._hidden.items() if backs.get(cell) == one.back}
        self._note_passing(index)

    def _note_placement(self, index: int, frame: Frame, table: Table) -> None:
        discard = next((kind for side, kind in frame.laid if side is None), None)
        for side, kind in frame.laid:
            if side and kind.holds == "treasure":
                cell, had_to = beside(table.at, side), not discard or discard.holds == "treasure"
                self._hidden[cell] = Treasure(index, cell, table.backs[cell], kind.value, had_to)
                self.treasures.append(self._hidden[cell])
                self.marks.append(Moment(index, "hid"))

    def _note_passing(self, index: int) -> None:
        """To pass a hidden treasure is to leave a cell from which one could have stepped onto it."""
        table = self.table
        if (table.at, table.explorer) != self._stood:
            for cell in self._in_reach & self._hidden.keys():
                self._hidden[cell].passed.append(index - 1)
            self._in_reach = set()
        self._stood = table.at, table.explorer
        if table.phase == "explore" and not worth(table.carrying):
            near = {beside(table.at, side) for side in SIDES if reach(table, side) != "no"}
            self._in_reach |= {c for c in near & self._hidden.keys() if table.backs[c].laid_by == table.dm}


def reviews(frames: Iterable[Frame]) -> list[Review]:
    found: list[Review] = []
    for index, frame in enumerate(frames):
        if not found or found[-1].table.phase == "over":
            found.append(Review(index, frame.view.table))
        found[-1].note(index, frame)
    return found
