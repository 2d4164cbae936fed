"""What the lists of boards and of heists share: a daily, a campaign, the shelf, and codes."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from tombrobber.core.puzzle import PuzzleT
from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.content.bundled import ContentKind
from tombrobber.play.daily import level_of, this_day
from tombrobber.play.games import puzzle_kind
from tombrobber.play.line_up import LineUp
from tombrobber.play.scoring import Campaign
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.calendar import Calendar
from tombrobber.screens.launcher.pickers.pasted import offer_code
from tombrobber.screens.launcher.pickers.picker import Picker, unquoted
from tombrobber.screens.puzzles.scores import edit_with_warning, scored
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.keys import Key, Press
from tombrobber.toolkit.interface.menu import Entry


class PuzzlePicker(Picker, Generic[PuzzleT]):
    """Lists one kind's daily, its campaign, and then the rest, and opens on the first unsolved puzzle.

    `puzzles` has the campaign's by name. The entries are cached, since they change only while another screen
    covers this one.
    """

    list_width = 30
    file_label = "File or code:"
    rest_label = "Your own"

    def __init__(
        self,
        navigator: Navigator,
        line_up: LineUp,
        seed: str | None,
        kind: ContentKind,
        campaign: Campaign,
        load: Callable[[str], PuzzleT],
    ) -> None:
        super().__init__(navigator, line_up, seed)
        self._kind, self._chapters, self._load = kind, campaign.chapters, load
        self.puzzles = {name: load(name) for name in campaign.names}
        self._game = puzzle_kind(kind).setup
        self._own, self._campaign = self._own_entries(), self._campaign_entries()
        self._unsolved = self.unsolved()
        self._choose_puzzle(next(iter(self._unsolved), campaign.names[0]))

    def make(self) -> None:
        """Open the menu from which the player makes a puzzle of his own."""
        raise NotImplementedError

    def draw_preview(self, puzzle: PuzzleT, source: str, canvas: Canvas, box: Box) -> None:
        """Draw the puzzle beside the list. `source` is its name in the campaign, or its path."""
        raise NotImplementedError

    def start(self, source: str) -> None:
        self.navigator.new_game(self._game.on(source, self.line_up))

    def unsolved(self) -> list[str]:
        return [name for name, puzzle in self.puzzles.items() if not self.app.progress.best(puzzle)]

    def entries(self) -> list[Entry]:
        rest = Entry(f"{self.rest_label} ↓", self._go_to_rest, about="They are below the campaign.")
        return [*self._daily_entries(), rest, *self._campaign, Entry(""), *self.rest_entries()]

    def rest_entries(self) -> list[Entry]:
        return self._own

    def _go_to_rest(self) -> None:
        self.scroll_to(len(self.entries()) - len(self.rest_entries()))

    def _choose_puzzle(self, name: str) -> None:
        self.choose(self.puzzles[name].title)

    def uncovered(self) -> None:
        """Refresh the list. If puzzles have just been solved, move the bar to the next that is not."""
        self._own, self._campaign = self._own_entries(), self._campaign_entries()
        before, self._unsolved, names = self._unsolved, self.unsolved(), list(self.puzzles)
        if newly_solved := [name for name in before if name not in self._unsolved]:
            later = names[names.index(newly_solved[-1]) :]
            self._choose_puzzle(next((name for name in later if name in self._unsolved), later[0]))

    def _daily_entries(self) -> list[Entry]:
        game, navigator, progress, day = self._game, self.navigator, self.app.progress, this_day()
        noun = game.daily_noun
        about = (
            f"{day:%A}'s {noun} is {level_of(day)}, and the same for everyone. They grow harder from Monday "
            f"to Sunday. Your streak: {plural(progress.streak(game.series), 'day')}."
        )
        play = partial(navigator.new_game, game.of_day(day, self.line_up))
        today = Entry(f"Daily {noun}", play, level_of(day), about=about)
        calendar = partial(self.app.open, Calendar(navigator, game, self.line_up))
        return [
            scored(today, progress.daily_score(game.series, day.isoformat())),
            Entry("Calendar", calendar, about=f"The {noun}s of past days, and your stars for each."),
        ]

    def _campaign_entries(self) -> list[Entry]:
        solved = len(self.puzzles) - len(self.unsolved())
        entries = [Entry(""), Entry(f"Campaign: {solved} of {len(self.puzzles)} solved")]
        for chapter in self._chapters:
            entries += [Entry(""), Entry(chapter.title), *map(self.campaign_entry, chapter.names)]
        return entries

    def campaign_entry(self, name: str) -> Entry:
        puzzle = self.puzzles[name]
        return self._with_preview(self.playable_entry(puzzle.title, name), puzzle, name)

    def _own_entries(self) -> list[Entry]:
        noun = self._kind.removesuffix("s")
        about_files = f"Type a {noun}'s path, which Tab completes. Or just paste a friend's code."
        return [
            Entry("Your own"),
            Entry(f"Make a {noun}…", self.make, about=f"Draw a {noun}, and see its par as you go."),
            Entry("Open a file or code…", self.ask_file, about=about_files),
            *self.shelf_entries(self._kind, self._load, self._with_preview),
        ]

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

    def _with_preview(self, entry: Entry, puzzle: PuzzleT, source: str) -> Entry:
        """Add the preview and the player's stars, and have the edit key warn that it shows the solution."""
        edit = partial(edit_with_warning, self.app, puzzle, partial(self.navigator.edit, source))
        keys = tuple(key._replace(act=edit) if key.action == actions.EDIT else key for key in entry.keys)
        entry = entry._replace(preview=partial(self.draw_preview, puzzle, source), keys=keys)
        return scored(entry, self.app.progress.best(puzzle))
