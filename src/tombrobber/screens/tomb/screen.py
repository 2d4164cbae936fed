"""Playing Tomb Robber: what every mode shares, and the choice of mode."""

from collections.abc import Mapping, Sequence
from functools import partial

from tombrobber.ai.search import Search
from tombrobber.ai.tomb.routes import route
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.moves import Move
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.screens.game import GameScreen
from tombrobber.screens.tomb import interludes, minimap
from tombrobber.screens.tomb.exploring import Exploring
from tombrobber.screens.tomb.mode import Mode
from tombrobber.screens.tomb.placing import HandOver, Placing
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.app import App
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key, Press
from tombrobber.toolkit.widgets import Column, Span, game_layout, header, messages
from tombrobber.words.tomb import player_names
from tombrobber.words.tomb_events import opening, sentences, story
from tombrobber.words.tomb_legend import meaning, words_of

_OTHER_ROLE = [
    Key((), lambda: None, "", text, name)
    for name, text in (
        ("Space", "DM: show or hide the hand"),
        ("1-5", "DM: a tile for the marked cell; Backspace takes one back"),
        ("a", "DM: fill in a suggested placement"),
        ("Enter", "DM: lay the tiles"),
    )
]


class TombScreen(GameScreen):
    title = "Tomb Robber"

    def __init__(self, app: App, session: TombSession) -> None:
        super().__init__(app, session)
        self.session = session
        self.names = player_names(app.settings, session.solo)
        self.scene = TombScene()
        self.paused = False
        self._tip = ""
        self._walk: Search[None] | None = None
        self.story = self._sentences(session.events_since(None))
        self.mode: Mode
        self.become(self.mode_now())

    def mode_now(self) -> Mode:
        session, phase = self.session, self.session.table.phase
        if session.computers_turn:
            return interludes.Watching(self)
        if phase == "place":
            return Placing(self) if session.solo else HandOver(self)
        modes = {"explore": Exploring, "start": interludes.Starting, "snake": interludes.Steering}
        return modes.get(phase, interludes.Ending)(self)

    def become(self, mode: Mode) -> None:
        self.mode, self.alert, self.app.stale = mode, "", True

    def play(self, text: str) -> None:
        if self.session.computers_turn:
            raise Refused("It is the computer's move.")
        placing = self.session.table.phase == "place"
        self.show(self.session.play(text), afresh=not placing or self.session.solo)

    def show(self, events: Sequence[Event], afresh: bool = True) -> None:
        """The position has changed."""
        session = self.session
        if afresh:
            self.story, self._tip = [], ""
        self.story += self._sentences(events)
        self._tip = self.new_tip(events) or self._tip
        self.job = None
        self.become(self.mode_now())
        self.motion = self.scene.animate(events)
        flipped = any(event.kind == "flipped" for event in events)
        mover = session.log[-1].player if session.log else None
        if (flipped or mover != session.decider) and not (
            session.computers_turn and session.table.phase == "explore"
        ):
            self.app.guard(whole_motion=flipped)

    def _sentences(self, events: Sequence[Event]) -> list[str]:
        return sentences(events, self.names) or [opening(self.session.table, self.names)]

    def new_tip(self, events: Sequence[Event]) -> str:
        """One line about the first trap or item that nobody here has met. Only what is public counts."""
        progress = self.app.progress
        words = [w for e in events if e.kind == "flipped" for w in words_of(e.table.tiles[e.cell].kind)]
        words += ["bomb", "rope"] * any(event.kind == "new-run" for event in events)
        word = next((word for word in words if word != "floor" and not progress.has_seen(word)), None)
        if word:
            progress.see(word)
        return meaning(word) if word else ""

    def coaching(self) -> str:
        """A lesson's advice."""
        return ""

    def undo(self) -> None:
        self.session.undo()
        self.show(())
        self.story = ["Undone."]

    def walk(self, goal: Cell) -> None:
        moves = route(self.mode.view, goal)
        self.become(self.mode_now())
        self.job = self._walk = self._walking(moves)

    def interrupt(self) -> None:
        if self.job is self._walk:
            self.job = None

    def _walking(self, moves: list[Move]) -> Search[None]:
        for move in moves:
            self.play(str(move))
            if not self.session.walking_on:
                return
            self.job = self._walk
            yield

    def choose(self, title: str, options: Mapping[str, Sequence[Move]]) -> None:
        """Play the moves of one option. If there is only one, there is nothing to ask."""
        from tombrobber.toolkit.menu import Choice

        def play_all(moves: Sequence[Move]) -> None:
            for move in moves:
                self.play(str(move))

        if len(options) == 1:
            play_all(*options.values())
        else:
            self.app.open(
                Choice(self.app, title, [(text, partial(play_all, moves)) for text, moves in options.items()])
            )

    def end_keys(self) -> list[Key]:
        return self.ending_keys(
            interludes.rematch(self.session.setup), interludes.next_tomb(self.session.setup)
        )

    def keys(self) -> list[Key]:
        return [*self.mode.keys(), self.history_key(), self.prompt_key(), *self.closing_keys()]

    def every_key(self) -> list[Key]:
        if self.session.table.phase == "over":
            return self.keys()
        return [
            *Exploring(self).keys(),
            *_OTHER_ROLE,
            self.history_key(),
            self.prompt_key(),
            *self.closing_keys(),
        ]

    def prompt(self) -> None:
        if isinstance(self.mode, HandOver):
            self.become(Placing(self))  # a typed placement, or its refusal, is as secret as the hand
        super().prompt()

    def other_press(self, press: Press) -> None:
        self.mode.other_press(press)

    def history(self) -> list[str]:
        return [
            f"{p.events[0].table.turn}. {story(p.events, self.names)}" for p in self.session.log if p.events
        ]

    def draw(self, canvas: Canvas) -> None:
        session, scene, mode, layout = self.session, self.scene, self.mode, game_layout(canvas)
        table, games = scene.table(mode.view), len(session.tilesets)
        game = f"game {session.game}/{games} · " * (games > 1)
        header(canvas, self.title, table.tileset.title, f"{game}turn {table.turn} · {table.bag} in the bag")
        scene.clear_marks()
        if not scene.moving:
            mode.mark_cells(canvas)
        scene.draw(canvas, layout.scene, mode.view, mode.click)
        mode.draw_panel(Column(canvas, layout.panel))
        messages(canvas, layout.messages, self.story, self.remarks(canvas))
        if not scene.moving:
            mode.draw_over(canvas, layout)

    def remarks(self, canvas: Canvas) -> list[Span]:
        theme = canvas.theme
        if self.alert:
            return [(self.alert, theme.bad)]
        remarks = self.mode.remarks(canvas)
        if self.scene.zoomed_out:
            return remarks or [(minimap.KEY, theme.dim)]
        if self.session.turn == 1 and isinstance(self.mode, Exploring):
            remarks = remarks or [("Find a treasure and carry it back to this exit.", theme.accent)]
        return [(self._tip * (self.session.table.phase != "over"), theme.good), *remarks]
