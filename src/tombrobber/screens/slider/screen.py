"""Playing Treasure Slider."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, Side
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT, Move
from tombrobber.core.slider.state import Event
from tombrobber.play.content.campaign import next_board
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.play.setup import Setup, today
from tombrobber.screens.game import GameScreen
from tombrobber.screens.slider import panel
from tombrobber.screens.slider.aim import next_landing
from tombrobber.screens.slider.helper import Helper
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.toolkit.app import App
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key, arrows
from tombrobber.toolkit.widgets import Column, Span, game_layout, header, messages
from tombrobber.words import slider as words

_MARKING_AT_ONCE = 60  # steps of the look-ahead before the first frame, so that marks seldom change in sight


class SliderScreen(GameScreen):
    title = "Treasure Slider"

    def __init__(self, app: App, session: SliderSession) -> None:
        super().__init__(app, session)
        self.session = session
        self.scene = BoardScene(session.state)
        self.scene.tethered = "".join(session.moves[-1:]).endswith("+")
        self.arrive(session.log[-1].events if session.log else ())

    def arrive(self, events: Sequence[Event] = ()) -> None:
        """The position has changed."""
        state, scene = self.session.state, self.scene
        self.helper = Helper(self.session, self.app.settings, self._redraw)
        self.story, self.alert = [words.sentence(event) for event in events], ""
        self._asked: Move | None = None
        scene.state, scene.cursor = state, state.at[state.mover] if state.status == "playing" else None
        scene.tethered = scene.tethered and state.status == "playing" and engine.can_tether(state)
        for _ in islice(self.helper.mark_landings(), _MARKING_AT_ONCE):
            pass
        self.job = self.helper.watch()

    def _redraw(self) -> None:
        self.app.stale = True

    def play(self, text: str) -> None:
        self._show_move(self.session.play(text))

    def _show_move(self, events: Sequence[Event]) -> None:
        if any(event.kind in ("slid", "stepped") for event in events):
            self.scene.tethered = any(event.tethered for event in events)
        self.arrive(events)
        self.motion = self.scene.animate(events)
        if self.session.status != "playing":
            self.app.guard()

    def history(self) -> list[str]:
        return [
            f"{turn}. {words.story(played.events)}"
            for turn, played in enumerate(self.session.log, 1)
            if played.events
        ]

    def keys(self) -> list[Key]:
        back = [Key(("b",), self._back, "back")] if self.helper.last_hope is not None else []
        if self.session.status == "playing":
            return [*back, *self._playing_keys(), *self.closing_keys()]
        undo = Key(
            ("u",), partial(self._change, self.session.undo), "undo" * (self.session.status == "lost"), "Undo"
        )
        restart = Key(("R",), partial(self._change, self.session.restart), "", "Restart")
        return [*back, undo, restart, *self.end_keys(), self.history_key(), *self.closing_keys()]

    def end_keys(self) -> list[Key]:
        return self.ending_keys(
            self.session.setup, self._following() if self.session.status == "won" else None
        )

    def _following(self) -> Setup:
        setup = self.session.setup
        board = next_board("".join(setup.sources))
        return Setup("slider", setup.players, sources=(board,) if board else (), level=setup.level)

    def _playing_keys(self) -> list[Key]:
        session, state = self.session, self.session.state
        tether = "let go" if self.scene.tethered else "tether" * engine.can_tether(state)
        return [
            *arrows(self._aim, "aim", "Jump from landing to landing"),
            Key(("tab",), self._cycle, "", "The next landing, in reading order"),
            Key(("enter", " "), self._enter, "move", "Move to the cursor"),
            Key(("t",), self._toggle_tether, tether, "Tether or let go, when both tokens are on one cell"),
            Key((".",), partial(self._try, WAIT), "wait" * (WAIT in self.helper.moves), "Wait, in a zone"),
            Key(("u",), partial(self._change, session.undo), "undo", "Undo"),
            Key(("!",), self._hint, "hint", "A nudge; press again for the move"),
            Key(("r",), lambda: self._show_move(session.redo()), "redo" * bool(session.redoable), "Redo"),
            Key(
                ("R",),
                partial(self._change, session.restart),
                "restart" * bool(state.played),
                "Restart; undo reverses it",
            ),
            self.prompt_key(),
            self.history_key(),
        ]

    def _landings(self) -> list[Cell]:
        state = self.session.state
        return sorted(
            {state.at[state.mover], *(move.to for move in self.helper.moves if move.to)},
            key=lambda c: c[::-1],
        )

    def _point(self, cell: Cell) -> None:
        self.scene.cursor, self.alert, self._asked = cell, "", None

    def _aim(self, side: Side) -> None:
        if cursor := self.scene.cursor:
            self._point(next_landing(cursor, side, self._landings()))

    def _cycle(self) -> None:
        landings = self._landings()
        self._point(landings[(landings.index(self.scene.cursor or landings[0]) + 1) % len(landings)])

    @property
    def _aimed(self) -> Move | None:
        state, cursor = self.session.state, self.scene.cursor
        return None if cursor in (None, state.at[state.mover]) else Move(cursor, self.scene.tethered)

    def _enter(self) -> None:
        move = (
            self._asked
            or self._aimed
            or (WAIT if WAIT in (self.helper.hinted_move, *self.helper.moves[-1:]) else None)
        )
        if not move:
            raise Refused("Aim at a landing with the arrows first.")
        self._try(move)

    def _click(self, cell: Cell) -> None:
        state = self.session.state
        if cell in self._landings() and cell != self.scene.cursor:
            self._point(cell)
        self._try(WAIT if cell == state.at[state.mover] else Move(cell, self.scene.tethered))

    def _try(self, move: Move) -> None:
        """A move that the wave will punish asks once."""
        if move in self.helper.moves and move != self._asked and (stranded := self.helper.stranded(move)):
            self._asked = move
            self.app.guard()
            raise Refused(f"{words.stranding(stranded)} Enter plays it anyway.")
        self.play(str(move))

    def _toggle_tether(self) -> None:
        if reason := engine.tether_objection(self.session.state):
            raise Refused(reason)
        self.scene.tethered, self.alert, self._asked = not self.scene.tethered, "", None

    def _change(self, change: Callable[[], None]) -> None:
        session = self.session
        change()
        last = session.redoable or "".join(session.moves[-1:])
        self.scene.tethered = last.endswith("+")
        self.arrive()
        self.story = [f"Now at turn {session.turn}."]

    def _back(self) -> None:
        self._change(partial(self.session.go_back_to, self.helper.last_hope or 0))

    def _hint(self) -> None:
        self.alert, self.job = "", self._aim_at(self.helper.find_hint())

    def _aim_at(self, hint: Search[None]) -> Search[None]:
        yield from hint
        if move := self.helper.hinted_move:
            state = self.session.state
            self.scene.tethered = move.tethered
            self._point(move.to or state.at[state.mover])

    def draw(self, canvas: Canvas) -> None:
        session, scene, layout = self.session, self.scene, game_layout(canvas)
        state, playing = session.state, session.status == "playing"
        header(
            canvas,
            self.title,
            session.title,
            f"turn {state.turn}" + f" · par {session.par}" * bool(session.par),
        )
        scene.marks = self.helper.marks(scene.tethered)
        scene.path = engine.path_of(state, aimed) if (aimed := self._aimed) else ()
        scene.draw(canvas, layout.scene, self._click if playing else None)
        column, settings = Column(canvas, layout.panel), self.app.settings
        if playing:
            panel.position(
                column,
                state,
                (settings.player_1, settings.player_2)[state.mover] * (session.setup.players == 2),
            )
            self.draw_advice(column)
        else:
            streak = self.app.progress.streak(today()) if session.setup.daily else 0
            panel.ending(column, session, self.app.progress.best(session.board), streak)
        messages(canvas, layout.messages, self.story, self.remarks(canvas))

    def draw_advice(self, column: Column) -> None:
        scene = self.scene
        panel.advice(column, self.session.state, scene.tethered, "doomed" in scene.marks.values())

    def remarks(self, canvas: Canvas) -> list[Span]:
        theme, session, helper = canvas.theme, self.session, self.helper
        if self.alert:
            return [(self.alert, theme.bad)]
        remarks: list[Span] = []
        if helper.lost:
            offer = "" if helper.last_hope is None else f" b goes back to turn {helper.last_hope + 1}."
            remarks.append(
                ((words.LOST if session.status == "playing" else "Try another way:") + offer, theme.bad)
            )
        remarks.append((helper.hint, theme.accent))
        if session.status != "playing":
            return remarks + self.parting_words(canvas)
        if move := self._aimed:
            stranded = helper.stranded(move)
            verdict = f" {words.stranding(stranded)}" if stranded else ""
            return [
                *remarks,
                (words.preview(session.state, move) + verdict, theme.bad if stranded else theme.text),
            ]
        return [*remarks, (self.idle_advice() * (not helper.hint), theme.text)]

    def idle_advice(self) -> str:
        session = self.session
        if engine.can_tether(session.state) and not self.scene.tethered:
            return "They are together: press t to tether, and the mover tows its partner."
        if self.helper.moves == [WAIT]:
            return f"{words.TOKEN[session.state.mover]} has no slide to make, and must wait."
        return (
            "" if session.moves else session.board.hint or "Bring each item to the start zone of its colour."
        )

    def parting_words(self, canvas: Canvas) -> list[Span]:
        session, setup = self.session, self.session.setup
        again = self.again_remark(canvas)
        if setup.daily and session.status == "won":
            star = "★" if canvas.display.unicode else "*"
            return [
                (words.to_share(session, self.app.progress.streak(today()), star), canvas.theme.accent),
                again,
            ]
        return [again]
