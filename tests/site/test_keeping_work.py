import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from mathgames.workspace.log import LOG
from tests.site.visitor import NOTEBOOK, PATIENCE, Visitor, launch_offline

pytestmark = pytest.mark.slow

FIRST = "00_start_here.ipynb"
ANSWER = "color_count = 6  # café ♥\ncheck(color_count, 'color_count')"


def button(within, name):
    return within.get_by_role("button", name=name)


def win_by_clicks(board):
    board.get_by_label("Secret", exact=True).fill("0123")
    board.get_by_label("Secret", exact=True).press("Enter")
    expect(board.get_by_role("status")).to_contain_text("hidden")
    for name in ["0 red", "1 green", "2 blue", "3 yellow", "Guess"]:
        button(board, name).click()
    expect(board.get_by_role("status")).to_have_text("You found it in 1 guess!")


def publish_newer_site(host, folder, path=FIRST):
    """The notebook gets another title, and so another edition."""
    notebook = json.loads((host.site / "files" / path).read_bytes())
    config = json.loads((host.site / "jupyter-lite.json").read_bytes())
    notebook["cells"][0]["source"] = "# A newer lesson"
    notebook["metadata"]["mathgames_edition"] = "newer"
    config["jupyter-config-data"]["mathgamesEditions"][path] = "newer"
    for name, content in {f"files/{path}": notebook, "jupyter-lite.json": config}.items():
        file = folder / name.replace("/", "-")
        file.write_text(json.dumps(content))
        host.replaced[name] = str(file)


def test_a_game_and_an_answer_outlast_a_reload_a_closed_browser_and_a_newer_site(host, playwright, tmp_path):
    with launch_offline(playwright, tmp_path / "profile") as browser:
        requests = []
        browser.on("request", lambda request: requests.append(request.url))
        tab = Visitor(host, browser.new_page())
        tab.page.goto(host.address)
        tab.page.get_by_role("link", name="Start", exact=True).click()
        tab.expect_status("Python is starting")
        tab.expect_status("Python is ready")
        assert not tab.wait_until_idle().page.evaluate(f"{NOTEBOOK}.model.dirty"), "reading is not work"
        tab.run_first_cell()
        win_by_clicks(tab.page.locator(".mathgames-board").first)
        assert host.megabytes() < 27 and not [name for name, _ in host.sent if "numpy" in name]
        assert "passed" in tab.run(ANSWER).lower()
        tab.wait_until_saved()

        tab.page.reload()
        expect(tab.page.get_by_alt_text("A Mastermind board").first).to_be_visible(timeout=PATIENCE)
        assert tab.cells()[-1]["source"] == ANSWER
        assert not re.search("Loading widget|model not found", tab.page.locator("body").inner_text())
        assert not [url for url in requests if url.startswith("http") and "127.0.0.1" not in url]

    publish_newer_site(host, tmp_path)
    with launch_offline(playwright, tmp_path / "profile") as browser:
        tab = Visitor(host, browser.new_page())
        browser.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        button(tab.visit(FIRST).page, "Open the newer version").wait_for()
        assert tab.cells()[-1]["source"] == ANSWER
        button(tab.page, "Open the newer version").click()
        expect(tab.page.get_by_role("heading", name="A newer lesson")).to_be_visible(timeout=PATIENCE)
        assert tab.page.url.endswith("00_start_here_new.ipynb")
        kept = tab.page.evaluate(
            "name => jupyterapp.serviceManager.contents.get(name, {content: true})", FIRST
        )
        assert kept["content"]["cells"][-1]["source"] == ANSWER


def test_a_link_to_a_task_that_the_saved_copy_lacks_opens_the_newer_version(visitor, tmp_path):
    visitor.open(FIRST).run("mine = 1")
    visitor.wait_until_saved()
    publish_newer_site(visitor.host, tmp_path)
    visitor.page.goto(visitor.host.address)
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.visit(f"{FIRST}#newer").page.wait_for_url(re.compile("00_start_here_new.ipynb"))
    expect(visitor.page.get_by_role("heading", name="A newer lesson")).to_be_visible(timeout=PATIENCE)


