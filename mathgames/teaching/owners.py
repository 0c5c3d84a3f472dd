"""Finds whose each hand-in is, from the whole set of paths and from the names that learners gave."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from mathgames.teaching.names import (
    CLASS,
    LESSON_OF_STEM,
    TITLE,
    PathParts,
    is_part_of,
    key_of,
    label_of,
    path_text,
    printable,
    stem_of,
)
from mathgames.workspace.log import LOG
from mathgames.workspace.saved_work import Work

OWN_FOLDER = re.compile(r"_assignsubmission|^\d+-\d+ - ")  # a platform made it for one learner


@dataclass
class HandIn:
    """One file. Its owner is worked out step by step."""

    parts: PathParts
    work: Work
    lessons: set[str]
    is_packed: bool = False
    given_name: str = ""
    labels: list[str] = field(default_factory=list)  # the parts of its path that may name a learner
    group: str = ""  # the class that it is filed under
    owner: str = ""
    remarks: list[str] = field(default_factory=list)

    @property
    def exercises(self) -> set[str]:
        """In a file that shows none, its lesson stands for them."""
        return {*self.work.answers, *(each.exercise for each in self.work.results)} or self.lessons


def by_owner(files: Iterable[HandIn], level: int | None = None) -> dict[tuple[str, str], list[HandIn]]:
    """By class, and then by owner or by the label at this level."""
    groups = defaultdict(list)
    for file in files:
        if name := file.owner if level is None else "".join(file.labels[level : level + 1]):
            groups[key_of(file.group), key_of(name)].append(file)
    return dict(groups)


def clash(groups: Iterable[list[HandIn]]) -> bool:
    """Do two of them hold the same exercise? One learner would hand it in once."""
    held = [each for group in groups for each in set().union(*(file.exercises for file in group))]
    return len(set(held)) < len(held)


def find_packs(files: list[HandIn]) -> None:
    """The files beside a log are one learner's, unless that is the top folder and holds a class."""
    names = {file.parts[:-1]: file.work.name for file in files if file.parts[-1] == LOG}
    loose = {label_of(file.parts[0]) for file in files if len(file.parts) == 1 and file.lessons}
    if len(loose - {"", label_of(LOG)}) > 1:
        names.pop((), None)
    for file in files:
        file.is_packed = file.parts[:-1] in names
        file.given_name = printable(names.get(file.parts[:-1]) or file.work.name)


def add_labels(file: HandIn) -> None:
    for depth, part in enumerate(file.parts[:-1] if file.is_packed else file.parts, 1):
        label = label_of(part)
        if depth < len(file.parts) and not file.labels and CLASS.fullmatch(label):
            file.group = f"{file.group} {label}".strip()
        elif label and not any(is_part_of(label, outer) or is_part_of(outer, label) for outer in file.labels):
            file.labels.append(label)
        if OWN_FOLDER.search(part):
            break


def shared_folders(files: list[HandIn]) -> list[tuple[str, str]]:
    """The outermost labels that stand for several learners. Where that is unclear, it is refused."""
    folders = by_owner((file for file in files if file.lessons), 0)
    inside = {key: by_owner(folder, 1) for key, folder in folders.items()}
    if len(folders) == 1 and all(len(file.labels) > 2 for folder in folders.values() for file in folder):
        return list(folders)
    crowded = [key for key in folders if len(inside[key]) > 1]
    clashing = [key for key in crowded if clash(inside[key].values())]
    names = [name for key in clashing for name in inside[key]]
    if len(clashing) == len(folders) and len(set(names)) == len(names):
        return clashing
    for key in crowded:
        first, second, *_ = (group[0] for group in inside[key].values())
        are_drafts = all(
            TITLE.match(file.parts[-1]) and file.labels[1] == label_of(file.parts[-1])
            for file in (first, second)
        )
        is_unclear = len(folders) == 1 or (key in clashing and not are_drafts)
        if is_unclear and not all(file.given_name for file in folders[key]):
            raise ValueError(
                f"It is unclear whether {path_text(first.parts)} and {path_text(second.parts)} are one "
                f"learner's work or two. If {first.labels[0]} is a learner, put that name in both files' "
                "names. If not, move what that folder holds up a level, or report on that folder alone."
            )
        if not first.given_name:
            first.remarks.append(
                f"{path_text(first.parts)} and {path_text(second.parts)} count as one learner's work."
            )
    return []


