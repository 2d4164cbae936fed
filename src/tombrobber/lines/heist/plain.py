"""A heist in plain sentences, and as JSON."""

from tombrobber.core.text import listed
from tombrobber.core.tomb.foresight import coming_blasts
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.stages import hat_cells
from tombrobber.core.tomb.state import Event, State
from tombrobber.lines.conversation import JsonObject
from tombrobber.lines.plain import Command
from tombrobber.lines.puzzles import (
    PuzzleConversation,
    puzzle_modes,
    reported_par,
)
from tombrobber.lines.tomb.explorer import ExplorerConversation
from tombrobber.lines.tomb.report import event_json, outcomes_json, position_json
from tombrobber.play.heist.kind import HeistSeat
from tombrobber.play.stored.settings import Settings
from tombrobber.words.heist import play as words
from tombrobber.words.tomb.legend import fine_print
from tombrobber.words.tomb.tiles import cell_name


class HeistConversation(PuzzleConversation[State, Move, Event], ExplorerConversation[HeistSeat]):
    seat: HeistSeat
    wording = words.HEIST_WORDING

    move_syntax = (
        "A move is up, left, right, down, pass, give-up, take rope, drop rope, throw left or switch. "
        "A cell is named as b3: its column from the left, and its row from the top."
    )

    def own_commands(self) -> dict[str, Command]:
        pieces = Command(self._pieces, "the rules of this heist's own pieces")
        return {
            "look": self.look_command(),
            "pieces": pieces,
            **super().own_commands(),
            **self.walking_commands(),
        }

    def _pieces(self, _: str) -> None:
        lines = map(fine_print, words.pieces_of(self.seat.start.table))
        self.say(*(f"{name.capitalize()}. {text}" for name, text in lines))

    def introduce(self) -> None:
        first = self.seat.start.table
        self.say(words.opening(first))
        self.list_cells()
        self.say(*filter(None, [words.newest_piece(first)]))

    def tell_position(self) -> None:
        seat, table = self.seat, self.seat.table
        runs = seat.start.table.runs_left or 1
        run = f", on run {words.run_number(table, runs)} of {runs}," if runs > 1 else ""
        if table.phase == "start":
            starts = ["start exit", *(f"start {cell_name(table, cell)}" for cell in hat_cells(table))]
            self.say(f"Turn {table.turn}. Choose: {listed(starts, 'or')}.")
        else:
            self.prompt_explorer(f"The explorer{run}")
        blasts = coming_blasts(seat.view())
        for turns in sorted(set(blasts.values())):
            cells = "; ".join(cell_name(table, cell) for cell in sorted(blasts) if blasts[cell] == turns)
            self.say(words.blast_warning(turns, cells))


def _report(seat: HeistSeat) -> JsonObject:
    view = seat.view()
    return {
        "game": "heist",
        "status": seat.status,
        "legal": seat.legal(),
        "turn": view.table.turn,
        "events": [event_json(event, Settings().names) for event in seat.last_events()],
        **position_json(view),
        "outcomes": outcomes_json(view),
        "par": reported_par(seat),
        "runs_left": view.table.runs_left,
        "title": seat.title,
        "seed": None,
        "you": seat.place.sole_player,
    }


HEIST_LINES = puzzle_modes(HeistConversation, _report)
