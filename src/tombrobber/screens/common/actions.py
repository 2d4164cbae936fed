"""Every action that a key can be bound to.

An action gives its name in the settings, its purpose, its usual keys, the places where it works, and any keys
that always do it. A place is a screen, or a mode of one. Two actions may have the same key only if they share
no place. An action without a name cannot be rebound: it only reserves its keys. `GROUPS` arranges the named
ones for the Keys menu.

A job has one action, and so one key, wherever it is done. The letters `a` to `m` name the columns of a
standard board, so no action that works on a player's turn there has one of them.
"""

from tombrobber.toolkit.interface import keys
from tombrobber.toolkit.interface.keymap import Action

_SLIDER = ("board", "board-end")
_TOMB = ("explorer", "looking", "peeking", "dm", "snake", "cave-in", "watching", "tomb-end")
_HEIST = ("heist", "heist-end")
_EXPLORING = ("explorer", "heist")
_PUZZLE_ENDS = ("board-end", "heist-end")
_PUZZLES = (*_SLIDER, *_HEIST)
_ENDS = (*_PUZZLE_ENDS, "tomb-end")
_LESSONS = tuple(place for place in (*_SLIDER, *_TOMB) if place not in _ENDS)

TYPE_MOVE = Action("type_move", "Type a move as the rules spell it", (":",), (*_SLIDER, *_TOMB, *_HEIST))
HISTORY = Action("history", "View the history of messages", ("v",), (*_SLIDER, *_TOMB, *_HEIST, "reader"))
UNDO = Action("undo", "Undo", ("u", "z"), (*_PUZZLES, "explorer", "watching", "editor"), repeats=True)
YES = Action("yes", "Answer yes, as Enter", (), ("board", "explorer"), ("enter",))
NO = Action("no", "Answer no, as Esc", (), ("board", "explorer"), ("esc",))
NEXT = Action("next", "The next game", ("n",), _ENDS, ("enter",))
AGAIN = Action("again", "Play it again, as a new game", ("a",), _ENDS)
REPLAY = Action("replay", "Watch the replay", ("w",), (*_ENDS, "menu"))

REDO = Action("redo", "Redo", ("y",), (*_PUZZLES, "editor"), repeats=True)
RESTART = Action("restart", "Restart; undo reverses that", ("r",), _PUZZLES)
HINT = Action(
    "hint",
    "A hint; in a puzzle, press again for a little more",
    ("!",),
    ("board", "heist", "explorer", "dm", "cave-in", "replay"),
)
GO_BACK = Action("go_back", "Back to the last position that could be won", ("<",), _PUZZLES)
REVIEW = Action("review", "After a win over par: where the turns went", ("x",), _PUZZLE_ENDS)
PAR_LINE = Action("par_line", "After a win: watch a shortest line", ("p",), (*_PUZZLE_ENDS, "replay"))
COPY = Action(
    "copy", "Copy the puzzle's code, or a daily's result", ("c",), (*_PUZZLE_ENDS, "invitation", "editor")
)
SEND_RESULT = Action("send_result", "Copy your result, for the puzzle's author", ("e",), _PUZZLE_ENDS)

