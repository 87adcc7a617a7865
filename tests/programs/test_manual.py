"""The manual names only what exists."""

import re

import pytest

from builds import ROOT

pytestmark = pytest.mark.linux

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE = "\n".join(file.read_text() for layer in ("games", "db", "forms", "tools") for file in (ROOT / layer).rglob("*")
                   if file.suffix in (".h", ".cpp"))


def test_every_class_and_function_that_it_names_exists() -> None:
    words = set(re.findall(r"\w+", re.sub(r"//.*", "", SOURCE)))
    named = {name for page in PAGES for name in re.findall(r"`((?:[A-Z][a-z]+){2,}|wx\w+|m_\w+)`", page.read_text())}
    assert len(named) > 30 and named - words == set()


def test_every_handler_belongs_to_the_class_that_it_is_listed_under() -> None:
    handlers = {name for page in PAGES for name in re.findall(r"`([A-Z]\w+::\w+)`", page.read_text())}
    assert len(handlers) > 40 and {name for name in handlers if f"{name}(" not in SOURCE} == set()


def test_the_class_diagram_matches_the_code() -> None:
    diagram = re.search(r"classDiagram\n(.*?)```", (ROOT / "docs/structure.md").read_text(), re.DOTALL)
    assert diagram
    relations = re.findall(r"(\w+) (\S+) (\w+)", diagram[1])
    assert len(relations) > 20
    for left, relation, right in relations:
        owner, other = (right, left) if relation == "<|--" else (left, right)
        declaration = re.search(rf"^(?:class|struct) {owner}\b([^;{{]*)\{{(.*?)^\}};", SOURCE, re.DOTALL | re.MULTILINE)
        assert declaration, owner
        assert other in declaration[1 if relation == "<|--" else 2], f"{left} {relation} {right}"


def test_the_state_diagram_has_the_controllers_stages() -> None:
    diagram = re.search(r"stateDiagram-v2\n(.*?)```", (ROOT / "docs/structure.md").read_text(), re.DOTALL)
    stages = re.search(r"enum class Stage\s*\{(.*?)\};", SOURCE, re.DOTALL)
    assert diagram and stages
    assert set(re.findall(r"--> (\w+)", diagram[1])) == set(re.findall(r"^ +(\w+)", stages[1], re.MULTILINE))


def test_the_code_that_it_shows_is_real() -> None:
    example = SOURCE + "".join(file.read_text() for file in (ROOT / "tests/example").rglob("*.*"))
    blocks = re.findall(r"```cpp\n(.*?)```", (ROOT / "docs/structure.md").read_text(), re.DOTALL)
    assert len(blocks) >= 4 and [block for block in blocks if block not in example] == []


def test_every_link_leads_somewhere() -> None:
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#]+)", page.read_text())]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []
