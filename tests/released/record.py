"""Records the programs' answers. Run it only on the release's source:

PYTHONPATH=<release>/pycore python -m tests.released.record
"""

import json
from pathlib import Path

import elbowroom
from tests.released import command_program, library_program

ANSWERS = Path(__file__).parent / "answers"
PARTS = (*library_program.PARTS, *command_program.PARTS)


def record():
    answers = {part.__name__: part() for part in PARTS} | {"names": elbowroom.__all__}
    for name, answer in answers.items():
        (ANSWERS / f"{name}.json").write_text(json.dumps(answer, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record()
