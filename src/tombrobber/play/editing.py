"""Find the draft that the editor should open, whichever kind of puzzle it is."""

from pathlib import Path
from pkgutil import resolve_name
from typing import cast

from tombrobber.ai.search import Search
from tombrobber.core.errors import BadFile
from tombrobber.core.text import quoted
from tombrobber.play.content import library
from tombrobber.play.content.bundled import CONTENT, ContentKind, puzzle_kinds
from tombrobber.play.games import EditorStart, puzzle_kind
from tombrobber.play.puzzles.draft import SomeDraft
from tombrobber.play.setup import Setup


def draft_type(kind: ContentKind) -> type[SomeDraft]:
    return cast("type[SomeDraft]", resolve_name(puzzle_kind(kind).draft))


def draft_of(start: EditorStart, author: str) -> Search[SomeDraft]:
    """Return a search for the draft that `start` stands for. Where no draft is kept, it is a blank one."""
    if isinstance(start, str):
        return draft_type(library.kind_of_source(start)).opened(start, author)
    kinds = [
        kind for kind in puzzle_kinds() if not isinstance(start, Setup) or CONTENT[kind].game == start.game
    ]
    first = draft_type(kinds[0])
    if isinstance(start, Setup) and start.must_be_generated:
        _, puzzle = yield from puzzle_kind(kinds[0]).make(start)
        return first(puzzle)
    drafts = [kept for kind in kinds for kept in draft_type(kind).kept()]
    if isinstance(start, Path):
        drafts = [kept for kept in drafts if kept.path == start]
        if not drafts:
            raise BadFile(f"there is no draft {quoted(start.stem)}; it may have been saved or deleted since")
    if not drafts:
        return first(first.blank(author))
    latest = max(drafts, key=lambda kept: kept.when)
    return draft_type(latest.puzzle.folder).resumed(latest)
