"""How far a player has come in a campaign."""

from typing import NamedTuple

from tombrobber.core.game import Status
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
    if not (setup.campaign and setup.is_in_campaign) or progress.has_seen(setup.campaign.finale):
        return False
    return progress.has_finished(setup.campaign)


def note_finale(setup: Setup, progress: Progress) -> None:
    assert setup.campaign is not None
    progress.see(setup.campaign.finale)


def dailies() -> list[type[Setup]]:
    """Return the games that have a puzzle for every day, the latest to be added first."""
    return [listing.setup for listing in reversed(GAMES.values()) if listing.setup.series]


def next_game(setup: Setup, status: Status, progress: Progress) -> Setup | None:
    """Return the game to offer next. After a campaign's last puzzle, that is its first unsolved one."""
    campaign = setup.campaign
    is_last = campaign and status == "won" and campaign.names[-1] in setup.sources
    if campaign and is_last and not progress.has_finished(campaign):
        return setup.on(progress.first_unsolved(campaign), setup.line_up)
    return setup.following(status)
