import re

import ipywidgets as widgets
import pytest

from mathgames import boards
from mathgames.mastermind import Game, best_guess, score
from mathgames.mastermind.solvers import next_guess
from tests.boards.player import Player


def with_secret(board, secret):
    return Player(board).type("Secret", secret)


def test_a_game_is_won_by_clicks_and_then_takes_no_more_guesses():
    player = with_secret(boards.Mastermind(), "red green blue yellow")
    assert player.box("Secret").value == "" and "covered" in player.alt
    player.press(*"0215", "Guess")
    assert player.status == "0 2 1 5 scores 1 match, 2 close."
    player.press(*"0125", "Take back", "3", "Guess")
    assert player.status == "You found it in 2 guesses!"
    assert "The secret is 0 1 2 3" in player.alt
    assert "This game is over" in player.guess("0000").problem
    assert "Guess 3" not in player.alt
    assert "No guesses yet" in player.press("New game").alt


def test_keys_that_cannot_be_played_are_explained():
    player = Player(boards.Mastermind())
    assert "0 to 5, so there is no 6" in player.keys("6").problem
    assert player.keys("1", "2", "Backspace", "Enter").status == "Your row: 1. Place 3 more pegs."
    assert "row is full" in player.keys(*"2345").problem


def test_ten_wrong_guesses_lose():
    player = with_secret(boards.Mastermind(3, 3), "012")
    for _ in range(10):
        player.guess("000")
    assert player.status.endswith("That was the last row. The secret was 0 1 2.")


def test_a_mistyped_secret_is_not_shown_to_the_room():
    player = with_secret(boards.Mastermind(), "4 5 4")
    assert player.problem == "A secret needs 4 pegs, each a digit from 0 to 5 or its color."


def test_the_sliders_resize_the_game():
    player = Player(boards.Mastermind()).slide("Pegs", 5).slide("Colors", 8).press(*"76543", "Guess")
    assert player.status.startswith("7 6 5 4 3 scores") or "found it" in player.status
    assert len(player.slide("Colors", 3).controls(widgets.Button)) == len("012") + 6


def test_a_class_seed_deals_the_same_secrets_however_it_is_given():
    by_cell = Player(boards.Mastermind(seed="Room 7"))
    by_box = Player(boards.Mastermind()).press("New game", "New game").type("Class seed", " room\xa0７ ")
    secrets = [[p.press("Reveal").status, p.press("New game", "Reveal").status] for p in (by_cell, by_box)]
    assert secrets[0] == secrets[1]
    # These hold on every Python version, or a class with mixed computers would drift apart.
    assert re.findall(r"\d \d \d \d", " ".join(secrets[0])) == ["1 3 5 3", "2 3 3 0"]


def test_without_a_seed_the_secrets_differ():
    assert len({Player(boards.Mastermind()).press("Reveal").status for _ in range(10)}) > 1


def test_a_wrong_referee_is_obeyed_and_contradicted():
    player = with_secret(boards.Mastermind(referee=lambda s, g: score(s, g)[::-1]), "0123").guess("0215")
    assert (
        "scores 2 matches, 1 close. So says your referee, but the rules say 1 match, 2 close" in player.status
    )


def test_the_coach_counts_what_was_ruled_out_and_notices_a_guess_that_cannot_win():
    player = with_secret(boards.Coach(strategy="minimax"), "2521").press("Suggest", "Guess")
    assert player.status == "0 0 1 1 scores 1 match, 0 close. It ruled out 1,040 of 1,296 codes, leaving 256."
    player.press("Suggest", "Guess", "Suggest", "Guess", "Suggest", "Guess")
    assert (
        "leaving 1. It could not have been the secret: it does not fit the feedback in row" in player.status
    )


@pytest.mark.parametrize("board", [boards.Coach, boards.Codebreaker])
def test_only_strategies_that_fit_the_board_are_offered(board):
    player = Player(board(strategy="optimal")).slide("Pegs", 5).slide("Colors", 8)
    menu = player.control(widgets.Dropdown, "Strategy")
    assert "optimal" not in menu.options and menu.value == "minimax"
    assert "optimal" in player.slide("Colors", 3).control(widgets.Dropdown, "Strategy").options


def test_the_dodger_keeps_the_largest_part_and_never_lies():
    player = Player(boards.Dodger()).guess("0000")
    assert player.status == "0 0 0 0 scores 0 matches, 0 close. It still has 625 codes to hide among."
    history = [((0, 0, 0, 0), (0, 0))]
    while "found it" not in player.status:
        guess = next_guess(Game(), history, "minimax")
        history.append(
            (guess, Game().parse_feedback(re.findall(r"\d match\w*, \d close", player.guess(guess).alt)[-1]))
        )
    assert len(history) >= 5 and all(score(guess, played) == feedback for played, feedback in history)


def honest_game(player, secret):
    for _ in range(12):
        if not (asked := re.search(r"My guess is ([\d ]+)", player.status)):
            break
        matches, close = score(secret, tuple(map(int, asked[1].split())))
        player.type("Feedback", f"{close} white, {matches} black")
    return player.status