def test_the_progress_page_is_renewed_in_place_and_runs_only_its_first_cell(visitor, tmp_path):
    page = visitor.open("my_progress.ipynb").page
    visitor.run("mine = 1")
    visitor.wait_until_saved()
    publish_newer_site(visitor.host, tmp_path, "my_progress.ipynb")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_role("heading", name="A newer lesson")).to_be_visible(timeout=PATIENCE)
    expect(button(page, "Pack my work")).to_be_visible(timeout=PATIENCE)
    *_, practice, mine = visitor.wait_until_idle().cells()
    assert practice["source"].endswith("practice()") and not practice["outputs"]
    assert mine["source"] == "mine = 1" and not button(page, "Open the newer version").count()


def test_all_the_work_is_downloaded_and_restored_in_another_browser(visitor, browser, tmp_path):
    visitor.open(FIRST).run(f"from mathgames import check\n{ANSWER}")
    visitor.run("open('notes.py', 'w').write('mine = 1')")
    with visitor.page.expect_popup() as opened:
        visitor.page.get_by_role("navigation", name="Course").get_by_text("My progress").click()
    progress = Visitor(visitor.host, opened.value).page
    with progress.expect_download() as download:
        button(progress, "Pack my work").click()
    expect(progress.locator(".jp-Notebook")).to_contain_text("passed 1 ")
    download.value.save_as(tmp_path / "work.zip")
    with zipfile.ZipFile(tmp_path / "work.zip") as packed:
        assert json.loads(packed.read(FIRST))["cells"][-2]["source"].endswith(ANSWER)
        assert "01_memory_game.ipynb" not in packed.namelist(), "an unopened notebook is not downloaded"
        assert packed.read("notes.py") == b"mine = 1" and b"color_count" in packed.read(LOG)
    visitor.page.context.close()

    with browser.new_context() as elsewhere:
        tab = Visitor(visitor.host, elsewhere.new_page()).visit("my_progress.ipynb")
        with tab.page.expect_file_chooser() as chooser:
            button(tab.page, "Restore my work").click()
        chooser.value.set_files(tmp_path / "work.zip")
        expect(tab.page.locator(".mathgames-packing")).to_contain_text("Restored", timeout=PATIENCE)
        expect(tab.page.locator(".jp-Notebook")).to_contain_text("passed 1 ")
        tab.page.locator(".jp-OutputArea").get_by_role("link").first.click()
        tab.page.wait_for_url(re.compile("00_start_here_restored.ipynb#cell-id="))
        assert tab.wait_until_idle().cells()[-2]["source"].endswith(ANSWER)


def test_a_file_that_python_wrote_is_changed_in_the_editor_and_run_again(visitor):
    visitor.open(FIRST).run("open('game.py', 'w', encoding='utf-8').write('print(\"♥\")\\n')")
    assert visitor.run("%run game.py") == "♥"
    link = visitor.start("from IPython.display import Markdown\nMarkdown('[game](game.py)')").get_by_role(
        "link"
    )
    with visitor.page.expect_popup() as opened:
        link.click()
    editor = Visitor(visitor.host, opened.value)
    editor.page.locator(".cm-line", has_text="♥").click()
    editor.page.keyboard.press("ControlOrMeta+End")
    editor.page.keyboard.insert_text("print('changed')")
    editor.wait_until_saved()
    assert visitor.run("%run game.py") == "♥\nchanged"

    editor.page.goto(f"{visitor.host.address}edit/index.html?path=python_sheet.md")
    expect(editor.page.locator(".jp-RenderedMarkdown h1")).to_be_visible(timeout=PATIENCE)
    expect(editor.visit(FIRST).page.get_by_role("alert")).to_contain_text("another tab", timeout=PATIENCE)


def test_a_window_that_allows_no_service_worker_says_what_is_missing_and_still_runs(host, browser):
    with browser.new_context() as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")  # as over plain http
        tab = Visitor(host, context.new_page()).open(FIRST)
        expect(tab.page.get_by_role("alert")).to_contain_text("Python cannot use your files")
        assert "passed" in tab.run(f"from mathgames import check\n{ANSWER}").lower()
        assert "could not get your answer" in tab.run("input()")


def test_a_python_that_does_not_arrive_is_reported(visitor):
    visitor.host.replaced["static/pyodide/pyodide.mjs"] = "no such file"
    visitor.visit(FIRST).expect_status("Python could not start")
