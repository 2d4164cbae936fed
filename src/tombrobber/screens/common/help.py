"""The pages that a player reads: keys, legends, rules and the history of messages."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tombrobber.play.setup import GameName
from tombrobber.screens.common.actions import HISTORY
from tombrobber.toolkit.drawing.canvas import BOLD, Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.keymap import KeyMap
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.reader import Page, Reader, legend_page, text_page
from tombrobber.words.rules import TOMB_IN_SHORT, rules_lines

Legend = Callable[[Display], Sequence[tuple[Picture, str, str]]]


def _keys_page(keys: Sequence[Key], keymap: KeyMap, width: int, display: Display) -> Canvas:
    rows = [(key.name(keymap), key.purpose) for key in keys if key.purpose]
    rows += [
        ("mouse", "Click a cell, a card or any key that is shown"),
        ("Ctrl-C", "Save and leave the program"),
    ]
    page = Canvas(width, len(rows), display)
    for y, (name, purpose) in enumerate(rows):
        page.write(0, y, name.rjust(7), display.theme.accent, BOLD)
        page.write(9, y, purpose)
    return page


def _rules_page(name: str, width: int, display: Display) -> Canvas:
    lines = rules_lines(name, min(width, 90))
    page = Canvas(width, len(lines), display)
    for y, (kind, line) in enumerate(lines):
        if kind == "heading":
            page.write(0, y, line, display.theme.accent, BOLD)
        else:
            page.write(0, y, line)
    return page


def _rules_pages(game: GameName, title: str) -> dict[str, Page]:
    """Return the game's rules under this title. The duel's fit one screen, and the whole text follows."""
    if game == "tomb":
        return {title: partial(_rules_page, TOMB_IN_SHORT), "In full": partial(_rules_page, game)}
    return {title: partial(_rules_page, game)}


def legend_help(legend: Legend, width: int, display: Display) -> Canvas:
    return legend_page(legend(display), width, display)


def help_reader(
    app: App,
    game: GameName,
    keys: Sequence[Key],
    middle_pages: Mapping[str, Page],
    first_pages: Mapping[str, Page] = {},
) -> Reader:
    keys_page = partial(_keys_page, keys, app.keymap)
    return Reader(
        app, "Help", {**first_pages, "Keys": keys_page, **middle_pages, **_rules_pages(game, "Rules")}
    )


def game_help(
    app: App, game: GameName, legend: Legend, keys: Sequence[Key], first_pages: Mapping[str, Page] = {}
) -> Reader:
    return help_reader(app, game, keys, {"Legend": partial(legend_help, legend)}, first_pages)


def general_help(app: App, legends: Mapping[GameName, Legend]) -> Reader:
    """Return the launcher's help screen, which has each game's rules and legend, and the heists' rules."""
    pages: dict[str, Page] = {}
    for game, legend in legends.items():
        pages |= _rules_pages(game, game.title())
        pages[f"{game.title()} legend"] = partial(legend_help, legend)
    pages["Heists"] = partial(_rules_page, "heist")
    return Reader(app, "Help", pages)


def history(app: App, stories: Sequence[str]) -> Reader:
    page = partial(text_page, stories or ["Nothing has happened yet."])
    return Reader(app, "History", {"": page}, from_end=True, opened_by=HISTORY)
