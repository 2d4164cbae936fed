"""Begin games of Tomb Robber, and seat the computer in them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tombrobber.ai.search import Search
from tombrobber.core.tomb.state import State
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.core.tomb.tileset_file import read_tileset
from tombrobber.play.content import library
from tombrobber.play.line_up import FIRST, PLAYERS, Place
from tombrobber.play.sessions.seat import Game
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup


def computer_mover(session: TombSession, player: int, level: str) -> Callable[[], None]:
    """Return a function that makes the computer's next move for this player, from his view alone."""
    seat = TombSeat(session, session.setup.line_up.place_of(player))

    def move() -> None:
        from tombrobber.ai.tomb.computer.player import choose, seat_stream

        dice = seat_stream(session.setup.seed or "", player, len(session.moves))
        seat.play(str(choose(seat.view(), level, dice, session.earlier_games, seat.last_events())))

    return move


def new_session(setup: TombSetup, tilesets: Sequence[TileSet], state: State | None = None) -> TombSession:
    """Return a session in which the computer has its seats. A program is seated by whoever starts it."""
    if setup.house_rules:
        tilesets = [tileset.with_house_rules() for tileset in tilesets]
    session = TombSession(setup, tilesets, state)
    for player in PLAYERS:
        if level := setup.line_up.player(player).level:
            session.movers[player] = computer_mover(session, player, level)
    return session


def practice_seat(recording: TombRecording, index: int, names: tuple[str, str]) -> TombSeat:
    """Return a seat at a game that goes on from this frame, and that nothing saves or records."""
    setup, state = recording.practice(index)
    session = new_session(setup, [state.table.tileset], state)
    session.is_practice, session.given_names = True, names
    return TombSeat(session, setup.line_up.place_of(FIRST))


class Duel(Game[TombSetup, TombSession]):
    def begin(self, setup: TombSetup) -> Search[TombSession]:
        yield from ()
        tilesets = [library.load_tileset(source) for source in setup.sources]
        sources = tuple(map(library.tileset_source, setup.sources))
        return new_session(replace(setup, sources=sources).seeded(), tilesets)

    def restore(self, setup: TombSetup, contents: Sequence[str]) -> TombSession:
        return new_session(setup, [read_tileset(text) for text in contents])

    def seat(self, session: TombSession, place: Place) -> TombSeat:
        return TombSeat(session, place)

    def recording(self, session: TombSession) -> TombRecording:
        return TombRecording(session)


DUEL = Duel()
