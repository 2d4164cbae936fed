"""This module lists every action that a key can be bound to.

An action gives its name in the settings, its purpose, its usual keys, the places where it works, and any keys
that always do it. A place is a screen, or a mode of one. Two actions may have the same key only if they share
no place. An action without a name cannot be rebound: it only reserves its keys. `GROUPS` arranges the named
ones for the Keys menu.
"""

from tombrobber.toolkit.interface import keys
from tombrobber.toolkit.interface.keymap import Action

_SLIDER = ("board", "board-end")
_TOMB = ("explorer", "looking", "peeking", "dm", "snake", "cave-in", "watching", "tomb-end")
_HEIST = ("heist", "heist-end")
_EXPLORING = ("explorer", "heist")
_ENDS = ("board-end", "tomb-end", "heist-end")

TYPE_MOVE = Action("type_move", "Type a move as the rules spell it", (":",), (*_SLIDER, *_TOMB, *_HEIST))
HISTORY = Action("history", "View the history of messages", ("v",), (*_SLIDER, *_TOMB, *_HEIST, "reader"))
UNDO = Action("undo", "Undo", ("u",), (*_SLIDER, *_HEIST, "explorer", "watching", "editor"))
YES = Action("yes", "Answer yes, as Enter", ("y",), (*_SLIDER, "explorer"), ("enter",))
NO = Action("no", "Answer no, as Esc", ("n",), ("board", "explorer"), ("esc",))
NEXT = Action("next", "The next game", ("n",), _ENDS, ("enter",))
AGAIN = Action("again", "Play again", ("a",), _ENDS)
REPLAY = Action("replay", "Watch the replay", ("r",), (*_ENDS, "menu"))
SEND_RESULT = Action(
    "send_result", "Copy your result, for the puzzle's author", ("e",), ("board-end", "heist-end")
)
DAILY = Action("daily", "Play today's riddle", ("t",), ("menu",))
PROGRESS = Action("progress", "See all your progress", ("p",), ("menu",))
SKIP_LESSON = Action("skip_lesson", "Skip this lesson", ("f",), (*_SLIDER, *_TOMB))
INVITE = Action(
    "invite", "Play on two screens, or show the invitation again", ("i",), (*_SLIDER, *_TOMB, "invitation")
)
OTHER_ADDRESS = Action("other_address", "Invite at another of your addresses", ("tab",), ("invitation",))
OPTIONS = Action("options", "As a guest: colours, characters and animation", ("o",), (*_SLIDER, *_TOMB))
TALK = Action("talk", "Type a line to the other screen", ("/",), (*_SLIDER, *_TOMB))
REMARKS = Action("remarks", "Send a stock remark, or mute the other screen", (",",), (*_SLIDER, *_TOMB))
POINT_IN_TOMB = Action(
    "point_in_tomb", "Point at this cell, for the other screen to see", ("p",), ("looking", "dm")
)
ADD_TO_MATCH = Action("add_to_match", "Add this tomb to a match of several", ("m",), ("menu",))
SEED = Action("seed", "Type a seed", ("s",), ("menu",))
OPEN = Action("open", "Open a file or a code", ("o",), ("menu",))
EDIT = Action("edit", "Open the board or heist in the editor", ("e",), ("menu",))
DELETE = Action("delete", "Delete a saved game, a draft, or a file on your shelf", ("d", "delete"), ("menu",))

MOVE = Action("move", "Move to the cursor", ("space",), ("board",), ("enter",))
NEXT_LANDING = Action("next_landing", "The next landing, in reading order", ("tab",), ("board",))
TETHER = Action("tether", "Tether or let go, when both tokens are on one cell", ("t",), ("board",))
WAIT = Action("wait", "Wait: in a zone, or anywhere with no slide to make", (".",), ("board",))
REACH = Action("reach", "Show or hide where the waiting token could go", ("x",), ("board",))
CROSSES = Action("crosses", "Cross the landings that the wave would punish, or stop", ("c",), ("board",))
REVIEW = Action("review", "After a win over par: where the turns went", ("x",), ("board-end",))
_LANDINGS = Action("", "the rows' or the landings' numbers", places=("board",), fixed=tuple("0123456789"))
HINT = Action("hint", "The idea or the next aim; press again for more", ("!",), ("board",))
REDO = Action("redo", "Redo", ("r",), ("board", "editor"))
RESTART = Action("restart", "Restart; it asks first, and undo reverses it", ("s",), _SLIDER)
GO_BACK = Action("go_back", "Back to the last position that could be won", ("b",), _SLIDER)
POINT = Action("point", "Point at the cursor, for your partner to see", ("p",), ("board",))
COPY = Action(
    "copy",
    "Copy the board's code or the daily result, for a friend",
    ("c",),
    ("board-end", "invitation", "editor"),
)

PAINT = Action("paint", "Paint with the brush, or rub that out", ("space",), ("editor",), ("enter",))
_BRUSHES = Action("", "the brushes", places=("editor",), fixed=(*"1234567", "backspace", "delete"))
RESIZE = Action("resize", "Change the size", ("x",), ("editor",))
SET_WAVE = Action("set_wave", "Set how often the wave comes, or a heist's runs", ("w",), ("editor",))
SET_TITLE = Action("set_title", "Set the title", ("t",), ("editor",))
SET_AUTHOR = Action("set_author", "Set the author", ("a",), ("editor",))
SET_HINT = Action("set_hint", "Set the hint", ("i",), ("editor",))
TEST_PLAY = Action("test_play", "Play it, and come back; no save or record is made", ("p",), ("editor",))
SAVE = Action("save", "Save it, on your shelf or to its file", ("s",), ("editor",))
START_BLANK = Action("start_blank", "Begin a blank one; this draft is kept", ("n",), ("editor",))

