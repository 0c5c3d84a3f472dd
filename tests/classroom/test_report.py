import csv
import io
import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames.classroom.names import learner_of
from mathgames.classroom.records import MAX_MEGABYTES, read_folder, read_notebook
from mathgames.classroom.report import as_csv, as_text, read_class
from mathgames.cli import main
from mathgames.exercises import LESSONS
from mathgames.tutor.record import MIME

MEMORY = "get_memory_score"
LESSON = "01_memory_game.ipynb"
KEPT = Path(__file__).with_name("version_1")


def record(status, mistake=None, exercise=MEMORY, version=1):
    return {"version": version, "exercise": exercise, "status": status, "mistake": mistake}


def notebook(*records, **metadata):
    outputs = [{"output_type": "display_data", "metadata": {}, "data": {MIME: each}} for each in records]
    cells = [{"cell_type": "markdown", "source": "élève"}, {"cell_type": "code", "outputs": outputs}]
    return json.dumps({"cells": cells, "metadata": {"mathgames": metadata}}, ensure_ascii=False)


PASSED, FAILED = notebook(record("passed")), notebook(record("failed", "hit-refreshes"))


@pytest.fixture
def hand_in(tmp_path):
    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path

    return write


def rows(folder):
    sheet = as_csv(read_class(folder))
    assert sheet.startswith(b"\xef\xbb\xbf")
    return {row["learner"]: row for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))}


def statuses(folder):
    return {name: row[MEMORY] for name, row in rows(folder).items()}


def test_a_notebook_saved_by_the_first_release_is_read():
    """Never regenerate this file: every later release must read it as it is."""
    assert read_folder(KEPT) == ({MEMORY: "failed", "score": "passed", "my_range": "not_started"}, [])
    assert "hit-refreshes in get_memory_score" in as_text(read_class(KEPT))


def test_a_class_is_tabled_and_its_mistakes_ranked(hand_in):
    folder = hand_in(
        {
            f"learner_a/my-course/{LESSON}": PASSED,
            "learner_a/03_scoring_mastermind.ipynb": notebook(record("failed", "a-rare-one", "score")),
            f"learner_b_{LESSON}": FAILED,
            f"学生_{LESSON}": FAILED,
        }
    )
    lines = as_text(read_class(folder)).splitlines()
    column = next(line for line in lines if MEMORY in line).split()[0]
    header = next(index for index, line in enumerate(lines) if line.startswith(" " * 9))
    at = lines[header].index(column)
    assert [line[at:][:4] for line in lines[header + 1 : header + 3]] == ["pass", "FAIL"]
    assert lines[header + 3].index("FAIL") == at - 2
    assert [line for line in lines if line.endswith(" handed in")] == [
        "01_memory_game: 3 handed in",
        "03_scoring_mastermind: 1 handed in",
    ]
    assert "  Not handed in: learner_b, 学生" in lines
    assert lines[-2:] == [
        f"   2  hit-refreshes in {MEMORY}: learner_b, 学生",
        "   1  a-rare-one in score: learner_a",
    ]


def test_untouched_lessons_take_a_line_and_not_a_table(hand_in):
    untouched = notebook(record("not_started"))
    text = as_text(read_class(hand_in({f"a/{LESSON}": untouched, f"b/{LESSON}": untouched})))
    assert text.startswith("01_memory_game: 2 handed in\n  Handed in untouched: a, b\n\n")


def test_the_whole_course_fits_a_terminal(hand_in):
    everything = notebook(
        *(record("passed", None, each.name) for lesson in LESSONS.values() for each in lesson)
    )
    folder = hand_in({f"learner_number_{n}/all.ipynb": everything for n in range(30)})
    assert max(map(len, as_text(read_class(folder)).splitlines())) <= 80


@pytest.mark.parametrize(
    ("name", "learner"),
    [
        ("learner_a_01_memory_game (1).ipynb", "learner_a"),
        ("learner_a 01 Memory Game.IPYNB", "learner_a"),
        ("learner_a_01_memory_game-Copy1.ipynb.txt", "learner_a"),
        ("learner_a_01_memory_game - Copy (2).ipynb", "learner_a"),
        ("Copy of 01_memory_game - learner a.ipynb", "learner a"),
        ("01_memory_game(2)_learner_a.ipynb", "learner_a"),
        ("learnera_LATE_12345_6789012_01_memory_game-1.ipynb", "learnera_12345"),
        ("learner a_123_assignsubmission_file_01_memory_game.ipynb", "learner a_123"),
        ("learner a_123_assignsubmission_file_/work.ipynb", "learner a_123"),
        ("Week 1_learner_a_attempt_2026-01-02-10-00-00_01_memory_game.ipynb", "Week 1_learner_a"),
        ("learner-2_01_memory_game.ipynb", "learner-2"),
        ("class_2026_123456_01_memory_game.ipynb", "class_2026_123456"),
        ("learner.a.ipynb", "learner.a"),
        ("work (1).ipynb", "work (1)"),
        ("01_memory_game (1).ipynb", "01_memory_game (1)"),
        (LESSON, "inbox"),
        ("red\x1b[31m\nx.ipynb", "red\\x1b[31m x"),
    ],
)
def test_whose_file_it_is(name, learner, tmp_path):
    assert learner_of(tmp_path / "inbox" / name, tmp_path / "inbox") == learner


