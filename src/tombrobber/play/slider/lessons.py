"""Treasure Slider's lessons: a tiny board for each idea, and what the coach says."""

from typing import NamedTuple

from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, RED, Board
from tombrobber.core.slider.moves import WAIT
from tombrobber.core.slider.state import State
from tombrobber.play.advice import Advice, always, first_advice
from tombrobber.play.slider.kind import BOARDS
from tombrobber.play.slider.seat import SliderSeat


class Lesson(NamedTuple):
    """A board, whose `rows` are parted by spaces, and the coach's words for it.

    `moral` is said after a win. `tether` is true if the tether has been taught, so that hints may use it.
    """

    title: str
    rows: str
    wave: int
    advice: tuple[Advice[State], ...]
    moral: str
    tether: bool = False

    def seat(self) -> SliderSeat:
        seat: SliderSeat = BOARDS.practice_seat(Board(tuple(self.rows.split()), self.wave, title=self.title))
        seat.adviser.tether_taught = self.tether
        return seat

    def coach(self, state: State, by_ear: bool = False) -> str:
        """`by_ear` asks for the plain mode's wording."""
        if state.status == "won":
            return self.moral
        undo = "Type undo" if by_ear else "Press {undo} to undo"
        if state.status == "lost":
            return f"The wave caught a token outside the zones. {undo}; that is always free."
        if "{wait}" in first_advice(self.advice, state, False) and WAIT not in engine.legal(state):
            return f"In the open, a token that can slide may not wait. {undo}, or slide on."
        return first_advice(self.advice, state, by_ear)


def _blues_turn(state: State) -> bool:
    return state.mover == BLUE


def _red_carries(state: State) -> bool:
    return state.carrying[RED]


