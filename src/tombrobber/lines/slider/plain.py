"""This module plays Treasure Slider in plain sentences."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from tombrobber.ai.search import finish
from tombrobber.ai.slider.causes import cause_of_loss
from tombrobber.ai.slider.slips import slips
from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.state import Event
from tombrobber.core.text import plural
from tombrobber.lines.plain import Command, LineModes, PlainConversation
from tombrobber.lines.puzzles import closing_lines, is_lost, puzzle_commands
from tombrobber.lines.slider.report import report
from tombrobber.play.slider.seat import SliderRecording, SliderSeat
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words.puzzles import no_win
from tombrobber.words.slider import coaching
from tombrobber.words.slider import game as words


class SliderConversation(PlainConversation[SliderSeat, Event]):
    """A `SliderConversation` is the plain mode of Treasure Slider."""

    move_syntax = "A move is a cell (e5), a cell with the tether (e5+), or wait."

    @cached_property
    def _hints(self) -> coaching.Hints:
        """This gives the hints, and remembers how much has been given away."""
        return coaching.Hints(self.seat)

    @cached_property
    def _crosses(self) -> coaching.Crosses:
        """This is the switch for whether `moves` names the moves that the wave would catch."""
        return coaching.Crosses(self.seat, lambda: self.settings)

    def own_commands(self) -> dict[str, Command]:
        return {
            "look": Command(self._look, "the whole position; with a cell, as in look e5, that cell"),
            "moves": Command(self._moves, "the legal moves"),
            "hint": Command(self._hint, "the next aim; ask again for the move"),
            "crosses": Command(self._switch_crosses, "switch whether moves says which the wave would catch"),
            "review": Command(self._review, "after a win over par, the turns that cost something"),
            "retry": Command(self._retry, "play again from a turn: retry 7"),
            **puzzle_commands(self.seat, self.seat.adviser, self.say),
        }

    def greet(self) -> None:
        """Say the board's title, par and hint, and describe the whole position."""
        board = self.seat.state.board
        par = f" Par {board.par}." if board.par else ""
        self.say(f"Treasure Slider: {board.title}.{par}")
        if board.hint:
            self.say(board.hint)
        self._look("")

    def story(self, events: Sequence[Event]) -> str:
        return words.story(events)

    def prompt(self) -> None:
        """Say whose turn it is and when the wave comes, or the result if the game is over.

        If the settings ask for it, first warn of a position that can no longer be won.
        """
        state = self.seat.state
        if state.status != "playing":
            self._announce_result()
            return
        if self.settings.dead_end_notice and is_lost(self.seat.adviser, state):
            offer = " Type back to return to the last one that could." if state.played else ""
            why = coaching.why_lost(state, finish(cause_of_loss(self.seat.adviser, state)))
            self.say(f"{no_win(self.seat)} {why}".strip() + offer)
        token = words.TOKEN[state.mover]
        if name := words.movers_name(self.seat, self.names):
            token += f" ({name})"
        tether = " Add + to a move to tether." if engine.can_tether(state) else ""
        at, wave = cell_name(state.at[state.mover]), plural(state.wave_in, "turn")
        ending = " You wait." if self.seat.waiting else tether
        self.say(f"Turn {state.turn}. {token} to move from {at}. Wave in {wave}.{ending}")

    def _announce_result(self) -> None:
        """Say how the game ended, and what the player can do next."""
        seat, setup = self.seat, self.seat.setup
        if seat.status == "won":
            finish(seat.adviser.watch(seat.line[0]))  # The file's par may be wrong.
        self.say(words.result(seat))
        if trick := coaching.trick_revealed(seat):
            self.say(trick)
        if seat.status == "won" and seat.score.is_over_par:
            self.say("Type review to hear where the turns went.")
        self.say(*closing_lines(seat, self.progress))
        self.offer_again()
        following = setup.following(seat.status)
        if seat.status == "lost":
            self.say("Type undo, back, restart or quit.")
        elif setup.daily and seat.story.turns:
            self.say(words.daily_result_line(seat, self.progress.streak_for(setup)))
        elif following and following.sources and seat.place.rival != "other screen":
            self.say(f"Next: {commands.again(following)}")

    def _look(self, where: str) -> None:
        """Describe the whole position, or else the cell `where` and what a move there would do."""
        state = self.seat.state
        if not where:
            self.say(*words.describe_board(state.board), *words.describe_tokens(state))
            return
        move = engine.parse(where)
        self.say(words.describe_cell(state, move.to or state.at[state.mover]))
        self.say(engine.objection(state, move) or words.preview(state, move))

    def _moves(self, _: str) -> None:
        """List the legal moves. If crosses are on, list apart those that the wave would catch."""
        state, survival = self.seat.state, self.seat.adviser.survival
        moves = sorted(engine.legal(state), key=str)
        if not moves:
            raise Refused("The game is over.")
        doomed = [move for move in moves if self._crosses.on and finish(survival.stranded(state, move))]
        safe = ", ".join(str(move) for move in moves if move not in doomed)
        self.say(f"Moves: {safe or 'none that is safe'}.")
        if doomed:
            self.say(f"Legal, but caught by the wave: {', '.join(map(str, doomed))}.")

    def _hint(self, _: str) -> None:
        """Say the next hint, which gives more away each time that it is asked for in one position."""
        state = self.seat.state
        if state.status != "playing":
            raise Refused("The game is over.")
        self.say(self._hints.next(finish(self.seat.hint())).text)

    def _switch_crosses(self, _: str) -> None:
        """Switch whether `moves` names the moves that the wave would catch, and say so."""
        self._crosses.switch()
        says = "now says" if self._crosses.on else "no longer says"
        self.say(f"The list of moves {says} which the wave would catch.")

    def _review(self, _: str) -> None:
        """After a win, say which moves cost turns, and give a better line for each."""
        seat = self.seat
        if seat.status != "won":
            raise Refused("A review comes after a win.")
        found = finish(slips(seat.adviser, seat.line))
        if not found:
            raise Refused(coaching.TOO_LARGE if found is None else coaching.NO_SHORTER)
        seat.count_hint()
        for slip in found:
            lesson = coaching.slip_lesson(slip, seat.line[slip.played])
            line = " ".join(map(str, slip.better))
            self.say(f"{coaching.slip_heading(slip, seat.moves)} {lesson} The better line: {line}.")
        self.say(f"Type retry {found[0].played + 1}, or another turn, to play on from there.")

    def _retry(self, turn: str) -> None:
        """Go back to the position before the turn whose number was typed."""
        played = len(self.seat.moves)
        if not (turn.isdecimal() and len(turn) < 10 and 1 <= int(turn) <= played):
            raise Refused(
                f"Name a turn that has been played, from 1 to {played}." if played else "This is the start."
            )
        self.seat.go_back_to(int(turn) - 1)


def _replay(recording: SliderRecording, settings: Settings) -> Iterator[str]:
    """Yield a numbered line for each move."""
    for number, frame in enumerate(recording.frames[1:], 1):
        yield f"{number}. {words.story(frame.events)}"


SLIDER_LINES = LineModes(SliderConversation, report, _replay)
