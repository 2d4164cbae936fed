"""The title screen, and the menu that asks how many will play."""

from functools import partial

from tombrobber.core.text import harmless, plural
from tombrobber.play.daily import this_day
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, TWO_PEOPLE, TWO_SCREENS, LineUp
from tombrobber.play.setup import GameName, Setup
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.listing import SaveSummary, latest_unfinished, saved_games
from tombrobber.play.stored.standing import dailies
from tombrobber.screens.common import actions
from tombrobber.screens.launcher import title_art
from tombrobber.screens.launcher.descriptions import DESCRIPTIONS
from tombrobber.screens.launcher.lessons import LessonsMenu
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.saved import SavedGamesMenu
from tombrobber.screens.puzzles.scores import scored
from tombrobber.toolkit.drawing.canvas import Box, Canvas, fitted
from tombrobber.toolkit.interface.keys import HELP, QUIT, Key, Press
from tombrobber.toolkit.interface.menu import Entry

_HEISTS = "Tomb Robber: heists"


def _game_to_continue() -> SaveSummary | None:
    """Return the latest unfinished game, unless it was only looked at."""
    saved = latest_unfinished()
    return saved if saved and saved.begun else None


class _MenuOverTitleArt(LauncherMenu):
    def other_press(self, press: Press) -> None:
        if press.key == "paste":
            from tombrobber.screens.launcher.pickers.pasted import offer_code

            offer_code(self.navigator, press.text, ALONE)
        else:
            super().other_press(press)

    def draw(self, canvas: Canvas) -> None:
        top, entries = title_art.draw(canvas), self.entries()
        room = Box(0, top, canvas.box.width, canvas.box.height - 1 - top)
        upper = room._replace(height=room.height * 3 // 4 + 3) if room.height > 16 else room
        box = upper.centred(46, len(entries) + 4)
        if room.bottom - box.bottom == 3:
            box = box._replace(y=box.y + 1)  # Leave no sliver of sky under it.
        canvas.frame(box, canvas.theme.faint, canvas.theme.paper)
        entry = self.draw_list(canvas, Box(box.x + 2, box.y + 1, box.width - 4, box.height - 4))
        canvas.centre(box.inset(2), box.bottom - 2, entry.about, canvas.theme.dim)


class TitleScreen(_MenuOverTitleArt):
    def __init__(self, navigator: Navigator, seed: str | None) -> None:
        super().__init__(navigator)
        self._seed = seed
        self._latest, self._unfinished = next(saved_games(), None), _game_to_continue()
        # What a seed gives must not depend on earlier games, even key for key.
        self.choose(self._last_played() if seed is None else DESCRIPTIONS["slider"].label)

    def _last_played(self) -> str:
        """Return the label of the entry that leads on from the latest game. A newcomer starts on heists."""
        latest = self._latest
        if not (latest and latest.setup):
            return _HEISTS
        if latest == self._unfinished:
            return "Continue"
        setup = latest.setup
        if setup.as_daily and setup.as_daily.series == setup.series:
            return f"Today's {setup.daily_noun}"
        return DESCRIPTIONS[setup.game].label if setup.game in DESCRIPTIONS else _HEISTS

    def uncovered(self) -> None:
        self.navigator.stop_hosting()
        label, before = self.chosen_entry().label, self._latest
        self._latest, self._unfinished = next(saved_games(), None), _game_to_continue()
        if self._latest != before or (label == "Continue" and not self._unfinished):
            label = self._last_played()
        self.choose(label)

    def entries(self) -> list[Entry]:
        entries = []
        if saved := self._unfinished:
            resume = partial(self.navigator.resume, saved.path)
            entries.append(Entry("Continue", resume, about=f"{saved.title}, turn {saved.turn}"))
        open_heists = partial(self.navigator.open_list, "heist", ALONE)
        return [
            *entries,
            *map(self._daily_entry, dailies()),
            self._game_entry("tomb"),
            Entry(_HEISTS, open_heists, about="Puzzles for one: get the treasure out"),
            self._game_entry("slider"),
            Entry(
                "Learn to play",
                self._open_lessons,
                "" if self._latest else "new here?",
                about="Short lessons, five minutes a game",
            ),
            Entry("Saved games", self._open_saved_games, about="Go on with a game, or watch a replay"),
            Entry("Settings", self._open_settings, about="Animation, colours, keys and names"),
            Entry("Quit", self.app.close),
        ]

    def _daily_entry(self, game: type[Setup]) -> Entry:
        progress, day = self.app.progress, this_day()
        streak = progress.streak(game.series)
        about = f"A streak of {plural(streak, 'day')}" if streak else "The same for everyone, new each day"
        play = partial(self.navigator.play_today, game)
        entry = Entry(f"Today's {game.daily_noun}", play, "to do", about=about, note_is_dim=not streak)
        entry = scored(entry, progress.daily_score(game.series, day.isoformat()))
        return entry._replace(note=f"streak {streak}  {entry.note}") if streak else entry

    def _game_entry(self, game: GameName) -> Entry:
        description = DESCRIPTIONS[game]
        note = "" if self._seed is None else fitted(f"seed {harmless(self._seed)}", 17).rstrip()
        return Entry(description.label, partial(self._ask_players, game), note, about=description.about)

    def own_keys(self) -> list[Key]:
        return [
            Key(actions.DAILY, partial(self.navigator.play_today, SliderSetup)),
            Key(actions.PROGRESS, self.navigator.show_progress, "progress"),
            Key(HELP, self.help, "help"),
            Key(QUIT, self.app.close, "quit"),
        ]

    def _ask_players(self, game: GameName) -> None:
        self.app.open(_PlayersMenu(self.navigator, game, self._seed))

    def _open_lessons(self) -> None:
        self.app.open(LessonsMenu(self.navigator))

    def _open_saved_games(self) -> None:
        self.app.open(SavedGamesMenu(self.navigator))

    def _open_settings(self) -> None:
        from tombrobber.screens.launcher.settings import SettingsMenu

        self.app.open(SettingsMenu(self.navigator))


class _PlayersMenu(_MenuOverTitleArt):
    """Asks whether one or two will play, and on how many screens."""

    def __init__(self, navigator: Navigator, game: GameName, seed: str | None) -> None:
        super().__init__(navigator)
        self._game, self._seed = game, seed

    def entries(self) -> list[Entry]:
        description = DESCRIPTIONS[self._game]
        choices = (
            ("One player", description.solo, description.about_one_player),
            ("Two players at this keyboard", ONE_KEYBOARD, description.about_two_players),
            ("Two players on two screens", TWO_SCREENS, "A friend joins with one ssh line"),
        )
        entries = [
            Entry(label, partial(self._go_on, line_up), about=about) for label, line_up, about in choices
        ]
        return [Entry(description.label), *entries]

    def uncovered(self) -> None:
        self.navigator.stop_hosting()

    def _go_on(self, line_up: LineUp) -> None:
        open_list = partial(self.navigator.open_list, self._game, line_up, self._seed)
        if line_up in TWO_PEOPLE:
            from tombrobber.screens.launcher.names import NamesMenu

            self.app.open(NamesMenu(self.navigator, open_list, line_up == TWO_SCREENS))
        else:
            open_list()
