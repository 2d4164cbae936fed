"""Tomb Robber's lessons: a small tomb for each idea, and what the coach says."""

from typing import NamedTuple

from tombrobber.core.tomb.sketch import lay_out, pile_of
from tombrobber.core.tomb.stages import lit_bomb_cells
from tombrobber.core.tomb.table import BOMB, EXIT, ROPE, Table, worth
from tombrobber.play.advice import Advice, always, first_advice
from tombrobber.play.line_up import PLAYERS, SECOND, against_computer
from tombrobber.play.tomb.duel import computer_mover
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup


class Lesson(NamedTuple):
    """A small tomb, drawn as a `picture`, and the coach's words for it.

    `moral` is said after a win. `failure` is said after any other ending, or when the computer gets a run
    that its script does not cover. `script` has the computer's first moves, after which it only lays tiles.
    """

    title: str
    picture: str
    advice: tuple[Advice[Table], ...]
    moral: str
    failure: str = "You gave up, which hands the explorer to your rival."
    bag: str = ""
    explorer: int = 1
    script: tuple[str, ...] = ()
    carrying: str = ""
    house_rules: bool = False


class Coach:
    """Runs one attempt at a lesson: sets up the game, moves for the rival, and gives advice."""

    def __init__(self, lesson: Lesson) -> None:
        state = lay_out(lesson.picture, lesson.bag, lesson.explorer)
        tileset = state.table.tileset._replace(title=lesson.title)
        if lesson.house_rules:
            tileset = tileset.with_house_rules()
        table = state.table._replace(tileset=tileset, carrying=pile_of(lesson.carrying.split()))
        line_up = against_computer("normal")
        session = TombSession(TombSetup(line_up, seed=""), [tileset], state._replace(table=table))
        self._lesson, self._script = lesson, list(lesson.script)
        self.seat, self._rivals_seat = (TombSeat(session, line_up.place_of(player)) for player in PLAYERS)
        self._computers_move = computer_mover(session, SECOND, "normal")
        session.movers[SECOND] = self._rivals_move

    def _rivals_move(self) -> None:
        while self._script:
            if (move := self._script.pop(0)) in self._rivals_seat.legal():
                self._rivals_seat.play(move)
                return
        self._computers_move()

    @property
    def failed(self) -> bool:
        """Whether the game ended without a win, or the rival is exploring with no script left."""
        if self.seat.status == "playing":
            return self.seat.table.explorer == SECOND and not self._script
        return self.seat.status != "won"

    def advice(self, by_ear: bool = False) -> str:
        """`by_ear` asks for the plain mode's wording."""
        if self.seat.status == "won":
            return self._lesson.moral
        if self.failed:
            return self._lesson.failure
        table = self.seat.table
        urgent = () if table.explorer == SECOND else _TREASURE_ADVICE
        return first_advice((*urgent, *self._lesson.advice), table, by_ear)


def _has_rope(table: Table) -> bool:
    return ROPE in table.carrying


_TREASURE_ADVICE: tuple[Advice[Table], ...] = (
    Advice(
        lambda t: worth(t.carrying),
        "Carry it to the exit to win. {walk_home} walks home for you.",
        "Carry it to the exit to win. Type home to walk there.",
    ),
    Advice(
        lambda t: worth(t.here) and t.carrying,
        "You carry one item at a time. Press {take} to swap it for the treasure.",
        "You carry one item at a time. Drop yours, as in drop rope, and then type take treasure.",
    ),
    Advice(lambda t: worth(t.here), "Treasure! Press {take} to take it.", "Treasure! Type take treasure."),
)

