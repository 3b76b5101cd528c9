"""upgrade.py FOLDER: change the files of earlier releases as NEWS.md tells their readers to.

This list is the only way for a program or a recorded name of a release to differ from today's.
"""

import sys
from pathlib import Path
from typing import NamedTuple

NEWS = Path(__file__).parents[2] / "NEWS.md"


class Step(NamedTuple):
    """In this file of a release, one text becomes another, for a reason that NEWS.md gives."""

    file: str
    old: str
    new: str
    news: str


STEPS = [
    Step(
        "1.1/docs/teaching.md",
        old=">>> swiss.standings[0].name\n'Ann'",
        new=">>> swiss.standings[0].name\n'Cy'",
        news="Places that the tie-break decided may change.",
    ),
]


def take(step: Step, folder: Path) -> None:
    path = folder / step.file
    text = path.read_text("utf-8")
    if step.news not in " ".join(NEWS.read_text("utf-8").split()):
        sys.exit(f"NEWS.md does not say {step.news!r}, which is to explain a change to {step.file}")
    if text.count(step.old) != 1:
        sys.exit(f"{step.file} does not have {step.old!r} exactly once")
    path.write_text(text.replace(step.old, step.new), "utf-8")


if __name__ == "__main__":
    for step in STEPS:
        take(step, Path(sys.argv[1]))
