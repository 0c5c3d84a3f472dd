"""Test data for lesson 4. answers.py says what each table holds."""

BEFORE = "from itertools import product\nfrom mathgames.mastermind import Game, evaluate, score"

TEST = "matches == feedback[0] and close == feedback[1]"

RIGHT = {
    "two_peg_codes": [
        """
        codes = []
        for a in range(colors):
            for b in range(colors):
                codes.append((b, a))
        return codes
        """,
        "return [divmod(n, colors) for n in range(colors * colors)]",
    ],
    "fits": [
        """
        matches, close = score(candidate, guess)
        if matches == feedback[0] and close == feedback[1]:
            return True
        else:
            return False
        """,
        "return feedback == score(guess, candidate)",
    ],
    "eliminate": [
        """
        kept = []
        for code in candidates:
            if score(code, guess) == feedback:
                kept.append(code)
        return kept
        """,
        "return list({code for code in reversed(candidates) if fits(code, guess, feedback)})",
        """
        kept = candidates[:]
        for code in candidates:
            if not fits(code, guess, feedback):
                kept.remove(code)
        return kept[::-1]
        """,
        """
        board = []
        for code in product(range(6), repeat=len(guess)):
            board.append(code)
        return [code for code in board if code in candidates and fits(code, guess, feedback)]
        """,
    ],
    "count_guesses": [
        """
        count = 0
        while True:
            guess = codes[0]
            count += 1
            feedback = score(secret, guess)
            if feedback[0] == len(secret):
                return count
            codes = eliminate(codes, guess, feedback)
        """,
        """
        if codes[0] == secret:
            return 1
        return 1 + count_guesses(secret, eliminate(codes, codes[0], score(secret, codes[0])))
        """,
    ],
}

EDITS = {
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
}

REPLIES = {
    "still_possible": {
        "compares-matches-only": [(1, 0), (1, 2), (2, 0), (2, 2)],
        "keeps-a-match": [(1, 2), (2, 0), (0, 2)],
        "misses-a-survivor": [(2, 0)],
    },
    "hardest_secret": {"not-on-the-board": (5, 5, 5), "not-the-hardest": (0, 0, 1)},
}


EQUIVALENT = {
    "two_peg_codes": {"the codes may come in any order": ["codes.append((second, first))"]},
    "fits": {"the order makes no difference": ["return score(guess, candidate) == feedback"]},
    "count_guesses": {
        "the lowest candidate is never above the secret": ["if guess >= secret:"],
        "the order makes no difference": ["candidates = eliminate(candidates, guess, score(guess, secret))"],
    },
}
