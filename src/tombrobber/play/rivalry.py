"""The lasting record of two people's duels, and the tombs that they should play next."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

# On these the first to lift a treasure gets home at most 70 times in 100.
CONTESTED = "shifting-sands", "restless-crypt"


class Meeting(NamedTuple):
    """One game or match between two people. Each of its finished `games` is a tomb, a winner and a prize.

    A winner is 1 or 2, in the order of `names`, or 0 for a draw. `is_over` is false while a game is left.
    """

    names: tuple[str, str]
    games: list[tuple[str, int, int]]
    is_over: bool


class Rivalry(NamedTuple):
    """What each of a pair has won, in the order of `names`, and the `tombs` that they have played."""

    names: tuple[str, str]
    played: int = 0
    games: tuple[int, int] = (0, 0)
    matches: tuple[int, int] = (0, 0)
    money: tuple[int, int] = (0, 0)
    tombs: frozenset[str] = frozenset()

    def swapped(self) -> "Rivalry":
        names, games, matches, money = (
            self.names[::-1],
            self.games[::-1],
            self.matches[::-1],
            self.money[::-1],
        )
        return Rivalry(names, self.played, games, matches, money, self.tombs)


def same_name(name: str) -> str:
    """Return a spelling in which case, spacing and the form of accents make no difference."""
    return " ".join(normalize("NFKC", name).casefold().split())


def told_apart(first: str, second: str) -> tuple[str, str]:
    return first, f"{second} (2)" if same_name(first) == same_name(second) else second


def rivalry_of(meetings: Sequence[Meeting]) -> Rivalry:
    """Add up the meetings of one pair, whichever of them sat first."""
    names = meetings[0].names
    pair, tombs = list(map(same_name, names)), []
    games, matches, money = [0, 0], [0, 0], [0, 0]
    for meeting in meetings:
        seated, won = list(map(same_name, meeting.names)), [0, 0]
        for tomb, winner, prize in meeting.games:
            tombs.append(tomb)
            if winner:
                games[pair.index(seated[winner - 1])] += 1
                won[pair.index(seated[winner - 1])] += prize
        money = [money[0] + won[0], money[1] + won[1]]
        if meeting.is_over and len(meeting.games) > 1 and won[0] != won[1]:
            matches[won.index(max(won))] += 1
    totals = (games[0], games[1]), (matches[0], matches[1]), (money[0], money[1])
    return Rivalry(names, len(tombs), *totals, frozenset(tombs))


def second_tomb(first: str, tombs: Iterable[str], played: Collection[str]) -> str:
    """Return the tomb to follow `first` in a match: one new to the pair, and contested if it can be."""
    others = (tomb for tomb in (*CONTESTED, *tombs) if tomb != first)
    return min(others, key=lambda tomb: tomb in played)
