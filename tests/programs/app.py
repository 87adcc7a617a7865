"""A running Formcade, seen through its probe and driven with real keys and clicks."""

import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from builds import LINUX, Build, Json
from desktop import Desktop, wait_for, wait_until

Pixel = tuple[int, int]


class App:
    def __init__(self, desktop: Desktop, build: Build, data: Path, *words: object, env: dict[str, str] | None = None) -> None:
        self.desktop, self.build, self.data = desktop, build, data
        self._started = time.time()
        self._scratch = tempfile.TemporaryDirectory()
        self._probe = Path(self._scratch.name)
        self.process = subprocess.Popen(
            build.command("formcade-probed") + build.words((*words, "--data-dir", data)),
            env={**desktop.env, **(env or {}), "FORMCADE_PROBE": build.path(self._probe)})

    def has_crashed(self) -> bool:
        return self.process.poll() not in (None, 0, -signal.SIGKILL)

    def missed_last_press(self) -> bool:
        """Whether a key or click has been sent since the program started, and the probe saw the last one not arrive."""
        return self._started < self.desktop.last_press and self.look()["last_press"] < int(1000 * self.desktop.last_press)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._scratch.cleanup()

    def look(self) -> Json:
        answer = self._probe / "answer"
        (self._probe / "ask").touch()
        wait_until(lambda: (answer.exists() and answer.read_bytes().endswith(b"\n")) or self.process.poll() is not None, "the probe", 60)
        assert self.process.poll() is None, f"the program ended with status {self.process.returncode}"
        seen: Json = json.loads(answer.read_text(encoding="utf-8"))
        os.remove(answer)
        return seen

    def pad(self, order: str) -> None:
        """Works the probe's virtual controller: plug, unplug, or down or up and SDL's name for a button."""
        (self._probe / "draft").write_text(order)
        (self._probe / "draft").rename(self._probe / "pad")
        wait_until(lambda: not (self._probe / "pad").exists(), "the probe")

    def titles(self) -> list[str]:
        return [window["title"] for window in self.look()["windows"]]

    def window(self, title: str) -> Json:
        """The newest window whose title begins so."""
        return wait_for(lambda: next((each for each in reversed(self.look()["windows"]) if each["title"].startswith(title)), None),
                        f"the window {title!r}")

    def front(self, title: str) -> Json:
        self.desktop.await_active(title)
        return self.window(title)

    def click_back_to(self, title: str) -> None:
        """For when two dialogs close at once, or another program ends: Wine then leaves no window active."""
        wait_until(lambda: self.titles()[-1].startswith(title), f"the windows over {title!r} to close")
        if self.build.is_windows:
            x, y, _, _ = self.window(title)["rect"]
            self.desktop.click(x + 80, y + 10)
        self.desktop.await_active(title)

    def form(self) -> Json:
        """The newest game form."""
        return wait_for(lambda: next((each for each in reversed(self.look()["windows"]) if "state" in each), None), "a game form")

    def state(self) -> Json:
        state: Json = self.form()["state"]
        return state

    def open_levels(self) -> None:
        self.press("Levels")
        self.desktop.await_active("Levels")

    def hurry_until(self, holds: Callable[[], object], what: str, seconds: float = 90) -> None:
        """For Cure, whose clock slows down whenever there is something to decide."""
        def has_come() -> bool:
            if holds():
                return True
            self.desktop.keys("ctrl+3")
            return False

        wait_until(has_come, what, seconds)

    def until(self, holds: Callable[[Json], object], what: str, seconds: float = 20) -> Json:
        """Waits until the game form is so."""
        return wait_for(lambda: form if holds(form := self.form()) else None, what, seconds)

    def controls(self, name: str) -> list[Json]:
        """Those with this name or label, in the newest window first."""
        return [control for window in reversed(self.look()["windows"]) for control in window["controls"]
                if name in (control["name"], control["label"])]

    def control(self, name: str) -> Json:
        found: list[Json] = wait_for(lambda: self.controls(name), f"the control {name!r}")
        return found[0]

    def expect(self, name: str, field: str, value: Any) -> None:
        wait_until(lambda: self.control(name)[field] == value, f"{name}'s {field} to be {value!r}")

    def press(self, name: str, across: float = 0.5, button: int = 1) -> None:
        x, y, width, height = self.control(name)["rect"]
        self.desktop.click(x + width * across, y + height / 2, button)

    def retype(self, name: str, text: str) -> None:
        self.press(name)
        self.desktop.keys("Home", "shift+End")
        self.desktop.type(text)

    def select_row(self, name: str, row: int) -> None:
        x, y, _, _ = self.control(name)["rect"]
        self.desktop.click(x + 20, y + (28 if self.build.is_windows else 40))
        self.desktop.keys("Home", *["Down"] * row)
        self.expect(name, "selected", row)

    def rebind(self, action: str, key: str) -> None:
        """In the Keys dialog, where the action's label comes before its button."""
        x, y, width, height = self.controls(action)[1]["rect"]
        self.desktop.click(x + width / 2, y + height / 2)
        self.control("Press a key")
        self.desktop.keys(key)

    def accept_print_dialog(self) -> None:
        wait_until(lambda: self.desktop.active_title() == "Print", "the print dialog")
        time.sleep(1.5)  # it looks for printers after it has opened
        self.desktop.keys("Return" if self.build.is_windows else "alt+p")

    def menu(self, *letters: str) -> None:
        """Chooses from the menu bar by mnemonics."""
        self.desktop.keys("alt+" + letters[0])
        for letter in letters[1:]:
            time.sleep(0.25)
            self.desktop.keys(letter)
        time.sleep(0.1)

    def message(self, title: str, key: str = "Return") -> str:
        """Reads the next message box, and answers it."""
        self.desktop.await_active(title)
        wait_until(lambda: self.look()["messages"], "a message box")
        text: str = self.look()["messages"][-1]
        self.desktop.keys(key)
        return text

    def choose_file(self, title: str, file: Path) -> None:
        self.desktop.await_active(title)
        time.sleep(0.4)
        if self.build.is_windows:
            self.desktop.keys("Home", "shift+End")
        else:
            self.desktop.keys("ctrl+l" if title.startswith(("Open", "Merge")) or file.is_dir() else "ctrl+a")
        self.desktop.type(self.build.path(file) + ("/" if file.is_dir() and not self.build.is_windows else ""))
        time.sleep(0.5)
        self.desktop.keys("Return")

    def choose_folder(self, title: str, folder: Path) -> None:
        self.choose_file("Select Folder" if self.build.is_windows else title, folder)

    def choose_all_files(self, title: str, folder: Path) -> None:
        """In a dialog that takes several: goes to the folder, and selects everything there."""
        self.choose_file(title, folder)
        time.sleep(1)
        if self.build.is_windows:
            self.desktop.type(" ".join(f'"{file.name}"' for file in sorted(folder.iterdir())))
        else:
            self.desktop.click(600, 300)
            self.desktop.keys("ctrl+a")
        time.sleep(0.5)
        self.desktop.keys("alt+o")

    def pixels(self, points: Sequence[Sequence[float]]) -> list[Pixel]:
        """Where points in user units are on the screen."""
        field = self.control("field")
        (left, top), scale = field["origin"], field["scale"]
        return [(round(left + point[0] * scale), round(top + point[1] * scale)) for point in points]

    def drag(self, points: Sequence[Sequence[float]], release: bool = True) -> None:
        drag_through(self.desktop, self.pixels(points), release)

    def drop(self, file: Path) -> None:
        """Drags a file from another program's window to the field."""
        x, y, width, height = self.control("field")["rect"]
        title = self.desktop.active_title()
        with subprocess.Popen([*LINUX.command("drag-source"), file], env=self.desktop.env) as source:
            try:
                self.desktop.await_active("Drag Source")
                drag_through(self.desktop, [(60, 70), (80, 80), *((x + width // 2 + step, y + height // 2) for step in range(6))])
                time.sleep(1)  # the source has to hand the name over
            finally:
                source.kill()
        wait_until(lambda: self.desktop.active_title() not in ("", "Drag Source"), f"the way back to {title!r}")

    def result(self) -> Json:
        """Waits for the result box."""
        wait_until(lambda: self.desktop.active_title() in ("You Win", "Game Over"), "the result box")
        return self.front(self.desktop.active_title())

    def more(self, *letters: str) -> None:
        """Chooses from the menu of the Maze's More button, by mnemonics."""
        self.press("More")
        for letter in letters:
            time.sleep(0.35)
            self.desktop.keys(letter)
        time.sleep(0.2)

    def open_more(self) -> None:
        """From a game to the dialog behind its Levels."""
        self.desktop.keys("F2")
        self.desktop.await_active("Levels")
        self.press("More...")
        self.desktop.await_active("More")

    def pick(self, name: str, value: str, *keys: str) -> None:
        """From a drop-down list."""
        self.press(name)
        time.sleep(0.4)
        self.desktop.keys(*keys, "Return")
        self.expect(name, "value", value)

    def save_score(self, name: str) -> Json:
        """Gives a name in the result box, asks for the table, and returns its list."""
        self.result()
        self.press("name")
        time.sleep(0.2)
        self.desktop.type(name)
        self.desktop.keys("F4")
        self.desktop.await_active("High Scores")
        return self.control("scores")

    def exit(self) -> None:
        """Chooses File > Exit, and expects the program to end well."""
        self.menu("f", "x")
        assert self.process.wait(60) == 0


def drag_through(desktop: Desktop, pixels: Sequence[Pixel], release: bool = True) -> None:
    # The pauses keep the window system from merging two moves into one that cuts the corner.
    words: list[object] = ["mousemove", *pixels[0], "sleep", 0.1, "mousedown", 1, "sleep", 0.1]
    for pixel in pixels[1:]:
        words += ["mousemove", *pixel, "sleep", 0.07]
    desktop.do(*words, *(["mouseup", 1] if release else []))


def labels(items: list[Json]) -> list[object]:
    """A menu's structure: a label, or a label and its submenu."""
    return [(item["label"], labels(item["items"])) if "items" in item else item["label"] for item in items]
