"""Which screen comes next. Imports wait until they are needed, so that a game starts quickly."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from tombrobber.ai.search import Search, finish
from tombrobber.play.begin import begin
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import Setup, seeded
from tombrobber.play.stored.keeper import Keeper
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.widgets import header

if TYPE_CHECKING:
    from tombrobber.play.sessions.slider import SliderSession
    from tombrobber.play.sessions.tomb import TombSession


def title_screen(app: App, seed: str | None = None) -> Screen:
    from tombrobber.screens.launcher.title import Title

    return Title(app, seed)


def to_title(app: App) -> None:
    """From a game, wherever that was started."""
    if len(app.screens) > 1:
        del app.screens[2:]
        app.close()
    else:
        app.replace(title_screen(app))


def game_screen(app: App, keeper: Keeper) -> Screen:
    app.keeper = keeper
    if keeper.session.setup.game == "slider":
        from tombrobber.screens.slider.screen import SliderScreen

        return SliderScreen(app, cast("SliderSession", keeper.session))

    from tombrobber.screens.tomb.screen import TombScreen

    return TombScreen(app, cast("TombSession", keeper.session))


def replay_screen(app: App, session: AnySession) -> Screen:
    if session.setup.game == "slider":
        from tombrobber.screens.slider.replay import SliderReplay

        return SliderReplay(app, cast("SliderSession", session))

    from tombrobber.screens.tomb.replay import TombReplay

    return TombReplay(app, cast("TombSession", session))


def new_game(app: App, setup: Setup, path: Path | None = None) -> Screen:
    setup = setup._replace(id="")
    if not setup.sources:
        return _Making(app, setup, path)
    return _first_screen(app, finish(begin(setup)), path)


def same_again(app: App, played: AnySession, setup: Setup) -> Screen:
    return _first_screen(app, played.again(seeded(setup._replace(id=""))))


def _first_screen(app: App, session: AnySession, path: Path | None = None) -> Screen:
    setup = session.setup
    if setup.game == "tomb" and setup.players == 1:
        app.progress.note_first_explorer(setup.first)
    return game_screen(app, Keeper(session, app.progress, path))


class _Making(Screen):
    def __init__(self, app: App, setup: Setup, path: Path | None) -> None:
        super().__init__(app)
        self.job = self._make(setup, path)

    def _make(self, setup: Setup, path: Path | None) -> Search[None]:
        session = yield from begin(setup)
        self.app.replace(_first_screen(self.app, session, path))

    def keys(self) -> list[Key]:
        return [Key(("esc", "q"), self.app.close, "cancel")]

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Treasure Slider")
        canvas.centre(
            canvas.box, canvas.box.height // 2, "Making a board, and finding its par…", canvas.theme.dim
        )