def nameless_owner(file: HandIn, top: str) -> str:
    """`01_memory_game (1)` may be anybody's, so it keeps a row of its own."""
    *folders, name = map(stem_of, file.parts)
    is_as_handed_out = file.is_packed or re.sub(r"_(new|restored)\d*$", "", name) in LESSON_OF_STEM
    return "/".join(folders if is_as_handed_out else [*folders, name]) or top


def join_variants(files: list[HandIn]) -> None:
    """`Ann 2` is a copy if there is an `Ann`. A number that changes with the lesson names nobody."""
    owners, numbered = by_owner(files), defaultdict(list)
    for (group, _), own in owners.items():
        file = own[0]
        bare, number = re.findall(r"(?s)^(.*?)(?:[ _-]+(\d+))?$", file.owner)[0]
        before_title, *after_title = TITLE.split(stem_of(file.parts[-1]))
        shorter = label_of(before_title) if after_title else bare if len(number) == 1 else ""
        original = owners.get((group, key_of(shorter)), own)
        is_lesson_number = number.zfill(2) in {lesson[:2] for lesson in file.lessons}
        if original is not own and file.owner == label_of(file.parts[-1]):
            rename(own, original[0].owner)
        elif number and (is_lesson_number or "_assignsubmission" in path_text(file.parts)):
            numbered[group, bare].append(own)  # Moodle gives a learner a new number in each assignment
    for (_, bare), variants in numbered.items():
        if len(variants) > 1 and not clash(variants):
            rename([file for own in variants for file in own], bare)


def rename(files: list[HandIn], owner: str) -> None:
    for file in files:
        file.remarks.append(f"{path_text(file.parts)} is taken to be the work of {owner}.")
        file.owner = owner


def trust_given_names(files: list[HandIn]) -> None:
    """A name covers the other files of its owner too, unless they give several."""
    for own in by_owner(files).values():
        names = list({key_of(file.given_name): file.given_name for file in own if file.given_name}.values())
        if len(names) > 1:
            own[0].remarks.append(f"The files of {own[0].owner} give several names: {', '.join(names)}.")
        for file in own if len(names) == 1 else []:
            file.given_name = names[0]
    named = defaultdict(list)
    for file in files:
        named[file.group, key_of(file.given_name)].append(file)
    for own in (own for (_, name), own in named.items() if name):
        places = list(by_owner(own).values())
        # Two numbers from a platform, each with the same exercise, are two learners.
        are_namesakes = clash(places) and all(re.search(r"\d{3}", "".join(file.labels[:1])) for file in own)
        if len(places) > 1 and not are_namesakes:
            filed_under = " and ".join(place[0].owner for place in places)
            own[0].remarks.append(f"{filed_under} give the same name, and count as one learner.")
        for file in own:
            file.owner = f"{file.given_name} ({file.owner})" if are_namesakes else file.given_name


def find_owners(files: list[HandIn], top: str) -> dict[str, list[HandIn]]:
    """Each learner's files, under the shortest name that tells that learner from the others."""
    find_packs(files)
    for file in files:
        add_labels(file)
    while shared := shared_folders(files):
        folders = by_owner(files, 0)
        for file in (file for key in shared for file in folders[key]):
            del file.labels[0]
    for file in files:
        file.owner = file.labels[0] if file.labels else nameless_owner(file, top)
    join_variants([file for file in files if file.labels])
    trust_given_names(files)
    owners = [(re.sub(r"^\d+ (?=\D)", "", own[0].owner), own) for own in by_owner(files).values()]
    counts = Counter(key_of(short) for short, _ in owners)
    return {
        short if counts[key_of(short)] == 1 else f"{own[0].group}/{own[0].owner}".lstrip("/"): own
        for short, own in owners
    }
