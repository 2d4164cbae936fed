"""The sentences that Treasure Slider adds to those of every puzzle."""

from collections.abc import Sequence

from tombrobber.ai.search import Cause
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.core.slider.tricks import first_use
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.slider.ideas import IDEAS
from tombrobber.words.puzzles import Aim, Wording
from tombrobber.words.slider.aims import next_aim
from tombrobber.words.slider.sentences import TOKEN, sentence


class BoardWording(Wording[State, Move, Event]):
    lost, lost_banner = "swept", "SWEPT AWAY"

    def sentences(self, events: Sequence[Event], names: tuple[str, str]) -> list[str]:
        return [sentence(event) for event in events]

    def aim(self, state: State, played: Sequence[str], ahead: Sequence[Move], by_ear: bool) -> Aim:
        travels = (move for move in map(engine.parse, reversed(played)) if move.to)
        return Aim(next_aim(state, ahead, towing=next((move.tethered for move in travels), False)))

    def instruction(self, move: Move, by_ear: bool) -> str:
        return (f"play {move}" if move.to else "wait") + (", with the tether" if move.tethered else "")

    def how_lost(self, turn: int) -> str:
        return f"The wave wins on turn {turn}."

    def why_lost(self, state: State, cause: Cause) -> str:
        name = "a token" if cause.piece is None else TOKEN[int(cause.piece)]
        cell, wave = cell_name(cause.cell) if cause.cell else "", state.played + state.wave_in
        return {
            "next-wave": f"Whatever is played, the wave of turn {wave} catches {name}.",
            "pacing": f"Pacing forbids {name} to slide back to {cell}, and nothing else will do.",
            "both-carry": "Both carry, so they cannot tether.",
            "waves": "Every way to finish runs into a wave.",
            "load": f"{name} can no longer get its item home.",
            "item": f"{name} can no longer bring {cell} home.",
        }[cause.kind]

    def idea(self, seat: PuzzleSeat[State, Move, Event]) -> str:
        """Any win of a riddle reveals its trick."""
        trick = seat.start.board.trick
        if trick not in IDEAS:
            return ""
        if seat.setup.as_daily:  # Its result line leaves no room for more.
            return IDEAS[trick].answer
        index = first_use(trick, seat.start, [engine.parse(move) for move in seat.moves])
        when = (
            "You won without this riddle's trick."
            if index is None
            else f"The trick came on turn {index + 1}."
        )
        return f"{when} {IDEAS[trick].answer}"


BOARD_WORDING = BoardWording()
