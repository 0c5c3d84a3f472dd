"""Each known mistake is made as an edit to a beginner's right answer, and must fail under its own name."""

import pytest

from mathgames import check
from mathgames.exercises import TASKS
from mathgames.tutor.shrink import size
from mathgames.tutor.trials import Trial
from tests.exercises.answers import RIGHT
from tests.exercises.learner import EXERCISES, QUESTIONS, alt_text, answer, card, checked, edited


def loop_for_close(*lines):
    """Edits that replace the second loop of `score`."""
    return "    close += min(x[c], y[c])", "    pass\n" + "\n".join(lines)


def close_if(test):
    return loop_for_close(
        "for i in range(len(guess)):", f"    if guess[i] != secret[i] and {test}:", "        close += 1"
    )


def wrong_scorers(colors):
    return [
        ("guess-peg-anywhere", *close_if("guess[i] in secret")),
        ("guess-peg-anywhere", *close_if("x[guess[i]] > 0")),
        ("secret-peg-anywhere", *close_if("secret[i] in guess")),
        ("secret-peg-anywhere", *close_if("y[secret[i]] > 0")),
        ("counts-colors-once", "close += min(x[c], y[c])", "if x[c] > 0 and y[c] > 0:\n        close += 1"),
        (
            "counts-every-pair",
            *loop_for_close(
                "for i in range(len(secret)):",
                "    for j in range(len(guess)):",
                "        if i != j and secret[i] == guess[j]:",
                "            close += 1",
            ),
        ),
        ("unmatched-is-close", "return (match, close)", "return (match, len(secret) - match)"),
        ("unmatched-is-close", "y[guess[i]]", "y[secret[i]]"),
        ("unmatched-is-close", *loop_for_close("close = sum(min(x, y))")),
        ("close-includes-matches", "    else:\n", "    if True:\n"),
        ("counts-swapped", "(match, close)", "(close, match)"),
        ("fixed-peg-count", "range(len(secret))", "range(4)"),
        ("fixed-peg-count", "range(len(secret))", "range(5)"),
        ("fixed-peg-count", "range(len(secret))", "range(5)", colors, "5"),
        ("five-colors", colors, "5"),
        ("five-colors", f"range({colors})", "range(5)"),
        ("five-colors", f"* {colors}", "* 5", f"range({colors})", "range(len(x))"),
        ("colors-as-pegs", f"range({colors})", "range(len(secret))"),
        ("colors-as-pegs", colors, "len(secret)"),
        ("close-always-zero", *loop_for_close("close = min(min(x), min(y))")),
        ("close-always-zero", "min(x[c], y[c])", "min(x + y)"),
        ("close-always-zero", "close += min", "close + min"),
    ]


OFF_BY_ONE = [("includes-stop", "i < n", "i <= n"), ("starts-at-one", "i = 0", "i = 1")]
OFF_BY_ONE += [("runs-from-one", "i = 0", "i = 1", "i < n", "i <= n")]
ROOM = "        if len(held) > 5:\n            del held[0]\n"
ENTER = "        held.append(n)\n"
YIELD, STEP = "    yield i\n", "    i = i + 1\n"
TEST = "matches == feedback[0] and close == feedback[1]"
PRINT = '    print(f"Called number {n}: Score: {points}, Numbers in memory: {held}")\n'
UP_OR_DOWN = "(step > 0 and start < stop) or (step < 0 and start > stop)"

