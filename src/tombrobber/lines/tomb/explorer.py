"""What the plain modes of a duel and of a heist share: looking round, and walking."""

from collections.abc import Sequence
from typing import TypeVar

from tombrobber.ai.tomb.advice import walk_to
from tombrobber.core.grid import SIDES, Cell, beside, distance
from tombrobber.core.heist.heist import named_cells
from tombrobber.core.text import listed, plural
from tombrobber.core.tomb.moves import parse_cell
from tombrobber.core.tomb.state import Event
from tombrobber.lines.plain import Command, PlainConversation
from tombrobber.play.tomb.table_seat import SomeTableSeat
from tombrobber.words.tomb import tiles as words
from tombrobber.words.tomb.events import story

SeatT = TypeVar("SeatT", bound=SomeTableSeat)


class ExplorerConversation(PlainConversation[SeatT, Event]):
    """The plain mode of any game in a tomb."""

    def story(self, events: Sequence[Event]) -> str:
        return story(events, self.names)

    @property
    def _a_cell(self) -> str:
        return "b3" if self.seat.table.rules.is_given else "2,-1"

    def look_command(self) -> Command:
        return Command(
            self._look, f"the whole tomb; with a direction or a cell, as in look {self._a_cell}, that cell"
        )

    def walking_commands(self) -> dict[str, Command]:
        return {
            "walk": Command(self._walk, f"go to a cell by a known safe way: walk {self._a_cell}"),
            "home": Command(lambda _: self._walk("exit"), "walk to the exit"),
        }

    def prompt_explorer(self, who: str) -> None:
        """Say where the explorer, called `who`, is, what he carries, and what lies on each side of him."""
        view = self.seat.view()
        table = view.table
        load = listed(words.pile_names(table.carrying)) or "nothing"
        where = words.cell_name(table, table.at)
        here = words.cell_summary(view, table.at)
        self.say(f"Turn {table.turn}. {who} is at {where}, carrying {load}. Here: {here}.")
        ways = []
        for side in SIDES:
            what, verdict = words.preview_step(view, side)
            note = "" if verdict == "open" else f", {verdict}"
            ways.append(f"{side.title()}: {what}{note}.")
        self.say(" ".join(ways))
        if table.stall_in <= words.STALL_COUNTDOWN:
            self.say(f"The run ends in {plural(table.stall_in, 'turn')} unless a tile is flipped.")

    def _parse_place(self, where: str) -> Cell:
        """Return the cell that `where` names: "here", a side of the explorer, "exit", or a cell's name."""
        at = self.seat.table.at
        near: dict[str, Cell] = {"here": at, **{side: beside(at, side) for side in SIDES}}
        return near.get(where) or named_cells(self.seat.table).get(where) or parse_cell(where)

    def _look(self, where: str) -> None:
        """Describe the cell `where`, or the whole tomb if that is empty."""
        view = self.seat.view()
        if where:
            self.say(words.explain(view, self._parse_place(where), self.names))
            return
        table = view.table
        bag = "" if table.rules.is_given else f"{plural(table.bag, 'tile')} in the bag. "
        self.say(f"{bag}The tomb, nearest first:")
        self.list_cells()
        self.prompt()

    def list_cells(self) -> None:
        view, table = self.seat.view(), self.seat.table
        cells = {*table.tiles, *table.backs, *table.things}
        for cell in sorted(cells, key=lambda cell: (distance(cell, table.at), cell)):
            self.say(f"{words.grid_name(table, cell)}: {words.cell_summary(view, cell)}.")

    def _walk(self, where: str) -> None:
        for _ in self.seat.walk(walk_to(self.seat.view(), self._parse_place(where))):
            pass
