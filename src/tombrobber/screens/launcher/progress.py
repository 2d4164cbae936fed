"""The page that shows all of a player's progress, and the finale of a campaign."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.daily import RIDDLES, this_day
from tombrobber.play.scoring import Campaign, Score
from tombrobber.play.setup import LEVELS
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.standing import campaigns
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.puzzles.scores import score_colour, score_mark
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas, fitted, wrapped
from tombrobber.toolkit.drawing.lettering import lettering
from tombrobber.toolkit.drawing.pixels import glyphs, stamp
from tombrobber.toolkit.drawing.theme import Display, Theme
from tombrobber.toolkit.interface.app import Motion, Screen
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key
from tombrobber.toolkit.interface.reader import Reader
from tombrobber.toolkit.interface.widgets import Column, Span

_WEEKS_SHOWN = 5
_COLUMN_WIDTH, _PAGE_HEIGHT = 35, 21


def progress_page(app: PlayerApp) -> Reader:
    """Return a screen with both campaigns, the last weeks of daily riddles, and the duel's ladder."""
    return Reader(app, "Your progress", {"": partial(_page, app.progress)}, opened_by=actions.PROGRESS)


def _page(progress: Progress, width: int, display: Display) -> Canvas:
    page = Canvas(width, _PAGE_HEIGHT, display)
    both = page.box.centred(min(width, 2 * _COLUMN_WIDTH + 6), _PAGE_HEIGHT)
    left = Column(page, both._replace(width=_COLUMN_WIDTH))
    right = Column(page, both._replace(x=both.right - _COLUMN_WIDTH, width=_COLUMN_WIDTH))
    for campaign in campaigns():
        _draw_campaign(left, campaign, progress)
    _draw_calendar(right, progress)
    _draw_ladder(right, Ladder(progress))
    return page


def _draw_heading(column: Column, title: str, note: str) -> None:
    theme = column.canvas.theme
    column.line(
        (fitted(title.upper(), column.box.width - len(note)), theme.accent), (note, theme.text), flags=BOLD
    )


def _draw_campaign(column: Column, campaign: Campaign, progress: Progress) -> None:
    theme, wins = column.canvas.theme, {name: progress.best(campaign.load(name)) for name in campaign.names}
    stars = sum(win.stars for win in wins.values() if win)
    _draw_heading(column, campaign.title, f"{stars} of {3 * len(wins)} ★")
    for chapter in campaign.chapters:
        marks = [_mark(wins[name], theme) for name in chapter.names]
        column.line((fitted(chapter.title, column.box.width - 12), theme.text), *marks)
    column.line()


def _mark(win: Score | None, theme: Theme) -> Span:
    """A star is a clean win at par, a digit counts the stars of another, and "!" is a hinted win."""
    if win is None:
        return "·", theme.dim
    return "!" if win.hinted else "★" if win.stars == 3 else str(win.stars), score_colour(win, theme)


def _draw_calendar(column: Column, progress: Progress) -> None:
    theme, today = column.canvas.theme, this_day()
    _draw_heading(column, "Daily riddles", f"streak: {plural(progress.streak(RIDDLES), 'day')}")
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS_SHOWN - 1)
    column.line(("".join(f" {first + timedelta(offset):%a} " for offset in range(7)), theme.dim))
    for week in range(_WEEKS_SHOWN):
        spans = []
        for day in (first + timedelta(days=offset, weeks=week) for offset in range(7)):
            score = progress.daily_score(RIDDLES, day.isoformat())
            colour = theme.text if day == today and not score else score_colour(score, theme)
            spans.append((f"{score_mark(score) or day.day:>4} " if day <= today else "", colour))
        column.line(*spans)
    column.line((" ! marks a win with a hint.", theme.dim))
    column.line()


def _draw_ladder(column: Column, ladder: Ladder) -> None:
    """Write each bundled tile set, with a star for each level of the computer that has been beaten on it."""
    theme, heading = column.canvas.theme, " ".join(LEVELS)
    _draw_heading(column, "The duel", heading)
    for name in library.tileset_names():
        beaten = ladder.beaten(name)
        marks = " ".join(("★" if level in beaten else "·").center(len(level)) for level in LEVELS)
        column.line(
            (fitted(library.load_tileset(name).title, column.box.width - len(heading)), theme.text),
            (marks, theme.accent),
        )


class Finale(Screen):
    """Celebrates a finished campaign. Leaving it calls `onward`."""

    def __init__(self, app: PlayerApp, sentences: list[str], onward: Callable[[], None]) -> None:
        super().__init__(app)
        self._sentences, self._onward, self._beat = sentences, onward, 0
        self.motion = self._twinkle()

    def _twinkle(self) -> Motion:
        for _ in range(12):
            self._beat += 1
            yield 0.12

    def question(self) -> object:
        return self

    def keys(self) -> list[Key]:
        return [Key(ENTER, self._onward, "your progress", also=(ESCAPE, QUIT))]

    def draw(self, canvas: Canvas) -> None:
        theme, (_, _, width, height) = canvas.theme, canvas.box
        for star in range(width * height // 30):
            x, y = (
                (star * 37 + self._beat * star * 11) % width,
                (star * star + star * 7 + self._beat * 5) % (height - 1),
            )
            canvas.write(x, y, "★·◆"[star % 3], (theme.accent, *theme.players)[star % 5 % 3])
        lines = [line for sentence in self._sentences for line in ("", *wrapped(sentence, 58))]
        box = Box(0, 0, width, height - 1).centred(64, len(lines) + 7)
        canvas.frame(box, theme.accent, theme.paper)
        if canvas.display.pixels and (letters := lettering("WELL DONE")):
            pixels = [[theme.paper] * len(letters[0]) for _ in range(6)]
            stamp(pixels, letters, {"X": theme.accent}, 0, 1)
            canvas.paste(box.x + (box.width - len(letters[0])) // 2, box.y + 2, glyphs(pixels))
        else:
            canvas.centre(box, box.y + 3, "* * *  WELL DONE  * * *", theme.accent, BOLD)
        for y, line in enumerate(lines, box.y + 5):
            canvas.centre(box, y, line)
