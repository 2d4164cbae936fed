"""Tell a player how far he has come, in every part of the program."""

from collections.abc import Iterator

from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.setup import Setup
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.standing import campaigns, dailies, tally_of
from tombrobber.words.sitting import record
from tombrobber.words.tomb.ladder import levels_beaten


def finale(setup: Setup, progress: Progress) -> list[str]:
    """Return the sentences that mark the end of this game's campaign."""
    assert setup.campaign is not None
    puzzles, _, stars, hinted = tally_of(setup.campaign, progress)
    how = f"{puzzles - hinted if hinted else 'every one'} of them with no hint"
    rest = "Every one is at par." if stars == 3 * puzzles else "The rest can still be won."
    return [
        f"You have solved all {puzzles} {setup.noun}s, {how}.",
        f"You hold {stars} of {3 * puzzles} stars. {rest}",
        f"There is a new {setup.daily_noun} every day, and the editor waits for a {setup.noun} of your own.",
    ]


def overview(progress: Progress) -> Iterator[str]:
    for campaign in campaigns():
        puzzles, solved, stars, _ = tally_of(campaign, progress)
        yield f"{campaign.title}: {solved} of {puzzles} solved, with {plural(stars, 'star')}."
    for game in dailies():
        yield f"Daily {game.daily_noun}s: a streak of {plural(progress.streak(game.series), 'day')}."
    ladder = Ladder(progress)
    for name in library.tileset_names():
        if beaten := levels_beaten(ladder, name):
            yield f"{library.load_tileset(name).title}: you have beaten {beaten}."
    yield from map(record, progress.rivalries())
