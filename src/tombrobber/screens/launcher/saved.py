"""The menu of saved games, which can be resumed, replayed or deleted."""

import time
from collections.abc import Sequence
from functools import partial

from tombrobber.core.text import plural
from tombrobber.play.line_up import TWO_PEOPLE
from tombrobber.play.stored import listing, saves
from tombrobber.play.stored.listing import SaveSummary
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.menu import Entry


class SavedGamesMenu(LauncherMenu):
    title = "Saved games"
    list_width = 44

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._read_list()

    def uncovered(self) -> None:
        self.navigator.stop_hosting()  # The guest was invited to one of these games, not to all.
        self._read_list()

    def _read_list(self) -> None:
        groups: dict[str, list[SaveSummary]] = {"Unfinished": [], "Finished": [], "Unreadable": []}
        for saved in listing.saved_games():
            heading = {"playing": "Unfinished", "unreadable": "Unreadable"}.get(saved.status, "Finished")
            groups[heading].append(saved)
        entries: list[Entry] = []
        for heading, group in groups.items():
            if group:
                entries += [Entry(""), Entry(heading), *map(self._entry, group)]
        if len(groups["Finished"]) > 1:
            clear = partial(self._ask_to_delete, groups["Finished"])
            entries += [Entry(""), Entry("Delete all finished games…", clear, about="Your records stay.")]
        self._entries = entries[1:]  # No gap is wanted above the first heading.

    def _entry(self, saved: SaveSummary) -> Entry:
        about = "Enter says what is wrong."
        if saved.setup:
            when = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.when))
            players = "two players" if saved.setup.line_up in TWO_PEOPLE else "one player"
            who = "A program played it" if saved.by_program else "Last played"
            about = f"{saved.setup.title}, {players}. {who} {when}."
        note = f"turn {saved.turn}" if saved.status == "playing" else saved.status
        keys = (
            Key(actions.REPLAY, lambda: self.navigator.replay(saves.load(saved.path)[0]), "replay"),
            Key(actions.DELETE, partial(self._ask_to_delete, [saved]), "delete"),
        )
        resume = partial(self.navigator.resume, saved.path)
        return Entry(saved.title or saved.path.name, resume, note, about=about, keys=keys)

    def entries(self) -> list[Entry]:
        return self._entries or [
            Entry("No saved games yet", self.app.close, about="Every game is saved after every move.")
        ]

    def _ask_to_delete(self, games: Sequence[SaveSummary]) -> None:
        def delete() -> None:
            for saved in games:
                listing.delete(saved)

        self.ask_to_delete(plural(len(games), "saved game"), delete)
