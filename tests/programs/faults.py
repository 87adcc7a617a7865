"""What can be wrong with any window: its layout, what a screen reader is told of it, and what the keyboard cannot reach."""

from collections.abc import Iterator

from app import App
from builds import Json
from desktop import Timeout, wait_until
from tour import mnemonic_of, shown

DRAWN_TEXT = {"readout", "stars", "star bar", "country", "numbers", "prospect", "price", "points"}
DRAWN = DRAWN_TEXT | {"field", "overview", "scoreboard", "gallery", "timeline", "upgrades", "chart", "legend"}
ONE_LINE = {"headline", "controls", "hint", "readout", "prospect", "price", "numbers"}


def menus_in(items: list[Json]) -> Iterator[list[Json]]:
    yield items
    for item in items:
        yield from menus_in(item.get("items", []))


def clashes(items: list[Json]) -> list[str]:
    letters = [mnemonic_of(item["raw_label"]) for item in items]
    return [item["raw_label"] for item, letter in zip(items, letters) if letter and letters.count(letter) > 1]


def layout_faults(window: Json) -> Iterator[str]:
    for items in [*menus_in(window["menus"]), window["menus"] + shown(window)]:
        if same := clashes(items):
            yield f"equal mnemonics: {same}"
        yield from (f"no such shortcut: {item['raw_label']}" for item in items if "\t" in item["raw_label"] and "shortcut" not in item)
    shortcuts = [item["shortcut"] for items in menus_in(window["menus"]) for item in items if "shortcut" in item]
    yield from (f"on two items: {shortcut}" for shortcut in set(shortcuts) if shortcuts.count(shortcut) > 1)
    x, y, width, height = window["rect"]
    if x < 0 or y < 0 or x + width > 1366 or y + height > 768:
        yield f"off the screen: {window['rect']}"
    for control in shown(window):
        left, top, wide, high = control["rect"]
        is_one_line = "Button" in control["class"] or control["name"] in ONE_LINE
        if (is_one_line and control["text_width"] > wide) or left + wide > x + width or top + high > y + height:
            yield f"cut off: {control['label'] or control['name']!r}"


def focus_in(app: App, title: str) -> list[list[int]]:
    """The rectangles of the controls that have the focus."""
    return [control["rect"] for control in app.window(title)["controls"] if control["focused"]]


def tab_stops(window: Json) -> list[Json]:
    """Arrow keys, and not Tab, move within a group of radio buttons."""
    return [each for each in shown(window) if each["takes_focus"] and each["enabled"] and each["class"] != "wxRadioButton"]


def mute_controls(window: Json) -> Iterator[str]:
    for control in shown(window):
        is_drawn = control["name"] in DRAWN
        if (is_drawn or control in tab_stops(window)) and not control["spoken"]["name"][:1].isupper():
            yield f"{control['name']} has no name"
        if is_drawn and control["spoken"]["role"] not in ("label", "list", "image", "chart"):
            yield f"{control['name']} has no role"
        if control["name"] in DRAWN_TEXT and control["label"] not in control["spoken"]["value"]:
            yield f"{control['name']} does not say {control['label']!r}"


def unreached_controls(app: App, window: Json) -> Iterator[str]:
    title, controls = window["title"], shown(window)
    for label, control in zip(controls, controls[1:]):
        if label["class"] == "wxStaticText" and (letter := mnemonic_of(label["raw_label"])) and control["enabled"]:
            app.desktop.keys("alt+" + letter)
            try:
                wait_until(lambda: control["rect"] in focus_in(app, title), "the focus", 3)
            except Timeout:
                yield f"Alt+{letter} does not reach {control['name']}"
    left = tab_stops(window)
    for _ in range(2 * len(left) + 4):
        focus = focus_in(app, title)
        left = [control for control in left if control["rect"] not in focus]
        yield from ("Tab stops on a bare panel" for each in controls if each["class"] == "wxPanel" and [each["rect"]] == focus)
        if left:
            app.desktop.keys("Tab")
    yield from (f"Tab does not reach {control['label'] or control['name']}" for control in left)