LESSONS = (
    Lesson(
        "Flip, take, return",
        """
        stone  stone  stone   ?floor     stone
        ?stone exit   ?floor  ?treasure  stone
        stone  stone  ?floor  ?floor     stone
        """,
        (
            Advice(
                always,
                "The tomb is seen from the side. Walk right with the arrows; a step flips a face-down tile.",
                "The tomb is seen from the side. Type right to walk; a step flips a face-down tile.",
            ),
        ),
        "That is the game: the first to bring a treasure to the exit wins.",
    ),
    Lesson(
        "Ladders and falling",
        """
        stone  stone  stone     stone
        stone  exit   air       stone
        stone  shaft  air       stone
        stone  ladder treasure  stone
        """,
        (
            Advice(
                lambda t: t.at == EXIT,
                "Falling is harmless, but only a ladder leads up. Step right, into the open air.",
                "Falling is harmless, but only a ladder leads up. Type right, to step into the open air.",
            ),
            Advice(always, "The treasure is at the foot of the pit, to the right of the ladder."),
        ),
        "Before you drop anywhere, think about the way back.",
    ),
    Lesson(
        "Ropes",
        """
        stone  stone      stone  stone   stone        treasure  stone
        stone  exit+rope  floor  spikes  ladder+rope  floor     stone
        stone  stone      stone  stone   stone        stone     stone
        """,
        (
            Advice(
                lambda t: t.at == EXIT and ROPE in t.here,
                "Spikes lie ahead. Press {take} to take the rope.",
                "Spikes lie ahead. Type take rope.",
            ),
            Advice(
                lambda t: _has_rope(t) and t.at[0] < 2,
                "Stand next to the spikes, and press {throw} to throw the rope onto them.",
                "Stand next to the spikes, and type throw right to throw the rope onto them.",
            ),
            Advice(
                _has_rope,
                "Under the treasure, press {drop}: a dropped rope works as a ladder.",
                "Under the treasure, at 4,0, type drop rope: a dropped rope works as a ladder.",
            ),
            Advice(lambda t: ROPE in t.pile((4, 0)), "Now climb."),
            Advice(
                lambda t: ROPE not in t.pile((2, 0)),
                "The spikes are still bare. Fetch the rope, with {take}.",
                "The spikes are still bare. Go to the rope, and type take rope.",
            ),
            Advice(
                always,
                "A rope makes spikes safe. Go on, and take the second rope with {take}.",
                "A rope makes spikes safe. Go on to the second rope, at 3,0, and type take rope.",
            ),
        ),
        "Ropes bridge spikes and gaps, and stand in for ladders.",
        "Your run ended. Spikes kill unless a rope or ladder is on them.",
    ),
    Lesson(
        "Dying is normal",
        """
        stone stone stone       stone      stone
        stone exit  ?stalactite ?treasure  stone
        stone stone stone       stone      stone
        """,
        (
            Advice(
                lambda t: (1, 0) in t.backs,
                "You cannot know what your rival, the DM, has laid. There is only one way, so go right.",
            ),
            Advice(
                lambda t: t.explorer == SECOND,
                "Crushed, but not beaten: the roles just swap. Press Enter, and this rival gives up.",
                "Crushed, but not beaten: the roles just swap. This rival gives up.",
            ),
            Advice(
                always,
                "Your turn again, and that trap is spent. Each new run also brings a bomb and a rope.",
            ),
        ),
        "A death costs only your run. Expect several in a game.",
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
            Advice(
                lambda t: t.phase == "place" and t.explorer == SECOND,
                "Press 3 to lay the treasure above him, 2 for spikes in his path, then Enter.",
                "Lay the treasure above him and spikes in his path: type place up=treasure right=spikes.",
            ),
            Advice(
                lambda t: t.explorer == SECOND,
                "He has no ladder there, so he can only go on. Enter shows what happens.",
                "He has no ladder there, so he can only go on.",
            ),
            Advice(
                lambda t: BOMB in t.carrying,
                "That is the bomb, and your hands hold one thing. Press {undo} to undo.",
                "That is the bomb, and your hands hold one thing. Type undo.",
            ),
            Advice(
                lambda t: t.at == EXIT and ROPE in t.here and not _has_rope(t),
                "Your spikes got him! Now you have a fresh rope, and a secret. "
                "Press {take} and take the rope.",
                "Your spikes got him! Now you have a fresh rope, and a secret. Type take rope.",
            ),
            Advice(
                lambda t: _has_rope(t) and t.at != EXIT,
                "Drop the rope here, under your hidden tile, with {drop}.",
                "Type drop rope here, under your hidden tile.",
            ),
            Advice(
                _has_rope,
                "Go right, and drop the rope under your hidden tile with {drop}.",
                "Go right, and type drop rope under your hidden tile.",
            ),
            Advice(lambda t: ROPE in t.pile((1, 0)), "Climb the rope to your treasure."),
            Advice(always, "You need the rope under your hidden tile. Fetch it."),
        ),
        "Hiding a treasure for your own next run is the heart of the game.",
        "That did not work. The treasure goes above, out of his reach; the spikes go in his path.",
        bag="treasure spikes floor",
        explorer=SECOND,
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
            Advice(
                lambda t: BOMB in t.here,
                "Solid stone bars the way. Press {take} to take the bomb.",
                "Solid stone bars the way. Type take bomb.",
            ),
            Advice(
                lambda t: BOMB in t.carrying,
                "Press {drop} to light it, right here: nothing can harm you on the exit.",
                "Type drop bomb to light it, right here: nothing can harm you on the exit.",
            ),
            Advice(lit_bomb_cells, "Press {pass} to pass until it goes off.", "Type pass until it goes off."),
            Advice(
                always,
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
            Advice(
                lambda t: t.phase == "place" and t.explorer == SECOND,
                "He has a rope, so discard the treasure and bluff: 2 above, 1 beside, Enter.",
                "He has a rope, so keep the treasure back and bluff: type place up=stalactite right=floor.",
            ),
            Advice(
                lambda t: t.explorer == SECOND,
                "He knows that DMs hide treasure overhead, and cannot see your discard. Press Enter.",
                "He knows that DMs hide treasure overhead, and cannot see your discard.",
            ),
            Advice(always, "He took the bait. Your real treasure has lain left of the exit all along."),
        ),
        "One tile of each hand goes back unseen. Hide overhead often, but not always.",
        "That did not work. The stalactite goes above him, and the treasure stays in your hand.",
        bag="floor stalactite treasure",
        explorer=SECOND,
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
            Advice(
                lambda t: t.phase == "cave-in",
                "He has lifted it, so you may bring down a tile. Enter takes the marked one.",
                "He has lifted it, so you may bring down a tile. Type cave-in 1,0, on his way home.",
            ),
            Advice(
                lambda t: t.phase == "place" and t.explorer == SECOND,
                "Fill the gap: 2 for the stone, then Enter.",
                "Fill the gap: type place left=stone.",
            ),
            Advice(
                lambda t: t.explorer == SECOND and not t.carrying,
                "He is two steps from home with a treasure, but the house rules help you. Press Enter.",
                "He is two steps from home with a treasure, but the house rules help you.",
            ),
            Advice(lambda t: t.explorer == SECOND, "Press Enter to see what he does.", "Now it is his move."),
            Advice(always, "He gave up, which leaves you a flare. It has lit the tiles nearby: climb."),
        ),
        "A treasure is not home yet, and quitting has a price. Some tombs always play so.",
        "He got home. Bring down the floor between him and the exit, and fill the gap with stone.",
        bag="stone",
        explorer=SECOND,
        script=("take treasure", "left", "left", "give-up"),
        house_rules=True,
    ),
)
