"""What the editor says of a heist's draft."""

from tombrobber.core.puzzle import cell_name
from tombrobber.core.text import listed
from tombrobber.play.heist.draft import HeistFindings
from tombrobber.words.puzzles import NO_WIN_FOUND

ADVICE = (
    "A part is idle if, without it, par and the length of the shortest line stay the same. "
    "Take it out, unless it is there as a lure.",
    "Build a heist round one idea, and give that as its hint. Turn the unused cells into stone.",
    "Look for consequences: something falls, blows up or is let go. A longer walk only makes an errand.",
)


def verdict(findings: HeistFindings) -> str:
    solution = findings.solution
    if findings.flaw:
        return f"Not a heist yet: {findings.flaw.cause}."
    if solution is None:
        return "Solving…"
    if solution.par:
        return f"Par {solution.par}. {_idle_sentence(findings)}".strip()
    if solution.moves:
        return f"It can be won in {solution.turns} turns, but is too large for its par to be found."
    return "It cannot be won, whatever is played." if solution.result == "unwinnable" else NO_WIN_FOUND


def _idle_sentence(findings: HeistFindings) -> str:
    """Return "" while the idle parts are still being sought."""
    if findings.idle is None:
        return "It is too large to look for idle parts." if findings.done else ""
    if not findings.idle:
        return "Every part matters."
    return (
        f"Idle, so not needed: {listed(f'{part.name} at {cell_name(part.cell)}' for part in findings.idle)}."
    )
