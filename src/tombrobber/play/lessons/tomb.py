"""Tomb Robber's lessons: a small tomb for each idea, and what the coach says as it is played."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tombrobber.core.tomb.sketch import lay_out, pile_of
from tombrobber.core.tomb.stages import burning
from tombrobber.core.tomb.table import BOMB, EXIT, ROPE, Table, worth
from tombrobber.play.sessions.computer import RIVAL, Computer
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.play.sessions.tomb_seat import TombSeat
from tombrobber.play.setup import Setup


class Lesson(NamedTuple):
    title: str
    picture: str
    advice: tuple[tuple[Callable[[Table], object], str], ...]  # the first that applies; braces name keys
    moral: str
    failure: str  # for when the computer gets a run that its script does not cover
    bag: str = ""
    explorer: int = 1
    script: tuple[str, ...] = ()  # the computer's first moves; after them it only lays tiles
    carrying: str = ""
    house_rules: bool = False


class _Scripted:
    name = Computer.name

    def __init__(self, session: TombSession, script: Sequence[str]) -> None:
        self.script = list(script)
        self._seat = TombSeat(session, (RIVAL,))
        self._computer = Computer(session, RIVAL, "normal")

    def move(self) -> None:
        """What the learner has made impossible is left out."""
        while self.script:
            if (move := self.script.pop(0)) in self._seat.legal():
                self._seat.play(move)
                return
        self._computer.move()


class Coach:
    """One attempt at a lesson."""

    def __init__(self, lesson: Lesson) -> None:
        state = lay_out(lesson.picture, lesson.bag, lesson.explorer)
        tileset = state.table.tileset._replace(title=lesson.title)
        if lesson.house_rules:
            tileset = tileset.with_house_rules()
        table = state.table._replace(tileset=tileset, carrying=pile_of(lesson.carrying.split()))
        state = state._replace(table=table)
        session = TombSession(Setup("tomb", seed=""), [tileset], state)
        self._lesson = lesson
        self._rival = session.automata[RIVAL] = _Scripted(session, lesson.script)
        self.seat = TombSeat(session, session.people)

    @property
    def failed(self) -> bool:
        if self.seat.status == "playing":
            return self.seat.table.explorer == RIVAL and not self._rival.script
        return self.seat.status != "won"

    def advice(self) -> str:
        if self.seat.status == "won":
            return self._lesson.moral
        if self.failed:
            return self._lesson.failure
        table = self.seat.table
        advice = self._lesson.advice if table.explorer == RIVAL else (*_ALWAYS, *self._lesson.advice)
        return next(text for applies, text in advice if applies(table))


def _otherwise(table: Table) -> bool:
    return True


def _has_rope(table: Table) -> bool:
    return ROPE in table.carrying


_ALWAYS: tuple[tuple[Callable[[Table], object], str], ...] = (
    (lambda t: worth(t.carrying), "Carry it to the exit to win. {walk_home} walks home for you."),
    (
        lambda t: worth(t.here) and t.carrying,
        "You carry one item at a time. Press {take} to swap it for the treasure.",
    ),
    (lambda t: worth(t.here), "Treasure! Press {take} to take it."),
)

LESSONS = (
    Lesson(
        "Flip, take, return",
        """
        stone  stone  stone   ?floor
        ?stone exit   ?floor  ?treasure
        stone  stone  ?floor  ?floor
        """,
        (
            (
                _otherwise,
                "The tomb is seen from the side. Walk right with the arrows; a step flips a face-down tile.",
            ),
        ),
        "That is the game: the first to bring a treasure to the exit wins.",
        "You gave up, which hands the explorer to your rival.",
    ),
    Lesson(
        "Ladders and falling",
        """
        exit   air       stone
        shaft  air       stone
        ladder treasure  stone
        """,
        (
            (
                lambda t: t.at == EXIT,
                "Falling is harmless, but only a ladder leads up. Step right, into the open air.",
            ),
            (_otherwise, "The treasure is at the foot of the pit, to the right of the ladder."),
        ),
        "Before you drop anywhere, think about the way back.",
        "You gave up, which hands the explorer to your rival.",
    ),
    Lesson(
        "Ropes",
        """
        stone     stone  stone  stone   treasure
        exit+rope floor  spikes ladder+rope floor
        """,
        (
            (lambda t: t.at == EXIT and ROPE in t.here, "Spikes lie ahead. Press {take} to take the rope."),
            (
                lambda t: _has_rope(t) and t.at[0] < 2,
                "Stand next to the spikes, and press {throw} to throw the rope onto them.",
            ),
            (_has_rope, "Under the treasure, press {drop}: a dropped rope works as a ladder."),
            (lambda t: ROPE in t.pile((4, 0)), "Now climb."),
            (lambda t: ROPE not in t.pile((2, 0)), "The spikes are still bare. Fetch the rope, with {take}."),
            (_otherwise, "A rope makes spikes safe. Go on, and take the second rope with {take}."),
        ),
        "Ropes bridge spikes and gaps, and stand in for ladders.",
        "Your run ended. Spikes kill unless a rope or ladder is on them.",
    ),
    Lesson(
        "Dying is normal",
        """
        stone stone stone       stone
        stone exit  ?stalactite ?treasure
        stone stone stone       stone
        """,
        (
            (
                lambda t: (1, 0) in t.backs,
                "You cannot know what your rival, the DM, has laid. There is only one way, so go right.",
            ),
            (
                lambda t: t.explorer == RIVAL,
                "Crushed, but not beaten: the roles just swap. Press Enter, and this rival gives up.",
            ),
            (
                _otherwise,
                "Your turn again, and that trap is spent. Each new run also brings a bomb and a rope.",
            ),
        ),
        "A death costs only your run. Expect several in a game.",
        "You gave up, which hands the explorer to your rival.",
        script=("give-up",),
    ),
    Lesson(
        "Be the DM, and hide a treasure",
        """
        stone stone .      .
        stone exit  floor@ .
        stone stone stone  .
        """,
        (
            (
                lambda t: t.phase == "place" and t.explorer == RIVAL,
                "Press 3 to lay the treasure above him, 2 for spikes in his path, then Enter.",
            ),
            (
                lambda t: t.explorer == RIVAL,
                "He has no ladder there, so he can only go on. Enter shows what happens.",
            ),
            (
                lambda t: BOMB in t.carrying,
                "That is the bomb, and your hands hold one thing. Press {undo} to undo.",
            ),
            (
                lambda t: t.at == EXIT and ROPE in t.here and not _has_rope(t),
                "Your spikes got him! Now you have a fresh rope, and a secret. "
                "Press {take} and take the rope.",
            ),
            (_has_rope, "Go right, and drop the rope under your hidden tile with {drop}."),
            (lambda t: ROPE in t.pile((1, 0)), "Climb the rope to your treasure."),
            (_otherwise, "You need the rope under your hidden tile. Fetch it."),
        ),
        "Hiding a treasure for your own next run is the heart of the game.",
        "That did not work. The treasure goes above, out of his reach; the spikes go in his path.",
        bag="treasure spikes floor",
        explorer=RIVAL,
        script=("right",),
    ),
    Lesson(
        "Bombs",
        """
        stone stone     stone stone
        stone exit+bomb stone treasure
        stone floor     stone stone
        """,
        (
            (lambda t: BOMB in t.here, "Solid stone bars the way. Press {take} to take the bomb."),
            (
                lambda t: BOMB in t.carrying,
                "Press {drop} to light it, right here: nothing can harm you on the exit.",
            ),
            (burning, "Press {pass} to pass until it goes off."),
            (
                _otherwise,
                "Blasted tiles go back in the bag, and the DM lays them anew. This one was kind: go right.",
            ),
        ),
        "Anywhere else, run two steps from a bomb. You are ready for First Dig.",
        "Your run ended. Light the bomb on the exit, and wait there.",
        script=("place up=stone left=stone right=floor down=stone",),
    ),
    Lesson(
        "Discard, and bluff",
        """
        stone stone     stone .      .
        stone ?treasure exit  floor@ .
        stone stone     stone stone  .
        """,
        (
            (
                lambda t: t.phase == "place" and t.explorer == RIVAL,
                "He has a rope, so discard the treasure and bluff: 2 above, 1 beside, Enter.",
            ),
            (
                lambda t: t.explorer == RIVAL,
                "He knows that DMs hide treasure overhead, and cannot see your discard. Press Enter.",
            ),
            (_otherwise, "He took the bait. Your real treasure has lain left of the exit all along."),
        ),
        "One tile of each hand goes back unseen. Hide overhead often, but not always.",
        "That did not work. The stalactite goes above him, and the treasure stays in your hand.",
        bag="floor stalactite treasure",
        explorer=RIVAL,
        script=("drop rope", "up"),
        carrying="rope",
    ),
    Lesson(
        "House rules",
        """
        stone stone   ?treasure stone stone     stone
        stone ?spikes exit      floor treasure@ stone
        stone stone   stone     stone stone     stone
        """,
        (
            (
                lambda t: t.phase == "cave-in",
                "He has lifted it, so you may bring down a tile. Enter takes the marked one.",
            ),
            (
                lambda t: t.phase == "place" and t.explorer == RIVAL,
                "Fill the gap: 2 for the stone, then Enter.",
            ),
            (
                lambda t: t.explorer == RIVAL and not t.carrying,
                "He is two steps from home with a treasure, but the house rules help you. Press Enter.",
            ),
            (lambda t: t.explorer == RIVAL, "Press Enter to see what he does."),
            (_otherwise, "He gave up, which leaves you a flare. It has lit the tiles nearby: climb."),
        ),
        "A treasure is not home yet, and quitting has a price. Some tombs always play so.",
        "He got home. Bring down the floor between him and the exit, and fill the gap with stone.",
        bag="stone",
        explorer=RIVAL,
        script=("take treasure", "left", "left", "give-up"),
        house_rules=True,
    ),
)
