"""The examples in the manual work."""

import re
import shlex
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tombrobber.core.heist.heist import THINGS, TILES
from tombrobber.core.tomb.names import CREATURES, ITEMS
from tombrobber.core.tomb.tileset import PALETTES
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.stored.settings import usual_settings_text

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_the_commands_run_and_print_what_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, name in (("text", "mine.txt"), ("toml", "mine.toml"), ("heist", "mine.heist")):
        Path(name).write_text("".join(blocks(page, language)))
    for example in "".join(blocks(page, "console")).split("$ tombrobber ")[1:]:
        command, _, shown = example.partition("\n")
        result = run(*shlex.split(command))
        assert result.exit_code == 0
        assert result.output == shown or not shown


def test_the_settings_shown_are_the_defaults():
    assert blocks("docs/playing.md", "toml") == [usual_settings_text()]


def test_the_readme_gives_the_command_that_ci_runs_and_counts_the_boards():
    assert blocks("README.md", "sh")[1] in text_of(".ci/run")
    windows = blocks("README.md", "bat")[0].splitlines()[1].replace("py -m", "python -m")
    assert all(
        line.strip() in text_of(".github/workflows/test.yml")
        for line in (blocks("README.md", "sh")[1], windows)
    )
    assert f"{len(CAMPAIGN.names)} boards" in text_of("README.md")
    assert f"{len(HEISTS.names)} heists" in text_of("README.md")


def test_every_word_of_a_heist_is_documented():
    assert [word for word in (*TILES, *THINGS) if f"`{word}`" not in text_of("docs/heists.md")] == []


def test_every_word_of_a_tile_set_is_documented():
    assert [
        word for word in ITEMS + CREATURES + PALETTES if f"`{word}`" not in text_of("docs/tilesets.md")
    ] == []


def test_every_link_leads_somewhere():
    links = [
        page.parent / link for page in PAGES for link in re.findall(r"\]\(((?!https:)[^)#]+)", text_of(page))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
