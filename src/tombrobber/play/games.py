"""This module lists the kinds of game, so that nothing else in `play` asks which one it has.

Each kind has a `Setup` class, which is light, and a `Game`, which is imported only when it is played.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from tombrobber.ai.search import Search, finish
from tombrobber.play.content import library
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import FIRST
from tombrobber.play.sessions.seat import Game, SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import GameName, Setup
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.tomb.setup import TombSetup

GAMES: dict[GameName, type[Setup]] = {"slider": SliderSetup, "tomb": TombSetup, "heist": HeistSetup}

# The editor starts from the name or path of a puzzle, from a kept draft's `Path`, from a board to generate,
# from the latest draft of a heist (given a `HeistSetup`), or from the latest draft of any kind (given None).
EditorStart = str | Path | SliderSetup | HeistSetup | None


def _game_of(setup: Setup) -> Game[Setup, SomeSession]:
    """Return the `Game` that this setup is for.

    The cast is safe as long as that `Game` is given only this setup and its session.
    """
    if setup.game == "slider":
        from tombrobber.play.slider.game import SLIDER

        return cast("Game[Setup, SomeSession]", SLIDER)
    if setup.game == "heist":
        from tombrobber.play.heist.game import HEIST

        return cast("Game[Setup, SomeSession]", HEIST)
    from tombrobber.play.tomb.game import TOMB

    return cast("Game[Setup, SomeSession]", TOMB)


def begin(setup: Setup) -> Search[SomeSession]:
    """Return a search that makes a new session, since generating a board takes a moment."""
    return _game_of(setup).begin(setup)


def restore(setup: Setup, contents: Sequence[str]) -> SomeSession:
    """Return a session at its first move, from the text of its board or tile sets."""
    return _game_of(setup).restore(setup, contents)


def rematch(session: SomeSession) -> SomeSession:
    """Return a new session for a rematch of this one.

    The player's own files are read again, since he may have edited them. If there are none, or one is gone,
    the old session's board or tile sets are used.
    """
    setup = session.setup.rematch()
    paths = [source for source in setup.sources if library.is_path(source)]
    if paths and all(map(os.path.isfile, paths)):
        return finish(begin(setup))
    return restore(setup, session.contents())


def sit(session: SomeSession, player: int = FIRST) -> SomeSeat:
    """Return a new seat for this player, in the place that the line-up gives him."""
    return _game_of(session.setup).seat(session, session.setup.line_up.place_of(player))


def recording_of(session: SomeSession) -> object:
    """Return the game so far, in the form that its own kind's replay takes."""
    return _game_of(session.setup).recording(session)
