"""Test data for lesson 0. answers.py says what each table holds."""

RIGHT = {
    "rows_left": ["left = 10 - used\nreturn left", "return len(range(used, 10))"],
    "stars": [
        """
        if guesses <= 5:
            result = 3
        else:
            result = 1
        return result
        """,
        "return 1 if guesses > 5 else 3",
    ],
}

EDITS = {
    "rows_left": [("subtracts-backward", "10 - used", "used - 10"), ("ignores-parameter", "- used", "- 3")],
    "stars": [
        ("misses-the-boundary", "<=", "<"),
        ("outcomes-swapped", "<=", ">"),
        ("outcomes-swapped", "<=", ">="),
        ("only-exactly-five", "<=", "=="),
    ],
}

REPLIES = {
    "color_count": {"highest-color": 5, "counts-pegs": 4.0},
}
