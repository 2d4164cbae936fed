"""From a player's choices to a session."""

from tombrobber.ai.search import Search
from tombrobber.play.content import library
from tombrobber.play.content.campaign import CAMPAIGN
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import Setup, seeded
from tombrobber.play.stored.progress import Progress


def begin(setup: Setup) -> Search[AnySession]:
    """A search, because a generated board takes a moment. Each game loads only its own engine."""
    setup = seeded(setup)
    if setup.game == "tomb":
        from tombrobber.play.sessions.tomb import TombSession

        return TombSession(setup, [library.load_tileset(source) for source in setup.sources])

    from tombrobber.play.sessions.slider import SliderSession

    if setup.sources:
        return SliderSession(setup, library.load_board(setup.sources[0]))

    from tombrobber.ai.slider.generator import generate

    return SliderSession(setup, (yield from generate(setup.seed or "", setup.level)))


def first_unsolved(progress: Progress) -> str:
    return next((name for name in CAMPAIGN if not progress.best(library.load_board(name))), CAMPAIGN[0])
