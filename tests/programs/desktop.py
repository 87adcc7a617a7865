"""A private X display, and the mouse, keyboard and screenshots on it."""

import io
import itertools
import os
import subprocess
import time
from collections.abc import Callable
from typing import TypeVar

from PIL import Image

T = TypeVar("T")


class Timeout(AssertionError):
    pass


def wait_for(probe: Callable[[], T | None], what: str, seconds: float = 20) -> T:
    """Returns the first true value that `probe` gives."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := probe():
            return value
        time.sleep(0.004)
    raise Timeout(f"gave up waiting for {what}")


def wait_until(holds: Callable[[], object], what: str, seconds: float = 20) -> None:
    wait_for(lambda: bool(holds()), what, seconds)


class Desktop:
    def __init__(self, size: str = "1366x768") -> None:
        self.last_press = 0.0  # just before the last key or click was sent
        read_end, write_end = os.pipe()
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write_end), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"],
            pass_fds=[write_end], stderr=subprocess.DEVNULL)
        os.close(write_end)
        with os.fdopen(read_end) as announcement:
            display = ":" + announcement.readline().strip()
        self.env = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8", "NO_AT_BRIDGE": "1",
                    "SDL_AUDIODRIVER": "dummy",
                    "GDK_BACKEND": "x11", "GSETTINGS_BACKEND": "memory", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self._manager = subprocess.Popen(["openbox"], env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_until(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "the window manager")

    def close(self) -> None:
        for process in (self._manager, self._server):
            process.terminate()
            process.wait()

    def run(self, *command: object) -> str:
        """What the command prints; nothing if it fails."""
        return subprocess.run([str(word) for word in command], env=self.env, capture_output=True, text=True, timeout=60).stdout

    def do(self, *words: object) -> None:
        if {"key", "keydown", "type", "click", "mousedown"} & set(words):
            self.last_press = time.time()
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=120)

    def keys(self, *keys: str) -> None:
        self.do("key", "--delay", 60, *keys)

    def type(self, text: str) -> None:
        """A letter that the keyboard lacks borrows a key for as long as it is pressed, and a busy program must look in time."""
        for is_on_keyboard, letters in itertools.groupby(text.replace("\n", "\r"), str.isascii):  # which is the Enter key
            self.do("type", "--delay", 20 if is_on_keyboard else 400, "--", "".join(letters))

    def click(self, x: float, y: float, button: int = 1) -> None:
        self.do("mousemove", round(x), round(y), "sleep", 0.05, "click", button)

    def active_title(self) -> str:
        return self.run("xdotool", "getactivewindow", "getwindowname").strip()

    def await_active(self, title: str) -> None:
        wait_until(lambda: self.active_title().startswith(title), f"the window {title!r} to be active")
        time.sleep(0.15)  # the program hears of its focus after the window manager has given it

    def screenshot(self, window: str = "root") -> Image.Image:
        pixels = subprocess.run(["import", "-silent", "-window", window, "-depth", "8", "ppm:-"], env=self.env,
                                capture_output=True, check=True).stdout
        return Image.open(io.BytesIO(pixels)).convert("RGB")

    def release_everything(self) -> None:
        self.do("mouseup", 1, "mousemove", 0, 0, "keyup", "w", "a", "s", "d", "p", "Up", "Down", "Left", "Right")
