"""Test data for lesson 0. answers.py says what each table holds."""

RIGHT = {
    "count_pegs": ["total = pegs * rows\nreturn total", "print(rows * pegs)\nreturn rows * pegs"],
    "to_minutes": ["minutes = hours * 60\nreturn minutes", "return sum([60] * hours)"],
    "ticket_price": [
        """
        if age > 65 or age < 6:
            price = 0
        elif age < 18:
            price = 5
        else:
            price = 9
        return price
        """,
        "return 9 if 18 <= age <= 65 else 5 if 6 <= age <= 17 else 0",
    ],
    "race_points": [
        """
        if place == 1:
            return 10
        if place == 2 or place == 3:
            return 5
        return 0
        """,
        "return {1: 10, 2: 5, 3: 5}.get(place, 0)",
    ],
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
    "count_pegs": [("prints-instead", "return total", "print(total)")],
    "to_minutes": [("ignores-parameter", "hours * 60", "2 * 60"), ("adds-instead", "*", "+")],
    "ticket_price": [("includes-the-limit", ">", ">=", "<", "<="), ("nobody-is-free", " or ", " and ")],
    "race_points": [("half-a-comparison", "or place == 3", "or 3"), ("nobody-gets-five", " or ", " and ")],
    "rows_left": [("subtracts-backward", "10 - used", "used - 10"), ("ignores-parameter", "- used", "- 3")],
    "stars": [
        ("misses-the-boundary", "<=", "<"),
        ("outcomes-swapped", "<=", ">"),
        ("outcomes-swapped", "<=", ">="),
        ("only-exactly-five", "<=", "=="),
    ],
}

REPLIES = {
    "pegs_on_board": {
        "adds-instead": 10 + 4,
        "one-number-only": 4,
        "too-low": 36,
        "too-high": 10000,
    },
    "ticket_total": {
        "tickets-only": 3 * 8,
        "one-drink-only": 3 * 8 + 4,
        "one-of-each": 8 + 4,
        "less-than-the-tickets": 17,
        "too-low": 30,
        "too-high": 104,
    },
    "color_count": {
        "highest-color": 5,
        "counts-pegs": 4.0,
        "too-low": 3,
        "too-high": 10,
    },
}

EQUIVALENT = {
    "ticket_price": {"the order makes no difference": ["if age > 65 or age < 6:"]},
    "race_points": {
        "the order makes no difference": ["elif place == 3 or place == 2:"],
        "no place is below 1": [
            "if place <= 1:",
            "elif place <= 2 or place == 3:",
            "elif place == 2 or place <= 3:",
        ],
    },
}
