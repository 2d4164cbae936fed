"""The choices that a game of Treasure Slider starts from."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from tombrobber.core.game import Status
from tombrobber.play.daily import MARATHONS, RIDDLES, Daily, level_of
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, TWO_PEOPLE, LineUp
from tombrobber.play.setup import SavedSetup, Setup
from tombrobber.play.slider import book
from tombrobber.play.slider.campaign import CAMPAIGN


@dataclass(frozen=True)
class SliderSetup(Setup):
    """With no source, the board is generated from the seed, as `difficulty`, `daily` and `riddle` say."""

    game = "slider"
    title = "Treasure Slider"
    noun = content = "board"
    campaign = CAMPAIGN
    series, daily_noun, daily_name = RIDDLES, "riddle", "Treasure Slider riddle"
    difficulty: str = "normal"
    daily: bool = False
    riddle: bool = False

    @classmethod
    def from_saved(cls, saved: SavedSetup) -> Self:
        line_up = ONE_KEYBOARD if saved.players == 2 else ALONE
        return cls(line_up, saved.seed, saved.sources, saved.level, saved.daily, saved.riddle)

    def saved(self) -> SavedSetup:
        players = 2 if self.line_up in TWO_PEOPLE else 1
        saved = SavedSetup(self.game, players, self.seed, sources=self.sources, level=self.difficulty)
        return saved._replace(daily=self.daily, riddle=self.riddle)

    @classmethod
    def on(cls, source: str, line_up: LineUp = ALONE) -> Self:
        return cls(line_up, sources=(source,))

    @classmethod
    def of_day(cls, day: date, line_up: LineUp = ALONE) -> Self:
        """A day that is in no book has a riddle generated, with its date as the seed."""
        return cls(line_up, day.isoformat(), difficulty=level_of(day), daily=True, riddle=True)

    @property
    def as_daily(self) -> Daily | None:
        if not (self.daily and self.seed):
            return None
        if self.riddle:
            return super().as_daily
        level = "" if self.difficulty == "normal" else f" {self.difficulty}"
        return Daily(MARATHONS, self.seed, f"{self.title} {self.seed}{level}", self.difficulty)

    @property
    def book_page(self) -> book.Page | None:
        """The riddle to play, if it is a daily one that is in a book."""
        return book.page_of(self.seed or "") if self.daily and self.riddle else None

    @property
    def must_be_generated(self) -> bool:
        return not (self.sources or self.book_page)

    def options(self) -> list[str]:
        words = ["--riddle"] if self.riddle else []
        if self.line_up in TWO_PEOPLE:
            words += ["--players", "2"]
        if self.book_page:
            return [*words, "--date", str(self.seed)]
        if self.difficulty != "normal":
            words += ["--difficulty", self.difficulty]
        return words if self.seed is None or self.sources else [*words, "--seed", self.seed]

    def following(self, status: Status) -> Self | None:
        """After a win, offer the campaign's next board, or else a newly generated one."""
        if status != "won":
            return None
        board = CAMPAIGN.after(self.sources[0]) if self.sources else None
        return type(self)(self.line_up, None, (board,) if board else (), self.difficulty, riddle=self.riddle)