# The mistake's name, and then pairs of old and new text.
EDITS = {
    "rows_left": [("subtracts-backward", "10 - used", "used - 10"), ("ignores-parameter", "- used", "- 3")],
    "stars": [
        ("misses-the-boundary", "<=", "<"),
        ("outcomes-swapped", "<=", ">"),
        ("outcomes-swapped", "<=", ">="),
        ("only-exactly-five", "<=", "=="),
    ],
    "remember": [
        ("hit-refreshes", "return", "else:\n    memory.remove(number)\n    memory.append(number)\nreturn"),
        ("stores-hits", "number not in memory", "True"),
        ("forgets-newest", "del memory[0]", "memory.pop()"),
        ("forgets-newest", "del memory[0]", "memory.pop(4)"),
        ("never-forgets", "del memory[0]", "memory[1:]"),
        ("holds-six", "> 5", "> 6"),
        ("holds-four", "> 5", ">= 5"),
        ("holds-four", "> 5", "== 5"),
        ("holds-four", "> 5", "> 4", "del memory[0]", "memory = memory[-4:]"),
        ("forgets-second", "memory[0]", "memory[1]"),
        (
            "forgets-on-hit",
            "if number not in memory:",
            "miss = number not in memory\nif len(memory) == 5:\n    memory.pop(0)\nif miss:",
        ),
    ],
    "count_repeats": [
        ("counts-misses", "n in seen", "n not in seen"),
        ("adds-before-asking", "n in seen", "n in numbers"),
        ("adds-before-asking", "    if n in seen", "    seen.append(n)\n    if n in seen"),
        ("nothing-remembered", "    seen.append", "        seen.append"),
        ("nothing-remembered", "    if n in seen", "    seen = []\n    if n in seen"),
    ],
    "get_memory_score": [
        ("hit-refreshes", "    else:", "        held.remove(n)\n        held.append(n)\n    else:"),
        ("stores-hits", "    else:\n" + ENTER + ROOM, "    held.append(n)\n    held = held[-5:]\n"),
        ("forgets-newest", "del held[0]", "held.pop()"),
        ("forgets-newest", ENTER + ROOM, "        if len(held) == 5:\n            held.pop()\n" + ENTER),
        ("forgets-newest", "held.append(n)", "held.insert(0, n)"),
        ("never-forgets", ROOM, ""),
        ("holds-six", ENTER + ROOM, ROOM + ENTER),
        ("holds-four", "> 5", "== 5"),
        ("forgets-on-hit", "    else:", "        if len(held) == 5:\n            held.pop(0)\n    else:"),
        ("starts-with-zeros", "held = []", "held = [0, 0, 0, 0, 0]"),
        ("counts-misses", "points = points + 1", "pass", ENTER, ENTER + "        points += 1\n"),
        ("adds-before-asking", "    if n in held", "    held.append(n)\n    if n in held"),
    ],
    "print_trace": [
        ("prints-too-soon", PRINT, "", "    if n in held", PRINT + "    if n in held"),
        ("prints-only-misses", "    held = remember", "        continue\n    held = remember"),
        (
            "spaces-differ",
            PRINT,
            '    print("Called number", n, ": Score:", points, ", Numbers in memory:", held)',
        ),
        ("prints-nothing", "    print(", "    return ("),
    ],
    "count_matches": [
        ("values-as-positions", "range(0, len(guess))", "secret"),
        ("values-as-positions", "range(0, len(guess))", "guess"),
        ("fixed-peg-count", "len(guess)", "4"),
        ("fixed-peg-count", "len(guess)", "5"),
        ("skips-last-position", "len(guess)", "len(guess) - 1"),
        ("skips-first-position", "(0,", "(1,"),
        ("ignores-position", "== secret[i]", "in secret"),
        ("ignores-position", "guess[i] == secret[i]", "secret[i] in guess"),
    ],
    "tally": [
        ("tallies-positions", "[pegs[i]]", "[i]"),
        ("sets-instead-of-adding", "+= 1", "=+ 1"),
        ("five-colors", "[0, 0, ", "[0, "),
    ],
    "count_up": OFF_BY_ONE,
    "my_range": [
        *OFF_BY_ONE,
        ("runs-from-one", YIELD + STEP, STEP + YIELD),
        ("never-advances", STEP, ""),
        ("never-advances", "i = i + 1", "i + 1"),
        ("never-advances", STEP, STEP.lstrip()),
        ("tests-not-equal", "<", "!="),
        ("not-a-generator", "i = 0", "i, out = 0, []", "yield i", "out.append(i)", STEP, STEP + "return out"),
        ("not-a-generator", "i = 0", "return range(n)", YIELD, ""),
        ("return-for-yield", "yield", "return"),
        ("yields-after-loop", YIELD + STEP, STEP + "yield i"),
        ("raises-stopiteration", STEP, STEP + "raise StopIteration"),
    ],
    "from_book": [
        ("pegs-unchanged", "ours.append(peg - 1)", "peg - 1\n    ours.append(peg)"),
        ("shifts-upward", "-", "+"),
    ],
    "my_steps": [
        ("only-counts-up", UP_OR_DOWN, "start < stop"),
        ("tests-not-equal", UP_OR_DOWN, "start != stop"),
        ("includes-stop", "< stop", "<= stop", "> stop", ">= stop"),
    ],
    "tally_unmatched": [
        ("tallies-positions", "x[secret[i]]", "x[i]"),
        ("tallies-the-guess", "x[secret[i]]", "x[guess[i]]"),
        ("tallies-the-matches", "!=", "=="),
        ("tallies-every-peg", "guess[i] != secret[i]", "guess != secret[i]"),
    ],
    "sum_of_minimums": [
        ("values-as-positions", "range(len(y))", "x"),
        ("min-of-whole-tally", "total + min(x[c], y[c])", "min(x) + min(y)"),
        ("min-of-whole-tally", "total + min(x[c], y[c])", "min(min(x), min(y))"),
        ("fixed-color-count", "len(y)", "6"),
        ("takes-the-larger", "min", "max"),
        ("keeps-only-last", "total + ", ""),
    ],
    "count_close": [
        ("values-as-positions", "range(len(y))", "x"),
        ("min-of-whole-tally", "min(x[c], y[c])", "c", "range(len(y))", "min(x, y)"),
        ("fixed-color-count", "len(y)", "5"),
        ("takes-the-larger", "min", "max"),
    ],
    "score": wrong_scorers("6"),
    "score_any_board": [
        *wrong_scorers("10"),
        ("six-colors", "10", "6"),
        ("nine-colors", "10", "9"),
        ("nine-colors", "range(10)", "range(9)"),
    ],
    "two_peg_codes": [
        ("one-loop-only", "    for b in range(colors):\n    ", "", "(b, a)", "(a, a)"),
        ("no-repeats", "codes.append", "if a != b:\n            codes.append"),
        ("appends-after-inner-loop", "codes.append((b, a))", "code = (a, b)\n    codes.append(code)"),
    ],
    "fits": [
        ("keeps-misfits", TEST, "(matches, close) != feedback"),
        ("compares-matches-only", " and close == feedback[1]", ""),
        ("always-drops-guess", TEST, f"{TEST} and candidate != guess"),
        ("nothing-fits", TEST, "[matches, close] == feedback"),
    ],
    "eliminate": [
        (
            "keeps-the-answers",
            "if score(code, guess) == feedback:\n        kept.append(code)",
            "kept.append(score(code, guess) == feedback)",
        ),
        ("keeps-misfits", "==", "!="),
        ("compares-matches-only", ") == feedback", ")[0] == feedback[0]"),
        ("always-drops-guess", "return", "if guess in kept:\n    kept.remove(guess)\nreturn"),
        ("nothing-fits", "== feedback", "== list(feedback)"),
        ("removes-while-looping", "= []", "= candidates", "==", "!=", "append", "remove"),
        (
            "removes-while-looping",
            "= []",
            "= candidates[:]",
            "in candidates",
            "in kept",
            "==",
            "!=",
            "append",
            "remove",
        ),
        ("starts-from-all-codes", "in candidates", "in product(range(6), repeat=len(guess))"),
        ("starts-from-all-codes", "in candidates", "in product(range(6), repeat=4)"),
    ],
    "count_guesses": [
        ("winning-guess-uncounted", "    count += 1\n", "", "    codes = ", "    count += 1\n    codes = "),
        ("one-guess-too-many", "count = 0", "count = 1"),
        ("ignores-feedback", "codes[0]", "codes[count]", "codes = ", "candidates = "),
    ],
    "count_parts": [
        ("sets-instead-of-adding", "sizes[key] + 1", "1"),
        ("first-goes-uncounted", "= 1", "= 0"),
    ],
    "worst_case": [
        ("largest-key", "worst = 0", "worst = (0, 0)", "sizes[key]", "key"),
        ("smallest-part", "worst = 0", "worst = 9999", ">", "<"),
        ("counts-the-parts", "if sizes[key] > worst:\n        worst = sizes[key]", "worst += 1"),
    ],
    "minimax": [
        ("rates-against-all-codes", "worst_case(candidates,", "worst_case(codes,"),
        ("no-preference-for-candidates", "None", "codes[0]", "10000", "worst_case(candidates, best)"),
        ("candidates-only", " + codes", ""),
        ("no-preference-for-candidates", "candidates + ", ""),
        ("no-preference-for-candidates", "candidates + codes", "codes + candidates"),
        ("last-of-ties", "<", "<="),
        ("picks-the-worst", "10000", "0", "<", ">"),
        ("returns-the-rating", "return best", "return mark"),
    ],
    "nastiest_reply": [
        ("returns-the-size", "return key", "return sizes[key]"),
        ("largest-key", "return key", "return max(sizes)"),
    ],
    "most_parts": [
        ("higher-is-better", "- 1", "+ 1"),
        ("rates-largest-part", "count - 1", "max(count, size)"),
        ("rates-largest-part", "count - 1", "min(count, -size)"),
    ],
    "expected_size": [
        ("plain-average", "n * n", "n", "sum(", "len("),
        ("never-divides", " / sum(sizes)", ""),
        ("divides-by-parts", "sum(", "len("),
        ("caret-for-power", "n * n", "n ^ 2"),
    ],
    "my_entry": [("same-guess-forever", "candidates[-1]", "min(codes)"), ("returns-a-list", "[-1]", "[:]")],
    "fewest_guesses": [
        ("last-guess-only", "branches + 1", "branches"),
        ("winning-guess-uncounted", "guesses = 1", "guesses = 0"),
        ("misses-the-boundary", "<", "<="),
    ],
    "bits_left": [
        ("plain-average", " * n", "", "sum(", "len("),
        ("bits-gained", "log2(n)", "-log2(n / sum(sizes))"),
        ("never-divides", " / sum(sizes)", ""),
    ],
    "seeded_calls": [
        ("reseeds-every-call", "    calls.append", "    random.seed(seed)\n    calls.append"),
        ("ignores-seed", "(seed)", "(0)"),
        ("never-seeds", "random.seed(seed)", ""),
        ("never-seeds", "random.seed(seed)", "random.seed = seed"),
        ("includes-ten", "randrange(10)", "randint(0, 10)"),
        ("leaves-out-nine", "randrange(10)", "randrange(0, 9)"),
    ],
    "average_score": [
        ("never-divides", " / len(games)", ""),
        ("drops-the-fraction", "/", "//"),
        ("keeps-only-last", "+=", "="),
    ],
    "hit_chance": [
        ("assumes-full-memory", "n in memory", "n < 5", "range(numbers)", "range(10)"),
        ("assumes-ten-numbers", "/ numbers", "/ 10"),
        ("one-number-only", "n in memory", "n == 0"),
    ],
    "averages_by_capacity": [
        ("stops-at-nine", "11", "10"),
        ("starts-at-zero", "1, 11", "10"),
        ("ignores-capacity", ", slots", ""),
    ],
    "exact_score": [
        ("assumes-full-memory", "total += chances[held] * held", "total += chances[held] * 5"),
        (
            "fills-on-every-call",
            "        new[held] += chances[held] * held / 10\n",
            "",
            " * (10 - held) / 10",
            "",
        ),
    ],
    "remember_lru": [
        ("values-as-positions", "remove(number)", "pop(number)"),
        ("never-refreshes", "memory.remove(number)\n    memory.append(number)", "pass"),
        ("stores-hits", "if number in memory", "if False"),
        ("stores-hits", "    memory.remove(number)\n", ""),
        ("hit-is-dropped", "    memory.append(number)  # a hit\n", ""),
        ("never-forgets", "== 6", "> 6"),
    ],
    "distance": [
        *[("never-called-again", "return len(future)", ending) for ending in ("", "return 0", "return -1")],
        ("never-called-again", "return len(future)", "return future.index(number)"),
        (
            "finds-the-last-call",
            "return len(future)",
            "return at",
            "return i",
            "at = i",
            "for",
            "at = len(future)\nfor",
        ),
    ],
    "furthest": [
        ("looks-backward", "future", "past"),
        ("looks-backward", "future", "past[::-1]"),
        ("forgets-the-nearest", ">", "<"),
        ("returns-the-distance", "return best", "return distance(best, future)"),
        ("returns-the-position", "return best", "return memory.index(best)"),
    ],
}
WRONG = [(name, mistake, edits) for name, rows in EDITS.items() for mistake, *edits in rows]

