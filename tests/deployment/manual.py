"""The commands in docs/deploying.md."""

import re
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/deploying.md"


def commands_under(heading):
    return re.search(rf"^#+ {heading}\n.*?```sh\n(.*?)```", PAGE.read_text(), re.DOTALL | re.MULTILINE)[1]
