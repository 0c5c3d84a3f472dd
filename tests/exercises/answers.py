"""Right answers, written from each task's text. The first of each is a beginner's, with plain loops."""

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
    "remember": [
        """
        if number not in memory:
            memory.append(number)
            if len(memory) > 5:
                del memory[0]
        return memory
        """,
        "return memory if number in memory else (memory + [number])[-5:]",
    ],
    "count_repeats": [
        """
        count = 0
        seen = []
        for n in numbers:
            if n in seen:
                count = count + 1
            seen.append(n)
        return count
        """,
        "return len(numbers) - len(set(numbers))",
    ],
    "get_memory_score": [
        """
        points = 0
        held = []
        for n in numbers:
            if n in held:
                points = points + 1
            else:
                held.append(n)
                if len(held) > 5:
                    del held[0]
        return points
        """,
        """
        from collections import deque
        held, points = deque(maxlen=5), 0
        for n in numbers:
            if n in held:
                points += 1
            else:
                held.append(n)
        return points
        """,
        """
        ring, place, points = [None] * 5, 0, 0
        for n in numbers:
            if n in ring:
                points += 1
            else:
                ring[place] = n
                place = (place + 1) % 5
        return points
        """,
        """
        entered, misses = [-100] * 10, 0
        for n in numbers:
            if misses - entered[n] > 5:
                entered[n] = misses
                misses += 1
        return len(numbers) - misses
        """,
        """
        memory, score = [], 0
        for number in numbers:
            if number in memory:
                score += 1
            memory = remember(memory, number)
            print("Memory:", memory)
        print("Score:", score)
        return score
        """,
    ],
    "print_trace": [
        """
        held = []
        points = 0
        for n in numbers:
            if n in held:
                points += 1
            held = remember(held, n)
            print(f"Called number {n}: Score: {points}, Numbers in memory: {held}")
        """,
        """
        held = []
        for i, n in enumerate(numbers):
            points = get_memory_score(numbers[: i + 1])
            held = remember(held, n)
            print("Called number ", n, ": Score: ", points, sep="", end=", ")
            print("Numbers in memory:", held)
        return len(numbers)
        """,
    ],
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
    "tally_unmatched": [
        """
        x = [0, 0, 0, 0, 0, 0]
        for i in range(len(guess)):
            if guess[i] != secret[i]:
                x[secret[i]] += 1
        return x
        """,
        "left = [a for a, b in zip(secret, guess) if a != b]\nreturn [left.count(c) for c in range(6)]",
    ],
    "sum_of_minimums": [
        """
        total = 0
        for c in range(len(y)):
            total = total + min(x[c], y[c])
        return total
        """,
        "return sum(map(min, x, y))",
    ],
    "count_close": [
        "return sum([min(x[c], y[c]) for c in range(len(y))])",
        "return sum([min(c) for c in zip(x, y)])",
    ],
    "score": [
        """
        x = [0] * 6
        y = [0] * 6
        match = 0
        close = 0
        for i in range(len(secret)):
            if secret[i] == guess[i]:
                match += 1
            else:
                x[secret[i]] += 1
                y[guess[i]] += 1
        for c in range(6):
            close += min(x[c], y[c])
        return (match, close)
        """,
        """
        from collections import Counter
        matches = sum(a == b for a, b in zip(secret, guess))
        return matches, sum((Counter(secret) & Counter(guess)).values()) - matches
        """,
        """
        secret, guess, matches, close = list(secret), list(guess), 0, 0
        for i in range(len(secret)):
            if secret[i] == guess[i]:
                matches += 1
                secret[i], guess[i] = "used", "spent"
        for i in range(len(secret)):
            for j in range(len(guess)):
                if secret[i] == guess[j]:
                    close += 1
                    secret[i], guess[j] = "used", "spent"
        return matches, close
        """,
        """
        from collections import namedtuple
        x, y = tally_unmatched(secret, guess), tally_unmatched(guess, secret)
        return namedtuple("Pair", "black white")(len(guess) - sum(y), count_close(x, y))
        """,
        """
        import numpy as np
        matches = (np.array(secret) == np.array(guess)).sum()
        x, y = np.bincount(secret, minlength=10), np.bincount(guess, minlength=10)
        return matches, np.minimum(x, y).sum() - matches
        """,
        """
        from itertools import permutations
        def agree(a, b):
            return len([i for i in range(len(a)) if a[i] == b[i]])
        shared = max([agree(secret, order) for order in set(permutations(guess))])
        return agree(secret, guess), shared - agree(secret, guess)
        """,
    ],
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
    "count_parts": [
        """
        sizes = {}
        for code in candidates:
            key = score(code, guess)
            if key not in sizes:
                sizes[key] = 1
            else:
                sizes[key] = sizes[key] + 1
        return sizes
        """,
        "from collections import Counter\nreturn Counter(tuple(score(c, guess)) for c in candidates)",
    ],
    "worst_case": [
        """
        sizes = count_parts(candidates, guess)
        worst = 0
        for key in sizes:
            if sizes[key] > worst:
                worst = sizes[key]
        return worst
        """,
        "return max(len(eliminate(candidates, guess, score(code, guess))) for code in candidates)",
    ],
    "minimax": [
        """
        best = None
        mark = 10000
        for guess in candidates + codes:
            size = worst_case(candidates, guess)
            if size < mark:
                best = guess
                mark = size
        return best
        """,
        "return min(candidates + codes, key=lambda guess: max(count_parts(candidates, guess).values()))",
        """
        def worst(guess):
            parts = [[a for a in candidates if score(a, guess) == score(b, guess)] for b in candidates]
            return max([len(part) for part in parts])
        best = candidates[0]
        for guess in candidates + codes:
            if worst(guess) < worst(best):
                best = guess
        return best
        """,
    ],
    "nastiest_reply": [
        """
        sizes = count_parts(candidates, guess)
        for key in sizes:
            if sizes[key] == worst_case(candidates, guess):
                return key
        """,
        "sizes = part_sizes(candidates, guess)\nreturn sorted(sizes, key=sizes.get)[-1]",
    ],
    "most_parts": [
        "count = 0\nfor size in sizes:\n    count = count - 1\nreturn count",
        "return len(sizes) * -1",
    ],
    "expected_size": [
        "total = 0\nfor n in sizes:\n    total += n * n\nreturn total / sum(sizes)",
        "return sum(n / sum(sizes) * n for n in sizes)",
        "from fractions import Fraction\nreturn Fraction(sum(n * n for n in sizes), sum(sizes))",
    ],
    "my_entry": [
        "guess = candidates[-1]\nreturn guess",
        "import random\nreturn random.choice(candidates)",
        "return best_guess(candidates, codes, lambda sizes: max(sizes) - len(sizes))",
    ],
    "fewest_guesses": [
        """
        guesses = 1
        covered = 1
        while covered < secrets:
            covered = covered * branches + 1
            guesses += 1
        return guesses
        """,
        """
        for n in range(1, secrets + 1):
            if sum([branches**k for k in range(n)]) >= secrets:
                return n
        """,
    ],
    "bits_left": [
        "total = 0\nfor n in sizes:\n    total += log2(n) * n\nreturn total / sum(sizes)",
        "import math\nreturn sum(math.log(n, 2) for n in sizes for secret in range(n)) / sum(sizes)",
    ],
    "seeded_calls": [
        """
        random.seed(seed)
        calls = []
        while len(calls) < length:
            calls.append(random.randrange(10))
        return calls
        """,
        "dice = random.Random(seed)\nreturn [dice.randint(0, 9) for _ in range(length)]",
    ],
    "average_score": [
        "total = 0\nfor game in games:\n    total += get_memory_score(game)\nreturn total / len(games)",
        "import statistics\nreturn statistics.mean(map(get_memory_score, games))",
    ],
    "hit_chance": [
        """
        hits = 0
        for n in range(numbers):
            if n in memory:
                hits += 1
        return hits / numbers
        """,
        "return 1 - (numbers - len(memory)) / numbers",
    ],
    "averages_by_capacity": [
        """
        averages = []
        for slots in range(1, 11):
            total = 0
            for game in games:
                total += get_memory_score(game, slots)
            averages.append(total / len(games))
        return averages
        """,
        "return [sum(get_memory_score(g, capacity=c + 1) / len(games) for g in games) for c in range(10)]",
    ],
    "exact_score": [
        """
        chances = [1, 0, 0, 0, 0, 0]
        total = 0
        for call in range(length):
            new = [0, 0, 0, 0, 0, 0]
            for held in range(6):
                total += chances[held] * held / 10
                new[held] += chances[held] * held / 10
                new[min(5, held + 1)] += chances[held] * (10 - held) / 10
            chances = new
        return total
        """,
        """
        def to_come(calls, held):
            if calls == 0:
                return 0
            hit, miss = 1 + to_come(calls - 1, held), to_come(calls - 1, min(5, held + 1))
            return held / 10 * hit + (1 - held / 10) * miss
        return to_come(length, 0)
        """,
    ],
    "remember_lru": [
        """
        if number in memory:
            memory.remove(number)
            memory.append(number)  # a hit
        else:
            memory.append(number)
            if len(memory) == 6:
                memory.pop(0)
        return memory
        """,
        "return ([n for n in memory if n != number] + [number])[-5:]",
    ],
    "distance": [
        """
        for i in range(len(future)):
            if future[i] == number:
                return i
        return len(future)
        """,
        "return (future + [number]).index(number)",
    ],
    "furthest": [
        """
        best = memory[0]
        for n in memory:
            if distance(n, future) > distance(best, future):
                best = n
        return best
        """,
        "return max(reversed(memory), key=lambda n: distance(n, future))",
    ],
}
RIGHT["score_any_board"] = [RIGHT["score"][0].replace("6", "10"), *RIGHT["score"][1:3]]
