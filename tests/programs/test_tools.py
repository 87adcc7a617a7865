"""The project's own checks refuse what they should."""

import subprocess
import sys
from pathlib import Path

import pytest

from builds import ROOT

pytestmark = pytest.mark.linux


@pytest.mark.parametrize(("file", "header", "is_allowed"), [
    ("forms/game_form/a.h", "forms/drawing/canvas.h", True), ("forms/drawing/a.h", "forms/game_form/game_form.h", False),
    ("forms/games/maze/a.h", "games/maze/maze.h", True), ("forms/games/maze/a.h", "games/yogi/park.h", False),
    ("forms/game_form/a.h", "games/maze/maze.h", False), ("forms/scores/a.h", "games/catalogue.h", False),
    ("games/maze/a.h", "games/yogi/park.h", False), ("forms/editor/a.h", "forms/scores/score_list.h", False),
    ("forms/play/a.h", "wx/timer.h", False), ("forms/drawing/a.h", "wx/msw/private.h", False),
    ("games/cure/a.h", "games/cure/part/b.h", True), ("games/cure/part/a.h", "games/cure/b.h", False),
    ("games/cure/response/a.h", "games/cure/model/b.h", True), ("games/cure/response/a.h", "games/cure/classic/b.h", False),
    ("forms/games/cure/map/a.h", "games/cure/model/b.h", True), ("forms/games/cure/map/a.h", "forms/games/cure/panels/b.h", False),
    ("games/core/a.h", "SQLiteCpp/Database.h", False), ("forms/common/a.h", "vector", False)])
def test_the_layers_hold_their_direction(tmp_path: Path, file: str, header: str, is_allowed: bool) -> None:
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(f'#include "{header}"\n')
    done = subprocess.run([sys.executable, ROOT / "tools/lib/check_layers.py", tmp_path], capture_output=True, text=True)
    assert (done.returncode, str(Path(file).parent) in done.stderr) == ((0, False) if is_allowed else (1, True))


@pytest.mark.parametrize(("bodies", "status"), [(["drop()"], 75), (["drop()", "assert False"], 1), (["wait_until(bool, 'it', 0)"], 1)])
def test_only_a_marked_timeout_earns_another_run(tmp_path: Path, bodies: list[str], status: int) -> None:
    (tmp_path / "test_it.py").write_text(
        "from desktop import awaiting_input, wait_until\n"
        "def drop():\n    with awaiting_input():\n        wait_until(bool, 'a key', 0)\n" +
        "".join(f"def test_{number}():\n    {body}\n" for number, body in enumerate(bodies)))
    done = subprocess.run([sys.executable, "-B", "-m", "pytest", "-p", "conftest"], cwd=tmp_path, capture_output=True,
                          env={"PYTHONPATH": str(ROOT / "tests/programs")})
    assert done.returncode == status
