"""What the editor says of a draft of any puzzle, as it is opened, saved and left."""

from pathlib import Path

from tombrobber.core.puzzle import PuzzleT
from tombrobber.core.text import harmless, quoted
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.puzzles.appraisal import FindingsT
from tombrobber.play.puzzles.draft import Draft
from tombrobber.words import commands


def opening(draft: Draft[PuzzleT, FindingsT]) -> str:
    if draft.lost_lines:
        return f"Left out of this draft: {'; '.join(draft.lost_lines[:3])}"
    return "This is your draft, as you left it." if draft.unsaved else ""


def saved(file: Path, new: bool = True) -> str:
    """If not `new`, the puzzle was on the shelf already."""
    if name := library.shelf_name(file):
        return f"{'Saved' if new else 'Already'} on your shelf as {harmless(name)}."
    return f"Saved to {files.shown(commands.shortest_name(str(file)))}."


def parting(draft: Draft[PuzzleT, FindingsT]) -> str:
    """Return what to print about a draft when the editor closes, which may be an empty string.

    If the draft could not be kept, try once more. If that fails too, the result holds the puzzle's text.
    """
    if draft.trouble:
        draft.keep()
    if draft.trouble:
        text = draft.text_of(draft.puzzle).rstrip()
        return f"Your draft could not be kept: {draft.trouble}. This is its text, for a file:\n{text}"
    if not draft.is_kept:
        return ""
    title = f" {quoted(draft.puzzle.title)}" if draft.puzzle.title else ""
    return f"Your draft{title} is kept. To go on: {commands.edit_draft(draft.path)}"
