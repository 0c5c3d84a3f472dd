"""Test data for lesson 2. answers.py says what each table holds."""

OFF_BY_ONE = [("includes-stop", "i < n", "i <= n"), ("starts-at-one", "i = 0", "i = 1")]
OFF_BY_ONE += [("runs-from-one", "i = 0", "i = 1", "i < n", "i <= n")]
YIELD, STEP = "    yield i\n", "    i = i + 1\n"
UP_OR_DOWN = "(step > 0 and start < stop) or (step < 0 and start > stop)"

RIGHT = {
    "count_matches": [
        """
        matches = 0
        for i in range(0, len(guess)):
            if guess[i] == secret[i]:
                matches += 1
        return matches
        """,
        "return sum(a == b for a, b in zip(secret, guess))",
    ],
    "tally": [
        """
        counts = [0, 0, 0, 0, 0, 0]
        for i in range(len(pegs)):
            counts[pegs[i]] += 1
        return counts
        """,
        "return [pegs.count(color) for color in range(6)]",
        "import numpy\nreturn numpy.bincount(pegs, minlength=6) if pegs else numpy.zeros(6, int)",
    ],
    "count_up": [
        """
        result = []
        i = 0
        while i < n:
            result = result + [i]
            i = i + 1
        return result
        """,
        "result = []\nwhile len(result) < n:\n    result.append(len(result))\nreturn result",
    ],
    "my_range": [
        """
        i = 0
        while i < n:
            yield i
            i = i + 1
        """,
        "return (i for i in count_up(n))",
        "if n > 0:\n    yield from my_range(n - 1)\n    yield n - 1",
    ],
    "from_book": [
        "ours = []\nfor peg in pegs:\n    ours.append(peg - 1)\nreturn ours",
        "return [pegs[i] - 1 for i in range(len(pegs))]",
    ],
    "my_steps": [
        """
        while (step > 0 and start < stop) or (step < 0 and start > stop):
            yield start
            start = start + step
        """,
        "while (stop - start) * step > 0:\n    yield start\n    start += step",
    ],
}

EDITS = {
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
}

REPLIES = {
    "values_of_c": {
        "runs-from-one": (1, 2, 3, 4, 5),
        "includes-stop": [*range(6)],
        "starts-at-one": [*range(1, 5)],
    },
}


EQUIVALENT = {
    "count_matches": {"both have the same length": ["for i in range(len(guess)):"]},
    "tally": {"the order makes no difference": ["counts = 6 * [0]"]},
    "my_steps": {"the step is never 0": ["if step >= 0:", "if step > -1:"]},
}
