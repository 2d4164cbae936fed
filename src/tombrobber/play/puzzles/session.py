"""A puzzle in progress, with unlimited undo, redo and restart, all of which its save keeps."""

from collections.abc import Callable, Sequence
from zlib import crc32

from tombrobber.ai.adviser import Adviser, MoveT, StateT
from tombrobber.core.errors import Refused
from tombrobber.core.game import Engine
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.attempts import Attempts
from tombrobber.play.content.library import format_of
from tombrobber.play.daily import local_day
from tombrobber.play.line_up import Place
from tombrobber.play.scoring import Score
from tombrobber.play.sessions.session import RESTART, EventT, News, Records, Session
from tombrobber.play.setup import Setup


class PuzzleSession(Session[Setup, StateT, MoveT, EventT]):
    def __init__(
        self,
        setup: Setup,
        puzzle: Puzzle,
        engine: Engine[StateT, MoveT, EventT],
        start: StateT,
        adviser: Adviser[StateT, MoveT],
    ) -> None:
        super().__init__(setup, engine, start)
        self.puzzle, self.engine, self.start, self.adviser = puzzle, engine, start, adviser
        self.is_redoing = False
        self._hinted_at: set[str] = set()

    @property
    def title(self) -> str:
        return self.puzzle.title

    @property
    def turn(self) -> int:
        return self.adviser.turn(self._state)

    @property
    def state(self) -> StateT:
        return self._state

    @property
    def line(self) -> list[StateT]:
        return [*self._past, self._state]

    @property
    def par(self) -> int | None:
        """Par, once it is proved."""
        solution = self.adviser.known(self.start)
        return self.puzzle.known_par or (solution.par if solution else None)

    @property
    def score(self) -> Score:
        """What a win on the present turn earns."""
        return Score(self.turn, self.par, self.hints > 0)

    @property
    def attempts(self) -> Attempts:
        return self.own_records.attempts_at(self.puzzle) if self.own_records else Attempts()

    def contents(self) -> list[str]:
        return [format_of(self.puzzle.folder).write(self.puzzle)]

    def identity(self) -> object:
        return self.puzzle.layout

    def _change_attempts(self, change: Callable[[Attempts], Attempts]) -> None:
        if self.own_records:
            self.own_records.change_attempts(self.puzzle, change)

    def _after_move(self, events: Sequence[EventT]) -> None:
        undone, _, won_before = self.put_aside
        if won_before and len(self.moves) == 1 and not self.is_redoing:  # He is playing it all himself.
            won_before.clear()
            undone.clear()
        elif undone[-1:] == self.moves[-1:]:
            undone.pop()
        else:
            undone.clear()
        if self.status == "won":
            self.hints = max(self.hints, int(self.attempts.helped))
            self.sitting.solved.add(self.id)

    def _record_move(self, records: Records) -> None:
        if self.moves == self.put_aside.won_before[: len(self.moves)]:
            return
        status, turn, daily = self.status, self.turn, self.setup.as_daily

        def after_this_move(attempts: Attempts) -> Attempts:
            attempts = attempts.after_move_in(self.id)
            if status == "won":
                return attempts.after_ending("won", turn)
            return attempts.after_ending("lost") if status == "lost" else attempts

        records.change_attempts(self.puzzle, after_this_move)
        if daily and (daily.day == local_day() or self.id.startswith(daily.day.replace("-", ""))):
            records.note_daily_begun(daily)
        if status == "won":
            records.record_puzzle(self.puzzle, self.score)
            if daily:
                records.record_daily(daily, self.score)

    def undo(self, by: Place) -> None:
        """Take back the last move, whoever made it, or at the start take back a restart."""
        if self.moves:
            self._rewind(len(self.moves) - 1)
        elif self.put_aside.attempts:
            self._replay(self.put_aside.attempts[-1])
            self.put_aside.attempts.pop()
            self.put_aside.undone.append(RESTART)
        else:
            raise Refused("There is nothing to undo.")
        self._change_attempts(Attempts.after_undo)
        self._announce(News("undo", by.sole_player))

    def _replay(self, moves: list[str]) -> None:
        """Play an earlier attempt from the start, without telling anybody."""
        line, log = [self.start], []
        for move in moves:
            state, events = self.engine.apply(line[-1], self.engine.parse(move))
            log.append(News("move", self.engine.decider(line[-1]), events))
            line.append(state)
        self._past, self._state, self.moves, self.log = line[:-1], line[-1], list(moves), log

    def go_back_to(self, played: int, by: Place) -> None:
        """Go back to the position after `played` moves, and keep the rest for redo."""
        if played < len(self.moves):
            self._change_attempts(lambda attempts: attempts.after_ending("stuck"))
        self._rewind(played)
        self._announce(News("rewind", by.sole_player))

    def _rewind(self, played: int) -> None:
        if self.status == "won" and played < len(self.moves):
            self.put_aside.won_before[:] = self.moves
        self.put_aside.undone.extend(reversed(self.moves[played:]))
        self._take_back(len(self.moves) - played)

    def restart(self, by: Place) -> None:
        """Go back to the start, and put this attempt aside for undo. Raise `Refused` at the start."""
        if not self.moves:
            raise Refused("This is the start already.")
        self._change_attempts(lambda attempts: attempts.after_ending("restarted"))
        undone, attempts, _ = self.put_aside
        if undone[-1:] == [RESTART]:  # This redoes a restart, so what followed it can still be redone.
            undone.pop()
        else:
            undone.clear()
        attempts.append(list(self.moves))
        self._take_back(len(self.moves))
        self._announce(News("restart", by.sole_player))

    def count_hint(self) -> None:
        """Count a hint, once for each position. After a win it marks only the wins that are to come."""
        position = f"{crc32(' '.join(self.moves).encode()):08x}"
        is_new = position not in self._hinted_at and position not in self.attempts.hinted_at
        self._hinted_at.add(position)
        self._change_attempts(lambda attempts: attempts.after_hint(position))
        if self.status != "won":
            self.hints = max(1, self.hints + is_new)
            self.on_change()
