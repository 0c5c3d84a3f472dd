"""Packing and restoring, between course folders that hold two of the real lessons."""

import io
import json
import os
import re
import runpy
import shutil
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from mathgames import progress
from mathgames.study.progress.summary import summary
from mathgames.workspace import packing
from mathgames.workspace.log import LOG, Entry, append, learner_name, log_of, parse_log
from mathgames.workspace.packing import pack, unpacked
from mathgames.workspace.restoring import restore
from mathgames.workspace.starting import FIRST_LESSON, ORIGINALS, copy_lessons

KEPT = Path(__file__).with_name("version_1").joinpath("log.jsonl").read_bytes()
FIRST, SECOND = FIRST_LESSON, "00b_functions.ipynb"
SOLVED = f"solutions/{FIRST}"
CLOCK = count(1_700_000_000, 3600)


@pytest.fixture
def course(tmp_path):
    (tmp_path / "originals" / "solutions").mkdir(parents=True)
    for name in (FIRST, SECOND, SOLVED):
        shutil.copy(ORIGINALS / name, tmp_path / "originals" / name)

    def make(name):
        copy_lessons(tmp_path / "originals", tmp_path / name)
        return tmp_path / name

    return make


@pytest.fixture
def school(course):
    return course("school")


@pytest.fixture
def home(course):
    return course("home")


def edit(path, text=""):
    """An hour after the last edit. With no text, the notebook was only run."""
    notebook = json.loads(path.read_bytes())
    notebook["cells"].append({"cell_type": "code", "source": text, "outputs": []})
    path.write_text(json.dumps(notebook))
    os.utime(path, (now := next(CLOCK), now))


def carry(source, target):
    return restore(unpacked(pack(source)[0]), target)


