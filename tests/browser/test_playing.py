import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import button, enter, hide_secret, status

pytestmark = pytest.mark.slow
PEGS = ["0 red", "1 green", "2 blue", "3 yellow"]


def test_a_lesson_shows_pictures_before_it_is_run_and_after_it_is_saved_and_reopened(lab):
    lab.open("00_start_here.ipynb")
    picture = lab.page.get_by_alt_text("A Mastermind board").first
    expect(picture).to_be_in_viewport(ratio=1)
    expect(lab.page.locator(".jp-Notification-Toast-info, .jp-Dialog")).to_have_count(0)
    lab.run_all()
    expect(lab.boards).to_have_count(3)
    board = lab.boards.first
    hide_secret(board, "0123")
    for name in [*PEGS, "Guess"]:
        button(board, name).click()
    expect(status(board)).to_have_text("You found it in 1 guess!")
    lab.run("color_count =", "color_count = 6")
    expect(lab.run("check(color_count")).to_contain_text("Passed")
    lab.do("docmanager:save")
    button(lab.boards.last, "Read my saved lessons").click()
    expect(status(lab.boards.last)).to_contain_text("You have passed 1 of 50. Next: rows_left")
    lab.do("docmanager:save")

    lab.open("00_start_here.ipynb")
    expect(picture).to_be_visible()
    expect(lab.boards).to_have_count(0)
    assert "model not found" not in lab.page.content()


def test_a_game_is_won_by_keys_alone_and_no_shortcut_fires(lab):
    board, keyboard = lab.open_new("boards.Mastermind()").boards.first, lab.page.keyboard
    hide_secret(board, "5401")
    cells, stage = lab.cell_count(), board.get_by_role("group")
    for _ in range(20):
        keyboard.press("Shift+Tab")
        if stage.evaluate("stage => stage === document.activeElement"):
            break
    expect(stage).to_be_focused()
    expect(stage).to_have_css("outline-style", "solid")
    keyboard.type("ddxam0011\n5403")
    keyboard.press("Backspace")
    keyboard.type("1\n")
    expect(status(board)).to_have_text("You found it in 2 guesses!")
    keyboard.type("1")
    expect(status(board)).to_contain_text("This game is over")
    for control in (button(board, "New game"), board.get_by_role("slider", name="Pegs")):
        control.focus()
        keyboard.type("ddxam")
    keyboard.press("ArrowRight")
    expect(board.get_by_role("img")).to_have_attribute("alt", re.compile("5 pegs are covered"))
    assert lab.cell_count() == cells


def test_two_boards_keep_their_own_games_and_running_a_cell_twice_starts_afresh(lab):
    lab.open_new("boards.Mastermind(seed=1)", "boards.Mastermind(seed=2)")
    first, second = lab.boards.nth(0), lab.boards.nth(1)
    button(first, "1 green").click()
    button(second, "2 blue").click()
    lab.page.keyboard.type("3")
    expect(status(second)).to_contain_text("Your row: 2 3.")
    expect(status(first)).to_contain_text("Your row: 1.")
    lab.run("boards.Mastermind(seed=1)")
    expect(status(first)).to_contain_text("game 1")
    button(first, "0 red").click()
    lab.page.keyboard.type("4")
    expect(status(first)).to_contain_text("Your row: 0 4.")


def test_a_double_click_places_two_pegs_but_submits_once(lab):
    lab.open_new("boards.Mastermind(seed=1)", "boards.ScoringDrill()")
    game, drill = lab.boards.nth(0), lab.boards.nth(1)
    for name in ("0 red", "1 green", "Guess"):
        button(game, name).dblclick()
    drill.get_by_label("Feedback").fill("4 0")
    button(drill, "Mark it").dblclick()
    lab.run("from mathgames")  # once this has run, the kernel has answered every click
    expect(status(drill)).to_contain_text("You said 4 matches")
    expect(status(game)).to_contain_text("0 0 1 1 scores")


def test_a_slider_dragged_fast_ends_on_the_right_picture(lab):
    board, mouse = lab.open_new("boards.MemoryReplay(range(500))").boards.first, lab.page.mouse
    handle = board.get_by_role("slider", name="Turn")
    handle.hover()
    start, height = handle.bounding_box(), board.bounding_box()["height"]
    mouse.down()
    for x in (150, 10, 140, 20, 600):
        mouse.move(start["x"] + x, start["y"] + 5, steps=15)
    mouse.up()
    expect(status(board)).to_contain_text("499 is not held")
    assert board.bounding_box()["height"] == height


