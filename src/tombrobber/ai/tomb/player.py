"""The computer player, in whichever role must decide."""

from collections.abc import Sequence

from tombrobber.ai.tomb import dm, explorer
from tombrobber.ai.tomb.habits import from_earlier_games
from tombrobber.ai.tomb.style import LEVELS, Style
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View


def choose(view: View, level: str, stream: Stream, earlier: Sequence[View] = ()) -> Move:
    """`level` is one of `LEVELS`, or `random`. `earlier` holds the ends of the match's finished games."""
    if level == "random":
        return stream.choice(engine.options(view))
    return play(view, LEVELS[level], stream, earlier)


def play(view: View, style: Style, stream: Stream, earlier: Sequence[View] = ()) -> Move:
    match view.table.phase:
        case "place":
            return dm.place(view, style, stream)
        case "snake":
            return dm.steer(view, style)
        case "cave-in":
            return dm.cave_in(view, style)
        case "start":
            return explorer.choose_start(view, style, stream)
    habits = from_earlier_games(earlier, view.table.dm) if style.reads else ()
    return explorer.explore(view, style, stream, habits)


def seat_stream(seed: str, player: int, move_number: int) -> Stream:
    """Keyed on the move's number, so that resuming a game changes nothing."""
    return Stream(seed, f"player {player} move {move_number}")
