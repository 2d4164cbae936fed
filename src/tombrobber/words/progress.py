"""This module tells a player how far he has come, in every part of the program."""

from collections.abc import Iterator

from tombrobber.core.text import listed, plural
from tombrobber.play.content import library
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.puzzles.scoring import Campaign
from tombrobber.play.setup import GameName
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.standing import tally_of

CAMPAIGNS = {"Slider campaign": CAMPAIGN, "Heists": HEISTS}
_AFTER_THE_END = {
    "slider": "There is a new riddle every day, and the editor waits for a board of your own.",
    "heist": "The duel's ladder is still there to climb, and the editor waits for a heist of your own.",
}


def finale(game: GameName, campaign: Campaign, progress: Progress) -> list[str]:
    """Return the sentences that mark the end of a campaign."""
    puzzles, _, stars, hinted = tally_of(campaign, progress)
    noun = "heists" if game == "heist" else "boards"
    how = f"{puzzles - hinted if hinted else 'every one'} of them with no hint"
    rest = "Every one is at par." if stars == 3 * puzzles else "The rest can still be won."
    return [
        f"You have solved all {puzzles} {noun}, {how}.",
        f"You hold {stars} of {3 * puzzles} stars. {rest}",
        _AFTER_THE_END[game],
    ]


def overview(progress: Progress) -> Iterator[str]:
    """Yield a sentence on each campaign, one on the daily riddles, and one on each tile set with a win."""
    for title, campaign in CAMPAIGNS.items():
        puzzles, solved, stars, _ = tally_of(campaign, progress)
        yield f"{title}: {solved} of {puzzles} solved, with {plural(stars, 'star')}."
    yield f"Daily riddles: a streak of {plural(progress.riddle_streak(), 'day')}."
    ladder = Ladder(progress)
    for name in library.tileset_names():
        if beaten := ladder.beaten(name):
            yield f"{library.load_tileset(name).title}: you have beaten {listed(beaten)}."
