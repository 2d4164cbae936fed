"""What two players say to each other, and their running score."""

from tombrobber.play.rivalry import Rivalry
from tombrobber.play.sessions.sitting import Remark

STOCK_REMARKS = (
    "Hello!",
    "Well played.",
    "Oops!",
    "Let me think.",
    "Are you sure?",
    "Back in a minute.",
    "Good game.",
)


def spoken(remark: Remark, names: tuple[str, str]) -> str:
    return f"{names[remark.player - 1]} says: {remark.text}"


def running_score(rivalry: Rivalry | None) -> str:
    """Return who has won more games, like "Bo leads 2-1", or "" before the first result."""
    if not (rivalry and rivalry.played):
        return ""
    one, two = rivalry.games
    if one == two:
        return f"Level at {one}-{two}"
    return f"{rivalry.names[0 if one > two else 1]} leads {max(one, two)}-{min(one, two)}"


def record(rivalry: Rivalry) -> str:
    pair = " and ".join(rivalry.names)
    if not rivalry.played:
        return f"{pair} have not played each other yet."
    return "{}: games {}-{}, matches {}-{}, ${:,} to ${:,}.".format(
        pair, *rivalry.games, *rivalry.matches, *rivalry.money
    )


def rematch_request(name: str) -> str:
    return f"{name} asks for a rematch."
