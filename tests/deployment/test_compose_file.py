"""What the files grant, read without running them."""

import json
import re

import pytest

from tests.deployment import compose
from tests.deployment.compose import ROOT, SECRETS

KEY = "not-a-real-key"


@pytest.fixture(scope="module")
def project(tmp_path_factory, require):
    require(compose.program(), "Docker Compose")
    return compose.resolve(tmp_path_factory.mktemp("compose"), {"ANTHROPIC_API_KEY": KEY})


def those(project, condition):
    return {name for name, service in project["services"].items() if condition(service)}


def test_every_service_is_confined(project):
    for name, service in project["services"].items():
        assert service["cap_drop"] == ["ALL"], name
        assert service["read_only"], name
        assert "no-new-privileges:true" in service["security_opt"], name
        assert not service.keys() & {"privileged", "cap_add", "pid", "ipc", "network_mode", "userns_mode"}, name
    assert those(project, lambda service: "build" not in service) == those(project, lambda service: "user" in service)
    assert those(project, lambda service: service.get("user") in ("root", "0")) == set()
    assert re.findall(r"^USER (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE) == ["10001"]


def test_only_the_services_that_start_labs_may(project):
    assert those(project, lambda service: len(service["security_opt"]) > 1) == {"generation", "runner"}
    assert those(project, lambda service: "devices" in service) == {"generation", "runner"}
    (refused,) = json.loads((ROOT / "docker-seccomp.json").read_text())["syscalls"]
    assert not {"unshare", "setns", "mount", "mount_setattr"} & set(refused["names"])


def test_only_the_services_that_call_the_model_hold_its_key(project):
    assert those(project, lambda service: KEY in str(service)) == {"web", "generation", "interactive"}


def test_little_is_reachable_from_outside(project):
    assert project["networks"]["inside"]["internal"]
    sealed = those(project, lambda service: list(service["networks"]) == ["inside"])
    assert sealed == {"postgres", "redis", "migrate", "beat", "runner"}
    assert those(project, lambda service: "ports" in service) == {"web", "sshd"}
    assert "127.0.0.1" in str(project["services"]["web"]["ports"])
    assert those(project, lambda service: "profiles" in service) == {"sshd"}


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_has_a_default(project, tmp_path, secret):
    refused = compose.config(tmp_path, {name: value for name, value in SECRETS.items() if name != secret})

    assert refused.returncode != 0
    assert secret in refused.stderr
    assert "Set it in .env" in refused.stderr
