"""Turn the rules pages from Markdown into plain text."""

import re
import textwrap

from tombrobber.play.content.bundled import rules_page

TOMB_IN_SHORT = "tomb-in-short"  # Names a page of rules, as the name of a game does.


def paragraphs(game: str) -> list[tuple[str, str]]:
    """Return a game's rules as (kind, text) pairs. The kind is "heading", "item" (of a list) or "text"."""
    found = []
    for block in re.split(r"\n\n+|\n(?=- |\d+\. )", rules_page(game).strip()):
        text = re.sub(r"[`*]", "", " ".join(block.split()))
        kind = "heading" if text.startswith("#") else "item" if re.match(r"- |\d+\. ", text) else "text"
        found.append((kind, text.lstrip("# ")))
    return found


def rules_lines(game: str, width: int) -> list[tuple[str, str]]:
    """Return a game's rules wrapped to `width`, as (kind, line) pairs with the kinds of `paragraphs`."""
    lines: list[tuple[str, str]] = []
    for kind, text in paragraphs(game):
        if lines and not (kind == "item" == lines[-1][0]) and lines[-1][0] != "heading":
            lines.append(("text", ""))
        indent = " " * (text.index(" ") + 1) if kind == "item" else ""
        lines += [(kind, line) for line in textwrap.wrap(text, width, subsequent_indent=indent)]
    return lines
