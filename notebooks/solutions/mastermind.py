# Saved from a notebook. This file is yours to change. Stamp: 8137fdc4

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


def get_feedback(secret, guess):
    secret_tally = [0] * 6
    guess_tally = [0] * 6
    matches = 0
    for i in range(4):
        if secret[i] == guess[i]:
            matches += 1
        else:
            secret_tally[secret[i]] += 1
            guess_tally[guess[i]] += 1
    close = 0
    for color in range(6):
        close += min(secret_tally[color], guess_tally[color])
    return (matches, close)


def play_game(secret):
    for turn in range(1, 11):
        guess = ask_guess(turn)
        matches, close = get_feedback(secret, guess)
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
    answer = "yes"
    while answer == "yes":
        play_game(random_code(4, 6))
        answer = input("Play again? ").strip().lower()


if __name__ == "__main__":  # True when you run this file
    main()
