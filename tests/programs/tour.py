"""Opens each of the program's windows in turn, in any language, and says what the probe's audit finds there."""

import re
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import polib
from app import App
from bots import folder_of
from builds import LINUX, RELEASE, RELEASES, ROOT, Json
from conftest import Start
from desktop import wait_for

LANGUAGES = sorted(file.stem for file in (ROOT / "res/translations").glob("*.po"))

Stop = tuple[str, App, Json]


def mnemonic_of(label: str) -> str:
    """In lower case; empty if it has none."""
    found = re.search(r"&(.)", label.replace("&&", ""))
    return found[1].lower() if found else ""


def shown(window: Json) -> list[Json]:
    return [control for control in window["controls"] if control["visible"]]


class Tour:
    def __init__(self, start: Start, data: Path, language: str) -> None:
        self._start, self._data, self._language = start, data, language
        file = ROOT / f"res/translations/{language}.po"
        self._texts = {entry.msgid: entry.msgstr for entry in polib.pofile(str(file)) if not entry.msgctxt} if file.exists() else {}

    def text(self, english: str) -> str:
        return self._texts.get(english, english)

    def start(self, title: str, *words: object) -> App:
        return self._start(*words, title=self.text(title), env={"LANGUAGE": self._language, "FORMCADE_AUDIT": "1"})

    def front(self, app: App, title: str) -> Json:
        """Of a title with an argument, only what comes before that is compared."""
        beginning = self.text(title).split("%")[0].strip()
        app.desktop.await_active(beginning)
        time.sleep(0.2)  # GTK lays a window out after showing it
        return app.window(beginning)

    def press(self, app: App, label: str) -> None:
        app.press(self.text(label).replace("&", ""))

    def menu(self, app: App, *labels: str) -> None:
        app.menu(*(mnemonic_of(self.text(label)) for label in labels))

    def dialog(self, app: App, name: str, title: str, back: str) -> Iterator[Stop]:
        yield name, app, self.front(app, title)
        app.desktop.keys("Escape")
        self.front(app, back)

    def launcher(self) -> Iterator[Stop]:
        shutil.copytree(RELEASE / "data", self._data)
        app = self.start("Formcade")
        wait_for(lambda: app.controls("player"), "the players")
        yield "launcher", app, self.front(app, "Formcade")
        self.press(app, "Today")
        yield from self.dialog(app, "today", "Today", "Formcade")
        app.press("new player")
        yield from self.dialog(app, "name", "Who Is Playing?", "Formcade")
        app.desktop.keys("F4")
        self.front(app, "High Scores")
        app.desktop.keys("alt+" + mnemonic_of(self.text("&Game:")), "Down", "Down")
        app.expect("Game", "value", self.text("Snake"))
        yield "scores", app, self.front(app, "High Scores")
        self.press(app, "Sta&ndings")
        yield "standings", app, self.front(app, "Standings")

    def contest(self) -> Iterator[Stop]:
        LINUX.output("merge", RELEASES[1] / "handed-in", "--data-dir", self._data)
        app = self.start(self.text("Contest - %s").split("%")[0], RELEASES[1] / "autumn-cup.formcade-contest")
        yield "contest", app, self.front(app, "Contest - %s")
        self.press(app, "D&uplicate...")
        yield from self.dialog(app, "new contest", "New Contest", "Contest - %s")
        app.desktop.keys("F1")
        yield from self.dialog(app, "contest help", "Help on Contests", "Contest - %s")
        self.press(app, "Se&asons...")
        yield from self.dialog(app, "seasons", "Seasons", "Contest - %s")
        self.press(app, "&Standings")
        yield "contest standings", app, self.front(app, "Standings - %s")
        self.press(app, "Split...")
        yield from self.dialog(app, "split", "Split", "Standings - %s")
        self.press(app, "Runs...")
        yield from self.dialog(app, "runs", "Runs", "Standings - %s")

    def game(self, game: str, title: str) -> Iterator[Stop]:
        app = self.start(title, game, "--seed", 1)
        yield game, app, self.front(app, title)
        app.desktop.keys("F2")
        self.front(app, "Levels")
        self.press(app, "&More...")
        yield from self.dialog(app, f"{game} more", "More", "Levels")
        yield from self.dialog(app, f"{game} levels", "Levels", title)
        if game == "tron":
            self.press(app, "Two &Players...")
            yield from self.dialog(app, "tron friends", "Play with Friends", title)
        app.desktop.keys("F1")
        yield from self.dialog(app, f"{game} help", "How to Play %s", title)
        if game in ("tron", "echo"):
            self.menu(app, "&Options", "&Keys...")
            yield from self.dialog(app, f"{game} keys", "Keys", title)
        if game == "maze":
            app.desktop.keys("ctrl+p")
            yield from self.dialog(app, "mazes on paper", "Mazes on Paper", title)
            self.menu(app, "&Color", "&Maze", "&Background")
            app.control("red")
            yield "color frame", app, self.front(app, title)
            app.desktop.keys("Escape")
        if game in ("maze", "yogi", "echo"):
            app.desktop.keys("ctrl+e")
            yield f"{game} editor", app, self.front(app, "Level Editor - %s: %s%s")
        if game in ("snake", "tron"):
            while app.form()["phase"] != "over":
                app.desktop.keys("space")
                app.until(lambda form: form["phase"] != "playing", "a crash", 60)
            yield f"{game} result", app, self.front(app, "You Win" if app.state()["status"] == "won" else "Game Over")

    def cure(self) -> Iterator[Stop]:
        app = self.start("Cure", "cure", "--seed", 1)
        yield "cure menu", app, self.front(app, "Cure")
        self.press(app, "&New Game")
        yield "cure chooser", app, self.front(app, "New Game")
        self.press(app, "&Play")
        title = self.text("Cure") + " - "
        self.front(app, title)
        yield "cure", app, self.front(app, title)
        app.hurry_until(lambda: app.state()["dilemma"], "a question")
        app.desktop.keys("p")
        app.until(lambda form: form["paused"], "the pause")
        yield "cure question", app, self.front(app, title)
        app.desktop.keys("F1")
        yield from self.dialog(app, "cure help", "How to Play %s", title)

    def bots(self) -> Iterator[Stop]:
        app = self.start("Tron", "tron")
        self.menu(app, "&Options", "&Bots")
        yield "bots", app, self.front(app, "Bots")
        app.desktop.keys("F1")
        yield from self.dialog(app, "bots help", "Writing a Bot", "Bots")
        self.press(app, "&Tournament...")
        app.choose_folder(self.text("Choose the Folder of Programs"), folder_of(app.build, self._data.with_name("bots"), "rider", "crash"))
        yield "tournament dialog", app, self.front(app, "Start a Tournament")
        self.press(app, "&Start")
        app.expect("games", "count", 10)
        yield "tournament", app, self.front(app, "Tournament - %s")

    def replay(self) -> Iterator[Stop]:
        app = self.start("Yogi Bear", ROOT / "tests/replays/yogi.formcade")
        time.sleep(1)
        self.press(app, "Pause")
        yield "replay", app, self.front(app, "Yogi Bear")


GAMES = {"maze": "Maze", "yogi": "Yogi Bear", "snake": "Snake", "labyrinth": "Labyrinth", "tron": "Tron", "echo": "Echo"}
ROUTES: dict[str, Callable[[Tour], Iterator[Stop]]] = {
    "launcher": Tour.launcher, "contest": Tour.contest, "cure": Tour.cure, "replay": Tour.replay, "bots": Tour.bots,
    **{game: partial(Tour.game, game=game, title=title) for game, title in GAMES.items()}}
