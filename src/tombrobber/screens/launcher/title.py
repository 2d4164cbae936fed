"""The title screen, and the menu that asks how many will play."""

from functools import partial

from tombrobber.play.daily import RIDDLES, this_day
from tombrobber.play.games import GAMES
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, TWO_SCREENS
from tombrobber.play.setup import GameName
from tombrobber.play.slider.daily_riddle import riddle_of
from tombrobber.play.stored.listing import SaveSummary, latest_unfinished, saved_games
from tombrobber.screens.common import actions
from tombrobber.screens.launcher import title_art
from tombrobber.screens.launcher.descriptions import DESCRIPTIONS
from tombrobber.screens.launcher.lessons import LessonsMenu
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.saved import SavedGamesMenu
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.keys import HELP, QUIT, Key, Press
from tombrobber.toolkit.interface.menu import Entry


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
        box = upper.centred(44, len(entries) + 4)
        if room.bottom - box.bottom == 3:
            box = box._replace(y=box.y + 1)  # Leave no sliver of sky under it.
        canvas.frame(box, canvas.theme.faint, canvas.theme.paper)
        entry = self.draw_list(canvas, Box(box.x + 2, box.y + 1, box.width - 4, box.height - 4))
        canvas.centre(box.inset(2), box.bottom - 2, entry.about, canvas.theme.dim)
        self.draw_foot(canvas, box._replace(y=box.bottom - 1, height=1))

    def draw_foot(self, canvas: Canvas, row: Box) -> None:
        """Draw anything that goes on the bottom edge of the frame."""


class TitleScreen(_MenuOverTitleArt):
    def __init__(self, navigator: Navigator, seed: str | None) -> None:
        super().__init__(navigator)
        self._seed = seed
        self._unfinished = _game_to_continue()
        if self._unfinished and seed is not None:
            self.chosen = 1  # A seed asks for a new game, so skip Continue.

    def uncovered(self) -> None:
        self.navigator.stop_hosting()
        before, self._unfinished = self._unfinished, _game_to_continue()
        if bool(before) != bool(self._unfinished):
            self.chosen = 0

    def entries(self) -> list[Entry]:
        entries = []
        if saved := self._unfinished:
            resume = partial(self.navigator.resume, saved.path)
            entries.append(Entry("Continue", resume, about=f"{saved.title}, turn {saved.turn}"))
        for name, description in DESCRIPTIONS.items():
            ask = partial(self._ask_players, name)
            entries.append(Entry(GAMES[name].setup.title, ask, about=description.about))
        return [
            *entries,
            Entry("Learn to play", self._open_lessons, about="Short lessons, five minutes a game"),
            Entry("Saved games", self._open_saved_games, about="Go on with a game, or watch a replay"),
            Entry("Settings", self._open_settings, about="Animation, colours, keys and names"),
            Entry("Quit", self.app.close),
        ]

    def own_keys(self) -> list[Key]:
        return [
            Key(actions.DAILY, self._play_daily, "today's riddle"),
            Key(actions.PROGRESS, self.navigator.show_progress, "progress"),
            Key(HELP, self.help, "help"),
            Key(QUIT, self.app.close, "quit"),
        ]

    def _play_daily(self) -> None:
        """Begin today's riddle or, if a save has it solved, show that result again."""
        setup = riddle_of(this_day())
        is_done = self.app.progress.daily_score(RIDDLES, str(setup.seed))
        games = saved_games() if is_done else ()
        if won := next((saved for saved in games if saved.setup == setup and saved.status == "won"), None):
            self.navigator.resume(won.path)
        else:
            self.navigator.new_game(setup)

    def draw_foot(self, canvas: Canvas, row: Box) -> None:
        progress, theme = self.app.progress, canvas.theme
        is_done, streak = (
            progress.daily_score(RIDDLES, this_day().isoformat()) is not None,
            progress.streak(RIDDLES),
        )
        text = f" Today's riddle: {'done' if is_done else 'to do'}{f' · streak {streak}' if streak else ''} "
        canvas.centre(row, row.y, text, theme.good if is_done else theme.accent if streak else theme.dim)
        canvas.on_click(row, self._play_daily)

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
    """Asks whether one or two will play, and on how many screens. Tomb Robber adds its heists."""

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
            Entry(label, partial(self.navigator.open_list, self._game, line_up, self._seed), about=about)
            for label, line_up, about in choices
        ]
        if self._game == "tomb":
            open_heists = partial(self.navigator.open_list, "heist", ALONE)
            entries.append(
                Entry("Heists: puzzles for one", open_heists, about="Small tombs, each with one idea")
            )
        return [Entry(GAMES[self._game].setup.title), *entries]

    def uncovered(self) -> None:
        self.navigator.stop_hosting()
