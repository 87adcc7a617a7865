"""How the language and the locale are chosen."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from app import App
from builds import RELEASE, ROOT, Build
from conftest import Start
from printer import Printer
from tour import Tour, mnemonic_of


def choose_german(app: App) -> None:
    app.menu(mnemonic_of(app.front("Formcade")["menus"][1]["raw_label"]))
    app.desktop.do("sleep", 0.4)
    app.desktop.keys("Down", "Down", "Return")


@pytest.fixture
def german_system(tmp_path: Path) -> dict[str, str]:
    subprocess.run(["localedef", "--inputfile=de_DE", "--charmap=UTF-8", tmp_path / "de_DE.UTF-8"], check=True)
    return {"LOCPATH": str(tmp_path), "LC_ALL": "de_DE.UTF-8"}


@pytest.mark.both
def test_the_language_and_the_decimal_mark_follow_the_system(start: Start, german_system: dict[str, str]) -> None:
    app = start("maze", title="Irrgarten", env=german_system)
    app.desktop.keys("Right")
    assert re.fullmatch(r"Sekunden \d+,\d", app.control("scoreboard")["label"])


@pytest.mark.both
def test_the_launcher_changes_the_language_at_once_and_for_good(start: Start) -> None:
    app = start(title="Formcade", env={"LANGUAGE": "xx:pl_PL:de"})
    app.control("Wąż")
    choose_german(app)
    app.control("Schlange")
    app.expect("player", "label", "Gast")
    assert [item["label"] for item in app.front("Formcade")["menus"][1]["items"] if item["checked"]] == ["Deutsch"]
    app.desktop.keys("alt+F4")
    assert app.process.wait(20) == 0
    assert start("snake", title="Schlange - ", env={"LANGUAGE": "pl"}).look()["catalogues"] == 3


def test_with_a_game_open_the_language_changes_once_that_is_closed(start: Start) -> None:
    app = start(title="Formcade")
    app.press("Snake")
    app.desktop.await_active("Snake")
    app.desktop.do("search", "--onlyvisible", "--name", "^Formcade$", "windowactivate", "--sync")
    choose_german(app)
    assert "when you have closed" in app.message("Language")
    app.desktop.do("search", "--onlyvisible", "--name", "^Snake", "windowactivate", "--sync")
    app.desktop.await_active("Snake")
    assert app.form()["title"].startswith("Snake")
    app.menu("f", "x")
    app.control("Schlange")


def test_an_error_of_the_rules_is_worded_in_the_window_and_stays_english_in_the_console(
        start: Start, build: Build, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    park = tmp_path / "park.txt"
    park.write_text("E.B..\nE.B..\n..\n")
    app = start("yogi", "--level", park, title=Tour(start, tmp_path, "pl").text("Formcade Problem"), env={"LANGUAGE": "pl"})
    assert re.search(r"park\.txt:3: .* 2 znaki\b", app.message(""))
    monkeypatch.setenv("LANGUAGE", "pl")
    assert build.cli("check", "yogi", park).stdout.endswith(":3: this row has 2 characters, but the others have 5\n")


@pytest.mark.linux
def test_numbers_follow_the_locale_on_screen_on_paper_and_in_csv(start: Start, german_system: dict[str, str], data: Path,
                                                                 tmp_path: Path, printer: Printer, screens: Path) -> None:
    shutil.copytree(RELEASE / "data", data)
    tour = Tour(start, data, "de")
    app = start(title="Formcade", env=german_system)
    app.desktop.keys("F4")
    tour.front(app, "High Scores")
    _, name, seconds, date = app.control("scores")["rows"][0]
    assert re.fullmatch(r"\d+,\d\d", seconds) and re.fullmatch(r"\d\d\.\d\d\.\d{4} \d\d:\d\d", date)

    tour.menu(app, "&File", "&Export to CSV...")
    app.choose_file(tour.text("Export to CSV"), tmp_path / "scores.csv")
    tour.front(app, "High Scores")
    headings, row = (tmp_path / "scores.csv").read_text("utf-8-sig").splitlines()[:2]
    assert headings == "Game;Table;Rank;Name;Seconds;Date" and f";{name};{seconds};20" in row

    app.desktop.keys("ctrl+p")
    app.desktop.await_active("Drucken")
    app.desktop.do("sleep", 1.5, "key", "alt+d")
    [page] = printer.take_pages(screens / "de scores.pdf")
    assert all(text in page for text in (tour.text("Seconds"), "Seite 1 von 1", seconds, date))


@pytest.mark.linux
@pytest.mark.parametrize("english, wrong, complaint", [
    ("Rider %zu (%s):", "", "is not translated"), ("Rider %zu (%s):", "Fahrer %s (%zu):", "format specifications"),
    ("E&xit", "Beenden", "must keep")])
def test_the_check_of_the_catalogues_finds(tmp_path: Path, english: str, wrong: str, complaint: str) -> None:
    catalogue = polib.pofile(str(ROOT / "res/translations/de.po"))
    next(entry for entry in catalogue if entry.msgid == english).msgstr = wrong
    catalogue.save(str(tmp_path / "de.po"))
    check = subprocess.run([sys.executable, "-B", "tools/lib/catalogues.py", "--check", tmp_path / "de.po"], cwd=ROOT, capture_output=True,
                           text=True)
    assert check.returncode == 1 and complaint in check.stderr
