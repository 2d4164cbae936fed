"""Treasure Slider in plain sentences."""

from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.core.text import plural
from tombrobber.lines.plain import Command
from tombrobber.lines.puzzles import PuzzleConversation, puzzle_modes
from tombrobber.lines.slider.report import report
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.words.slider import sentences as words
from tombrobber.words.slider.wording import BOARD_WORDING


class SliderConversation(PuzzleConversation[State, Move, Event]):
    move_syntax = "A move is a cell (e5), a cell with the tether (e5+), or wait."
    wording = BOARD_WORDING
    seat: SliderSeat

    def own_commands(self) -> dict[str, Command]:
        return {
            "look": Command(self._look, "the whole position; with a cell, as in look e5, that cell"),
            "moves": Command(self._moves, "the legal moves"),
            "crosses": Command(self._switch_crosses, "switch whether moves says which the wave would catch"),
        }

    def introduce(self) -> None:
        self.say(*self.seat.puzzle.hint_sentences[:1])
        self._look("")

    def tell_position(self) -> None:
        state = self.seat.state
        token = words.TOKEN[state.mover]
        if name := words.movers_name(self.seat, self.names):
            token += f" ({name})"
        tether = " Add + to a move to tether." if engine.can_tether(state) else ""
        at, wave = cell_name(state.at[state.mover]), plural(state.wave_in, "turn")
        ending = " You wait." if self.seat.waiting else tether
        self.say(f"Turn {state.turn}. {token} to move from {at}. Wave in {wave}.{ending}")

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
        crosses = self.seat.shows_crosses(self.settings.warnings)
        doomed = [move for move in moves if crosses and finish(survival.stranded(state, move))]
        safe = ", ".join(str(move) for move in moves if move not in doomed)
        self.say(f"Moves: {safe or 'none that is safe'}.")
        if doomed:
            self.say(f"Legal, but caught by the wave: {', '.join(map(str, doomed))}.")

    def _switch_crosses(self, _: str) -> None:
        self.seat.switch_crosses(self.settings.warnings)
        says = "now says" if self.seat.shows_crosses(self.settings.warnings) else "no longer says"
        self.say(f"The list of moves {says} which the wave would catch.")


SLIDER_LINES = puzzle_modes(SliderConversation, report)
