"""The tricks of riddles, each defined by what a player who does not know it would never do."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

MARGIN = 2  # a board needs a trick if, without it, there is no win within par and this many turns

How = Literal["wait", "alone", "tow"]
# As much of the tether's story as a trick has to remember.
Past = Literal["apart", "towing", "paused", "parted"]


class Deed(NamedTuple):
    """All that the tricks ask about one move."""

    how: How
    in_open: bool  # the mover starts outside every zone
    on_wave: bool


# None if the deed is forbidden after that past, or else what there is to remember now.
Ban = Callable[[Past, Deed], Past | None]


def no_ban(past: Past, deed: Deed) -> Past | None:
    return past


def _stuck(past: Past, deed: Deed) -> Past | None:
    return None if deed.how == "wait" and deed.in_open else past


def _let_go(past: Past, deed: Deed) -> Past | None:
    if deed.how == "alone" and past == "towing":
        return None
    return "towing" if deed.how == "tow" else past


def _reunion(past: Past, deed: Deed) -> Past | None:
    if deed.how == "tow":
        return None if past == "parted" else "towing"
    return "parted" if deed.how == "alone" and past == "towing" else past


def _ambush(past: Past, deed: Deed) -> Past | None:
    if deed.how == "tow":
        return None if past == "apart" and deed.in_open else "towing"
    return "apart" if deed.how == "alone" else past


def _rescue(past: Past, deed: Deed) -> Past | None:
    return "towing" if deed.how == "tow" and not deed.on_wave else _ambush(past, deed)


def _tempo(past: Past, deed: Deed) -> Past | None:
    if deed.how == "tow":
        return None if past == "paused" else "towing"
    return "paused" if deed.how == "wait" and not deed.in_open and past == "towing" else "apart"


TRICKS: dict[str, Ban] = {
    "stuck": _stuck,
    "let-go": _let_go,
    "reunion": _reunion,
    "ambush": _ambush,
    "rescue": _rescue,
    "tempo": _tempo,
}
# Whoever plays the first also plays the second.
SPECIAL_CASES = {"reunion": "let-go", "rescue": "ambush"}


def deed_of(state: State, move: Move) -> Deed:
    how: How = "tow" if move.tethered else "alone"
    return Deed(how if move.to else "wait", in_open=not state.safe(state.mover), on_wave=state.wave_in == 1)


def first_use(trick: str, start: State, moves: Iterable[Move]) -> int | None:
    """The index of the first move that is the trick, in a line that is played from the start of a game."""
    state = start
    past: Past = "apart"
    for index, move in enumerate(moves):
        now = TRICKS[trick](past, deed_of(state, move))
        if now is None:
            return index
        state, past = engine.advance(state, move), now
    return None
