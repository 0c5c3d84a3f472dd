"""Seeded problems on paper. This file picks them, and the templates in sheets/ lay them out."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mathgames.dice import Dice
from mathgames.mastermind import Feedback, Game, score
from mathgames.mastermind.rules import Code, survivors
from mathgames.mastermind.tallies import scoring_steps
from mathgames.memory import Turn, get_memory_score, play
from mathgames.study.practice.choosing import lesson_problems
from mathgames.teaching.pages import template
from mathgames.tutor import Problem
from mathgames.words import ABSENT, WORDS, mark, spare_letters

GAME_LESSONS = (1, 3, 4, 9)
ROOM = 232  # millimeters under the heading, on A4 or Letter
FEWEST_QUESTIONS = 3  # one of each kind
TEXT_LINE, CODE_LINE, WRITTEN_LINE, FRAME = 4.5, 4, 6.3, 15  # their heights

Clue = tuple[Code, Feedback]


def memory_problem(dice: Dice) -> list[Turn]:
    """Ten calls that fill the memory, and catch out anyone who thinks that a hit refreshes a number."""
    while True:
        calls = dice.several(10, 10)
        if 2 <= get_memory_score(calls) <= 3 and get_memory_score(calls) != get_memory_score(calls, 5, "lru"):
            return play(calls)


def scoring_problem(dice: Dice, shape: tuple[int, int, int], answer: tuple[int, int]) -> tuple[Code, Code]:
    """A secret and a guess with this answer. The shape counts the pegs, then the colors in each code."""
    while True:
        secret, guess = tuple(dice.several(shape[0], 6)), tuple(dice.several(shape[0], 6))
        if (len(secret), len(set(secret)), len(set(guess))) == shape and score(secret, guess) == answer:
            repeated = {color for code in (secret, guess) for color in code if code.count(color) > 1}
            if repeated <= set(secret) & set(guess):  # a repeat is a trap only if the other side has it
                return secret, guess


def deduction_problem(dice: Dice, game: Game, count: int) -> tuple[Game, list[Clue]]:
    """Clues that leave exactly one code, and would leave more if any one of them were missing."""
    while True:
        secret, *guesses = dice.sample(game.codes(), count + 1)
        if len(set(secret)) == 1:
            continue
        clues = [(guess, score(secret, guess)) for guess in guesses]
        without_one = (clues[:index] + clues[index + 1 :] for index in range(count))
        if len(survivors(game, clues)) == 1 and all(len(survivors(game, rest)) > 1 for rest in without_one):
            return game, clues


def marking_problem(dice: Dice, signs: str) -> tuple[str, str]:
    """A secret, and a guess in which a letter comes twice and gets these two signs."""
    while True:
        secret, guess = dice.sample(WORDS, 2)
        marks = list(zip(guess, mark(secret, guess), strict=True))
        got = ["".join(sign for each, sign in marks if each == letter) for letter in guess]
        if signs in got and len(set(secret) & set(guess)) > 1:
            return secret, guess


def word_hunt(dice: Dice) -> tuple[str, list[str], list[str]]:
    """A secret, two guesses, and twelve words. Each clue alone leaves three of them, and both leave one."""
    while True:
        secret, first, second, *others = dice.sample(WORDS, len(WORDS))
        groups = defaultdict(list)  # by which of the clues they fit
        for word in others:
            groups[tuple(mark(word, guess) == mark(secret, guess) for guess in (first, second))].append(word)
        near = groups[True, False][:2] + groups[False, True][:2]
        if len(near) == 4 and all(mark(secret, guess).count(ABSENT) < 4 for guess in (first, second)):
            return secret, [first, second], sorted([secret, *near, *groups[False, False][:7]])


def game_problems(lesson: int, dice: Dice) -> list[Any]:
    """A fixed example, then the seeded problems from easy to hard."""
    if lesson == 1:
        return [play([6, 2, 6, 9, 0, 2, 8, 5, 6, 0]), *(memory_problem(dice) for _ in range(3))]
    if lesson == 3:
        shapes = [(4, 4, 4), (4, 4, 3), (4, 3, 4), (4, 3, 2), (5, 3, 3)]
        plans = zip(shapes, dice.sample([(0, 2), (0, 3), (1, 1), (1, 2), (2, 1)], 5), strict=True)
        return [((0, 1, 2, 3), (1, 4, 1, 3)), *(scoring_problem(dice, *plan) for plan in plans)]
    if lesson == 9:
        repeats = [marking_problem(dice, signs) for signs in ("?-", "-+", "??")]
        return [("store", "sheep"), *repeats, word_hunt(dice), word_hunt(dice)]
    example = Game(2, 3), [((0, 0), Feedback(1, 0)), ((0, 1), Feedback(1, 0))]
    sizes = [(Game(2, 4), 2), (Game(3, 3), 3), (Game(3, 4), 3)]
    return [example, *(deduction_problem(dice, *size) for size in sizes)]


def one_side_of(questions: Iterator[Problem]) -> list[Problem]:
    """As many as fit. A second question on one function would show the answer to the first."""
    chosen: list[Problem] = []
    for question in questions:
        repeats = any(question.task is each.task for each in chosen)
        if len(chosen) >= FEWEST_QUESTIONS and (repeats or sum(map(height, [*chosen, question])) > ROOM):
            break
        chosen.append(question)
    return chosen


def height(question: Problem) -> float:
    """A generous guess at the millimeters that it takes in the key, which is the longer version."""
    lines = question.source.splitlines()
    notes = sum(1 + len(note) // 105 for note in question.notes) * TEXT_LINE
    text = (2 + len(question.question + question.explanation) / 52) * TEXT_LINE  # in half the page's width
    if question.pieces:
        return FRAME + notes + text / 2 + (len(lines) + question.pieces.in_a_row) * WRITTEN_LINE
    code = len(lines) * CODE_LINE
    side_by_side = max(map(len, lines)) < 45
    return FRAME + notes + (max(code, text) if side_by_side else code + text / 2 + TEXT_LINE)


def worksheet(lesson: int, seed: int, key: bool) -> str:
    """One self-contained HTML file: the first questions of `practice`, after a game if the lesson has one."""
    has_game = lesson in GAME_LESSONS
    name = f"lesson_{lesson}.html" if has_game else "page.html"
    return template(name, mark, score, scoring_steps, spare_letters, survivors).render(
        lesson=lesson,
        seed=seed,
        key=key,
        problems=game_problems(lesson, Dice(seed)) if has_game else [],
        questions=one_side_of(lesson_problems(lesson, seed)),
    )
