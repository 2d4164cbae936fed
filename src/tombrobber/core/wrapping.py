"""Remove what chat and mail put round a file: quoting, a code fence, headers and a signature.

The wrapping is blanked, not cut, so that errors still name the right line.
"""

import re
from collections.abc import Callable
from itertools import takewhile, zip_longest

from tombrobber.core.errors import BadFile

_QUOTE = re.compile(r"[ \t]*(?:>[ \xa0]?)+")
_FENCE = re.compile(r"[ \t]*(?:```+|~~~+)")
_LANGUAGE = re.compile(r"(?![rb]+$)[a-z][a-z0-9]*|TOML|", re.ASCII)
_HEADER = re.compile(
    r"(?:From|To|Cc|Date|Sent|Subject): |-+ ?(?:Forwarded|Original) message ?-+", re.IGNORECASE
)
_SIGNATURE = re.compile(r"-- ?|(?:Sent from|Get Outlook) .*")


def unwrapped(text: str, belongs: Callable[[str], bool] = lambda line: False) -> str:
    """Return the file inside a message.

    People also write parts of a file outside its fence or its quoting. A line there is kept if `belongs`
    says that it could be one of the file's own, so that the reader either reads it or refuses it.
    """
    lines = text.split("\n")
    bare = [line[quote.end() :] if (quote := _QUOTE.match(line)) else line for line in lines]
    inner = _unfenced(_unquoted(lines))
    lines = [
        line or (outer if belongs(outer) else "") for line, outer in zip_longest(inner, bare, fillvalue="")
    ]
    for number, line in enumerate(lines):
        if number and _SIGNATURE.fullmatch(line.strip()):
            # The signature begins at the first line that is not the file's own.
            own = takewhile(lambda line: belongs(line) or not line.strip(), lines[number + 1 :])
            lines[number:] = ["", *own]
            break
    headers = [number for number, line in enumerate(lines) if _HEADER.match(line)]
    if len(headers) > 1:  # One alone may be a board's title.
        lines = [line if number > headers[-1] or belongs(line) else "" for number, line in enumerate(lines)]
    return "\n".join(lines)


def _unquoted(lines: list[str]) -> list[str]:
    """Return the quoted lines of a reply without their ">", and the other lines blanked.

    If only one line is quoted it may be a board's title, so the lines are returned unchanged.
    """
    quotes = [_QUOTE.match(line) for line in lines]
    if sum(map(bool, quotes)) < 2:
        return lines
    return [line[quote.end() :] if quote else "" for line, quote in zip(lines, quotes, strict=True)]


def _unfenced(lines: list[str]) -> list[str]:
    """Return the lines inside a code fence or backticks, after a blank for each line before the fence.

    Lines that have neither are returned unchanged.
    """
    opening = next((number for number, line in enumerate(lines) if _FENCE.match(line)), None)
    if opening is None:
        # Chat marks code with single backticks, which may stand round the whole file or round each line.
        bare = "\n".join(lines).strip()
        return [line.strip().strip("`") for line in lines] if bare[:1] == bare[-1:] == "`" else lines
    first = lines[opening].strip().lstrip("`~").strip()
    inside = ["" if _LANGUAGE.fullmatch(first) else first, *lines[opening + 1 :]]
    for number, line in enumerate(inside):
        if line.rstrip().endswith(("```", "~~~")):
            _refuse_a_second_block(inside[number + 1 :], opening + number + 2)
            inside[number:] = [line.rstrip().rstrip("`~")]
            break
    return [""] * opening + inside


def _refuse_a_second_block(lines: list[str], first_number: int) -> None:
    for number, line in enumerate(lines, first_number):
        if _FENCE.match(line):
            raise BadFile(f"line {number}: a second block of code begins here; keep one in a file")
