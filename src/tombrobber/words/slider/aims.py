"""The next aim of a winning line, with whatever is hard to think of on the way to it."""

from collections.abc import Iterator, Sequence

from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.core.slider.tricks import facts_of
from tombrobber.words.slider.sentences import TOKEN


def next_aim(state: State, moves: Sequence[Move], towing: bool = False) -> str:
    """Return a sentence that names a winning line's first pick-up or delivery, and the hard steps before it.

    `towing` says whether the last move that went anywhere was made with the tether.
    """
    goals: list[tuple[int, Event]] = []
    after = state
    for index, move in enumerate(moves):
        after, events = engine.apply(after, move)
        goals += [(index, event) for event in events if event.kind in ("picked-up", "delivered")]
    steps = list(
        dict.fromkeys(_hard_steps(state, moves[: goals[0][0] + 1], moves[goals[0][0] + 1 :], towing))
    )
    aim = _goal([event for _, event in goals])
    if steps:
        aim = f"{', '.join(steps)}, {'and' if steps in (['tether'], ['keep the tether']) else 'then'} {aim}"
    return f"{aim[0].upper()}{aim[1:]}."


def _goal(goals: Sequence[Event]) -> str:
    """Return the words for the first of these pick-ups and deliveries."""
    goal = goals[0]
    if goal.kind == "delivered":
        return f"take {TOKEN[goal.token or 0]}'s item home"
    later = [other for other in goals[1:] if other.kind == "picked-up"]
    later = [other for other in later if other.token == goal.token] or later
    return f"fetch {cell_name(goal.path[0])}" + (f" before {cell_name(later[0].path[0])}" if later else "")


def _hard_steps(state: State, moves: Sequence[Move], later: Sequence[Move], towing: bool) -> Iterator[str]:
    """Yield a phrase for each of `moves` that tethers, lets go, waits in the open or gains a tempo.

    A tempo is a wait that lets the partner tow twice in a row. `later` is the rest of the line, which shows
    whether a wait at the end of `moves` is one.
    """
    tether_told = False
    for index, move in enumerate(moves):
        facts, name, cell = facts_of(state, move), TOKEN[state.mover], cell_name(state.at[state.mover])
        next_is_a_tow = any(following.tethered for following in [*moves[index + 1 :], *later][:1])
        if facts.kind == "tow" and not tether_told:
            if towing:
                yield "keep the tether"
            else:
                yield f"tether at {cell}" if any(earlier.to for earlier in moves[:index]) else "tether"
            tether_told = True
        elif facts.kind == "alone" and towing:
            yield f"let go at {cell}"
            tether_told = False
        elif facts.kind == "wait" and facts.in_open:
            yield f"let {name} wait in the open at {cell}"
        elif facts.kind == "wait" and towing and next_is_a_tow:
            yield f"have {name} wait at {cell} so that {TOKEN[1 - state.mover]} tows twice"
        towing = towing if facts.kind == "wait" else move.tethered
        state = engine.advance(state, move)