def test_typed_text_is_used_whole_and_kept_when_it_is_refused(lab):
    board = lab.open_new("boards.Codebreaker()").boards.first
    enter(board, "Feedback", "++-")
    expect(status(board)).to_contain_text("++-")
    expect(board.get_by_label("Feedback")).to_have_value("++-")
    for guess in ("0 1 1 1", "0 1 2 2", "0 1 2 3"):
        enter(board, "Feedback", {"0 1 1 1": "1 black", "0 1 2 2": "2 0", "0 1 2 3": "BBB"}[guess])
        expect(status(board)).to_contain_text(f"My guess is {guess}")
        expect(board.get_by_label("Feedback")).to_have_value("")


def test_the_same_text_can_be_entered_twice_running(lab):
    board = lab.open_new("boards.Codebreaker()").boards.first
    for guess in ("1 1 1 1", "2 2 2 2", "3 3 3 3"):
        board.get_by_label("Feedback").press_sequentially("0 0\n")
        expect(status(board)).to_contain_text(f"My guess is {guess}")


def test_interrupt_stops_a_search_on_a_board_and_in_a_cell(lab):
    board = lab.open_new("boards.Tournament(5, 8)", "# search").boards.first
    button(board, "Play every game").click()
    expect(board.get_by_text("Playing every game")).to_be_visible()
    lab.do("notebook:interrupt-kernel")
    expect(status(board)).to_contain_text("Stopped by Interrupt")
    expect(board.get_by_text("Playing every game")).to_be_hidden()

    cell = lab.select("# search")
    lab.set_source("from mathgames.mastermind import *\nevaluate(Game(5, 8), 'entropy')")
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    expect(cell.get_by_text("Playing every game")).to_be_visible()
    lab.do("notebook:interrupt-kernel")
    expect(cell).to_contain_text("KeyboardInterrupt")
    expect(lab.run("from mathgames.mastermind", "evaluate(Game()).total")).to_contain_text("5801")


def test_after_a_restart_a_board_says_how_to_wake_it(lab):
    lab.open_new("boards.Mastermind()")
    expect(status(lab.boards.first)).to_be_visible()
    expect(lab.page.get_by_text("run this cell again")).to_be_hidden()
    lab.restart()
    cell = lab.select("boards.Mastermind")
    expect(cell.get_by_alt_text("A Mastermind board")).to_be_visible()
    expect(cell.get_by_text("run this cell again")).to_be_visible()
    assert "model not found" not in lab.page.content()
    expect(lab.run("boards.Mastermind")).to_contain_text("NameError")
    lab.run("from mathgames")
    button(lab.run("boards.Mastermind"), "2 blue").click()
    expect(status(lab.boards.first)).to_contain_text("Your row: 2.")


def test_a_failed_check_unfolds_its_help_one_step_at_a_time(lab):
    lab.open_new("def stars(guesses):\n    return '<script>alert(1)</script>'", "check(stars)")
    card = lab.select("check(stars)")
    expect(card).to_contain_text("'<script>alert(1)</script>'")
    for fold, following in [("Hint 1 of 2", "Hint 2 of 2"), ("Hint 2 of 2", "A solution, explained")]:
        expect(card.get_by_text(following)).to_be_hidden()
        card.get_by_text(fold).click()
        expect(card.get_by_text(following)).to_be_visible()


def test_shadowed_built_ins_are_named_and_break_no_board(lab):
    answer = "def count_matches(a, b):\n    return sum([a[i] == b[i] for i in range(len(a))])"
    lab.open_new("list = range = 3", answer, "check(count_matches)", "boards.NumberLine()")
    expect(lab.select("check(count")).to_contain_text("del range")
    expect(status(lab.boards.first)).to_contain_text("5 values")


def test_a_lesson_works_from_another_folder_and_out_of_order(lab):
    (lab.folder / "elsewhere").mkdir()
    shutil.copy(lab.folder / "01_memory_game.ipynb", lab.folder / "elsewhere" / "mine.ipynb")
    lab.open("elsewhere/mine.ipynb")
    for start in ("# No module", "def get_memory_score", "def get_memory_score"):
        lab.run(start)
    expect(lab.run("check(get_memory_score")).to_contain_text("Not started")
    button(lab.run("boards.MemoryReplay()"), "Step").click()
    expect(status(lab.boards.first)).to_contain_text("3 is not held")


def test_a_kernel_without_the_package_is_told_what_to_do(lab):
    notebook = nbformat.read(lab.folder / "03_scoring_mastermind.ipynb", as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell("import sys; sys.modules['mathgames'] = None"))
    nbformat.write(notebook, lab.folder / "bare.ipynb")
    lab.open("bare.ipynb").run("import sys")
    output = lab.run("# No module").locator(".jp-OutputArea")
    expect(output).to_contain_text("ModuleNotFoundError")
    expect(output).to_contain_text("python3 start.py")
