"""Treasure Slider by ear."""

from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import cell_name
from tombrobber.core.text import plural
from tombrobber.lines.plain import Command, Talk
from tombrobber.lines.stream import say
from tombrobber.play.content.campaign import next_board
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.play.setup import today
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands
from tombrobber.words import slider as words


class SliderTalk(Talk):
    spelling = "A move is a cell (e5), a cell with the tether (e5+), or wait."

    def __init__(self, keeper: Keeper, settings: Settings, session: SliderSession) -> None:
        super().__init__(keeper, settings)
        self.session = session
        self._nudged: object = None

    def own_commands(self) -> dict[str, Command]:
        return {
            "look": (self._look, "the whole position; with a cell, as in look e5, that cell"),
            "moves": (self._moves, "the legal moves"),
            "hint": (self._hint, "a nudge; ask again for the move"),
            "back": (self._back, "from a lost position, return to the last that was not"),
            "redo": (self._redo, "play an undone move again"),
            "restart": (self._restart, "go back to the start; undo reverses that"),
        }

    def greet(self) -> None:
        board = self.session.board
        say(
            f"Treasure Slider: {board.title}." + f" Par {board.par}." * bool(board.par),
            *[board.hint] * bool(board.hint),
        )
        self._look("")

    def move(self, text: str) -> None:
        say(words.story(self.session.play(text)))

    def history(self) -> list[str]:
        return [words.story(played.events) for played in self.session.log if played.events]

    def prompt(self) -> None:
        state = self.session.state
        if state.status != "playing":
            self._close()
            return
        if self.settings.dead_end_notice and finish(self.session.adviser.watch(state)).result == "unwinnable":
            say(words.LOST + " Type back to return to the last one that could." * bool(state.played))
        token = words.TOKEN[state.mover]
        if self.session.setup.players == 2:
            token += f" ({(self.settings.player_1, self.settings.player_2)[state.mover]})"
        tether = " Add + to a move to tether." * engine.can_tether(state)
        at, wave = cell_name(state.at[state.mover]), plural(state.wave_in, "turn")
        say(f"Turn {state.turn}. {token} to move from {at}. Wave in {wave}.{tether}")

    def _close(self) -> None:
        session, setup = self.session, self.session.setup
        say(words.result(session), f"To play it again: {commands.again(setup)}")
        if session.status == "lost":
            say("Type undo, back, restart or quit.")
        elif setup.daily:
            say(words.to_share(session, self.keeper.progress.streak(today())))
        elif following := next_board("".join(setup.sources)):
            say(f"Next: {commands.again(setup._replace(sources=(following,)))}")

    def _look(self, where: str) -> None:
        state = self.session.state
        if not where:
            say(*words.describe_board(state.board), *words.describe_tokens(state))
            return
        move = engine.parse(where)
        say(words.describe_cell(state, move.to or state.at[state.mover]))
        say(engine.objection(state, move) or words.preview(state, move))

    def _moves(self, _: str) -> None:
        state, survival = self.session.state, self.session.adviser.survival
        if not (moves := sorted(engine.legal(state), key=str)):
            raise Refused("The game is over.")
        doomed = [move for move in moves if self.settings.warnings and finish(survival.stranded(state, move))]
        say(f"Moves: {', '.join(str(move) for move in moves if move not in doomed) or 'none that is safe'}.")
        if doomed:
            say(f"Legal, but caught by the wave: {', '.join(map(str, doomed))}.")

    def _hint(self, _: str) -> None:
        state = self.session.state
        if state.status != "playing":
            raise Refused("The game is over.")
        solution = finish(self.session.adviser.hint(state))
        if solution.moves:
            self.session.count_hint()
        say(words.hint(state, solution, outright=self._nudged == state))
        self._nudged = state

    def _back(self, _: str) -> None:
        adviser = self.session.adviser
        if finish(adviser.watch(self.session.state)).result != "unwinnable":
            raise Refused("This position is not known to be lost.")
        played = finish(adviser.last_hope(self.session.line))
        if played is None:
            raise Refused("This board cannot be won from its start.")
        self.session.go_back_to(played)
        self.prompt()

    def _redo(self, _: str) -> None:
        say(words.story(self.session.redo()))
        self.prompt()

    def _restart(self, _: str) -> None:
        self.session.restart()
        self.prompt()