def test_one_name_in_two_spellings_is_one_learner(hand_in):
    decomposed = unicodedata.normalize("NFD", "Élève")
    assert statuses(hand_in({f"{decomposed}_{LESSON}": FAILED, f"élève/{LESSON}": PASSED})) == {
        "Élève": "passed"
    }


def test_copies_count_at_their_best_and_are_pointed_out(hand_in):
    later = notebook(record("failed", "holds-six"), record("not_started"))
    files = {f"a_{LESSON}": PASSED, "a_01_memory_game (1).ipynb": FAILED}
    found = rows(hand_in(files | {f"b_{LESSON}": FAILED, "b_01_memory_game (1).ipynb": later}))
    assert (found["a"][MEMORY], found["a"]["mistakes"]) == ("passed", "")
    assert found["b"]["mistakes"] == f"holds-six in {MEMORY}"
    assert "count as one learner's work" in found["a"]["notes"]


def test_solutions_and_checkpoints_are_nobodys_work(hand_in):
    places = ["solutions/", "a/Solutions/", "a/.ipynb_checkpoints/", "__MACOSX/a/", "a/._"]
    folder = hand_in({f"a/{LESSON}": FAILED} | {place + LESSON: PASSED for place in places})
    assert statuses(folder) == {"a": "failed"}
    assert read_folder(folder / "a") == ({MEMORY: "failed"}, [])


@pytest.mark.parametrize(
    ("name", "content", "note"),
    [
        (LESSON, PASSED[:-20], "is damaged"),
        (LESSON, "[" * 100_000, "is damaged"),
        (LESSON, '{"cells": [7]}', "is damaged"),
        (LESSON, "", "is empty"),
        ("01_memory_game.pdf", b"%PDF\xff", "is not a notebook"),
        ("work.zip", b"PK\x03\x04", "is not a notebook"),
        ("notes.txt", "hello", "holds no notebook"),
        ("Untitled.ipynb", notebook(), "is not a lesson of this course"),
        ("work.ipynb", notebook(lesson="01_memory_game"), "has no saved results"),
        ("mine.ipynb", notebook(record("passed"), solved=True), "is a copy of the solutions"),
        (LESSON, notebook(record("passed", version=2)), "newer mathgames"),
        (LESSON, notebook(record("passed", exercise="other")), "'other', which is no exercise"),
        (LESSON, notebook(record(["passed"])), "has a damaged result"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_cannot_count_is_explained_and_the_rest_still_count(hand_in, name, content, note):
    folder = hand_in({f"a/{LESSON}": PASSED, f"b/{name}": content})
    assert [name for name, status in statuses(folder).items() if status == "passed"] == ["a"]
    assert note in rows(folder)["b"]["notes"]
    assert note in as_text(read_class(folder))


def test_good_records_count_beside_bad_ones_and_may_gain_fields(hand_in):
    folder = hand_in({LESSON: notebook(None, record("passed") | {"new": 1}), "Untitled.ipynb": notebook()})
    assert read_folder(folder) == (
        {MEMORY: "passed"},
        [f"{LESSON} has a damaged result, which is not counted."],
    )


def test_a_huge_notebook_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / LESSON).open("wb") as huge:
        huge.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    monkeypatch.setattr(Path, "read_bytes", None)
    assert "over the limit of 25 MB" in read_folder(tmp_path)[1][0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_saved_again_by_an_editor_is_read(hand_in, encoding):
    assert read_folder(hand_in({LESSON: PASSED.encode(encoding)})) == ({MEMORY: "passed"}, [])


ANY_JSON = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from([MEMORY, "failed", "\x1b[2J", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("version"), inner),
    max_leaves=3,
)


@given(st.fixed_dictionaries({name: st.just(value) | ANY_JSON for name, value in record("failed").items()}))
def test_any_record_gives_a_result_or_a_reason_fit_to_print(tmp_path_factory, odd):
    path = tmp_path_factory.getbasetemp() / "odd.ipynb"
    path.write_text(json.dumps(json.loads(notebook(odd))))
    work = read_notebook(path)
    (text,) = work.problems + [result.mistake or "" for result in work.results]
    assert text.isprintable()


@pytest.mark.parametrize("name", ["=1+1", "+1", "@SUM(1)", "-1"])
def test_a_formula_stays_text(hand_in, name):
    assert statuses(hand_in({f"{name}/{LESSON}": PASSED})) == {f"'{name}": "passed"}


def test_the_command_prints_the_report_and_writes_the_sheet(hand_in, capsys):
    folder = hand_in({f"élève, a/{LESSON}": FAILED})
    main(["report", str(folder), "--csv", str(folder / "class.csv")])
    assert "hit-refreshes in get_memory_score: élève, a" in capsys.readouterr().out
    assert '"élève, a",' in (folder / "class.csv").read_text(encoding="utf-8-sig")


def test_the_sheet_never_replaces_a_notebook(hand_in):
    folder = hand_in({LESSON: PASSED})
    with pytest.raises(SystemExit, match="choose another name"):
        main(["report", str(folder), "--csv", str(folder / LESSON)])
    assert (folder / LESSON).read_text(encoding="utf-8") == PASSED


@pytest.mark.parametrize(
    ("name", "message"), [("missing", "is not a folder"), (".", "There are no notebooks")]
)
def test_a_wrong_folder_is_explained(tmp_path, name, message):
    with pytest.raises(SystemExit, match=message):
        main(["report", str(tmp_path / name)])
