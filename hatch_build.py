"""Keeps the `.pth` file of an editable install in ASCII.

Python 3.11 reads that file in the locale's encoding, and so on Windows would not find a folder named José.
"""

import base64
import hashlib
import re
from typing import Any
from zipfile import ZipFile

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AsciiPath(BuildHookInterface):
    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable" or self.root.isascii():
            return
        with ZipFile(artifact_path) as wheel:
            files = {name: wheel.read(name) for name in wheel.namelist()}
        pth = next(name for name in files if name.endswith(".pth"))
        record = next(name for name in files if name.endswith(".dist-info/RECORD"))

        files[pth] = f"import sys; sys.path.append({self.root!a})\n".encode("ascii")
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[pth]).digest()).decode().rstrip("=")
        entry = f"{pth},sha256={digest},{len(files[pth])}"
        files[record] = re.sub(rf"(?m)^{re.escape(pth)},.*", entry, files[record].decode()).encode()

        with ZipFile(artifact_path, "w") as wheel:
            for name, content in files.items():
                wheel.writestr(name, content)