# One turn cannot tell these apart, so the first name stands for both, and the message gives both causes.
ALIKE = {("remember", "holds-six"): "never-forgets"}

# The length of an input on which each mistake is known to show. The checker's case must be no larger.
FIFO_CALLS = {"hit-refreshes": 8, "holds-four": 6, "starts-with-zeros": 1, "counts-misses": 1}
SMALL_ENOUGH = {
    "get_memory_score": lambda mistake, numbers: len(numbers) <= FIFO_CALLS.get(mistake, 7),
    "score": lambda mistake, secret, guess: len(secret) <= (4 if mistake == "counts-colors-once" else 3),
    "my_range": lambda mistake, n: abs(n) <= 1,
    "eliminate": lambda mistake, candidates, guess, feedback: (
        len(candidates) <= (2 if mistake == "removes-while-looping" else 1) and len(guess) == 3
    ),
}

REPLIES = {
    "color_count": {"highest-color": 5, "counts-pegs": 4.0},
    "memory_after": {
        "hit-refreshes": [4, 8, 6, 2, 9],
        "stores-hits": (8, 6, 2, 2, 9),
        "forgets-newest": (4, 1, 8, 6, 9),
        "never-forgets": [4, 1, 8, 6, 2, 9],
        "newest-first": [9, 2, 6, 8, 1],
    },
    "telltale_calls": {"memory-never-full": [1, 2, 1, 2], "same-score": [1, 2, 3, 4, 5, 1]},
    "values_of_c": {
        "runs-from-one": (1, 2, 3, 4, 5),
        "includes-stop": [*range(6)],
        "starts-at-one": [*range(1, 5)],
    },
    "hand_score": {"guess-peg-anywhere": [2, 2], "close-includes-matches": [2, 3], "counts-swapped": [1, 2]},
    "impossible_feedback": {"four-peg-answer": [3, 1], "counts-swapped": [1, 4], "too-many-pegs": (5, 1)},
    "still_possible": {
        "compares-matches-only": [(1, 0), (1, 2), (2, 0), (2, 2)],
        "keeps-a-match": [(1, 2), (2, 0), (0, 2)],
        "misses-a-survivor": [(2, 0)],
    },
    "hardest_secret": {"not-on-the-board": (5, 5, 5), "not-the-hardest": (0, 0, 1)},
    "safest_opening": {
        "not-on-the-board": (0, 0, 6, 6),
        "all-different": (0, 1, 2, 3),
        "not-the-safest": (0, 0, 1, 2),
    },
    "extra_points": {"pays-to-fill-again": 48, "whole-game": 98, "one-number-only": 10},
    "lru_trap": {
        "too-few-calls": [*range(6)],
        "too-many-numbers": [*range(7)] * 2,
        "all-numbers-fit": [*range(5)] * 3,
        "lru-still-scores": [*range(6)] * 2 + [5],
    },
    "anomaly": {
        "wrong-start": [0, 1, 2, 3, 4],
        "only-a-tie": [0, 1, 2, 3, 0, 1, 4, 0, 1],
        "larger-still-ahead": [0, 1, 2, 3, 0, 1, 4],
    },
}


