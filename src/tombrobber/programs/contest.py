"""Play one game between two bots, each a level of the computer, `random`, or a program."""

from contextlib import ExitStack
from hashlib import sha256

from tombrobber.ai.tomb.simulation import Record, record_of
from tombrobber.core.errors import Stopped
from tombrobber.core.players import other_player
from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play.line_up import PLAYERS, PROGRAM, LineUp, Player
from tombrobber.play.setup import OWN_BOTS, THINK_SECONDS
from tombrobber.play.tomb.duel import new_session
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.programs.program import Program


def play_game(
    tileset: TileSet, seed: str, bots: tuple[str, str], number: int, think_time: float = THINK_SECONDS
) -> Record:
    """Play game `number` of a simulation, and return its record. A program that stops playing forfeits.

    The draws depend on nothing but the arguments, so games may be shared among any number of cores.
    """
    seed, first = f"{seed}/{number}", 1 + number % 2
    if not set(bots) <= set(OWN_BOTS):
        # A program is told each seed at the end, and must not work out the next from it.
        seed = sha256(seed.encode(errors="surrogatepass")).hexdigest()[:16]
    line_up = LineUp(*(Player("computer", bot) if bot in OWN_BOTS else PROGRAM for bot in bots))
    session = new_session(TombSetup(line_up, seed, first=first), [tileset])
    events: list[Event] = []
    session.listeners.append(lambda news: events.extend(news.events))
    with ExitStack() as stack:
        programs: dict[int, Program] = {}
        for player, bot in zip(PLAYERS, bots, strict=True):
            if bot not in OWN_BOTS:
                programs[player] = Program(TombSeat(session, line_up.place_of(player)), bot, think_time)
                stack.callback(programs[player].close)
                session.movers[player] = programs[player].move
        while decider := session.decider:
            try:
                session.movers[decider]()
            except Stopped as stop:
                if winner := programs.get(other_player(decider)):
                    winner.win_by_forfeit(seed)
                record = record_of(events, session.table, first)
                return record._replace(winner=other_player(decider), forfeit=str(stop))
    return record_of(events, session.table, first)
