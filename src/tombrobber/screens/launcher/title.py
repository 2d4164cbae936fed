"""The title screen, and the question of how many play."""

from functools import partial

from tombrobber.play.games import GAMES
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, TWO_SCREENS, LineUp
from tombrobber.play.setup import GameName
from tombrobber.play.stored.listing import latest_unfinished
from tombrobber.screens.launcher import title_art
from tombrobber.screens.launcher.games import LISTINGS
from tombrobber.screens.launcher.lessons import Lessons
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.saved import SavedGames
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.keys import HELP, QUIT, Key, Press
from tombrobber.toolkit.interface.menu import Entry


class _Front(LauncherMenu):
    def draw(self, canvas: Canvas) -> None:
        top, entries = title_art.draw(canvas), self.entries()
        room = Box(0, top, canvas.box.width, canvas.box.height - 1 - top)
        upper = room._replace(height=room.height * 3 // 4 + 3) if room.height > 16 else room
        box = upper.centred(44, len(entries) + 4)
        if room.bottom - box.bottom == 3:
            box = box._replace(y=box.y + 1)  # no sliver of sky under it
        canvas.frame(box, canvas.theme.faint, canvas.theme.paper)
        entry = self.draw_list(canvas, Box(box.x + 2, box.y + 1, box.width - 4, box.height - 4))
        canvas.centre(box.inset(2), box.bottom - 2, entry.about, canvas.theme.dim)


class Title(_Front):
    def __init__(self, navigator: Navigator, seed: str | None) -> None:
        super().__init__(navigator)
        self._seed = seed
        self._unfinished = latest_unfinished()
        if self._unfinished and seed is not None:
            self.chosen = 1  # a seed asks for a new game

    def uncovered(self) -> None:
        self.navigator.stop_hosting()
        before, self._unfinished = self._unfinished, latest_unfinished()
        if bool(before) != bool(self._unfinished):
            self.chosen = 0

    def entries(self) -> list[Entry]:
        entries = []
        if saved := self._unfinished:
            resume = partial(self.navigator.resume, saved.path)
            entries.append(Entry("Continue", resume, about=f"{saved.title}, turn {saved.turn}"))
        for name, game in GAMES.items():
            entries.append(Entry(game.title, partial(self._ask_players, name), about=LISTINGS[name].about))
        return [
            *entries,
            Entry("Learn to play", self._lessons, about="Short lessons, five minutes a game"),
            Entry("Saved games", self._saved_games, about="Go on with a game, or watch a replay"),
            Entry("Settings", self._settings, about="Animation, colours, keys and names"),
            Entry("Quit", self.app.close),
        ]

    def own_keys(self) -> list[Key]:
        return [Key(HELP, self.help, "help"), Key(QUIT, self.app.close, "quit")]

    def other_press(self, press: Press) -> None:
        if press.key == "paste":
            from tombrobber.screens.launcher.pickers.pasted import offer_code

            offer_code(self.navigator, press.text, ALONE)
        else:
            super().other_press(press)

    def _ask_players(self, game: GameName) -> None:
        self.app.open(_Players(self.navigator, game, self._seed))

    def _lessons(self) -> None:
        self.app.open(Lessons(self.navigator))

    def _saved_games(self) -> None:
        self.app.open(SavedGames(self.navigator))

    def _settings(self) -> None:
        from tombrobber.screens.launcher.settings import SettingsMenu

        self.app.open(SettingsMenu(self.navigator))


class _Players(_Front):
    def __init__(self, navigator: Navigator, game: GameName, seed: str | None) -> None:
        super().__init__(navigator)
        self._game, self._seed = game, seed

    def entries(self) -> list[Entry]:
        listing = LISTINGS[self._game]
        choices = (
            ("One player", listing.solo, listing.about_one_player),
            ("Two players at this keyboard", ONE_KEYBOARD, listing.about_two_players),
            ("Two players on two screens", TWO_SCREENS, "A friend joins with one ssh line"),
        )
        entries = [
            Entry(label, partial(self._choose, line_up), about=about) for label, line_up, about in choices
        ]
        return [Entry(GAMES[self._game].title), *entries]

    def uncovered(self) -> None:
        self.navigator.stop_hosting()

    def _choose(self, line_up: LineUp) -> None:
        from tombrobber.screens.launcher.pickers.boards import BoardPicker
        from tombrobber.screens.launcher.pickers.tombs import TombPicker

        picker = {"slider": BoardPicker, "tomb": TombPicker}[self._game]
        self.app.open(picker(self.navigator, line_up, self._seed))
