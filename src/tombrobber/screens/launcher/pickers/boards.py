"""This module holds the menu in which a Treasure Slider board is chosen."""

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
    """This menu lists the daily boards, the generated ones, the player's own and the campaign.

    The entries in `_own` and `_campaign` are cached, since they change only while another screen covers this.
    """

    title = "Treasure Slider"
    list_width = 30
    file_label = "File or code:"

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed)
        self._boards = {name: library.load_board(name) for name in CAMPAIGN.names}
        self._campaign = self._campaign_entries()
        self._own: list[Entry] = []
        self.choose(self._suggested_label() if seed is None else _NEW_BOARD)
        self._read_shelf()

    def uncovered(self) -> None:
        """Refresh the stars and the shelf, now that the player is back at this menu."""
        self._campaign = self._campaign_entries()
        self._read_shelf()

    def _read_shelf(self) -> None:
        """Reload the player's own boards.

        If a board of the campaign is selected it stays so, however the shelf above it has changed.
        """
        from_end = len(self.entries()) - self.chosen
        self._own = self._own_entries()
        if from_end <= len(self._campaign):
            self.chosen = len(self.entries()) - from_end

    def _suggested_label(self) -> str:
        """Return the label of the entry to select at first.

        That is today's riddle if it is unsolved, except for a newcomer who has yet to meet the tether.
        Otherwise it is the campaign's first unsolved board, or a new riddle if there is none.
        """
        progress = self.app.progress
        unsolved = [name for name, board in self._boards.items() if not progress.best(board)]
        ready = FIRST_TETHER not in unsolved or progress.riddle_streak()
        if ready and not progress.riddle_stars(this_day().isoformat()):
            return _DAILY_RIDDLE
        return self._boards[unsolved[0]].title if unsolved else _NEW_RIDDLE

    def start(self, source: str) -> None:
        """Begin a game on the board with this name, path or code."""
        self.navigator.new_game(SliderSetup(self.line_up, sources=(source,)))

    def set_seed(self, text: str) -> None:
        """Set the seed, and select New board unless New riddle is selected."""
        super().set_seed(text)
        if self.chosen_entry().label != _NEW_RIDDLE:
            self.choose(_NEW_BOARD)

    def entries(self) -> list[Entry]:
        gap = Entry("")
        return [*self._daily_entries(), gap, *self._endless_entries(), gap, *self._own, *self._campaign]

    def _campaign_entries(self) -> list[Entry]:
        """Return a heading for each chapter of the campaign, followed by its boards."""
        entries = []
        for chapter in CAMPAIGN.chapters:
            entries += [Entry(""), Entry(chapter.title), *map(self._board_entry, chapter.names)]
        return entries

    def _daily_entries(self) -> list[Entry]:
        """Return the "Every day" section: the daily riddle, the calendar and the daily marathon."""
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
            Entry(
                "Calendar", self._open_calendar, about="The riddles of past days, and your stars for each."
            ),
            Entry(
                "Daily marathon",
                partial(self.navigator.new_game, marathon.setup(self.line_up)),
                "solved" if progress.marathon_solved(marathon.seed()) else "",
                about=about_marathon,
            ),
        ]

    def _open_calendar(self) -> None:
        self.app.open(Calendar(self.navigator, self.line_up))

    def _endless_entries(self) -> list[Entry]:
        """Return the "Endless" section: a generated riddle, a generated board and their seed."""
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
        """Return the "Your own" section: making a board, opening a file, and the boards on the shelf."""
        return [
            Entry("Your own"),
            Entry("Make a board…", self._make_board, about="Draw a board, and see its par as you go."),
            Entry(
                "Open a file or code…",
                self.ask_file,
                about="Type a board's path, which Tab completes. Or just paste a friend's code.",
            ),
            *self.shelf_entries("boards", library.load_board, self._with_preview),
        ]

    def _make_board(self) -> None:
        """Open the Make a board menu."""
        from tombrobber.screens.launcher.pickers.new_board import NewBoardMenu

        self.app.open(NewBoardMenu(self.navigator, self.seed))

    def open_file(self, text: str) -> None:
        """Offer the board if `text` is a code, and otherwise play the file that it names."""
        if library.code_of(unquoted(text)):
            offer_code(self.navigator, text, self.line_up)
        else:
            super().open_file(text)

    def other_press(self, press: Press) -> None:
        """Treat a paste as a board's code, and handle any other press as usual."""
        if press.key == "paste":
            offer_code(self.navigator, press.text, self.line_up)
        else:
            super().other_press(press)

    def playable_entry(self, label: str, source: str, *keys: Key) -> Entry:
        """Return an entry that plays `source`, with a key that edits it as well as `keys`."""
        edit = Key(actions.EDIT, partial(self.navigator.edit, source), "edit")
        return super().playable_entry(label, source, edit, *keys)

    def _board_entry(self, name: str) -> Entry:
        """Return the entry for the campaign's board of this name."""
        board = self._boards[name]
        return self._with_preview(self.playable_entry(board.title, name), board)

    def _with_preview(self, entry: Entry, board: Board) -> Entry:
        """Return `entry` with the board's preview and the player's stars, after a "!" if he took a hint."""
        best = self.app.progress.best(board)
        note = ("!" if best.hinted else "") + star_row(best.stars) if best else ""
        return entry._replace(note=note, preview=partial(preview, board, best))
