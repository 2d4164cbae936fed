"""What the board editor says of a draft."""

from tombrobber.ai.slider.obstacles import Obstacle
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider.board import ITEMS, Board
from tombrobber.core.text import listed
from tombrobber.play.slider.appraisal import BoardFindings
from tombrobber.words.puzzles import NO_WIN_FOUND
from tombrobber.words.slider.sentences import TOKEN


def verdict(board: Board, findings: BoardFindings) -> str:
    solution = findings.solution
    if findings.flaw:
        return f"Not a board yet: {findings.flaw.cause}."
    if solution is None:
        return "Solving…"
    if solution.result == "shortest":
        return f"Par {solution.par}. {_tricks_sentence(findings)}".strip()
    if not findings.done:
        return {
            "unwinnable": "No win. Finding why…",
            "found": f"It can be won in {len(solution.moves)} turns. Looking for par…",
            "unknown": "No win has been found yet. Still looking…",
        }[solution.result]
    return {
        "unwinnable": f"No win. {_obstacle_sentence(board, findings.obstacle)}",
        "found": f"It can be won in {len(solution.moves)} turns, but is too large for its par to be found.",
        "unknown": NO_WIN_FOUND,
    }[solution.result]


def _tricks_sentence(findings: BoardFindings) -> str:
    """Return "" while the tricks are still being sought."""
    if findings.tricks is None:
        return "It is too large to look for tricks." if findings.done else ""
    if not findings.tricks:
        return "It needs no trick."
    return f"It needs the trick{'s' if findings.tricks[1:] else ''} {listed(findings.tricks)}."


def _obstacle_sentence(board: Board, obstacle: Obstacle | None) -> str:
    if obstacle is None:
        return "Every line has been tried."
    if obstacle.item is None:
        return "Each item alone could be brought home, but not all of them in one game."
    cell, owner = cell_name(obstacle.item), TOKEN[ITEMS.index(board.cells[obstacle.item])]
    return {
        "landing": f"Nobody can land on {cell}.",
        "waves": f"{owner} cannot bring {cell} home between the waves.",
        "way": f"{owner} cannot bring {cell} home, even with a tow.",
    }[obstacle.kind]
