"""This module sums up how far a player has come in a campaign."""

from typing import NamedTuple

from tombrobber.play.games import GAMES
from tombrobber.play.scoring import Campaign
from tombrobber.play.setup import Setup
from tombrobber.play.stored.progress import Progress


class Tally(NamedTuple):
    """A `Tally` counts a campaign's puzzles, those that are solved, their stars, and the hinted wins."""

    puzzles: int
    solved: int
    stars: int
    hinted: int


def tally_of(campaign: Campaign, progress: Progress) -> Tally:
    """Return the tally of the campaign's puzzles."""
    scores = [progress.best(campaign.load(name)) for name in campaign.names]
    wins = [score for score in scores if score]
    return Tally(len(scores), len(wins), sum(win.stars for win in wins), sum(win.hinted for win in wins))


def campaigns() -> list[Campaign]:
    return [listing.setup.campaign for listing in GAMES.values() if listing.setup.campaign]


def finale_is_due(setup: Setup, progress: Progress) -> bool:
    """Return whether all of the game's campaign is solved, and its finale has not been shown."""
    if not (setup.campaign and setup.is_in_campaign) or progress.has_seen(f"{setup.game} finale"):
        return False
    return progress.has_finished(setup.campaign)


def note_finale(setup: Setup, progress: Progress) -> None:
    """Note that the finale of this game's campaign has been shown."""
    progress.see(f"{setup.game} finale")
