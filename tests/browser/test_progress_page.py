from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from mathgames.exercises import NOTEBOOK_OF
from mathgames.workspace.log import LOG, Entry, append, learner_name, parse_log
from mathgames.workspace.starting import PROGRESS_PAGE
from tests.study.kernel import STARS

pytestmark = pytest.mark.slow

STEM = NOTEBOOK_OF["stars"].stem
IMPORT = "from mathgames import check, progress"


def write(path, *cells):
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernel}), path)


def write_lesson(folder):
    stub, task = new_code_cell("def stars(guesses):\n    ..."), new_markdown_cell("The task")
    write(folder / f"{STEM}.ipynb", new_code_cell(IMPORT), task, stub, new_code_cell("check(stars)"))


def test_work_is_shown_on_opening_then_packed_lost_and_restored(lab, tmp_path):
    page, saved = lab.page, new_output("display_data", {"text/plain": "saved by the build"})
    write(lab.folder / PROGRESS_PAGE, new_code_cell(f"{IMPORT}\nprogress()", outputs=[saved]))
    write_lesson(lab.folder)
    lab.open(f"{STEM}.ipynb").run_all()
    lab.run("def stars", STARS.replace("5:", "5"))
    expect(page.get_by_text("What to do")).to_be_visible()
    expect(lab.run("check(stars)")).to_contain_text("does-not-run")

    lab.do("docmanager:open", path=PROGRESS_PAGE)
    expect(page.get_by_role("link", name="Go on: stars")).to_be_visible()
    lab.wait_until_idle()
    lab.run_all()
    page.get_by_role("link", name="Go on: stars").click()
    expect(page.get_by_role("paragraph").get_by_text("The task")).to_be_visible()
    lab.run("def stars", STARS)
    expect(lab.run("check(stars)").first).to_contain_text("Passed")
    lab.do("docmanager:open", path=PROGRESS_PAGE)
    expect(page.get_by_text("You have passed 1 of")).to_be_visible()

    page.get_by_label("Your name").press_sequentially("Learner dd É")
    for words in ("changes that are not saved", "Keep it, or hand it in"):
        with page.expect_download() as download:
            page.get_by_role("button", name="Pack my work").click()
        expect(page.locator(".mathgames-packing")).to_contain_text(words)
        lab.do("docmanager:save-all")
    packed = tmp_path / download.value.suggested_filename
    download.value.save_as(packed)
    assert learner_name(parse_log(ZipFile(packed).read(LOG))) == "Learner dd É"

    (lab.folder / LOG).unlink()
    append(lab.folder, [Entry(kind="name", name="Someone else").line()])
    (lab.folder / f"{STEM}.ipynb").unlink()
    page.get_by_label("Your name").fill("Someone else")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore my work").click()
    chooser.value.set_files(packed)
    expect(page.locator(".mathgames-packing")).to_contain_text("This zip has the name Learner dd É.")
    assert not (lab.folder / f"{STEM}.ipynb").exists()
    page.get_by_role("button", name="Yes, it is my work").click()
    expect(page.locator(".mathgames-packing")).to_contain_text(f"Restored 1 file: {STEM}.ipynb")
    expect(page.get_by_role("button", name="Yes, it is my work")).to_be_hidden()
    page.get_by_role("link", name=NOTEBOOK_OF["stars"].title, exact=True).click()
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text(f"{STEM}.ipynb")