TAKE = Action("take", "Take an item, or swap yours for it", ("t",), _EXPLORING)
DROP = Action("drop", "Drop an item; that lights a bomb", ("d",), _EXPLORING)
THROW = Action("throw", "Throw the rope onto the next tile", ("r",), _EXPLORING)
SWITCH = Action("switch", "Work the switch", ("s",), _EXPLORING)
PASS = Action("pass", "Pass", (".",), (*_EXPLORING, "snake", "cave-in", "watching"))
GIVE_UP = Action("give_up", "Give up this run, and swap roles", ("g",), _EXPLORING)
WALK_HOME = Action("walk_home", "Walk home by a known safe way", ("w",), _EXPLORING)
LOOK = Action("look", "Look at any cell", ("x",), (*_EXPLORING, "looking", "watching", "tomb-end"))
PEEK = Action("peek", "Peek at the face-down tiles that you laid", ("p",), ("explorer", "peeking"))
MAP = Action(
    "map",
    "The map of the whole tomb",
    ("m",),
    (*_EXPLORING, "looking", "peeking", "cave-in", "watching", "tomb-end", "replay"),
)
_ZOOMING = (*_TOMB, *_HEIST, "replay")
ZOOM_IN = Action("zoom_in", "Larger tiles", ("+", "="), _ZOOMING)
ZOOM_OUT = Action("zoom_out", "Smaller tiles, and then the map", ("-",), _ZOOMING)
UNSEEN = Action(
    "unseen", "The tiles that you have not seen, and their odds", ("b",), ("explorer", "peeking", "watching")
)
SHOW = Action("show", "Show or hide your secrets, at one keyboard", ("space",), ("dm", "peeking"))
SUGGEST = Action("suggest", "DM: fill in a suggested placement", ("a", "tab"), ("dm", "cave-in"))
_CARDS = Action(
    "", "the DM's cards", places=("dm", "snake", "cave-in"), fixed=(*"012345", "backspace", "delete")
)

# A heist has actions of its own for these. Their usual keys on a board already serve the explorer, and a key
# that a player has bound for boards must not be taken from the explorer.
HEIST_HINT = Action("heist_hint", "The idea, then the next aim, then the move", ("!",), ("heist",))
HEIST_REDO = Action("heist_redo", "Redo", ("y",), ("heist",))
HEIST_RESTART = Action("heist_restart", "Start again; undo reverses that", ("a",), ("heist",))
HEIST_GO_BACK = Action("heist_go_back", "Back to the last position that could be won", ("b",), _HEIST)
HEIST_PAR_LINE = Action("heist_par_line", "After a win: watch a shortest line", ("p",), ("heist-end",))
HEIST_SHARE = Action("heist_share", "After a win: copy the code, for a friend", ("c",), ("heist-end",))

PAUSE = Action("pause", "Pause, or go on", ("space",), ("watching", "replay"))
GO_TO = Action("go_to", "Jump to a move", ("g",), ("replay",))
WHOSE_VIEW = Action("whose_view", "Show everything, or what one player knew", ("v",), ("replay",))
NEXT_MOMENT = Action("next_moment", "The next death, treasure or new run", ("tab", "n"), ("replay",))
LAST_MOMENT = Action("last_moment", "The one before", ("b",), ("replay",))
FACTS = Action("facts", "What decided the game", ("f",), ("replay",))
_FACT = Action("", "the deciding facts", places=("replay",), fixed=tuple("12345"))
PAR_LINE = Action("par_line", "Show a shortest win", ("p",), ("replay",))

GROUPS = {
    "Everywhere": (*keys.MOVES.values(), keys.HELP, keys.QUIT),
    "Lists": (keys.SELECT, SEED, OPEN, EDIT, DELETE, ADD_TO_MATCH, DAILY, PROGRESS),
    "Both games": (UNDO, TYPE_MOVE, HISTORY, YES, NO, NEXT, AGAIN, REPLAY, SEND_RESULT, SKIP_LESSON),
    "Two screens": (INVITE, OTHER_ADDRESS, OPTIONS, TALK, REMARKS, POINT, POINT_IN_TOMB),
    "Treasure Slider": (
        MOVE,
        NEXT_LANDING,
        TETHER,
        WAIT,
        REACH,
        CROSSES,
        HINT,
        REVIEW,
        REDO,
        RESTART,
        GO_BACK,
        COPY,
    ),
    "The editor": (PAINT, RESIZE, SET_WAVE, SET_TITLE, SET_AUTHOR, SET_HINT, TEST_PLAY, SAVE, START_BLANK),
    "Tomb Robber": (
        TAKE,
        DROP,
        THROW,
        SWITCH,
        PASS,
        GIVE_UP,
        WALK_HOME,
        LOOK,
        PEEK,
        MAP,
        ZOOM_IN,
        ZOOM_OUT,
        UNSEEN,
        SHOW,
        SUGGEST,
    ),
    "Heists": (HEIST_HINT, HEIST_REDO, HEIST_RESTART, HEIST_GO_BACK, HEIST_PAR_LINE, HEIST_SHARE),
    "Watching and replays": (PAUSE, GO_TO, WHOSE_VIEW, NEXT_MOMENT, LAST_MOMENT, FACTS, PAR_LINE),
}
ALL = (
    *(action for group in GROUPS.values() for action in group),
    keys.PAGING,
    _CARDS,
    _FACT,
    _LANDINGS,
    _BRUSHES,
)
