"""This module draws and words what the screens of boards and of heists share: stars, scores and hints."""

from collections.abc import Callable

from tombrobber.core.puzzle import Puzzle
from tombrobber.core.text import plural
from tombrobber.play.puzzles.scoring import Score
from tombrobber.play.story import Story
from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.drawing.canvas import BOLD, fitted
from tombrobber.toolkit.interface.menu import Choice, Options
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.puzzles import Hint, MoveT

_LEAST_TITLE = 16  # A title is cut to make room for its par, but to no fewer columns than this.


def star_row(count: int) -> str:
    """Return three stars, of which `count` are filled."""
    return "★" * count + "☆" * (3 - count)


def score_mark(score: Score | None) -> str:
    """Return a win's stars, after a "!" if it was hinted, or "" if there is no win."""
    return ("!" if score.hinted else "") + star_row(score.stars) if score else ""


def draw_heading(column: Column, puzzle: Puzzle, best: Score | None) -> None:
    """Write a puzzle's title, its par and the player's best score, and then its author if it has one."""
    theme, facts = column.canvas.theme, [f"par {puzzle.par}"] if puzzle.par else []
    if best:
        facts.append(f"your best {best.turns}, hinted" if best.hinted else f"your best {best.turns}")
    note = f"  {' · '.join(facts)}"
    title = fitted(puzzle.shown_title, max(_LEAST_TITLE, column.box.width - len(note))).rstrip()
    column.line((title, theme.accent), (note, theme.dim), flags=BOLD)
    if puzzle.author:
        column.line((f"by {puzzle.author}", theme.dim))


def draw_result(column: Column, win: Score | None, best: Score | None, lost: str, how_lost: str) -> None:
    """Write how a puzzle ended, and the player's best score.

    Without a `win`, the banner says `lost`, and the sentence `how_lost` follows it.
    """
    theme = column.canvas.theme
    column.banner("SOLVED" if win else lost, theme.good if win else theme.bad)
    column.line()
    if win:
        _draw_score(column, win)
    else:
        column.paragraph(how_lost)
    if best:
        column.line((f"Your best: {best.turns}", theme.dim))


def _draw_score(column: Column, score: Score) -> None:
    """Write a win's stars, and its turns beside par."""
    theme = column.canvas.theme
    column.line(
        (" ".join(star_row(score.stars)), theme.accent), ("  hinted" if score.hinted else "", theme.dim)
    )
    column.line(
        (plural(score.turns, "turn"), theme.text), (f", par {score.par}" if score.par else "", theme.dim)
    )


def hint_remark(hint: Hint[MoveT], key: str) -> str:
    """Return a hint's text, with the `key` to press if there is more to tell."""
    return f"{hint.text} Press {key} again for {hint.more}." if hint.more else hint.text


def dead_end_remark(text: str, turn: int | None, key: str) -> str:
    """Return `text`, with the `key` that goes back to `turn` if there is one to go back to."""
    return text if turn is None else f"{text} {key} goes back to turn {turn}."


def edit_with_warning(app: PlayerApp, puzzle: Puzzle, open_editor: Callable[[], None]) -> None:
    """Open the editor, which shows the solution.

    For another's unsolved puzzle, ask first and count a hint.
    """

    def edit_anyway() -> None:
        """Note the hint, and open the editor."""
        app.progress.change_story(puzzle.layout, Story.after_hint)
        open_editor()

    if app.progress.best(puzzle) or (puzzle.author and puzzle.author == app.settings.author):
        open_editor()
        return
    options: Options = [("Keep it a puzzle", lambda: None), ("Edit it anyway", edit_anyway)]
    text = "You have not solved it yet, so that counts as a hint."
    app.open(Choice(app, "The editor shows the solution", options, text=text))