def message_of(name, mistake):
    return next(each.message for each in TASKS[name].mistakes if each.name == mistake)


def test_no_known_mistake_is_left_out():
    tested = {(name, mistake) for name, mistake, _ in WRONG}
    tested |= {(name, mistake) for name, replies in REPLIES.items() for mistake in replies}
    assert tested == {(name, each.name) for name, task in TASKS.items() for each in task.mistakes}
    assert {name for name, _ in tested} == set(TASKS)


@pytest.mark.parametrize(("name", "mistake", "edits"), WRONG, ids=[f"{n}-{m}" for n, m, _ in WRONG])
def test_a_wrong_function_fails_under_its_own_name(name, mistake, edits):
    verdict = checked(name, edited(RIGHT[name][0], *edits))
    assert (verdict.status, verdict.mistake) == ("failed", ALIKE.get((name, mistake), mistake))
    assert message_of(name, mistake) in str(verdict)
    assert len(alt_text(verdict)) > 10
    assert TASKS[name].valid(*verdict.case)
    if name in SMALL_ENOUGH:
        assert SMALL_ENOUGH[name](mistake, *verdict.case), verdict.case

    # The card's last line is a call that repeats the case.
    call = str(verdict).rpartition("To step through it: ")[2]
    assert eval(call, {"watch": lambda *args: args, name: name}) == (name, *verdict.case)


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_wrong_value_fails_under_its_own_name(name):
    for mistake, value in REPLIES[name].items():
        verdict = check(value, name)
        assert (verdict.status, verdict.mistake, verdict.case) == ("failed", mistake, None)
        assert message_of(name, mistake) in str(verdict)
        assert mistake in card(verdict)


