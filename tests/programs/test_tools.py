"""The project's own checks refuse what they should."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from builds import ROOT

pytestmark = pytest.mark.linux


def is_allowed(folder: Path, file: str, text: str) -> bool:
    (folder / file).parent.mkdir(parents=True)
    (folder / file).write_text(text)
    done = subprocess.run([sys.executable, ROOT / "tools/lib/check_layers.py", folder], capture_output=True, text=True)
    assert done.returncode == 0 or done.stderr.startswith(file)
    return done.returncode == 0


@pytest.mark.parametrize(("file", "header", "verdict"), [
    ("forms/drawing/a.h", "forms/game_form/game_form.h", True), ("forms/game_form/a.h", "forms/scores/score_list.h", False),
    ("games/core/a.h", "games/maze/maze.h", False), ("games/maze/a.h", "db/database.h", False), ("db/a.h", "forms/play/settings.h", False),
    ("forms/games/maze/a.h", "games/maze/maze.h", True), ("forms/games/maze/a.h", "games/yogi/park.h", False),
    ("forms/game_form/a.h", "games/maze/maze.h", False), ("forms/scores/a.h", "games/catalogue.h", False),
    ("forms/scores/a.h", "forms/games/maze/maze_form.h", False), ("forms/app/a.h", "forms/games/maze/maze_form.h", True),
    ("games/maze/a.h", "games/yogi/park.h", False), ("games/maze/a.h", "games/catalogue.h", False),
    ("forms/play/a.h", "wx/timer.h", False), ("forms/drawing/a.h", "wx/msw/private.h", False), ("forms/input/a.h", "SDL.h", False),
    ("games/cure/part/a.h", "games/cure/b.h", True), ("forms/games/cure/map/a.h", "games/cure/model/b.h", True),
    ("games/core/a.h", "SQLiteCpp/Database.h", False), ("forms/common/a.h", "vector", False)])
def test_the_layers_hold_their_direction(tmp_path: Path, file: str, header: str, verdict: bool) -> None:
    assert is_allowed(tmp_path, file, f'#include "{header}"\n') == verdict


@pytest.mark.parametrize(("file", "code", "verdict"), [
    ("games/maze/maze_rules.cpp", "if (setup.rulesVersion < 2)", True), ("games/maze/maze_game.cpp", "if (setup.rulesVersion < 2)", False),
    ("forms/bars/a.cpp", "1 == game.GetSetup().rulesVersion", False), ("db/a.cpp", "switch (id.rulesVersion)", False),
    ("games/cure/model/cure_rules.cpp", "version != type.history.newest", False),
    ("games/maze/a.cpp", "RulesOf(setup->rulesVersion)", True)])
def test_only_a_games_rules_compare_versions(tmp_path: Path, file: str, code: str, verdict: bool) -> None:
    assert is_allowed(tmp_path, file, code) == verdict


NO_WINDOW = "wait_until(lambda: 'Nothing' in app.titles(), 'a window', 0.5)"
TESTS = {
    "never opens": "start('maze').desktop.keys('F9'); app = start('snake'); " + NO_WINDOW,
    "gets the key": "app = start('maze'); app.menu('f'); app.desktop.keys('Down'); " + NO_WINDOW,
    "misses the key": "app = start('maze'); app.desktop.do('getactivewindow', 'windowminimize', '--sync'); "
                      "app.desktop.keys('F2'); " + NO_WINDOW,
    "is wrong": "assert False"}


@pytest.mark.parametrize(("cases", "status"), [
    (["misses the key"], 75), (["never opens"], 1), (["gets the key"], 1), (["misses the key", "is wrong"], 1)])
def test_only_a_key_that_never_arrived_earns_another_run(tmp_path: Path, cases: list[str], status: int) -> None:
    (tmp_path / "test_it.py").write_text("from desktop import wait_until\n" + "".join(
        f"def test_retry_{number}(start):\n    {TESTS[case]}\n" for number, case in enumerate(cases)))
    done = subprocess.run([sys.executable, "-B", "-m", "pytest", "-p", "conftest", "--numprocesses", "1"], cwd=tmp_path, text=True,
                          capture_output=True,
                          env={"PATH": os.environ["PATH"], "HOME": str(tmp_path), "PYTHONPATH": str(ROOT / "tests/programs")})
    assert (done.returncode, f"{len(cases)} failed" in done.stdout) == (status, True), done.stdout
