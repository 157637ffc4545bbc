import os
from pathlib import Path

import pytest

from vector_app.cli.startup import importing

ROOT = Path(__file__).resolve().parent.parent


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with importing():
        return (yield)


def pytest_itemcollected(item):
    if "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db"):
        item.add_marker("database")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files that start labs or servers are the long ones. They go first, so that no worker is left alone with one."""
    long = {item.path for item in items if "emulator" in item.fixturenames or hasattr(item.module, "Server")}
    items.sort(key=lambda item: item.path not in long)


@pytest.fixture(scope="session")
def require():
    """`require(found, "Redis")`: a missing part skips the test on a laptop and fails it in CI."""

    def check(found, part):
        if not found:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{part} is not available")
        return found

    return check


@pytest.fixture(scope="session")
def emulator(require):
    from vector_app.network.emulator.machine import findings

    for finding in findings():
        require(finding.ok, f"{finding.name} ({finding.detail})")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, require):
    from django.db import connection

    from tests import postgres

    if connection.vendor == "postgresql":
        with postgres.cluster(require(postgres.programs(), "PostgreSQL")) as socket_folder:
            connection.settings_dict["HOST"] = socket_folder
            yield
    else:
        yield


@pytest.fixture(scope="session")
def shared_data():
    """Outside test files, which are kept beside the checkout."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("there is no ../shared/data beside the checkout")
    return folder


@pytest.fixture
def api(transactional_db):
    from tests.lab_client import LabClient

    return LabClient()


@pytest.fixture
def stand_in():
    from tests.model_server import ModelServer

    server = ModelServer()
    yield server
    server.stop()


@pytest.fixture
def model(stand_in, monkeypatch):
    """Turns Claude on, played by the stand-in. A fallback would hide a request that the real service refuses."""
    for name, value in stand_in.environment.items():
        monkeypatch.setenv(name, value)
    yield stand_in
    assert not stand_in.objections, "the real service is documented to refuse this"
