"""The commands for a player's own boards and tile sets."""

from typing import Any

import click

from tombrobber.cli import options


@click.command(epilog="Example: tombrobber edit the-fence")
@click.argument("board", metavar="[NAME|FILE]", required=False, shell_complete=options.complete_board)
@options.riddle_option
@options.seed_option
@click.option("--difficulty", type=options.LEVEL, help="Of a generated board. Default: normal.")
@click.option("--draft", metavar="ID", help="Go on with this draft. The editor prints its ID on leaving.")
@options.ascii_option
@options.plain_option
def edit(
    board: str | None, riddle: bool, seed: str | None, difficulty: str | None, draft: str | None, **front: Any
) -> None:
    """Draw a board, and see its par as you go.

    Start from any board, from a generated one, or with neither, from your last draft or a blank.
    """
    from tombrobber.cli import fronts
    from tombrobber.play.setup import Setup
    from tombrobber.play.stored import drafts

    generated = riddle or difficulty or seed is not None
    if draft is not None:
        if board is not None or generated:
            raise click.UsageError(
                "--draft names what to edit, so give no board, seed or difficulty with it."
            )
        fronts.edit(drafts.path_of(draft), fronts.Front(**front))
        return
    if board is not None and generated:
        raise click.UsageError("--riddle, --seed and --difficulty make a new board, so do not name one too.")
    setup = Setup("slider", seed=seed, level=difficulty or "normal", riddle=riddle)
    fronts.edit(setup if generated else board, fronts.Front(**front))


@click.command(epilog="Example: tombrobber share mine.txt")
@click.argument("board", metavar="NAME|FILE", shell_complete=options.complete_board)
def share(board: str) -> None:
    """Print a board as a one-line code, which works wherever a board's name does."""
    from tombrobber.core.slider.share_code import write_code
    from tombrobber.play.content.library import load_board

    click.echo(write_code(load_board(board)))


@click.command(epilog="Example: tombrobber add mine.txt mine.toml")
@click.argument("sources", metavar="FILE|CODE...", nargs=-1, required=True, type=options.FILE)
def add(sources: tuple[str, ...]) -> None:
    """Put boards and tile sets on your shelf, where the pickers show them."""
    from tombrobber.core.text import harmless
    from tombrobber.play.workshop.adding import Adder

    adder = Adder()

    def shelve(source: str) -> None:
        shelved, warnings = adder.add(source)
        name = harmless(shelved.name)
        click.echo(f"{'Added to' if shelved.is_new else 'Already on'} your shelf as {name}.")
        for warning in warnings:
            click.echo(f"{name}: warning: {warning}")

    options.for_each_file(sources, shelve)


@click.command(name="list")
def list_content() -> None:
    """List the boards and tile sets: the bundled ones, and those on your shelf."""
    from tombrobber.words.catalogue import catalogue

    click.echo("\n".join(catalogue()))


COMMANDS = [edit, share, add, list_content]
