"""This module sums up how far a player has come in a campaign."""

from typing import NamedTuple

from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.puzzles.scoring import Campaign
from tombrobber.play.setup import Setup
from tombrobber.play.slider.campaign import CAMPAIGN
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


def campaign_of(setup: Setup) -> Campaign | None:
    """Return the campaign to which the game's puzzle belongs, or None if it belongs to none."""
    campaign = {"slider": CAMPAIGN, "heist": HEISTS}.get(setup.game)
    return campaign if campaign and set(setup.sources) & set(campaign.names) else None


def finale_due(setup: Setup, progress: Progress) -> Campaign | None:
    """Return the game's campaign if all of it is solved and its finale has not been shown, or else None."""
    campaign = campaign_of(setup)
    is_due = campaign and not progress.has_seen(f"{setup.game} finale") and progress.has_finished(campaign)
    return campaign if is_due else None


def note_finale(setup: Setup, progress: Progress) -> None:
    """Note that the finale of this game's campaign has been shown."""
    progress.see(f"{setup.game} finale")
