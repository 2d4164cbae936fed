"""The list of saved games."""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from tombrobber.play.stored import saves
from tombrobber.play.stored.keeper import Keeper, Saved, saved_games
from tombrobber.screens.launcher import flow as routes
from tombrobber.toolkit.app import App
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Choice, Entry, Menu

_MOST = 500
_GAMES = {"slider": "Treasure Slider", "tomb": "Tomb Robber"}


def resume(app: App, path: Path) -> None:
    try:
        session, found = saves.load(path)
    except saves.Damaged as damage:
        rescue = partial(_open, app, partial(Keeper, damage.rescued, app.progress))
        offer = f"Play on from move {len(damage.rescued.moves)}, in a copy"
        app.open(Choice(app, "This save is damaged", [(offer, rescue)]))
        raise
    _open(app, partial(Keeper, session, app.progress, path, found))


def _open(app: App, keeper: Callable[[], Keeper]) -> None:
    app.open(routes.game_screen(app, keeper()))


class SavedGames(Menu):
    title = "Saved games"
    list_width = 44

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        games = list(islice(saved_games(), _MOST))
        self._rows: list[Saved | str] = []
        for heading, statuses in (
            ("Unfinished", ("playing",)),
            ("Finished", ("won", "lost", "drawn")),
            ("Unreadable", ("unreadable",)),
        ):
            if group := [saved for saved in games if saved.status in statuses]:
                self._rows += [*[""] * bool(self._rows), heading, *group]
        self._entries = [Entry(row) if isinstance(row, str) else self._entry(row) for row in self._rows]

    def _entry(self, saved: Saved) -> Entry:
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.when))
        players = "one player" if saved.players == 1 else "two players"
        about = (
            f"{_GAMES[saved.game]}, {players}. Last played {when}."
            if saved.game
            else "Enter says what is wrong."
        )
        note = f"turn {saved.turn}" if saved.status == "playing" else saved.status
        return Entry(saved.title or saved.path.name, partial(resume, self.app, saved.path), note, about=about)

    def entries(self) -> list[Entry]:
        return self._entries or [
            Entry("No saved games yet", self.app.close, about="Every game is saved after every move.")
        ]

    def own_keys(self) -> list[Key]:
        return [*([Key(("r",), self._replay, "replay")] if self._rows else []), *super().own_keys()]

    def _replay(self) -> None:
        row = self._rows[self.chosen]
        if isinstance(row, Saved):
            self.app.open(routes.replay_screen(self.app, saves.load(row.path)[0]))
