"""Copies each source's title, minutes and exercises into the package, which cannot read the sources."""

import json
import re
from pathlib import Path

SOURCE = Path(__file__).parent
CONTENTS = SOURCE.parents[1] / "mathgames" / "exercises" / "contents.json"


def checked_in(path: Path) -> list[str]:
    return re.findall(r'(?m)^check\("?(\w+)', path.read_text(encoding="utf-8"))


def line_of(path: Path) -> dict[str, object]:
    text = path.read_text(encoding="utf-8")
    number = re.match(r"\d\d", path.stem)
    minutes = re.search(r"\*\*Time:\*\* (?:about )?(\d+) minutes", text)
    return {
        "stem": path.stem,
        "title": text.partition("\n")[0].removeprefix("# "),
        "lesson": int(number[0]) if number else None,
        "minutes": int(minutes[1]) if minutes else 0,
        "exercises": checked_in(path),
        "from_nothing": re.findall(r"(?m)^# Write (\w+) here", text),
    }


def contents() -> str:
    lines = [line_of(path) for path in sorted(SOURCE.glob("*.md"), key=lambda path: path.name)]
    return json.dumps(lines, indent=1) + "\n"


if __name__ == "__main__":
    CONTENTS.write_text(contents(), "utf-8", newline="\n")
