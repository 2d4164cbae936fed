"""A third kind of puzzle, which the program has never heard of: hop along a row of stones to the last one.

A hop is `1`, `2` or `3` stones long. A `~` is water, which loses, and a `#` is mud, which he never leaves.
"""

from dataclasses import dataclass
from typing import NamedTuple

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.search import Solution
from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import Format, Puzzle
from tombrobber.lines.games import LINE_MODES
from tombrobber.lines.puzzles import PuzzleConversation, puzzle_modes
from tombrobber.play.content.bundled import CONTENT, Content
from tombrobber.play.games import GAMES, Listing
from tombrobber.play.puzzles.kind import PuzzleKind
from tombrobber.play.setup import Setup
from tombrobber.screens.common.games import SCREENS, ScreenNames
from tombrobber.screens.puzzles.picture import Looks, PuzzlePicture
from tombrobber.screens.puzzles.screen import PuzzleScreen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key
from tombrobber.words.puzzles import Aim, Wording


@dataclass(frozen=True)
class Brook(Puzzle):
    noun, folder, height = "brook", "brooks", 1
    stones: str
    width = property(lambda self: len(self.stones))
    layout = property(lambda self: f"brook {self.stones}")


class At(NamedTuple):
    stones: str
    at: int = 0
    played: int = 0


class Rules:
    def status(self, state):
        return (
            "won"
            if state.at == len(state.stones) - 1
            else "lost"
            if state.stones[state.at] == "~"
            else "playing"
        )

    def decider(self, state):
        return 1 if self.status(state) == "playing" else None

    def legal(self, state):
        return [hop for hop in "123" if self.decider(state) and state.at + int(hop) < len(state.stones)]

    def parse(self, text):
        return text

    def apply(self, state, hop):
        if hop not in self.legal(state):
            raise Refused("You cannot hop so.")
        at = state.at + (0 if state.stones[state.at] == "#" else int(hop))
        return At(state.stones, at, state.played + 1), [f"You are on stone {at}."]


RULES = Rules()


class BrookAdviser(Adviser):
    watch_limits = 1000, 1000

    def search(self, state, budget):
        lines = [(state, ())]
        for reached, hops in lines:
            yield
            if RULES.status(reached) == "won":
                return Solution("shortest", hops, len(hops))
            onward = [(self.after(reached, hop), (*hops, hop)) for hop in RULES.legal(reached)]
            lines += [line for line in onward if line[0].at > reached.at]
        return Solution("unwinnable")

    def after(self, state, move):
        return RULES.apply(state, move)[0]

    def turn(self, state):
        return state.played + (RULES.status(state) == "playing")

    def _key(self, state):
        return state.at


@dataclass(frozen=True)
class BrookSetup(Setup):
    game = noun = content = "brook"
    title = "Brook"


class Brooks(PuzzleKind):
    folder, setup, engine = "brooks", BrookSetup, RULES

    def start(self, puzzle, setup):
        return At(puzzle.stones)

    def adviser(self, start, setup):
        return BrookAdviser()


class BrookWording(Wording):
    def sentences(self, events, names):
        return list(events)

    def aim(self, state, played, ahead, by_ear):
        return Aim(f"Make for stone {state.at + int(ahead[0])}.")


class BrookPicture(PuzzlePicture):
    def draw(self, canvas, box, state, coming, marked):
        canvas.write(box.x, box.y, f"{state.stones[: state.at]}@{state.stones[state.at + 1 :]}")


class BrookScreen(PuzzleScreen):
    looks = Looks(BrookPicture, BrookWording(), lambda display: [])

    def move_keys(self):
        return [Key(fixed(hop), lambda hop=hop: self.play(hop), "hop") for hop in "123"]


class BrookConversation(PuzzleConversation):
    wording, move_syntax = BrookWording(), "A move is 1, 2 or 3."

    def tell_position(self):
        self.say(f"Turn {self.seat.turn}. Stone {self.seat.state.at}.")


def read(text):
    keys = dict(line.split(": ") for line in text.splitlines() if ": " in line)
    return Brook(text.split()[-1], **keys | {"par": int(keys.get("par", 0)) or None})


def write(brook):
    keys = {"title": brook.title, "hint": brook.hint, "par": brook.par}
    return "".join(f"{key}: {value}\n" for key, value in keys.items() if value) + brook.stones


FORMAT = Format(read, lambda text: (read(text), []), write, read, lambda brook: f"ts9{brook.stones}")
BROOKS, BROOK_SCREENS, BROOK_LINES = Brooks(), BrookScreen.factories(), puzzle_modes(BrookConversation, dict)


def register(monkeypatch):
    """Give the toy its row in each floor's table of games."""
    monkeypatch.setitem(
        CONTENT, "brooks", Content("brook", "a brook", ".brook", "brooks", "", "tests.toy:FORMAT", "ts9")
    )
    monkeypatch.setitem(GAMES, "brook", Listing(BrookSetup, "tests.toy:BROOKS"))
    monkeypatch.setitem(LINE_MODES, "brook", "tests.toy:BROOK_LINES")
    monkeypatch.setitem(SCREENS, "brook", ScreenNames("tests.toy:BROOK_SCREENS"))
