"""The `tombrobber` command and `python -m tombrobber` both start here."""

import gc


def main() -> None:
    gc.set_threshold(200_000)  # Importing makes many objects but little garbage, so collecting is wasteful.
    from tombrobber import cli

    cli.main()


if __name__ == "__main__":
    main()
