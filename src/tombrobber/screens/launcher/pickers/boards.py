"""The board picker."""

from dataclasses import replace
from functools import partial

from tombrobber.core.slider.board import Board
from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.line_up import LineUp
from tombrobber.play.slider import marathon
from tombrobber.play.slider.campaign import CAMPAIGN, FIRST_TETHER
from tombrobber.play.slider.daily_riddle import level_of, riddle_of, this_day
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.calendar import Calendar
from tombrobber.screens.launcher.pickers.pasted import offer_code
from tombrobber.screens.launcher.pickers.picker import Picker, unquoted
from tombrobber.screens.slider.panel import preview, star_row
from tombrobber.toolkit.interface.keys import Key, Press
from tombrobber.toolkit.interface.menu import Entry

_DAILY_RIDDLE, _NEW_RIDDLE, _NEW_BOARD = "Daily riddle", "New riddle", "New board"
_ABOUT_RIDDLE = {
    "easy": "One item, par 6 to 10.",
    "normal": "Two items, par 10 to 13.",
    "hard": "Two or three items, par 13 to 16.",
}
_ABOUT_BOARD = {
    "easy": "9 × 7, two items each, par 12 to 18.",
    "normal": "13 × 9, three items each, par 22 to 28.",
    "hard": "13 × 9 with walls, par 30 to 44. The pair must part at least once.",
}


class BoardPicker(Picker):
    title = "Treasure Slider"
    list_width = 30
    file_label = "File or code:"

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed)
        self._boards = {name: library.load_board(name) for name in CAMPAIGN.names}
        self._campaign = self._campaign_entries()  # this and `_own` change only while the picker is covered
        self._own: list[Entry] = []
        self.choose(self._likeliest() if seed is None else _NEW_BOARD)
        self._read_shelf()

    def uncovered(self) -> None:
        self._campaign = self._campaign_entries()
        self._read_shelf()

    def _read_shelf(self) -> None:
        """The bar stays on its board of the campaign, however the shelf above it has changed."""
        from_end = len(self.entries()) - self.chosen
        self._own = self._own_entries()
        if from_end <= len(self._campaign):
            self.chosen = len(self.entries()) - from_end

    def _likeliest(self) -> str:
        """The daily riddle, but not for a newcomer who has yet to meet the tether."""
        progress = self.app.progress
        unsolved = [name for name, board in self._boards.items() if not progress.best(board)]
        ready = FIRST_TETHER not in unsolved or progress.riddle_streak()
        if ready and not progress.riddle_stars(this_day().isoformat()):
            return _DAILY_RIDDLE
        return self._boards[unsolved[0]].title if unsolved else _NEW_RIDDLE

    def start(self, source: str) -> None:
        self.navigator.new_game(SliderSetup(self.line_up, sources=(source,)))

    def set_seed(self, text: str) -> None:
        super().set_seed(text)
        if self.chosen_entry().label != _NEW_RIDDLE:
            self.choose(_NEW_BOARD)

    def entries(self) -> list[Entry]:
        gap = Entry("")
        return [*self._daily_entries(), gap, *self._endless_entries(), gap, *self._own, *self._campaign]

    def _campaign_entries(self) -> list[Entry]:
        entries = []
        for chapter in CAMPAIGN.chapters:
            entries += [Entry(""), Entry(chapter.title), *map(self._board_entry, chapter.names)]
        return entries

    def _daily_entries(self) -> list[Entry]:
        progress, day = self.app.progress, this_day()
        riddle = (
            f"{day:%A}'s riddle is {level_of(day)}: a small board with one trick, the same for everyone. "
            "They grow harder from Monday to Sunday. "
            f"Your streak: {plural(progress.riddle_streak(), 'day')}."
        )
        about_marathon = (
            f"The full-size board of {marathon.seed()}, the same for everyone. "
            f"Your streak: {plural(progress.marathon_streak(), 'day')}. "
            f"The next board comes {marathon.next_change()}."
        )
        earned = progress.riddle_stars(day.isoformat())
        return [
            Entry("Every day"),
            Entry(
                _DAILY_RIDDLE,
                partial(self.navigator.new_game, riddle_of(day, self.line_up)),
                star_row(earned) if earned else level_of(day),
                about=riddle,
            ),
            Entry("Calendar", self._calendar, about="The riddles of past days, and your stars for each."),
            Entry(
                "Daily marathon",
                partial(self.navigator.new_game, marathon.setup(self.line_up)),
                "solved" if progress.marathon_solved(marathon.seed()) else "",
                about=about_marathon,
            ),
        ]

    def _calendar(self) -> None:
        self.app.open(Calendar(self.navigator, self.line_up))

    def _endless_entries(self) -> list[Entry]:
        level, turn = self.level, self.turn_level
        setup = SliderSetup(self.line_up, self.seed, difficulty=level)
        riddle = partial(self.navigator.new_game, replace(setup, riddle=True))
        board = partial(self.navigator.new_game, setup)
        return [
            Entry("Endless"),
            Entry(_NEW_RIDDLE, riddle, level, turn, f"A small board with one trick. {_ABOUT_RIDDLE[level]}"),
            Entry(_NEW_BOARD, board, level, turn, f"Made from the seed: {_ABOUT_BOARD[level]}"),
            self.seed_entry("Any text. The same seed and level give the same board, for you or a friend."),
        ]

    def _own_entries(self) -> list[Entry]:
        return [
            Entry("Your own"),
            Entry("Make a board…", self._workshop, about="Draw a board, and see its par as you go."),
            Entry(
                "Open a file or code…",
                self.ask_file,
                about="Type a board's path, which Tab completes. Or just paste a friend's code.",
            ),
            *self.shelf_entries("boards", library.load_board, self._with_preview),
        ]

    def _workshop(self) -> None:
        from tombrobber.screens.launcher.pickers.new_board import Workshop

        self.app.open(Workshop(self.navigator, self.seed))

    def open_file(self, text: str) -> None:
        if library.code_of(unquoted(text)):
            offer_code(self.navigator, text, self.line_up)
        else:
            super().open_file(text)

    def other_press(self, press: Press) -> None:
        if press.key == "paste":
            offer_code(self.navigator, press.text, self.line_up)
        else:
            super().other_press(press)

    def playable_entry(self, label: str, source: str, *keys: Key) -> Entry:
        edit = Key(actions.EDIT, partial(self.navigator.edit, source), "edit")
        return super().playable_entry(label, source, edit, *keys)

    def _board_entry(self, name: str) -> Entry:
        board = self._boards[name]
        return self._with_preview(self.playable_entry(board.title, name), board)

    def _with_preview(self, entry: Entry, board: Board) -> Entry:
        best = self.app.progress.best(board)
        note = ("!" if best.hinted else "") + star_row(best.stars) if best else ""
        return entry._replace(note=note, preview=partial(preview, board, best))