def files_in(folder):
    paths = filter(Path.is_file, folder.rglob("[!.]*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def links_to_first(folder):
    html = summary(parse_log(log_of(folder)), folder).html()
    return set(re.findall(r'href="(00_start[^"#]*)', html))


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_an_untouched_lesson_gives_way_to_work_and_work_never_to_a_lesson(school, home, course):
    edit(school / FIRST, "at_school = 1")
    edit(home / SECOND, "at_home = 1")
    edit(home / FIRST)
    edit(school / SECOND)
    expected = files_in(home) | {FIRST: (school / FIRST).read_bytes()}
    done = carry(school, home)
    assert (done.written, done.news) == ([FIRST], [])
    assert files_in(course("home")) == expected, "the next start leaves it so"


def test_a_week_of_carrying_leaves_one_copy_of_each_file(school, home):
    for day in range(5):
        for here, there in [(school, home), (home, school)]:
            edit(here / [FIRST, SECOND][day % 2], f"{here.name}_{day} = 1")
            (here / "game.py").write_text(f"{here.name} = {day}")
            assert carry(here, there).news == []
    assert files_in(home) == files_in(school) and set(files_in(home)) == {FIRST, SECOND, SOLVED, "game.py"}
    assert carry(home, school).written == []


def test_an_old_pack_leaves_newer_work_alone_and_says_how_to_get_at_it(home):
    edit(home / FIRST, "monday = 1")
    monday, old = (home / FIRST).read_bytes(), unpacked(pack(home)[0])
    edit(home / FIRST, "tuesday = 1")
    before = files_in(home)
    assert "rename yours" in restore(old, home).news[0] and files_in(home) == before
    (home / FIRST).rename(home / "mine.ipynb")
    restore(old, home)
    assert (home / FIRST).read_bytes() == monday


@pytest.mark.parametrize(("last", "mark"), [("school", "earlier"), ("home", "restored")])
def test_in_a_real_conflict_the_last_edit_keeps_the_name_and_the_links(school, home, last, mark):
    edit(school / FIRST, "shared = 1")
    carry(school, home)
    loser, winner = sorted([school, home], key=lambda folder: folder.name == last)
    for folder in (loser, winner):
        edit(folder / FIRST, f"{folder.name} = 1")
    beside = FIRST.replace(".", f"_{mark}.")
    expected = files_in(winner) | {beside: (loser / FIRST).read_bytes()}
    [news] = carry(school, home).news
    assert FIRST in news and beside in news
    carry(school, home)
    assert carry(home, school).news == []
    for folder in (home, school):
        assert files_in(folder) == expected and links_to_first(folder) == {FIRST}
    edit(home / beside, "again = 1")
    assert links_to_first(home) == {beside}


def test_a_pack_with_no_dates_replaces_no_work_however_often_it_is_restored(school, home):
    edit(home / FIRST, "at_home = 1")
    edit(school / FIRST, "at_school = 1")
    expected = files_in(home) | {FIRST.replace(".", "_restored."): (school / FIRST).read_bytes()}
    for _ in range(2):
        restore({LOG: KEPT, FIRST: (school / FIRST).read_bytes()}, home)
        assert files_in(home) == expected and len(parse_log(log_of(home))) == len(parse_log(KEPT))


def test_a_pack_holds_every_file_or_names_it(school, home):
    own, links = ["source/mine.py"], {}
    if sys.platform != "win32":  # it allows no such names, and only an administrator may make links
        own += ["Lesson 3: my try.ipynb", "a\\b.py", "x" * 250]
        links = {"elsewhere": home, "gone.py": "nowhere"}
    for name in [*own, "solutions/mine.py", "my_work.zip", "__pycache__/a.pyc", ".hidden"]:
        (school / name).parent.mkdir(exist_ok=True)
        (school / name).write_text("mine")
    for name, target in links.items():
        (school / name).symlink_to(target)
    assert pack(school)[1] == [*links, "solutions/mine.py"]
    assert carry(school, home).written == sorted(own)


def test_a_name_that_cannot_be_written_stops_nothing_else(home, monkeypatch):
    monkeypatch.setattr("mathgames.workspace.restoring.sys", SimpleNamespace(platform="win32"))
    files = {LOG: KEPT, "a" * 300: b"", f"{FIRST}/b.py": b"", "c: why?.py": b"", "d.py": b""}
    done = restore(files, home)
    assert done.written == ["c_ why_.py", "d.py"] and parse_log(log_of(home)) == parse_log(KEPT)
    assert [news.partition(" could not")[0] for news in done.news] == [f"{FIRST}/b.py", "a" * 300]


@pytest.mark.parametrize(("mine", "asked"), [("Ann", True), ("ben  OKAFOR", False), ("", False)])
def test_another_learners_pack_waits_for_a_yes_and_the_name_stays(school, home, monkeypatch, mine, asked):
    append(home, [Entry(kind="name", name=mine).line()] if mine else [])
    append(school, [Entry(kind="name", name="Ben Okafor").line()])
    (school / "game.py").write_text("mine")
    monkeypatch.chdir(home)
    page, log = progress(), log_of(home)
    page.buttons, page.upload = SimpleNamespace(), pack(school)[0]
    assert ("Ben Okafor. Is it your own work?" in page.restore("", sure=False)) == asked
    assert (log_of(home) == log) == asked != (home / "game.py").exists()
    page.restore("", sure=True)
    assert (home / "game.py").exists() and learner_name(parse_log(log_of(home))) == (mine or "Ben Okafor")


def test_a_pack_that_was_unzipped_and_zipped_again(home):
    files = {"my_work/": "", f"my_work/{LOG}": KEPT, "my_work/a.py": "a", "__MACOSX/my_work/._a.py": ""}
    assert restore(unpacked(zipped(files)), home).written == ["a.py"] and len(parse_log(log_of(home))) == 5


def test_nothing_is_restored_outside_the_folder():
    names = [LOG, "../a.py", "/b.py", "a/../../c.py", "..\\d.py", ".mathgames-copied.json"]
    assert list(unpacked(zipped(dict.fromkeys(names, "")))) == [LOG]


@pytest.mark.parametrize(
    "packed", [b"", b"text", zipped({"a.py": ""}), zipped({LOG: KEPT})[:-30]], ids=range(4)
)
def test_a_file_that_is_no_pack_is_refused(packed):
    with pytest.raises(ValueError, match="is not packed work"):
        unpacked(packed)


def test_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(packing, "MOST_FILES", 1)
    with pytest.raises(ValueError, match="the limit is 1 files"):
        unpacked(zipped({LOG: "", "a.py": ""}))


def test_on_binder_the_lessons_are_opened_in_place_and_still_give_way(school, tmp_path, monkeypatch):
    in_place = tmp_path / "originals"
    monkeypatch.setattr("mathgames.workspace.starting.ORIGINALS", in_place)
    runpy.run_path(str(ORIGINALS.parent / "binder" / "postBuild"))
    edit(school / FIRST, "at_school = 1")
    done = carry(school, in_place)
    assert (done.written, done.news) == ([FIRST], [])
