"""What a site's processes refuse when they are run alone. tests/deployment runs them together."""

import os
import subprocess

import pytest

from tests.server import COMMAND


@pytest.mark.parametrize(
    ("command", "settings", "cure"),
    [
        ("beat", {}, "Set REDIS_URL"),
        ("worker interactive", {"REDIS_URL": "unix://{folder}/absent"}, "Run `vector-labs migrate`"),
    ],
)
def test_a_process_says_what_its_site_lacks(tmp_path, command, settings, cure):
    environment = {"PATH": os.environ["PATH"], "VECTOR_DATA_DIR": str(tmp_path)}
    environment |= {name: value.format(folder=tmp_path) for name, value in settings.items()}

    refused = subprocess.run([COMMAND, *command.split()], env=environment, capture_output=True, text=True, timeout=60)

    assert refused.returncode == 2
    assert cure in refused.stderr
