"""The page that shows all of a player's progress."""

from datetime import timedelta
from functools import partial

from tombrobber.play.content import library
from tombrobber.play.daily import this_day
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD
from tombrobber.play.rivalry import Rivalry
from tombrobber.play.scoring import Campaign, Score
from tombrobber.play.setup import LEVELS
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.standing import dailies, tally_of
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.descriptions import DESCRIPTIONS
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.calendar import Calendar
from tombrobber.screens.puzzles.scores import score_colour, score_mark
from tombrobber.screens.tomb.standing import draw_rivalry
from tombrobber.toolkit.drawing.canvas import Box, Canvas, fitted
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.menu import Entry
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.tomb.ladder import marks

_WEEKS_SHOWN = 5
_WIDTH = 38


class ProgressMenu(LauncherMenu):
    """Each entry shows its records beside the list, and opens what they are of."""

    title = "Your progress"
    list_width = 34

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.uncovered()

    def uncovered(self) -> None:
        progress, navigator, ladder = self.app.progress, self.navigator, Ladder(self.app.progress)
        self._entries = []
        for game in dailies():
            assert game.campaign is not None
            puzzles, _, stars, _ = tally_of(game.campaign, progress)
            self._entries += [
                Entry(
                    game.campaign.title,
                    partial(navigator.open_list, game.game, ALONE),
                    f"{stars} of {3 * puzzles} ★",
                    preview=partial(_draw_campaign, _wins(game.campaign, progress)),
                ),
                Entry(
                    f"Daily {game.daily_noun}s",
                    partial(self.app.open, Calendar(navigator, game)),
                    f"streak {progress.streak(game.series)}",
                    preview=partial(_draw_calendar, game.series, progress),
                ),
                Entry(""),
            ]
        won = sum(len(ladder.beaten(name)) for name in library.tileset_names())
        self._entries.append(
            Entry(
                "The computer",
                partial(navigator.open_list, "tomb", DESCRIPTIONS["tomb"].solo),
                f"{won} of {len(LEVELS) * len(library.tileset_names())} ★",
                preview=partial(_draw_ladder, ladder),
            )
        )
        for rivalry in progress.rivalries():
            score, sit_down = "{}-{}".format(*rivalry.games), partial(self._sit_down, rivalry)
            self._entries.append(
                Entry(" and ".join(rivalry.names), sit_down, score, preview=partial(_draw_pair, rivalry))
            )

    def _sit_down(self, rivalry: Rivalry) -> None:
        """Open the tombs for this pair, whose names last until the program ends."""
        self.app.apply(self.app.settings._replace(player_1=rivalry.names[0], player_2=rivalry.names[1]))
        self.navigator.open_list("tomb", ONE_KEYBOARD)

    def entries(self) -> list[Entry]:
        return self._entries

    def own_keys(self) -> list[Key]:
        return [Key(actions.PROGRESS, self.app.close), *super().own_keys()]


def _draw_pair(rivalry: Rivalry, canvas: Canvas, box: Box) -> None:
    column, tombs = Column(canvas, box), library.tileset_names()
    draw_rivalry(column, rivalry)
    column.line()
    column.line(
        (
            f"They have played {len(rivalry.tombs.intersection(tombs))} of the {len(tombs)} tombs.",
            canvas.theme.dim,
        )
    )


def _wins(campaign: Campaign, progress: Progress) -> dict[str, list[Score | None]]:
    return {
        chapter.title: [progress.best(campaign.load(name)) for name in chapter.names]
        for chapter in campaign.chapters
    }


def _draw_campaign(wins: dict[str, list[Score | None]], canvas: Canvas, box: Box) -> None:
    column, theme = Column(canvas, box), canvas.theme
    for chapter, scores in wins.items():
        column.line((fitted(chapter, _WIDTH - 18), theme.text), *(_mark(win, theme) for win in scores))
    column.line()
    column.paragraph("★ three stars   2, 1 fewer   ! hinted", theme.dim)


def _mark(win: Score | None, theme: Theme) -> Span:
    if win is None:
        return "·", theme.dim
    return "!" if win.hinted else "★" if win.stars == 3 else str(win.stars), score_colour(win, theme)


def _draw_calendar(series: str, progress: Progress, canvas: Canvas, box: Box) -> None:
    column, theme, today = Column(canvas, box), canvas.theme, this_day()
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS_SHOWN - 1)
    column.line(("".join(f" {first + timedelta(offset):%a} " for offset in range(7)), theme.dim))
    for week in range(_WEEKS_SHOWN):
        spans = []
        for day in (first + timedelta(days=offset, weeks=week) for offset in range(7)):
            score = progress.daily_score(series, day.isoformat())
            colour = theme.text if day == today and not score else score_colour(score, theme)
            spans.append((f"{score_mark(score) or day.day:>4} " if day <= today else "", colour))
        column.line(*spans)
    column.line()
    column.line((" ! marks a hinted win.", theme.dim))


def _draw_ladder(ladder: Ladder, canvas: Canvas, box: Box) -> None:
    """Write each bundled tile set, with a star for each level of the computer that has been beaten on it."""
    column, theme, heading = Column(canvas, box), canvas.theme, " ".join(LEVELS)
    column.line((heading.rjust(_WIDTH), theme.dim))
    for name in library.tileset_names():
        row = " ".join(map(str.center, marks(ladder, name, "·"), map(len, LEVELS)))
        column.line(
            (fitted(library.load_tileset(name).title, _WIDTH - len(heading)), theme.text),
            (row, theme.accent),
        )
