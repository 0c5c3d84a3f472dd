# Saved from a notebook. This file is yours to change. Stamp: fb02c8aa

import random


def is_guess(text):
    pieces = text.split()
    if len(pieces) != 4:
        return False
    for piece in pieces:
        if piece not in ["0", "1", "2", "3", "4", "5"]:
            return False
    return True


def to_code(text):
    pegs = [int(piece) for piece in text.split()]
    return tuple(pegs)


def ask_guess(turn):
    while True:
        text = input(f"Guess {turn}: ")
        if is_guess(text):
            return to_code(text)
        print("Type 4 digits from 0 to 5, with spaces between them.")


def sum_of_minimums(x, y):
    close = 0
    for c in range(len(x)):
        close += min(x[c], y[c])
    return close


def score(secret, guess):
    x = [0] * 6
    y = [0] * 6
    matches = 0
    for i in range(len(secret)):
        if secret[i] == guess[i]:
            matches += 1
        else:
            x[secret[i]] += 1
            y[guess[i]] += 1
    close = sum_of_minimums(x, y)
    return (matches, close)


def play_game(secret):
    for turn in range(1, 11):
        guess = ask_guess(turn)
        matches, close = score(secret, guess)
        print(f"Matches: {matches}  Close: {close}")
        if guess == secret:
            break
    if guess == secret:
        print("You win!")
    else:
        print("You lose. The secret was", secret)


def random_code(pegs, colors):
    code = [random.randrange(colors) for i in range(pegs)]
    return tuple(code)


def main():
    print("Find my secret: 4 digits from 0 to 5. You have 10 guesses.")
    print("Type a guess like this: 0 0 1 1")
    play_game(random_code(4, 6))


if __name__ == "__main__":  # True when you run this file
    main()
