"""What the screens of both games share."""

from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import Setup
from tombrobber.screens.launcher import flow as routes
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.prompt import Prompt
from tombrobber.toolkit.widgets import Span
from tombrobber.words import commands


class GameScreen(Screen):
    def __init__(self, app: App, session: AnySession) -> None:
        super().__init__(app)
        self._session = session
        self.story: list[str] = []  # sentences about the latest moves
        self.alert = ""

    def play(self, text: str) -> None:
        raise NotImplementedError

    def history(self) -> list[str]:
        raise NotImplementedError

    def every_key(self) -> list[Key]:
        """For the help, which also lists keys that do not work at this moment."""
        return self.keys()

    def refuse(self, reason: str) -> None:
        self.alert = reason

    def prompt(self) -> None:
        def accept(text: str) -> None:
            if text.strip():
                self.play(text)

        self.app.open(Prompt(self.app, ":", accept))

    def prompt_key(self) -> Key:
        return Key((":",), self.prompt, "", "Type a move as the rules spell it")

    def history_key(self) -> Key:
        return Key(("v",), self._show_history, "", "View the history of messages")

    def closing_keys(self) -> list[Key]:
        leave = Key(("q",), self.app.close, "quit", "Save and leave the game")
        if len(self.app.screens) > 1:
            leave = leave._replace(act=lambda: routes.to_title(self.app), short="menu")
        return [Key(("?",), self._show_help, "help", "Keys, legend and rules"), leave]

    def ending_keys(self, again: Setup, following: Setup | None) -> list[Key]:
        app, noun = self.app, "board" if again.game == "slider" else "tomb"
        onward = (
            [Key(("enter", "n"), lambda: self._begin(following), f"next {noun}", "The next game")]
            if following
            else []
        )
        return [
            *onward,
            Key(
                ("a",),
                lambda: app.replace(routes.same_again(app, self._session, again)),
                "again",
                "Play again",
            ),
            Key(
                ("r",),
                lambda: app.open(routes.replay_screen(app, self._session)),
                "replay",
                "Watch the replay",
            ),
            Key(("esc",), app.close, "back", "The list")
            if len(app.screens) > 1
            else Key(("esc",), lambda: routes.to_title(app), "menu", "The title screen"),
        ]

    def again_remark(self, canvas: Canvas) -> Span:
        """The command stays on one line if it can, to be copied."""
        command = commands.again(self._session.setup)
        return (
            "Play it again: " if len(command) + 17 <= canvas.box.width else ""
        ) + command, canvas.theme.text

    def _begin(self, setup: Setup) -> None:
        self.app.replace(routes.new_game(self.app, setup))

    def _show_help(self) -> None:
        from tombrobber.screens.help import game_help

        self.app.open(game_help(self.app, self._session.setup.game, self.every_key()))

    def _show_history(self) -> None:
        from tombrobber.screens.help import history

        self.app.open(history(self.app, self.history()))
