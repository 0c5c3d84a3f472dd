"""The worksheets, read back from their HTML as a person reads the page."""

import hashlib
import itertools
import re
from collections import Counter, deque

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import sync_playwright

from mathgames.classroom.worksheet import worksheet
from mathgames.cli import main
from tests.serving import launch_chromium

SEEDS = range(5)


def sections(lesson, seed, key):
    return BeautifulSoup(worksheet(lesson, seed, key), "html.parser").select("section")


def digits(tag):
    return tuple(map(int, re.findall(r"\d+", tag.get_text(" "))))


def score(secret, guess):
    matches = sum(a == b for a, b in zip(secret, guess, strict=True))
    return matches, (Counter(secret) & Counter(guess)).total() - matches


@pytest.mark.parametrize("seed", SEEDS)
def test_the_memory_key_follows_the_rules(seed):
    for section in sections(1, seed, key=True):
        memory, points = deque(maxlen=5), 0
        for row in section.select("tr")[1:]:
            called, hit, forgotten, *held, total = (cell.text for cell in row.select("td"))
            assert hit == ("yes" if called in memory else "no")
            assert forgotten == (memory[0] if hit == "no" and len(memory) == 5 else "")
            points += hit == "yes"
            memory += [called] * (hit == "no")
            assert ("".join(held), int(total)) == ("".join(memory), points)
        assert points >= 2


@pytest.mark.parametrize("seed", SEEDS)
def test_the_scoring_key_shows_tallies_and_minimums(seed):
    for section in sections(3, seed, key=True):
        secret, guess = map(digits, section.select(".pegs"))
        _, x, y, smaller = map(digits, section.select("tr"))
        matches, close = digits(section.select_one(".answer"))
        assert (matches, close) == score(secret, guess)
        assert x == tuple(sum(a == c != b for a, b in zip(secret, guess, strict=True)) for c in range(6))
        assert y == tuple(sum(b == c != a for a, b in zip(secret, guess, strict=True)) for c in range(6))
        assert smaller == tuple(map(min, x, y))
        assert digits(section.select_one(".sum")) == (*smaller, close)
        assert len(section.select(".matched")) == 2 * matches


@pytest.mark.parametrize("seed", SEEDS)
def test_each_secret_needs_every_clue_and_each_crossing_is_explained(seed):
    for section in sections(4, seed, key=True):
        pegs, _, top = digits(section.select_one("h2 small"))
        clues = [(digits(clue)[:pegs], digits(clue)[pegs:]) for clue in section.select(".clues p")]
        codes = list(itertools.product(range(top + 1), repeat=pegs))
        broken = {
            code: [i for i, (guess, told) in enumerate(clues) if score(code, guess) != told] for code in codes
        }
        assert [code for code in codes if not broken[code]] == [digits(section.select_one(".answer"))]
        assert all([index] in broken.values() for index in range(len(clues)))
        for code, cell in zip(codes, section.select("td"), strict=True):
            if broken[code]:
                first = broken[code][0]
                assert cell.small.text == "{}: {}, {}".format("ABC"[first], *score(code, clues[first][0]))


@pytest.mark.parametrize("lesson", [1, 3, 4])
def test_the_sheet_has_the_keys_problems_and_only_the_examples_answer(lesson):
    (example, *blank), (worked, *solved) = sections(lesson, 7, key=False), sections(lesson, 7, key=True)
    assert example == worked
    for problem, answer in zip(blank, solved, strict=True):
        given = ":is(td, .codes, .clues) .pegs"
        assert [*map(digits, problem.select(given))] == [*map(digits, answer.select(given))] != []
        assert not problem.select(".matched, .secret, s")
        assert not any(digits(tag) for tag in problem.select(".ink, .answer"))
    assert blank != sections(lesson, 8, key=False)[1:]
    assert not re.search(r"src=|href=|url\(|<script", worksheet(lesson, 7, key=False))


def test_a_seed_gives_the_same_problems_everywhere():
    pegs = [
        digits(tag) for n in (1, 3, 4) for section in sections(n, 7, False) for tag in section.select(".pegs")
    ]
    assert hashlib.sha256(repr(pegs).encode()).hexdigest()[:12] == "ce27f6a23757"


def test_the_command_writes_the_page(tmp_path):
    main(["worksheet", "03", "--seed", "7", "--key", "--out", str(tmp_path / "key.html")])
    assert (tmp_path / "key.html").read_text(encoding="utf-8") == worksheet(3, 7, key=True)


@pytest.mark.parametrize("lesson", ["2", "0", "-1", "memory"])
def test_a_lesson_without_a_worksheet_lists_those_with_one(lesson, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["worksheet", lesson])
    assert "lessons 1, 3 and 4" in capsys.readouterr().err


@pytest.mark.parametrize("out", ["work.ipynb", "work.IPYNB", ".", "missing/sheet.html"])
def test_a_bad_output_name_is_refused_and_nothing_changes(out, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "work.ipynb").write_text("mine")
    with pytest.raises(SystemExit, match="choose another name|could not be written"):
        main(["worksheet", "1", "--seed", "1", "--out", out])
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"work.ipynb": "mine"}


@pytest.mark.slow
def test_every_sheet_prints_on_one_side_of_a4_and_letter():
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for lesson, key, paper in itertools.product((1, 3, 4), (False, True), ("A4", "Letter")):
            page.set_content(worksheet(lesson, 7, key))
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (lesson, key, paper)
