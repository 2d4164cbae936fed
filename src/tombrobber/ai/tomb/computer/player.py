"""Choose the computer's move, in whichever role must decide."""

from collections.abc import Sequence

from tombrobber.ai.tomb.computer import dm, explorer
from tombrobber.ai.tomb.computer.habits import from_earlier_games
from tombrobber.ai.tomb.computer.style import LEVELS, Style
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, View


def choose(
    view: View, level: str, stream: Stream, earlier: Sequence[View] = (), last_events: Sequence[Event] = ()
) -> Move:
    """Return the computer's move at `level`, which is a key of `LEVELS` or "random".

    `earlier` holds the final views of the match's finished games, which show the rival's habits.
    `last_events` are those of the game's last move.
    """
    if level == "random":
        return stream.choice(engine.options(view))
    return play(view, LEVELS[level], stream, earlier, last_events)


def play(
    view: View, style: Style, stream: Stream, earlier: Sequence[View] = (), last_events: Sequence[Event] = ()
) -> Move:
    match view.table.phase:
        case "place":
            return dm.choose_placement(view, style, stream)
        case "snake":
            return dm.choose_snake_move(view, style)
        case "cave-in":
            return dm.choose_cave_in(view, style)
        case "start":
            return explorer.choose_start(view, style, stream)
    habits = from_earlier_games(earlier, view.table.dm) if style.reads_rival else ()
    return explorer.explore(view, style, stream, habits, last_events).move


def seat_stream(seed: str, player: int, move_number: int) -> Stream:
    """Key the stream on the move's number, so that saving and resuming a game changes nothing."""
    return Stream(seed, f"player {player} move {move_number}")