LESSONS = (
    Lesson(
        "Slide and shift",
        "RR..... RR..... ....... .b...BB r....BB",
        99,
        (
            Advice(
                lambda s: s.played == 0,
                "Red slides up or down, 3 cells or more, or steps within its zone. Aim at its item, "
                "the red gem, with the arrows, then press Enter.",
                "Red slides up or down, 3 cells or more, or steps within its zone. Type a5, the cell of "
                "its item.",
            ),
            Advice(
                lambda s: _blues_turn(s) and s.lying(BLUE),
                "They take turns. Blue slides left or right. Land on the blue item.",
                "They take turns. Blue slides left or right. Type b4 to land on the blue item.",
            ),
            Advice(
                lambda s: s.carrying[s.mover],
                "Bring it to the zone of its colour. A slide may shift one cell sideways, "
                "but may not end where the last one began (==).",
                "Bring it to the zone of its colour. A slide may shift one cell sideways, but may not "
                "end where the last one began. Type moves to hear where it can go.",
            ),
            Advice(
                lambda s: s.lying(s.mover),
                "A token picks up its item only by landing on it. Stuck? {undo} undoes, and {hint} hints.",
                "A token picks up its item only by landing on it. If you are stuck, type undo or hint.",
            ),
            Advice(
                always,
                "This token's work is done. In a zone, press {wait} to wait.",
                "This token's work is done. In a zone, type wait.",
            ),
        ),
        "That is the whole aim: every item home, in as few turns as you can.",
    ),
    Lesson(
        "The wave",
        "RR...BB RR...BB ....... ....... r...... .r.....",
        5,
        (
            Advice(
                _blues_turn,
                "Blue has nothing to fetch. Press {wait} to wait.",
                "Blue has nothing to fetch. Type wait.",
            ),
            Advice(
                lambda s: s.wave_in == 1 and s.safe(RED),
                "The wave strikes after this move, so do not set out now. Wait with {wait}",
                "The wave strikes after this move, so do not set out now. Type wait.",
            ),
            Advice(
                _red_carries,
                "Get home before the wave. A crossed landing is one that the wave would punish.",
                "Get home before the wave. Type moves to hear which landings it would punish.",
            ),
            Advice(
                lambda s: s.delivered(RED),
                "One more. Look at the panel: is there time to go out and get back?",
                "One more. Count the turns until the wave: is there time to go out and get back?",
            ),
            Advice(
                always,
                "Every 5 turns a wave sweeps all but the zones; the panel counts down. Fetch an item.",
                "Every 5 turns a wave sweeps all but the zones, and each turn says when. Fetch an item.",
            ),
        ),
        "Go out just after a wave, and be in a zone before the next.",
    ),
    Lesson(
        "Zones stop you",
        "R...+...B R...+...B b...+.... ....+....",
        5,
        (
            Advice(
                lambda s: s.mover == RED,
                "Red has nothing to fetch. Press {wait} to wait.",
                "Red has nothing to fetch. Type wait.",
            ),
            Advice(
                lambda s: s.carrying[BLUE],
                "Back the same way. Inside a zone you may also step to any of its cells.",
            ),
            Advice(
                lambda s: s.at[BLUE][0] > 4,
                "A slide that enters a zone must end in it. Stop Blue on the green strip.",
                "A slide that enters a zone must end in it. Stop Blue in the safe zone, column e.",
            ),
            Advice(always, "The zone is shelter too. Go on to the item, when there is time to get back."),
        ),
        "Zones are both stepping stones and fences.",
    ),
    Lesson(
        "The tether",
        "RR....BB RR....BB ........ ........ ......r.",
        5,
        (
            Advice(
                lambda s: engine.can_tether(s) and not _red_carries(s),
                "Together! With the tether on ({tether}), the mover tows the other. Get Red onto its item.",
                "Together! Add + to a move, and the mover tows the other. Get Red onto its item.",
            ),
            Advice(engine.can_tether, "Red has it. The pair moves on Red's axis, then Blue's. Tow it home."),
            Advice(
                _red_carries,
                "Apart, Red cannot cross. Meet again, or undo with {undo}.",
                "Apart, Red cannot cross. Meet again, or type undo.",
            ),
            Advice(
                lambda s: s.mover == RED,
                "Red can never reach that item alone. Wait with {wait} and let Blue come over.",
                "Red can never reach that item alone. Type wait, and let Blue come over.",
            ),
            Advice(always, "Slide Blue onto Red's very cell."),
        ),
        "Each token lends the other its axis. Most boards need it.",
        tether=True,
    ),
    Lesson(
        "One load, and no pacing",
        "RR....BB RR....BB ........ ........ b.....r.",
        5,
        (
            Advice(
                lambda s: all(s.carrying),
                "Both carry, so they cannot tether. If they are stranded, undo with {undo}.",
                "Both carry, so they cannot tether. If they are stranded, type undo.",
            ),
            Advice(
                lambda s: any(s.carrying) and s.items,
                "A pair holds one item, so deliver this one before the other.",
            ),
            Advice(
                lambda s: s.banned[s.mover],
                "No pacing: a slide may not end where this token's last slide began, marked =.",
                "No pacing: a slide may not end where this token's last slide began.",
            ),
            Advice(lambda s: any(s.carrying), "That is the last item. Bring it home."),
            Advice(
                always,
                "Now each needs the other. Meet, tether with {tether}, "
                "and fetch one item at a time. If you are stuck, {hint} gives a hint.",
                "Now each needs the other. Meet, add + to a move to tether, and fetch one item at a "
                "time. Type hint if you are stuck.",
            ),
        ),
        "Plan which item to fetch first. One lesson is left.",
        tether=True,
    ),
    Lesson(
        "Stuck, and free again",
        ".R.B. ..... #.... r.#..",
        99,
        (
            Advice(
                _blues_turn,
                "Blue has nothing to fetch. Press {wait} to wait.",
                "Blue has nothing to fetch. Type wait.",
            ),
            Advice(
                lambda s: engine.legal(s) == [WAIT],
                "Red may not slide back (pacing). With no slide, it may wait in the open: press {wait} now.",
                "Red may not slide back (pacing). With no slide, it may wait even in the open: type wait.",
            ),
            Advice(_red_carries, "A wait lifts the ban on pacing, so Red may now slide home, to b1."),
            Advice(always, "Many riddles depend on two more rules. To see them, send Red to its item at a4."),
        ),
        "Being stuck can be useful. That was the last lesson; the campaign starts gently.",
        tether=True,
    ),
)
