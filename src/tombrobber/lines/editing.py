"""This module runs the right plain editor on standard input."""

from contextlib import suppress

from tombrobber.ai.search import finish
from tombrobber.core.puzzle import PuzzleT
from tombrobber.lines.editor import PlainEditor
from tombrobber.lines.heist.editor import PlainHeistEditor
from tombrobber.lines.slider.editor import PlainBoardEditor
from tombrobber.lines.stream import input_lines, say
from tombrobber.play.editing import draft_of, generated_draft
from tombrobber.play.games import EditorStart
from tombrobber.play.heist.draft import HeistDraft
from tombrobber.play.puzzles.appraisal import FindingsT
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.settings import Settings
from tombrobber.words.editor import parting


def edit(start: EditorStart, settings: Settings) -> None:
    """Edit the draft that `start` stands for, until the player quits."""
    draft: BoardDraft | HeistDraft
    if isinstance(start, SliderSetup):
        draft = finish(generated_draft(start))
    else:
        draft = draft_of(start, settings.author)
    if isinstance(draft, HeistDraft):
        _run(PlainHeistEditor(draft, settings, input_lines()))
    else:
        _run(PlainBoardEditor(draft, settings, input_lines()))


def _run(editor: PlainEditor[PuzzleT, FindingsT]) -> None:
    """Run an editor until the player quits, and then say how to return to his drafts."""
    with suppress(KeyboardInterrupt):
        editor.run()
    say(*filter(None, map(parting, editor.drafts)))
