import shutil

import pytest

from tests.faults.leftovers import Holdings
from tests.server import wait_until


@pytest.fixture
def folder(tmp_path_factory, emulator, require):
    """A site's data and temporary files are in here. Its path is short enough for a Unix socket."""
    require(shutil.which("redis-server"), "Redis")
    folder = tmp_path_factory.mktemp("site")
    (folder / "tmp").mkdir()
    return folder


@pytest.fixture(autouse=True)
def holdings(folder):
    with Holdings(folder) as holdings:
        yield holdings
        wait_until(lambda: not holdings.processes(), "every process to end")
    assert not list((folder / "tmp").iterdir())
