"""Draw stars, par and results, for any puzzle."""

from collections.abc import Callable

from tombrobber.core.puzzle import Puzzle
from tombrobber.core.text import plural
from tombrobber.play.attempts import Attempts
from tombrobber.play.puzzles.seat import SomePuzzleSeat
from tombrobber.play.scoring import Score
from tombrobber.play.stored.progress import Progress
from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.drawing.canvas import BOLD, fitted
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.menu import Choice, Entry, Options
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.puzzles import SomeWording

_LEAST_TITLE = 16  # A title is cut to make room for its par, but to no fewer columns than this.


def score_mark(score: Score | None) -> str:
    """Return a win's stars, or "won" if its par is not known, after a "!" if it was hinted."""
    if score is None:
        return ""
    stars = "★" * score.stars + "☆" * (3 - score.stars) if score.par else "won"
    return f"!{stars}" if score.hinted else stars


def score_colour(score: Score | None, theme: Theme) -> Colour:
    """Only a clean win's stars are gold."""
    return theme.accent if score and not score.hinted else theme.dim


def scored(entry: Entry, score: Score | None) -> Entry:
    return entry._replace(note=score_mark(score), note_is_dim=score.hinted) if score else entry


def draw_heading(column: Column, puzzle: Puzzle, best: Score | None) -> None:
    theme, facts = column.canvas.theme, [f"par {puzzle.par}"] if puzzle.known_par else []
    if best:
        facts.append(f"your best {best.turns}, hinted" if best.hinted else f"your best {best.turns}")
    note = f"  {' · '.join(facts)}"
    title = fitted(puzzle.shown_title, max(_LEAST_TITLE, column.box.width - len(note))).rstrip()
    column.line((title, theme.accent), (note, theme.dim), flags=BOLD)
    if puzzle.author:
        column.line((f"by {puzzle.author}", theme.dim))


def draw_result(column: Column, seat: SomePuzzleSeat, wording: SomeWording, progress: Progress) -> None:
    theme, score, is_won = column.canvas.theme, seat.score, seat.status == "won"
    column.banner("SOLVED" if is_won else wording.lost_banner, theme.good if is_won else theme.bad)
    column.line()
    if is_won:
        stars = " ".join(score_mark(score)) + "  " if score.par else ""
        column.line((stars, score_colour(score, theme)), ("hinted" if score.hinted else "", theme.dim))
        par = f", par {score.par}" if score.par else ""
        column.line((plural(score.turns, "turn"), theme.text), (par, theme.dim))
    else:
        column.paragraph(wording.how_lost(seat.turn))
    if best := progress.best(seat.puzzle):
        column.line((f"Your best: {best.turns}", theme.dim))
    if daily := seat.setup.as_daily:
        column.line((f"Streak: {plural(progress.streak(daily.series), 'day')}", theme.accent))
    elif not seat.setup.sources and seat.setup.seed is not None:
        column.line((f"Seed: {seat.setup.seed}", theme.dim))
    column.line()


def edit_with_warning(app: PlayerApp, puzzle: Puzzle, open_editor: Callable[[], None]) -> None:
    """The editor shows the solution, so for another's unsolved puzzle, ask first and count a hint."""

    def edit_anyway() -> None:
        app.progress.change_attempts(puzzle, Attempts.after_hint)
        open_editor()

    if app.progress.best(puzzle) or (puzzle.author and puzzle.author == app.settings.author):
        open_editor()
        return
    options: Options = [("Keep it a puzzle", lambda: None), ("Edit it anyway", edit_anyway)]
    text = "You have not solved it yet, so that counts as a hint."
    app.open(Choice(app, "The editor shows the solution", options, text=text))
