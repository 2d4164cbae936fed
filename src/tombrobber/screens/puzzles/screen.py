"""The screen on which any puzzle is played."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any, ClassVar, Generic

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.ai.search import Cause, Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.play.puzzles.coach import DeadEnd
from tombrobber.play.puzzles.recording import EventT
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.sessions.session import REMEMBERED_MOVES, News
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Exits, GameScreen, ScreenFactories
from tombrobber.screens.puzzles.picture import Looks
from tombrobber.screens.puzzles.replay import PuzzleReplay
from tombrobber.screens.puzzles.review import Review
from tombrobber.screens.puzzles.scores import draw_result
from tombrobber.screens.puzzles.sharing import Sharing, SharingResult
from tombrobber.toolkit.drawing.canvas import Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.keys import ENTER, Key
from tombrobber.toolkit.interface.widgets import Column, Span, header, messages
from tombrobber.words import puzzles as words

_MORE = {"nudge": "more", "aim": "the next aim", "move": "the move"}
_COPIED = "Copied. If nothing pastes, select it here; it is also printed when you quit."


class PuzzleScreen(GameScreen[PuzzleSeat[StateT, MoveT, EventT], EventT], Generic[StateT, MoveT, EventT]):
    """Undo, redo, restart, hints, dead ends and the ending. A kind adds its `looks` and its moves.

    The coach works between keys, and what it has found of the present position is in `dead_end`, `hint_text`,
    `hinted_move` and `hinted_cell`.
    """

    looks: ClassVar[Looks]

    def __init__(self, app: PlayerApp, seat: PuzzleSeat[StateT, MoveT, EventT], exits: Exits) -> None:
        super().__init__(app, seat, exits)
        self.title = seat.setup.title
        self._has_just_copied = False
        self._ask_coach()
        self.take_up(None)
        self.retell()

    @classmethod
    def factories(cls) -> ScreenFactories[Any, Any]:
        return ScreenFactories(cls, partial(PuzzleReplay, cls.looks), cls.looks.legend)

    def take_up(self, news: News[EventT] | None) -> None:
        """Get ready for the seat's position, which `news` has led to, and animate any move."""

    def move_keys(self) -> list[Key]:
        """Return the keys that make moves in a game that is going on."""
        raise NotImplementedError

    def show_move(self, move: MoveT) -> None:
        """Point out the move that a hint has just given."""

    def legend(self, display: Display) -> Sequence[tuple[Picture, str, str]]:
        return self.looks.legend(display)

    def retell(self) -> None:
        self.story = self.looks.wording.sentences(self.seat.last_events(), self.names)

    def history(self) -> list[str]:
        frames, tell = self.seat.recording().frames, self.looks.wording.sentences
        moves = [
            f"{self.seat.adviser.turn(before.state)}. {' '.join(tell(frame.events, self.names))}"
            for before, frame in pairwise(frames[-REMEMBERED_MOVES - 1 :])
        ]
        nudges = self.seat.coach.nudges_told
        return [*moves, "", "HINTS", *nudges] if nudges else moves

    def show(self, news: News[EventT]) -> None:
        seat = self.seat
        self._ask_coach()
        self.take_up(news)
        if news.kind == "move":
            self.story = self.looks.wording.sentences(news.events, self.names)
            if seat.status != "playing":
                self.app.guard()
            return
        is_other = seat.place.rival == "other screen" and news.player == seat.place.other_player
        who = self.others_name if is_other else "You"
        if news.kind == "restart":
            self.story = [f"{who} restarted. {self.app.keymap.name(actions.UNDO)} undoes that."]
        else:
            self.story = [f"Now at turn {seat.turn}."]
            if seat.place.rival == "other screen":
                self.story.insert(0, self.undo_remark(news) if news.kind == "undo" else f"{who} went back.")

    def _ask_coach(self) -> None:
        """Forget what was found of the last position, and have the coach look at this one."""
        self.dead_end: DeadEnd | None = None
        self._cause: Cause | None = None
        self._set_hint("")
        self.thought = self._watch()
        if self.seat.setup.as_daily:
            self.app.print_on_quitting(self._result_line())

    def _set_hint(self, text: str, cell: Cell | None = None, move: MoveT | None = None) -> None:
        self.hint_text, self.hinted_cell, self.hinted_move = text, cell, move
        self.app.stale = True

    def _watch(self) -> Search[None]:
        """Check par, and then look for a dead end in the present position."""
        par = self.seat.score.par
        yield from self.seat.coach.check_par()
        self.app.stale = self.app.stale or par != self.seat.score.par
        if dead_end := (yield from self.seat.coach.watch(self.app.settings.dead_end_notice)):
            yield from self._declare(dead_end)

    def _declare(self, dead_end: DeadEnd) -> Search[None]:
        """Show the dead end at once, and then look for its cause."""
        self.dead_end = dead_end
        self._set_hint("")
        self._cause = yield from self.seat.coach.cause(dead_end)
        self.app.stale = True

    def _ask_hint(self) -> None:
        self._set_hint("Thinking…")
        self.thought = self._find_hint()

    def _find_hint(self) -> Search[None]:
        try:
            hint = yield from self.seat.coach.hint()
        except Refused as refusal:
            self._set_hint(str(refusal))
            return
        if isinstance(hint, DeadEnd):
            yield from self._declare(hint)
            return
        text, cell = words.hint_told(self.looks.wording, self.seat, hint, by_ear=False)
        if hint.next_step:
            self._set_hint(
                f"{text} Press {self.app.keymap.name(actions.HINT)} for {_MORE[hint.next_step]}.", cell
            )
        else:
            self._set_hint(text, move=hint.solution.moves[0])
            self.show_move(hint.solution.moves[0])
        yield from self._watch()

    def own_keys(self) -> list[Key]:
        seat, keys = self.seat, []
        if self.dead_end and (played := self.dead_end.played) is not None:
            keys.append(Key(actions.GO_BACK, partial(seat.go_back_to, played), "rewind", vital=True))
        steps = [
            Key(actions.UNDO, seat.undo, "" if seat.status == "won" else "undo", vital=True),
            Key(actions.REDO, seat.redo, "redo" if seat.redoable else "", vital=True),
            Key(actions.RESTART, seat.restart, "restart" if seat.moves else "", vital=True),
        ]
        if seat.status != "playing":
            return keys + self._ending_keys(steps)
        moving = self.move_keys()
        if self.hinted_move is not None and not any("enter" in key.action.fixed for key in moving):
            play = partial(self.play, str(self.hinted_move))
            keys.append(Key(ENTER, play, "play it", "Play the hinted move", vital=True))
        hint = [Key(actions.HINT, self._ask_hint, "hint", vital=True)] if seat.to_move else []
        return [*keys, *moving, *steps, *hint]

    def _ending_keys(self, steps: list[Key]) -> list[Key]:
        """Return the keys of a finished game, the most wanted first. "Again" is left out of the footer."""
        seat, app, noun = self.seat, self.app, self.seat.puzzle.noun
        exits = [
            key._replace(short="") if key.action == actions.AGAIN else key for key in self.exits.ending()
        ]
        onward = [key for key in exits if "enter" in key.action.fixed]
        keys, line = list(onward), self._result_line()
        if seat.status == "won":
            is_over_par = seat.score.is_over_par
            keys.append(Key(actions.REVIEW, self._review, "review" if is_over_par else ""))
            keys.append(Key(actions.PAR_LINE, self._show_par_line, "par line" if is_over_par else ""))
        if line and seat.setup.as_daily:
            keys.append(
                Key(actions.COPY, self._copy_result, "copy", "Copy your result, for a friend", vital=True)
            )
        else:
            if line:
                keys.append(
                    Key(
                        actions.SEND_RESULT, lambda: app.open(SharingResult(app, seat.puzzle, line)), "result"
                    )
                )
            label = "" if seat.is_practice else "share"
            keys.append(Key(actions.COPY, self._share, label, f"Copy the {noun}'s code, for a friend"))
        return [*keys, *steps, *(key for key in exits if key not in onward)]

    def _result_line(self) -> str:
        return words.result_line(self.looks.wording, self.seat, self.app.progress, self.app.display.unicode)

    def _review(self) -> None:
        self.app.open(Review(self.looks, self.app, self.seat))

    def _show_par_line(self) -> None:
        replay = PuzzleReplay(self.looks, self.app, self.seat.recording())
        replay.ask_par()
        self.app.open(replay)

    def _share(self) -> None:
        self.app.open(Sharing(self.app, self.seat.puzzle, self.seat.code()))

    def _copy_result(self) -> None:
        self.app.to_copy, self._has_just_copied = self._result_line(), True

    def before_press(self) -> None:
        super().before_press()
        self._has_just_copied = False

    def after_press(self) -> None:
        super().after_press()
        self.wants_mouse = not self._has_just_copied  # Without the mouse, the line can be selected.

    def draw(self, canvas: Canvas) -> None:
        seat, par = self.seat, f" · par {self.seat.score.par}" if self.seat.score.par else ""
        solved = f"{seat.solved_in_sitting} solved · " if seat.talk and seat.solved_in_sitting else ""
        header(canvas, self.title, self.header_subject(seat.title), f"{solved}turn {seat.turn}{par}")
        self.draw_talk(canvas)
        self.draw_puzzle(canvas)

    def draw_puzzle(self, canvas: Canvas) -> None:
        """Draw all between the header and the footer. A kind with a cursor or marks draws its own."""
        seat, picture = self.seat, self.looks.picture(self.seat.start)
        layout = picture.layout(canvas)
        picture.draw(canvas, layout.scene, seat.state, self.hinted_move, self.hinted_cell)
        column = Column(canvas, layout.panel)
        if seat.status != "playing":
            draw_result(column, seat, self.looks.wording, self.app.progress)
        picture.draw_panel(column, seat.state, seat.score.par)
        messages(canvas, layout.messages, self.story, self.remarks(canvas))

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the messages under the story: a refusal or a question alone, or else the coach's."""
        return [(self.warning, canvas.theme.bad)] if self.warning else self.coach_remarks(canvas)

    def coach_remarks(self, canvas: Canvas) -> list[Span]:
        """Return the messages that every puzzle has: a dead end, a hint, or what follows the end."""
        seat, theme, dead_end = self.seat, canvas.theme, self.dead_end
        if dead_end:
            playing = seat.status == "playing"
            text = words.dead_end_told(self.looks.wording, seat, dead_end, self._cause)
            if dead_end.turn:
                way_back = f"{self.app.keymap.name(actions.GO_BACK)} goes back to turn {dead_end.turn}."
                text = f"{text if playing else 'Try another way:'} {way_back}"
            return [(text, theme.bad)]
        if seat.status == "won":
            return [remark for remark in self.closing_remarks(canvas) if remark[0]]
        return [(self.hint_text, theme.accent)] if self.hint_text else []

    def closing_remarks(self, canvas: Canvas) -> list[Span]:
        """Return the messages under a win. A daily's result must be whole, so it comes first."""
        seat, theme, score = self.seat, canvas.theme, self.seat.score
        idea = self.looks.wording.idea(seat)
        if not idea and score.par and score.is_over_par:
            idea = f"It can be done in {plural(score.turns - score.par, 'turn')} fewer."
        again = ("", theme.text) if seat.is_practice else self.play_again_remark(canvas)
        if not (seat.setup.as_daily and (line := self._result_line())):
            return [(idea, theme.good), again]
        if self._has_just_copied:
            return [(_COPIED, theme.dim), (line, theme.accent)]
        return [(line, theme.accent), (idea, theme.good) if idea and not seat.talk else again]
