"""The choices that a duel or a match of Tomb Robber starts from."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from tombrobber.core.game import Status
from tombrobber.core.players import other_player
from tombrobber.play.content import library
from tombrobber.play.line_up import AGAINST_PROGRAM, ONE_KEYBOARD, TWO_PEOPLE, against_computer
from tombrobber.play.rivalry import second_tomb
from tombrobber.play.setup import LONGEST_MATCH, SavedSetup, Setup, fresh_seed


@dataclass(frozen=True)
class TombSetup(Setup):
    """Who plays Tomb Robber, and with which tile sets.

    Each source is the tile set of one game of the match, and player `first` explores first. A seed is secret
    unless the player chose it, since it would give away the draws. `house_rules` turns both house rules on,
    whatever the tile sets say. `open_hands` lets two people see every tile.
    """

    game = "tomb"
    title = "Tomb Robber"
    noun = "tomb"
    content = "tileset"
    most_contents = LONGEST_MATCH
    takes_programs = True

    seed_is_secret: bool = False
    first: int = 1
    house_rules: bool = False
    open_hands: bool = False

    @property
    def hides_nothing(self) -> bool:
        """Whether the hands are open. A program that takes over a seat closes them."""
        return self.open_hands and self.line_up in TWO_PEOPLE

    @classmethod
    def from_saved(cls, saved: SavedSetup) -> Self:
        line_up = ONE_KEYBOARD if saved.players == 2 else against_computer(saved.level)
        if saved.opponent:
            line_up = AGAINST_PROGRAM
        return cls(
            line_up,
            saved.seed,
            saved.sources,
            saved.seed_is_secret,
            saved.first,
            saved.house_rules,
            saved.open_hands,
        )

    def saved(self) -> SavedSetup:
        players, level = 2 if self.line_up in TWO_PEOPLE else 1, self.line_up.computers_level or "normal"
        saved = SavedSetup(self.game, players, self.seed, self.seed_is_secret, self.sources, level)
        opponent = self.line_up == AGAINST_PROGRAM
        return saved._replace(
            first=self.first, opponent=opponent, house_rules=self.house_rules, open_hands=self.open_hands
        )

    def options(self) -> list[str]:
        words = ["--players", "2"] if self.line_up in TWO_PEOPLE else []
        if self.first == 2:
            words += ["--first", "2"]
        if self.house_rules:
            words.append("--house-rules")
        if self.hides_nothing:
            words.append("--open-hands")
        if (level := self.line_up.computers_level) and level != "normal":
            words += ["--level", level]
        return words if self.seed is None else [*words, "--seed", self.seed]

    def following(self, status: Status) -> Self:
        """Return the setup for the next bundled tile set, as a single game or as a match of two."""
        names = library.tileset_names()
        name = names[0]
        if self.sources and self.sources[-1] in names[:-1]:
            name = names[names.index(self.sources[-1]) + 1]
        return replace(self.rematch(), sources=(name, name) if len(self.sources) > 1 else (name,))

    def for_rivals(self, played: Collection[str]) -> Self:
        """Games with a chosen seed depend on no earlier ones."""
        tombs, known = library.tileset_names(), {*self.sources, *(played if self.seed_is_secret else ())}
        if first := next((tomb for tomb in tombs if tomb not in known), None):
            return replace(
                self.rematch(), sources=(first, second_tomb(first, tombs, known))[: len(self.sources)]
            )
        return self.following("won")

    def rematch(self) -> Self:
        """Return this setup with the other player first, and a new seed unless the player chose it."""
        return replace(self.seeded(), first=other_player(self.first))

    def seeded(self) -> Self:
        return self.with_new_secrets() if self.seed is None or self.seed_is_secret else self

    def with_new_secrets(self) -> Self:
        return replace(self, seed=fresh_seed(), seed_is_secret=True)

    def as_known(self, to_outsider: bool, while_playing: bool) -> Self:
        """An outsider never gets the sources, and gets no seed while the game lasts.

        Nobody gets a secret seed until the game is over.
        """
        known = super().as_known(to_outsider, while_playing)
        return replace(known, seed=None) if while_playing and (to_outsider or self.seed_is_secret) else known

    @property
    def opening_moves(self) -> int:
        """An automatic DM lays tiles before the explorer has done anything."""
        return 1 if self.line_up.player(other_player(self.first)).is_automatic else 0