@pytest.mark.parametrize("name", EXERCISES)
def test_every_registered_form_is_wrong(name):
    exercise = TASKS[name]
    for each in exercise.mistakes:
        assert not all(Trial(exercise, each.behavior, case).right for case in exercise.cases), each.name


def test_two_kinds_that_behave_alike_are_both_given():
    verdict = str(checked("remember", edited(RIGHT["remember"][0], "> 5", "> 6")))
    assert "Nothing ever leaves" in verdict and "holds six" in verdict

    room_first = ROOM.replace("    if len(held) > 5:\n    ", "if len(held) == 5:\n") + "    if n in held"
    verdict = str(
        checked("get_memory_score", edited(RIGHT["get_memory_score"][0], "    if n in held", room_first))
    )
    assert "holds only four" in verdict and "before asking whether it is a hit" in verdict


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("get_memory_score", ["> 5", "> 3"]),
        ("get_memory_score", ["> 5", "> 7"]),
        ("get_memory_score", ["> 5", "> 8"]),
        ("get_memory_score", ["> 5", "> 6", "del held[0]", "held.pop()"]),
        ("get_memory_score", ["> 5", "> 4", "    else:", "        held.remove(n)\n" + ENTER + "    else:"]),
        ("get_memory_score", ["return points", "return points + (len(numbers) > 20)"]),
        ("score", ["(match, close)", "(close, match)", "    else:\n", "    if True:\n"]),
        ("score", ["min(", "max("]),
        ("score", ["range(6)", "range(1, 6)"]),
        ("my_range", ["i + 1", "i + 2"]),
        ("my_range", ["i = 0", "i = -1"]),
        ("eliminate", [") == feedback", ")[1] == feedback[1]"]),
        ("eliminate", [") == feedback", ")[0] != feedback[0]"]),
        ("eliminate", ["return kept", "return kept + kept"]),
        ("count_matches", ["return matches", "    break\nreturn matches"]),
        ("my_entry", ["candidates[-1]", "__import__('random').choice(codes)"]),
        ("stars", ["5", "7"]),
    ],
)
def test_a_wrong_answer_of_no_known_kind_or_of_two_gets_no_name(name, edits):
    verdict = checked(name, edited(RIGHT[name][0], *edits))
    assert (verdict.status, verdict.mistake) == ("failed", None)
    assert alt_text(verdict)


@pytest.mark.parametrize(
    ("name", "edits", "case"),
    [
        ("get_memory_score", ["return points", "return points + (len(numbers) > 3)"], ([0, 0, 0, 0],)),
        ("sum_of_minimums", ["min(x[c], y[c])", "min(x[c], y[c], 2)"], ([0, 0, 3], [0, 0, 3])),
        ("fewest_guesses", ["return guesses", "return min(guesses, 5)"], (32, 2)),
    ],
)
def test_a_failure_is_shrunk(name, edits, case):
    function = answer(name, edited(RIGHT[name][0], *edits))
    verdict = check(function)
    assert size(verdict.case) == size(case)
    assert function(*verdict.case) != TASKS[name].model(*verdict.case)
