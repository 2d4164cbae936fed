"""`--json`: one object out for each line in."""

import json
from collections.abc import Callable
from typing import Any

import click

from tombrobber.core.errors import Refused
from tombrobber.lines.stream import heard, say
from tombrobber.play.stored.keeper import Keeper


def serve(keeper: Keeper) -> None:
    report: Callable[[Any], dict[str, Any]]
    session = keeper.session
    if session.setup.game == "slider":
        from tombrobber.lines.slider_json import report
    else:
        from tombrobber.lines.tomb_json import report

    def answer(**error: str) -> None:
        while session.advance() is not None:
            pass
        for notice in keeper.notices():
            click.echo(notice, err=True)
        say(json.dumps(report(session) | error))

    answer()
    for line in heard():
        try:
            session.play(line)
        except Refused as refusal:
            answer(error=str(refusal))
        else:
            answer()
