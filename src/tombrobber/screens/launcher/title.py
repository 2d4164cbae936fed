"""The title screen, and the question of how many play."""

from functools import partial

from tombrobber.play.stored.keeper import latest_unfinished
from tombrobber.screens.launcher import title_art
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import Box, Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry, Menu

_ABOUT = {
    "slider": "A puzzle: fetch the items between waves",
    "tomb": "A duel of hidden tiles and traps",
}


class _Front(Menu):
    def draw(self, canvas: Canvas) -> None:
        top, entries = title_art.draw(canvas), self.entries()
        room = Box(0, top, canvas.box.width, canvas.box.height - 1 - top)
        box = room._replace(height=room.height * 3 // 4 + 3 if room.height > 16 else room.height).centred(
            44, len(entries) + 4
        )
        box = box._replace(y=box.y + (room.bottom - box.bottom == 3))  # no sliver of sky under it
        canvas.frame(box, canvas.theme.faint, canvas.theme.paper)
        entry = self.draw_list(canvas, Box(box.x + 2, box.y + 1, box.width - 4, box.height - 4))
        canvas.centre(box.inset(2), box.bottom - 2, entry.about, canvas.theme.dim)


class Title(_Front):
    def __init__(self, app: App, seed: str | None) -> None:
        super().__init__(app)
        self._seed = seed
        self._unfinished = latest_unfinished()
        self.chosen = int(bool(self._unfinished) and seed is not None)  # a seed asks for a new game

    def uncovered(self) -> None:
        before, self._unfinished = self._unfinished, latest_unfinished()
        if bool(before) != bool(self._unfinished):
            self.chosen = 0

    def entries(self) -> list[Entry]:
        saved, show = self._unfinished, self._show
        resume = (
            [Entry("Continue", self._continue, about=f"{saved.title}, turn {saved.turn}")] if saved else []
        )
        return [
            *resume,
            Entry("Treasure Slider", partial(show, "slider"), about=_ABOUT["slider"]),
            Entry("Tomb Robber", partial(show, "tomb"), about=_ABOUT["tomb"]),
            Entry("Learn to play", partial(show, "lessons"), about="Short lessons, five minutes a game"),
            Entry("Saved games", partial(show, "saved"), about="Go on with a game, or watch a replay"),
            Entry("Settings", partial(show, "settings"), about="Animation, colours, help and names"),
            Entry("Quit", self.app.close),
        ]

    def own_keys(self) -> list[Key]:
        return [Key(("?",), self.help, "help"), Key(("q",), self.app.close, "quit")]

    def _continue(self) -> None:
        from tombrobber.screens.launcher.saved import resume

        if self._unfinished:
            resume(self.app, self._unfinished.path)

    def _show(self, name: str) -> None:
        screen: Screen
        if name == "lessons":
            from tombrobber.screens.launcher.lessons import Lessons

            screen = Lessons(self.app)
        elif name == "saved":
            from tombrobber.screens.launcher.saved import SavedGames

            screen = SavedGames(self.app)
        elif name == "settings":
            from tombrobber.screens.launcher.settings import SettingsMenu

            screen = SettingsMenu(self.app)
        else:
            screen = _Players(self.app, name, self._seed)
        self.app.open(screen)


class _Players(_Front):
    def __init__(self, app: App, game: str, seed: str | None) -> None:
        super().__init__(app)
        self._game, self._seed = game, seed

    def entries(self) -> list[Entry]:
        title, alone, two = {
            "slider": ("Treasure Slider", "You move both tokens", "One token each, on the same side"),
            "tomb": ("Tomb Robber", "You against the computer", "Take turns at one keyboard"),
        }[self._game]
        return [
            Entry(title),
            Entry("One player", partial(self._choose, 1), about=alone),
            Entry("Two players", partial(self._choose, 2), about=two),
        ]

    def _choose(self, players: int) -> None:
        from tombrobber.screens.launcher.boards import BoardPicker
        from tombrobber.screens.launcher.tombs import TombPicker

        self.app.open((BoardPicker if self._game == "slider" else TombPicker)(self.app, players, self._seed))
