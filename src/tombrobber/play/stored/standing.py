"""How far a player has come in a campaign."""

from typing import NamedTuple

from tombrobber.play.games import GAMES
from tombrobber.play.scoring import Campaign
from tombrobber.play.setup import Setup
from tombrobber.play.stored.progress import Progress


class Tally(NamedTuple):
    """Counts of a campaign's puzzles, those that are solved, their stars, and the hinted wins."""

    puzzles: int
    solved: int
    stars: int
    hinted: int


def tally_of(campaign: Campaign, progress: Progress) -> Tally:
    scores = [progress.best(campaign.load(name)) for name in campaign.names]
    wins = [score for score in scores if score]
    return Tally(len(scores), len(wins), sum(win.stars for win in wins), sum(win.hinted for win in wins))


def campaigns() -> list[Campaign]:
    return [listing.setup.campaign for listing in GAMES.values() if listing.setup.campaign]


def finale_is_due(setup: Setup, progress: Progress) -> bool:
    if not (setup.campaign and setup.is_in_campaign) or progress.has_seen(f"{setup.game} finale"):
        return False
    return progress.has_finished(setup.campaign)


def note_finale(setup: Setup, progress: Progress) -> None:
    progress.see(f"{setup.game} finale")
