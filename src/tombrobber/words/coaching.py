"""What Treasure Slider's solver has to teach, in sentences."""

from collections.abc import Sequence

from tombrobber.ai.slider.causes import Cause
from tombrobber.ai.slider.slips import Slip
from tombrobber.ai.slider.solver import Solution
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import cell_name
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.core.text import plural
from tombrobber.words.slider import LOST, TOKEN

TOO_LARGE = "This board is too large to review."


def next_aim(state: State, moves: Sequence[Move]) -> str:
    """The first thing that a winning line gets done."""
    events: list[Event] = []
    for move in moves:
        state, told = engine.apply(state, move)
        events += told
    goals = [event for event in events if event.kind in ("picked-up", "delivered")]
    goal, name = goals[0], TOKEN[goals[0].token or 0]
    aim = f"take {name}'s item home"
    if goal.kind == "picked-up":
        later = [other for other in goals[1:] if other.kind == "picked-up"]
        later = [other for other in later if other.token == goal.token] or later
        aim = f"fetch {cell_name(goal.path[0])}" + (f" before {cell_name(later[0].path[0])}" if later else "")
    travels = [event for event in events[: events.index(goal)] if event.token is not None and event.path]
    tow = next((event for event in travels if event.tethered), None)
    if tow is None:
        return f"{aim[0].upper()}{aim[1:]}."
    if tow is travels[0]:
        return f"Tether, and {aim}."
    return f"Tether at {cell_name(tow.path[0])}, then {aim}."


def hint(state: State, solution: Solution, outright: bool) -> str:
    if solution.result == "unwinnable":
        return LOST
    if not solution.moves:
        return "No hint: this position is too large to work out."
    if not outright:
        return f"Hint: {next_aim(state, solution.moves)}"
    return f"Hint: play {solution.moves[0]}. That wins in {plural(len(solution.moves), 'turn')} from here."


def why_lost(state: State, cause: Cause | None) -> str:
    if cause is None:
        return ""
    name = "a token" if cause.token is None else TOKEN[cause.token]
    cell = cell_name(cause.cell) if cause.cell else ""
    return {
        "next-wave": f"Whatever is played, the wave of turn {state.played + state.wave_in} catches {name}.",
        "pacing": f"Pacing forbids {name} to slide back to {cell}, and nothing else will do.",
        "both-carry": "Both carry, so they cannot tether.",
        "waves": "Every way to finish runs into a wave.",
        "load": f"{name} can no longer get its item home.",
        "item": f"{name} can no longer bring {cell} home.",
    }[cause.kind]


def slip_heading(slip: Slip, moves: Sequence[str]) -> str:
    return f"Turn {slip.played + 1}: {moves[slip.played]} cost {plural(slip.cost, 'turn')}."


def slip_lesson(slip: Slip, before: State) -> str:
    total = slip.played + len(slip.better)
    return f"{slip.better[0]} would have kept a win in {total}. {next_aim(before, slip.better)}"
