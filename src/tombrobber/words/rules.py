"""The rules pages, without their Markdown."""

import re
import textwrap

from tombrobber.play.content.bundled import rules_page


def paragraphs(game: str) -> list[tuple[str, str]]:
    """Each is a `heading`, an `item` of a list, or `text`."""
    found = []
    for block in re.split(r"\n\n+|\n(?=- |\d+\. )", rules_page(game).strip()):
        text = re.sub(r"[`*]", "", " ".join(block.split()))
        kind = "heading" if text.startswith("#") else "item" if re.match(r"- |\d+\. ", text) else "text"
        found.append((kind, text.lstrip("# ")))
    return found


def rules_lines(game: str, width: int) -> list[tuple[str, str]]:
    lines: list[tuple[str, str]] = []
    for kind, text in paragraphs(game):
        if lines and not (kind == "item" == lines[-1][0]) and lines[-1][0] != "heading":
            lines.append(("text", ""))
        indent = " " * (text.index(" ") + 1) if kind == "item" else ""
        lines += [(kind, line) for line in textwrap.wrap(text, width, subsequent_indent=indent)]
    return lines
