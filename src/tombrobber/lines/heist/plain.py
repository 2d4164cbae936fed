"""This module plays a heist in plain sentences, and describes one as JSON."""

from collections.abc import Iterator
from functools import cached_property

from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.text import listed
from tombrobber.core.tomb.foresight import coming_blasts
from tombrobber.core.tomb.state import Event
from tombrobber.lines.conversation import JsonObject
from tombrobber.lines.plain import Command, LineModes
from tombrobber.lines.puzzles import closing_lines, is_lost, puzzle_commands
from tombrobber.lines.tomb.explorer import ExplorerConversation
from tombrobber.lines.tomb.report import event_json, outcomes_json, position_json
from tombrobber.play.heist.game import HeistRecording, HeistSeat
from tombrobber.play.sessions.session import News
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words.heist import play as words
from tombrobber.words.puzzles import no_win, solved
from tombrobber.words.tomb.events import story
from tombrobber.words.tomb.tiles import cell_name


class HeistConversation(ExplorerConversation[HeistSeat]):
    """A `HeistConversation` is the plain mode of a heist."""

    move_syntax = (
        "A move is up, left, right, down, pass, give-up, take rope, drop rope, throw left or switch. "
        "Cells are x,y from the exit; y grows downward."
    )

    @cached_property
    def _hints(self) -> words.Hints:
        """This gives the hints, and remembers how much has been given away."""
        return words.Hints(
            self.seat, cell_name, lambda move: f"go {move}" if move.verb == "go" else str(move)
        )

    def own_commands(self) -> dict[str, Command]:
        return {
            "look": self.look_command(),
            "moves": Command(self._moves, "the legal moves"),
            "hint": Command(self._hint, "the idea; ask again for the next aim, and again for the move"),
            "par": Command(self._par_line, "once you have solved it, a shortest line"),
            **self.walking_commands(),
            **puzzle_commands(self.seat, self.seat.adviser, self.say),
        }

    def greet(self) -> None:
        """Say the heist's title, par and goal, and describe the whole tomb."""
        seat, first = self.seat, self.seat.line[0]
        if seat.score.par is None:
            finish(seat.adviser.watch(first))
        par = f" Par {seat.score.par}." if seat.score.par else ""
        self.say(f"Heist: {seat.title}.{par} {words.opening(first.table)}")
        self.list_cells()
        self.say(*filter(None, [words.newest_piece(first.table)]))

    def tell(self, news: News[Event]) -> None:
        """Say what one piece of news was, which here may also be a return to an earlier turn."""
        if news.kind == "rewind":
            self.say(f"Back at turn {self.seat.table.turn}.")
        super().tell(news)

    def prompt(self) -> None:
        """Say how the heist stands, after a warning if it can no longer be won, or else say how it ended."""
        seat, table = self.seat, self.seat.table
        if seat.status != "playing":
            self._announce_result()
            return
        if self.settings.dead_end_notice and is_lost(seat.adviser, seat.state):
            self.say(
                no_win(seat) + (" Type back to return to the last one that could." if seat.moves else "")
            )
        runs = seat.line[0].table.runs_left or 1
        run = f", on run {words.run_number(table, runs)} of {runs}," if runs > 1 else ""
        if table.phase == "start":
            self.say(f"Turn {table.turn}. Choose: {listed(seat.legal(), 'or')}.")
        else:
            self.prompt_explorer(f"The explorer{run}")
        blasts = coming_blasts(seat.view())
        for turns in sorted(set(blasts.values())):
            cells = "; ".join(cell_name(cell) for cell in sorted(blasts) if blasts[cell] == turns)
            self.say(words.blast_warning(turns, cells))

    def _announce_result(self) -> None:
        """Say how the heist ended, and what the player can do next."""
        seat = self.seat
        if seat.status == "lost":
            self.say("The heist is lost. Type undo, back, restart or quit.")
            return
        finish(seat.adviser.watch(seat.line[0]))  # The file's par may be wrong.
        self.say(solved(seat.score), *filter(None, [words.after_a_win(seat)]))
        if seat.score.is_over_par:
            self.say("Type par to hear a shortest line.")
        self.say(*closing_lines(seat, self.progress))
        self.offer_again()
        if following := seat.setup.following(seat.status):
            self.say(f"Next: {commands.again(following)}")

    def _moves(self, _: str) -> None:
        """List the legal moves."""
        self.say(f"Moves: {', '.join(self.seat.legal()) or 'none'}.")

    def _hint(self, _: str) -> None:
        """Say the next hint, which gives more away each time that it is asked for in one position."""
        if self.seat.status != "playing":
            raise Refused("The game is over.")
        self.say(self._hints.next(finish(self.seat.adviser.hint(self.seat.state))).text)

    def _par_line(self, _: str) -> None:
        """Say a shortest line, or raise `Refused` if the player has never solved this heist."""
        seat = self.seat
        if seat.status != "won" and not self.progress.best(seat.puzzle):
            raise Refused("The par line comes after a win.")
        solution = finish(seat.adviser.hint(seat.line[0]))
        if not solution.par:
            raise Refused("This heist is too large to find its par line.")
        seat.count_hint()
        self.say(f"Par {solution.par}: {', '.join(map(str, solution.moves))}.")


def _report(seat: HeistSeat) -> JsonObject:
    """Return the JSON object for the seat's position, with its legal moves and the latest events."""
    view = seat.view()
    return {
        "game": "heist",
        "status": seat.status,
        "legal": seat.legal(),
        "turn": view.table.turn,
        "events": [event_json(event, Settings().names) for event in seat.last_events()],
        **position_json(view),
        "outcomes": outcomes_json(view),
        "par": seat.puzzle.par,
        "runs_left": view.table.runs_left,
        "title": seat.title,
        "seed": None,
        "you": seat.place.sole_player,
    }


def _replay(recording: HeistRecording, settings: Settings) -> Iterator[str]:
    """Yield a numbered line for each move."""
    for number, frame in enumerate(recording.frames[1:], 1):
        yield f"{number}. {story(frame.events, settings.names)}"


HEIST_LINES = LineModes(HeistConversation, _report, _replay)
