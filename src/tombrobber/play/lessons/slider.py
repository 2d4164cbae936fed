"""Treasure Slider's lessons: a tiny board for each idea, and what the coach says as it is played."""

from collections.abc import Callable
from typing import NamedTuple

from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, RED, Board
from tombrobber.core.slider.state import State
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.play.sessions.slider_seat import SliderSeat
from tombrobber.play.setup import Setup


class Lesson(NamedTuple):
    title: str
    rows: str
    wave: int
    advice: tuple[tuple[Callable[[State], object], str], ...]  # the first that applies; braces name keys
    moral: str
    tether: bool = False  # whether it has been taught

    def seat(self) -> SliderSeat:
        session = SliderSession(Setup("slider"), Board(tuple(self.rows.split()), self.wave, self.title))
        session.tether_taught = self.tether
        return SliderSeat(session, session.people)

    def coach(self, state: State) -> str:
        if state.status == "won":
            return self.moral
        if state.status == "lost":
            return "The wave caught a token outside the zones. Press {undo} to undo; that is always free."
        return next(text for applies, text in self.advice if applies(state))


def _always(state: State) -> bool:
    return True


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
            (
                lambda s: s.played == 0,
                "Red slides up or down, 3 cells or more, or steps within its zone. Aim at its item, "
                "the red gem, with the arrows, then press Enter.",
            ),
            (
                lambda s: _blues_turn(s) and s.lying(BLUE),
                "They take turns. Blue slides left or right. Land on the blue item.",
            ),
            (
                lambda s: s.carrying[s.mover],
                "Bring it to the zone of its colour. A slide may shift one cell sideways, "
                "but may not end where the last one began (==).",
            ),
            (
                lambda s: s.lying(s.mover),
                "A token picks up its item only by landing on it. Stuck? {undo} undoes, and {hint} hints.",
            ),
            (_always, "This token's work is done. In a zone, press {wait} to wait."),
        ),
        "That is the whole aim: every item home, in as few turns as you can.",
    ),
    Lesson(
        "The wave",
        "RR...BB RR...BB ....... ....... r...... .r.....",
        5,
        (
            (_blues_turn, "Blue has nothing to fetch. Press {wait} to wait."),
            (
                lambda s: s.wave_in == 1 and s.safe(RED),
                "The wave strikes after this move, so do not set out now. Wait with {wait}",
            ),
            (_red_carries, "Get home before the wave. A crossed landing is one that the wave would punish."),
            (
                lambda s: s.delivered(RED),
                "One more. Look at the panel: is there time to go out and get back?",
            ),
            (_always, "Every 5 turns a wave sweeps all but the zones; the panel counts down. Fetch an item."),
        ),
        "Go out just after a wave, and be in a zone before the next.",
    ),
    Lesson(
        "Zones stop you",
        "R...+...B R...+...B b...+.... ....+....",
        5,
        (
            (lambda s: s.mover == RED, "Red has nothing to fetch. Press {wait} to wait."),
            (
                lambda s: s.carrying[BLUE],
                "Back the same way. Inside a zone you may also step to any of its cells.",
            ),
            (
                lambda s: s.at[BLUE][0] > 4,
                "A slide that enters a zone must end in it. Stop Blue on the green strip.",
            ),
            (_always, "The zone is shelter too. Go on to the item, when there is time to get back."),
        ),
        "Zones are both stepping stones and fences.",
    ),
    Lesson(
        "The tether",
        "RR....BB RR....BB ........ ........ ......r.",
        5,
        (
            (
                lambda s: engine.can_tether(s) and not _red_carries(s),
                "Together! With the tether on ({tether}), the mover tows the other. Get Red onto its item.",
            ),
            (engine.can_tether, "Red has it. The pair moves on Red's axis, then Blue's. Tow it home."),
            (_red_carries, "Apart, Red cannot cross. Meet again, or undo with {undo}."),
            (
                lambda s: s.mover == RED,
                "Red can never reach that item alone. Wait with {wait} and let Blue come over.",
            ),
            (_always, "Slide Blue onto Red's very cell."),
        ),
        "Each token lends the other its axis. Most boards need it.",
        tether=True,
    ),
    Lesson(
        "One load, and no pacing",
        "RR....BB RR....BB ........ ........ b.....r.",
        5,
        (
            (
                lambda s: all(s.carrying),
                "Both carry, so they cannot tether. If they are stranded, undo with {undo}.",
            ),
            (
                lambda s: s.banned[s.mover],
                "No pacing: a slide may not end where this token's last slide began, marked =.",
            ),
            (lambda s: any(s.carrying), "A pair holds one item, so deliver this one before the other."),
            (
                _always,
                "Now each needs the other. Meet, tether with {tether}, "
                "and fetch one item at a time. {hint} hints.",
            ),
        ),
        "You know it all now. The campaign starts gently.",
        tether=True,
    ),
)