def test_the_codebreaker_finds_a_secret():
    knuth = Player(boards.Codebreaker(strategy="minimax"))
    assert honest_game(knuth, (2, 5, 2, 1)).endswith("Your secret is 2 5 2 1, found on guess 5.")
    largest = Player(boards.Codebreaker(5, 8, strategy="entropy"))
    assert "Your secret is 7 0 7 3 1" in honest_game(largest, (7, 0, 7, 3, 1))
    own = Player(boards.Codebreaker(3, 5, strategy=lambda candidates, codes: candidates[-1]))
    assert "4 4 4" in own.status and "Your secret is 0 1 2" in honest_game(own, (0, 1, 2))


def test_the_codebreaker_catches_a_slip_shows_it_and_undoes_it():
    player = Player(boards.Codebreaker()).type("Feedback", "1 0")
    assert "no code gives that" in player.type("Feedback", "3 1").problem
    assert player.box("Feedback").value == "3 1"
    assert "one turn was scored wrongly" in player.type("Feedback", "0 0").problem
    player.type("Your secret", "0 1 2 3")
    assert player.status == "Turn 2: 0 1 1 1 should have scored 2 matches, 0 close. Undo back to there."
    assert player.press("Undo").status.startswith("My guess is 0 1 1 1.")
    assert "Your secret is 0 1 2 3" in honest_game(player, (0, 1, 2, 3))


def test_the_tallies_fill_by_position_and_are_compared_by_color():
    player = Player(boards.Tallies()).type("Secret", "0123").type("Guess", "b b g y").press("Step")
    assert player.status == "Position 0: no match. Add one to x[0], and one to y[2]."
    assert "x = [1, 0, 0, 0, 0, 0]" in player.alt
    assert "both pegs are 3" in player.slide("Moment", 4).status
    assert "the secret has 1 unmatched and the guess has 2" in player.slide("Moment", 8).press("Back").status
    assert "close = 0 + 1 + 1 + 0 + 0 + 0 = 2" in player.slide("Moment", 10).texts


def test_the_scoring_drill_marks_answers_and_hides_them_until_then():
    player = Player(boards.ScoringDrill(seed=5))
    for right in (True, False):
        secret, guess = (tuple(map(int, code.split())) for code in re.findall(r"\d \d \d \d", player.alt))
        assert "scores" not in player.alt
        truth = score(secret, guess)
        player.type("Feedback", str(truth) if right else "4 0" if truth.matches < 4 else "0 0")
        assert player.status.startswith("✓ Right." if right else "✗ Not quite.") and "scores" in player.alt
        player.press("Next")
    assert "Problem 3  (1 of 2 right)" in player.texts


def test_the_grid_fades_until_the_secret_is_found():
    player = Player(boards.CodeGrid()).press("Play the first that fits")
    assert player.status == "0 0 0 0 scores 1 match, 0 close. That leaves 500 of 1,296 codes."
    assert "500 of 1,296 codes could be the secret" in player.texts
    player.press(*["Play the first that fits"] * 9)
    assert "game is over" in player.problem and "with 1 still possible" in player.alt
    assert player.press("New game").type("Guess", "rrgg").status.startswith("0 0 1 1 scores")


def test_the_grid_tells_a_learner_who_has_dropped_the_secret():
    player = Player(boards.CodeGrid(eliminate=lambda *_: [])).press("Play the first that fits")
    assert "The secret is not among them" in player.status
    assert "No candidates are left" in player.press("Play the first that fits").problem


def test_the_parts_follow_the_sliders():
    player = Player(boards.Parts())
    assert "leaves 625" in player.status
    assert "leaves 317" in player.slide("Peg 3", 1).status
    assert "leaves 256" in player.slide("Peg 2", 1).status


def test_the_tree_can_be_walked_along_knuths_game():
    player = Player(boards.DecisionTree())
    for feedback in ("(1, 0)", "(0, 1)", "(1, 2)", "(1, 1)"):
        player.choose("Feedback", feedback).press("Follow")
    assert player.status.endswith("With 1 code possible, the plan plays 2 5 2 1.")
    assert "a win on guess 5" in player.press("Follow").status
    assert player.press("Back").alt.startswith("Guess 4 is 0 3 5 1")
    assert player.choose("Strategy", "entropy").alt.startswith("Guess 1 is 0 1 2 3")


def test_the_tournament_ranks_an_entry_and_waits_before_a_large_board():
    player = Player(boards.Tournament(entry=lambda candidates, codes: best_guess(candidates, codes, max)))
    assert player.status == "The lowest total is 451 guesses, by optimal. Yours needs 463."
    assert "Press Play every game" in player.slide("Pegs", 4).slide("Colors", 6).status
    player.press("Play every game")
    assert {"5,625", "5,668", "5,696", "5,722", "5,801", "7,471"} <= set(player.texts)
    assert player.status.endswith("Yours needs 5,801.")
