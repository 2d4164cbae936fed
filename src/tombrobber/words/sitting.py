"""What two players say to each other, and their running score."""

from tombrobber.play.sessions.sitting import Remark, SittingScore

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


def running_score(score: SittingScore, names: tuple[str, str]) -> str:
    """Return who has won more duels in this sitting, like "Bo leads 2-1", or "" before the first result."""
    if not score.games:
        return ""
    one, two = score.wins
    if one == two:
        return f"Level at {one}-{two}"
    return f"{names[0 if one > two else 1]} leads {max(one, two)}-{min(one, two)}"


def rematch_request(name: str) -> str:
    return f"{name} asks for a rematch."
