"""One descriptor for each game, so that nothing else asks which game it is.

Their imports wait until they are needed, so that each game loads only its own engine.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tombrobber.ai.search import Search, finish
from tombrobber.core.game import Status
from tombrobber.play import marathon
from tombrobber.play.content import library
from tombrobber.play.content.campaign import next_board
from tombrobber.play.sessions.seat import AnySeat
from tombrobber.play.sessions.session import HOST, AnySession
from tombrobber.play.setup import LONGEST_MATCH, GameName, Setup, fresh_seed

if TYPE_CHECKING:
    from tombrobber.core.tomb.tileset import TileSet


class Game(ABC):
    title: str
    noun: str  # for one game of it
    content: str  # names its option on the command line, and its section in a save
    level_option: str
    most_contents: int
    takes_programs = False

    @abstractmethod
    def begin(self, setup: Setup) -> Search[AnySession]:
        """A search, because a generated board takes a moment."""

    @abstractmethod
    def restore(self, setup: Setup, contents: Sequence[str]) -> AnySession:
        """At its first move, from the text of a board or of tile sets whose files may be long gone."""

    @abstractmethod
    def seat(self, session: Any, players: tuple[int, ...], outsider: bool = False) -> AnySeat: ...

    @abstractmethod
    def uses_seed(self, setup: Setup) -> bool: ...

    @abstractmethod
    def rematch(self, setup: Setup) -> Setup: ...

    @abstractmethod
    def following(self, setup: Setup, status: Status) -> Setup | None:
        """The next game to offer, after one that ended so."""

    def again(self, session: AnySession) -> AnySession:
        """From the player's files, which he may have edited since, or from the save if one has gone."""
        setup = self.rematch(session.setup)
        paths = [source for source in setup.sources if library.is_path(source)]
        if paths and all(map(os.path.isfile, paths)):
            return finish(self.begin(setup))
        return self.restore(setup, session.contents())

    def moves_on_opening(self, setup: Setup) -> int:
        """Those that are made before any person decides."""
        return 0


class _Slider(Game):
    title = "Treasure Slider"
    noun = content = "board"
    level_option = "difficulty"
    most_contents = 1

    def begin(self, setup: Setup) -> Search[AnySession]:
        from tombrobber.play.sessions.slider import SliderSession

        if setup.sources:
            board = library.load_board(setup.sources[0])
            return SliderSession(setup._replace(sources=(library.board_source(setup.sources[0]),)), board)

        seed = fresh_seed() if setup.seed is None else setup.seed
        if setup.riddle:
            from tombrobber.ai.riddles.maker import make_riddle
            from tombrobber.play.daily_riddle import is_daily

            setup = setup._replace(seed=seed, daily=is_daily(seed, setup.level))
            return SliderSession(setup, (yield from make_riddle(seed, setup.level)))

        from tombrobber.ai.slider.generator import generate

        setup = setup._replace(seed=seed, daily=setup.daily or seed == marathon.seed())
        return SliderSession(setup, (yield from generate(seed, setup.level)))

    def restore(self, setup: Setup, contents: Sequence[str]) -> AnySession:
        from tombrobber.core.slider.board_file import read_board
        from tombrobber.play.sessions.slider import SliderSession

        return SliderSession(setup, read_board(contents[0]))

    def seat(self, session: Any, players: tuple[int, ...], outsider: bool = False) -> AnySeat:
        from tombrobber.play.sessions.slider_seat import SliderSeat

        return SliderSeat(session, players, outsider)

    def uses_seed(self, setup: Setup) -> bool:
        return not setup.sources

    def rematch(self, setup: Setup) -> Setup:
        return setup._replace(id="")

    def following(self, setup: Setup, status: Status) -> Setup | None:
        if status != "won":
            return None
        board = next_board(setup.sources[0]) if setup.sources else None
        sources = (board,) if board else ()
        return Setup("slider", setup.players, sources=sources, level=setup.level, riddle=setup.riddle)


class _Tomb(Game):
    title = "Tomb Robber"
    noun = "tomb"
    content = "tileset"
    level_option = "level"
    most_contents = LONGEST_MATCH
    takes_programs = True

    def begin(self, setup: Setup) -> Search[AnySession]:
        yield from ()
        tilesets = [library.load_tileset(source) for source in setup.sources]
        setup = setup._replace(sources=tuple(map(library.tileset_source, setup.sources)))
        return self._session(self._seeded(setup), tilesets)

    def restore(self, setup: Setup, contents: Sequence[str]) -> AnySession:
        from tombrobber.core.tomb.tileset_file import read_tileset

        return self._session(setup, [read_tileset(text) for text in contents])

    def _session(self, setup: Setup, tilesets: Sequence["TileSet"]) -> AnySession:
        from tombrobber.play.sessions.computer import RIVAL, Computer, Vacancy
        from tombrobber.play.sessions.tomb import TombSession

        if setup.house_rules:
            tilesets = [tileset.with_house_rules() for tileset in tilesets]
        session = TombSession(setup, tilesets)
        if setup.opponent:
            session.automata[RIVAL] = Vacancy()
        elif setup.players == 1:
            session.automata[RIVAL] = Computer(session, RIVAL, setup.level)
        return session

    def _seeded(self, setup: Setup) -> Setup:
        if setup.seed is None or setup.seed_is_secret:
            return setup._replace(seed=fresh_seed(), seed_is_secret=True)
        return setup

    def seat(self, session: Any, players: tuple[int, ...], outsider: bool = False) -> AnySeat:
        from tombrobber.play.sessions.tomb_seat import TombSeat

        return TombSeat(session, players, outsider)

    def uses_seed(self, setup: Setup) -> bool:
        return True

    def moves_on_opening(self, setup: Setup) -> int:
        return 1 if setup.players == 1 and setup.first == 1 else 0  # the computer lays the first tiles

    def rematch(self, setup: Setup) -> Setup:
        """The other player starts, and a seed that the program chose is chosen anew."""
        return self._seeded(setup)._replace(first=3 - setup.first, id="")

    def following(self, setup: Setup, status: Status) -> Setup | None:
        names = library.tileset_names()
        name = names[0]
        if setup.sources and setup.sources[-1] in names[:-1]:
            name = names[names.index(setup.sources[-1]) + 1]
        return self.rematch(setup)._replace(sources=(name, name) if len(setup.sources) > 1 else (name,))


GAMES: dict[GameName, Game] = {"slider": _Slider(), "tomb": _Tomb()}


def begin(setup: Setup) -> Search[AnySession]:
    return GAMES[setup.game].begin(setup)


def sit(session: AnySession, hosting: bool = False) -> AnySeat:
    """The seat of one screen, which holds every person who plays, or else only the host."""
    return GAMES[session.setup.game].seat(session, (HOST,) if hosting else session.people)
