import json
import shutil
import subprocess
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.serving import serving

ROOT = Path(__file__).parents[2]
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Lab:
    """A running JupyterLab, reached as a browser would reach it."""

    def __init__(self, info, log):
        self.info, self.log = info, log

    def open(self, path, body=None, token=True):
        headers = {"Authorization": f"token {self.info['token']}"} if token else {}
        data, method = (json.dumps(body).encode(), "PUT") if body else (None, "GET")
        request = urllib.request.Request(
            f"http://localhost:{self.info['port']}/{path}", data, headers, method=method
        )
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120)

    def setting(self, plugin, name):
        return json.load(self.open(f"lab/api/settings/@jupyterlab/{plugin}"))["schema"]["properties"][name][
            "default"
        ]

    def saved(self, data):
        """What is left of an output's data once its notebook is saved."""
        output = {"output_type": "display_data", "metadata": {}, "data": data}
        cell = {"cell_type": "code", "source": "", "metadata": {}, "execution_count": 1, "outputs": [output]}
        notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
        self.open("api/contents/saved.ipynb", {"type": "notebook", "content": notebook})
        on_disk = json.loads(Path(self.info["root_dir"], "saved.ipynb").read_bytes())
        return set(on_disk["cells"][0]["outputs"][0]["data"])

    def assert_set_up_for_the_course(self):
        assert self.setting("apputils-extension:notification", "fetchNews") == "false"
        assert self.setting("apputils-extension:kernels-settings", "commsOverSubshells") == "disabled"
        assert self.setting("docmanager-extension:plugin", "defaultViewers") == {
            "markdown": "Markdown Preview"
        }
        assert b"@deathbeds/jupyterlab-deck" in self.open("lab").read()
        view = {WIDGET_VIEW: {"model_id": "0"}}
        assert self.saved({"text/html": '<div class="mathgames board">', **view}) == {"text/html"}
        assert self.saved({"text/html": "<div>", **view}) == {"text/html", WIDGET_VIEW}


@pytest.fixture
def serve(tmp_path):
    @contextmanager
    def lab(*command, cwd):
        with serving(command, cwd, tmp_path) as info:
            yield Lab(info, tmp_path / "server.log")

    return lab


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of its own that holds the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Snapshot"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    return folder
