"""Decode text from outside, make it safe to show, and help to word messages about it."""

import codecs
import re
import unicodedata
from collections.abc import Iterable

from tombrobber.core.errors import BadFile

JOINERS = "\u200c\u200d"  # Part of the spelling in Persian, in Indian scripts and in emoji.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    """Return the text of a file, as any common editor saves it, with its line ends as newlines.

    Raise `BadFile` if it is not text.
    """
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n|\r", "\n", text[:1].lstrip("\ufeff") + re.sub(r"\r{2,}", "\r", text[1:]))
    raise BadFile("this is not a text file, or it is damaged; save it as UTF-8 text")


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return "utf-8", "cp1252"


def printable(text: str) -> str:
    """Return the text as one line that cannot move a terminal's cursor or reorder what is around it."""
    return text if text.isprintable() else "".join(map(_printable_char, text))


def _printable_char(char: str) -> str:
    # A character in category Cn may be an emoji or a letter that is newer than this Python.
    if char.isprintable() or char in JOINERS or unicodedata.category(char) in ("Zs", "Cn"):
        return char
    if "\U000e0020" <= char <= "\U000e007f":  # These tags spell the flags of Wales and Scotland.
        return char
    return " " if char.isspace() else "?"


def harmless(text: str, limit: int = 200) -> str:
    """Return the text made printable, with plain spaces, and cut with "..." to at most `limit` characters."""
    if len(text) > limit:
        text = text[: limit - 3] + "..."
    return re.sub(r"\s", " ", printable(text))


def is_word(text: str) -> bool:
    """Return whether the text is a word of letters and digits of any script, their accents, and hyphens."""
    if text.replace("-", "x").isalnum():
        return True
    allowed = (c.isalnum() or c in "-" + JOINERS or unicodedata.category(c)[0] == "M" for c in text)
    return bool(text.strip(JOINERS)) and all(allowed)


def composed(word: str) -> str:
    """Return a word with its combining accents joined to their letters (Unicode's NFC).

    A word that has none is returned unchanged, because a seed's draws depend on the tiles' exact names.
    """
    return word if word.replace("-", "x").isalnum() else unicodedata.normalize("NFC", word)


def folded(name: str) -> str:
    """Return one spelling for a name, whatever its letter case and however its accents are stored."""
    return unicodedata.normalize("NFC", name.lower())


def quoted(text: object) -> str:
    return f"'{harmless(str(text), 40)}'"


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the end of a message about an unknown word, which offers the nearest known one, or else all."""
    from difflib import get_close_matches

    words = list(known)
    nearest = get_close_matches(word[:40].lower(), words, n=1, cutoff=0.5)
    return f"did you mean {quoted(nearest[0])}?" if nearest else f"use one of: {harmless(', '.join(words))}"


def plural(count: float, noun: str) -> str:
    return f"{count:.15g} {noun}" if count == 1 else f"{count:.15g} {noun}s"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Iterable[str], last: str = "and") -> str:
    """Join the parts as in "a, b and c". `last` is the word before the last part."""
    words = list(parts)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
