"""The table of games, through which everything else in `play` reaches one by name."""

import os
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple, cast

from tombrobber.ai.search import Search, finish
from tombrobber.play.content import library
from tombrobber.play.content.bundled import CONTENT, ContentKind
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import FIRST
from tombrobber.play.sessions.seat import Game, SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import GameName, Setup
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.tomb.setup import TombSetup

if TYPE_CHECKING:
    from tombrobber.play.puzzles.kind import SomeKind


class Listing(NamedTuple):
    """A game's setup, and the name of its `Game`, which is imported only when it is played."""

    setup: type[Setup]
    game: str


GAMES: dict[GameName, Listing] = {
    "slider": Listing(SliderSetup, "tombrobber.play.slider.kind:BOARDS"),
    "tomb": Listing(TombSetup, "tombrobber.play.tomb.duel:DUEL"),
    "heist": Listing(HeistSetup, "tombrobber.play.heist.kind:HEISTS"),
}

# The editor starts from the name or path of a puzzle, from a kept draft's `Path`, from a setup whose puzzle
# is to be generated, from the latest draft of any other setup's kind, or from the latest draft of all.
EditorStart = str | Path | Setup | None


def _game_of(setup: Setup) -> Game[Setup, SomeSession]:
    return cast("Game[Setup, SomeSession]", resolve_name(GAMES[setup.game].game))


def puzzle_kind(folder: ContentKind) -> "SomeKind":
    return cast("SomeKind", resolve_name(GAMES[CONTENT[folder].game].game))


def begin(setup: Setup) -> Search[SomeSession]:
    return _game_of(setup).begin(setup)


def restore(setup: Setup, contents: Sequence[str]) -> SomeSession:
    return _game_of(setup).restore(setup, contents)


def rematch(session: SomeSession) -> SomeSession:
    """The player's own files are read again, since he may have edited them.

    If there are none, or one is gone, the old session's puzzle or tile sets are used.
    """
    setup = session.setup.rematch()
    paths = [source for source in setup.sources if library.is_path(source)]
    if paths and all(map(os.path.isfile, paths)):
        new = finish(begin(setup))
    else:
        new = restore(setup, session.contents())
    new.given_names = session.given_names
    return new


def sit(session: SomeSession, player: int = FIRST) -> SomeSeat:
    return _game_of(session.setup).seat(session, session.setup.line_up.place_of(player))


def recording_of(session: SomeSession) -> object:
    """Return the game so far, in the form that its own kind's replay takes."""
    return _game_of(session.setup).recording(session)
