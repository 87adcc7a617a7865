"""Every window, in every language."""

import json
from pathlib import Path

import pytest

from conftest import Start
from faults import layout_faults, mute_controls, unreached_controls
from tour import LANGUAGES, ROUTES, Tour


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.both), *LANGUAGES])
def test_each_window_is_translated_fits_and_can_be_reached(start: Start, data: Path, screens: Path, language: str, route: str) -> None:
    faults = []
    for name, app, window in ROUTES[route](Tour(start, data, language)):
        app.desktop.screenshot().save(screens / f"{language} {name}.png")
        (screens / f"{language} {name}.json").write_text(json.dumps(window))
        found = [*layout_faults(window), *mute_controls(window)] if language == "en" else [*layout_faults(window)]
        if language == "en" and not name.endswith(("help", "countries", "borders", "virus")):
            found += unreached_controls(app, window)
        faults += [f"{name}: {fault}" for fault in found]
    faults += sorted(set(app.look()["missed"]))
    assert not faults, "\n".join(faults)
