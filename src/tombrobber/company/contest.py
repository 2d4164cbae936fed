"""One game between two bots, each a level of the computer, `random`, or a program."""

from contextlib import ExitStack
from hashlib import sha256

from tombrobber.ai.tomb.simulation import Record, record_of
from tombrobber.company.program import Program
from tombrobber.core.errors import Stopped
from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play.sessions.computer import Computer
from tombrobber.play.sessions.session import PLAYERS
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.play.sessions.tomb_seat import TombSeat
from tombrobber.play.setup import OWN_BOTS, THINK_SECONDS, Setup


def play_game(
    tileset: TileSet, seed: str, bots: tuple[str, str], number: int, think_time: float = THINK_SECONDS
) -> Record:
    """The draws depend on nothing but the arguments, so games may be shared among any number of cores."""
    seed, first = f"{seed}/{number}", 1 + number % 2
    if not set(bots) <= set(OWN_BOTS):
        # A program is told each seed at the end, and must not work out the next from it.
        seed = sha256(seed.encode(errors="surrogatepass")).hexdigest()[:16]
    session = TombSession(Setup("tomb", 2, seed, first=first), [tileset])
    events: list[Event] = []
    session.listeners.append(lambda news: events.extend(news.events))
    with ExitStack() as programs:
        for player, bot in zip(PLAYERS, bots, strict=True):
            if bot in OWN_BOTS:
                session.automata[player] = Computer(session, player, bot)
            else:
                seat = TombSeat(session, (player,), outsider=True)
                program = session.automata[player] = Program(seat, bot, think_time)
                programs.callback(program.close)
        while decider := session.decider:
            try:
                session.automata[decider].move()
            except Stopped as stop:
                if isinstance(winner := session.automata[3 - decider], Program):
                    winner.win_by_forfeit(seed)
                record = record_of(events, session.table, first)
                return record._replace(winner=3 - decider, forfeit=str(stop))
    return record_of(events, session.table, first)
