import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.capped import cap_memory

INPUT = "input:not(.jp-OutputArea-stdin-hiding *)"  # a used box stays for a moment


@contextmanager
def serving(command, cwd, home):
    """Run a command that starts JupyterLab, away from the user's own settings. Gives its details."""
    homes = {f"JUPYTER_{kind}_DIR": str(home / kind) for kind in ("RUNTIME", "CONFIG", "DATA")}
    log = home / "server.log"
    with log.open("wb") as output:
        command = [*command, "--no-browser", "--port", "0"]
        server = subprocess.Popen(command, cwd=cwd, env=os.environ | homes, stdout=output, stderr=output)
    try:
        cap_memory(server.pid)  # and so its kernels
        for _ in range(1200):
            assert server.poll() is None, log.read_text()
            if list(home.glob("RUNTIME/jpserver-*-open.html")) and is_listening(details(home)["port"]):
                break
            time.sleep(0.1)
        yield details(home)
    finally:
        server.terminate()
        server.wait()


def details(home):
    return json.loads(next(home.glob("RUNTIME/jpserver-*.json")).read_bytes())


def is_listening(port):
    """Jupyter writes its details a moment before it opens its port."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def launch_chromium(playwright):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=chromium)