DAILY = Action("daily", "Play today's riddle", ("t",), ("menu",))
PROGRESS = Action("progress", "See all your progress", ("p",), ("menu",))
SKIP_LESSON = Action("skip_lesson", "Skip this lesson", ("n",), _LESSONS)
INVITE = Action(
    "invite", "Play on two screens, or show the invitation again", ("@",), (*_SLIDER, *_TOMB, "invitation")
)
OTHER_ADDRESS = Action("other_address", "Invite at another of your addresses", ("tab",), ("invitation",))
OPTIONS = Action("options", "As a guest: colours, characters and animation", ("o",), (*_SLIDER, *_TOMB))
TALK = Action("talk", "Type a line to the other screen", ("/",), (*_SLIDER, *_TOMB, "replay"))
REMARKS = Action(
    "remarks", "Send a stock remark, or mute the other screen", (",",), (*_SLIDER, *_TOMB, "replay")
)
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
CROSSES = Action("crosses", "Cross the landings that the wave would punish, or stop", ("w",), ("board",))
_LANDINGS = Action("", "the rows' or the landings' numbers", places=("board",), fixed=tuple("0123456789"))
POINT = Action("point", "Point at the cursor, for your partner to see", ("p",), ("board",))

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
THROW = Action("throw", "Throw the rope onto the next tile", ("f",), _EXPLORING)
SWITCH = Action("switch", "Work the switch", ("s",), _EXPLORING)
PASS = Action("pass", "Pass", (".",), (*_EXPLORING, "snake", "cave-in", "watching"))
GIVE_UP = Action("give_up", "Give up this run, and swap roles", ("g",), _EXPLORING)
WALK_HOME = Action("walk_home", "Walk home by a known safe way", ("w",), _EXPLORING)
LOOK = Action("look", "Look at any cell", ("x",), (*_EXPLORING, "looking", "watching", "dm", "tomb-end"))
PEEK = Action("peek", "Peek at the face-down tiles that you laid", ("p",), ("explorer", "peeking"))
MAP = Action(
    "map",
    "The map of the whole tomb",
    ("m",),
    (*_EXPLORING, "looking", "peeking", "dm", "cave-in", "watching", "tomb-end", "replay"),
)
_ZOOMING = (*_TOMB, *_HEIST, "replay")
ZOOM_IN = Action("zoom_in", "Larger tiles", ("+", "="), _ZOOMING)
ZOOM_OUT = Action("zoom_out", "Smaller tiles, and then the map", ("-",), _ZOOMING)
UNSEEN = Action(
    "unseen",
    "The tiles that you have not seen, and their odds",
    ("b",),
    ("explorer", "peeking", "watching", "dm"),
)
SHOW = Action("show", "Show or hide your secrets, at one keyboard", ("space",), ("dm", "peeking"))
SUGGEST = Action("suggest", "DM: advice, as the hint key gives", ("a", "tab"), ("dm", "cave-in"))
EXPLAIN = Action("explain", "DM: explain each tile of the hand in turn", ("e",), ("dm",))
_CARDS = Action(
    "", "the DM's cards", places=("dm", "snake", "cave-in"), fixed=(*"012345", "backspace", "delete")
)

PAUSE = Action("pause", "Pause, or go on", ("space",), ("watching", "replay"))
GO_TO = Action("go_to", "Jump to a move", ("g",), ("replay",))
WHOSE_VIEW = Action("whose_view", "Show everything, or what one player knew", ("v",), ("replay",))
NEXT_MOMENT = Action("next_moment", "The next death, treasure or new run", ("tab", "n"), ("replay",))
LAST_MOMENT = Action("last_moment", "The one before", ("b",), ("replay",))
FACTS = Action("facts", "What decided the game", ("f",), ("replay",))
_FACT = Action("", "the deciding facts", places=("replay",), fixed=tuple("12345"))
GROUPS = {
    "Everywhere": (*keys.MOVES.values(), keys.HELP, keys.QUIT),
    "Lists": (keys.SELECT, SEED, OPEN, EDIT, DELETE, ADD_TO_MATCH, DAILY, PROGRESS),
    "Every game": (UNDO, HINT, TYPE_MOVE, HISTORY, YES, NO, NEXT, AGAIN, REPLAY, SKIP_LESSON),
    "Boards and heists": (REDO, RESTART, GO_BACK, REVIEW, PAR_LINE, COPY, SEND_RESULT),
    "Two screens": (INVITE, OTHER_ADDRESS, OPTIONS, TALK, REMARKS, POINT, POINT_IN_TOMB),
    "Treasure Slider": (MOVE, NEXT_LANDING, TETHER, WAIT, REACH, CROSSES),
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
        EXPLAIN,
    ),
    "Watching and replays": (PAUSE, GO_TO, WHOSE_VIEW, NEXT_MOMENT, LAST_MOMENT, FACTS),
}
ALL = (
    *(action for group in GROUPS.values() for action in group),
    keys.PAGING,
    _CARDS,
    _FACT,
    _LANDINGS,
    _BRUSHES,
)
