"""The course's exercises: model answers, cases, hints and known mistakes, in one module for each lesson."""

from mathgames.exercises import (
    best_solver,
    choosing,
    expectation,
    forgetting,
    loops,
    memory_game,
    scoring,
    solving,
    start,
)

LESSONS = {
    "00_start_here": start.lesson,
    "01_memory_game": memory_game.lesson,
    "02_range_and_generators": loops.lesson,
    "03_scoring_mastermind": scoring.lesson,
    "04_solving_by_elimination": solving.lesson,
    "05_choosing_a_guess": choosing.lesson,
    "06_the_best_possible_solver": best_solver.lesson,
    "07_what_score_to_expect": expectation.lesson,
    "08_what_to_forget": forgetting.lesson,
}

TASKS = {task.name: task for lesson in LESSONS.values() for task in lesson}
