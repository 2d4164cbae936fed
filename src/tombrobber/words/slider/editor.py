"""This module holds what the board editor says of a draft."""

from pathlib import Path

from tombrobber.ai.slider.obstacles import Obstacle
from tombrobber.core.slider.board import ITEMS, Board, cell_name
from tombrobber.core.slider.board_file import write_board
from tombrobber.core.text import harmless, listed, quoted
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.slider.appraisal import Findings
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.words import commands
from tombrobber.words.slider.game import TOKEN


def opening(draft: BoardDraft) -> str:
    """Return what the editor says when it opens this draft, which may be an empty string."""
    if draft.lost_lines:
        return f"Left out of this draft: {'; '.join(draft.lost_lines[:3])}"
    return "This is your draft, as you left it." if draft.unsaved else ""


def verdict(board: Board, findings: Findings) -> str:
    """Return what the solver has found so far, in words: a flaw, the par, or why there is no win."""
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
        "unknown": "No win was found in a long search, but there is no proof that there is none.",
    }[solution.result]


def _tricks_sentence(findings: Findings) -> str:
    """Return a sentence that says which tricks the board needs, or an empty string while that is sought."""
    if findings.tricks is None:
        return "It is too large to look for tricks." if findings.done else ""
    if not findings.tricks:
        return "It needs no trick."
    return f"It needs the trick{'s' if findings.tricks[1:] else ''} {listed(findings.tricks)}."


def _obstacle_sentence(board: Board, obstacle: Obstacle | None) -> str:
    """Return a sentence that says why the board cannot be won."""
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


def saved(file: Path, new: bool = True) -> str:
    """Return a sentence that says where a board was saved. If not `new`, it was on the shelf already."""
    if name := library.shelf_name(file):
        return f"{'Saved' if new else 'Already'} on your shelf as {harmless(name)}."
    return f"Saved to {files.shown(commands.shortest_name(str(file)))}."


def parting(draft: BoardDraft) -> str:
    """Return what to print about a draft when the editor closes, which may be an empty string.

    If the draft could not be kept, try once more. If that fails too, the result holds the board's text.
    """
    if draft.trouble:
        draft.keep()
    if draft.trouble:
        text = write_board(draft.puzzle).rstrip()
        return f"Your draft could not be kept: {draft.trouble}. This is its text, for a file:\n{text}"
    if not draft.is_kept:
        return ""
    title = f" {quoted(draft.puzzle.title)}" if draft.puzzle.title else ""
    return f"Your draft{title} is kept. To go on: {commands.edit_draft(draft.path)}"
