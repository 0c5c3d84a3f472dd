"""The front page: what the course is, two of its pictures, the map of notebooks, and where work is kept."""

import json
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from lite import ROOT
from mathgames import boards
from mathgames.mastermind import Game
from mathgames.pictures.palette import PEG_COLORS, stylesheet

HERE = Path(__file__).parent
CONTENTS = ROOT / "mathgames" / "exercises" / "contents.json"
LAST_CORE_LESSON = 4


def notebooks_by_lesson() -> dict[int | None, list[dict[str, Any]]]:
    """A title's number, as in "1b. Loops that count", is split off so that it can be drawn as a peg."""
    lessons: dict[int | None, list[dict[str, Any]]] = {}
    for notebook in json.loads(CONTENTS.read_bytes()):
        numbered = re.fullmatch(r"(\d\w?)\. (.*)", notebook["title"])
        number, name = numbered.groups() if numbered else ("", notebook["title"])
        lessons.setdefault(notebook["lesson"], []).append(notebook | {"number": number, "name": name})
    return lessons


def write_front_page(site: Path) -> None:
    pictures = {
        "mastermind": boards.draw_game(Game(), (3, 5, 2, 1), "first"),
        "memory": boards.draw_memory([3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9]),
    }
    for name, picture in pictures.items():
        (site / f"{name}.svg").write_bytes(picture.image)
    lessons = notebooks_by_lesson()
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = environment.from_string((HERE / "index.html").read_text(encoding="utf-8")).render(
        others=lessons.pop(None, []),
        lessons=lessons,
        last_core=LAST_CORE_LESSON,
        pictures=pictures,
        pegs=PEG_COLORS,
    )
    (site / "index.html").write_text(page, encoding="utf-8")
    (site / "front.css").write_text(stylesheet(HERE / "front.css"), encoding="utf-8")
