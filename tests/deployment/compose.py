"""docker-compose.yml as Compose resolves it, and its services as plain processes on loopback."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import yaml

from tests.server import free_port, wait_until

ROOT = Path(__file__).resolve().parents[2]
CHECK_SECONDS = 0.3
SECRETS = {"VECTOR_SECRET_KEY": "0123456789abcdef" * 4, "POSTGRES_PASSWORD": "a1" * 32, "REDIS_PASSWORD": "b2" * 32}


@cache
def program():
    if shutil.which("docker") and subprocess.run(["docker", "compose", "version"], capture_output=True).returncode == 0:
        return ["docker", "compose"]
    return shutil.which("docker-compose") and ["docker-compose"]


def config(folder, settings):
    """Fills in .env.example, as an operator does."""
    for file in ROOT.glob("docker-*"):
        shutil.copy(file, folder)
    lines = [(ROOT / ".env.example").read_text(), *(f"{name}={value}" for name, value in settings.items())]
    (folder / ".env").write_text("\n".join(lines))
    environment = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run([*program(), "config"], cwd=folder, env=environment, capture_output=True, text=True)


def resolve(folder, settings):
    resolved = config(folder, SECRETS | {"COMPOSE_PROFILES": "ssh"} | settings)
    assert resolved.returncode == 0, resolved.stderr
    return yaml.safe_load(resolved.stdout)


class Stack:
    """One installation. Only addresses and folders are changed, to those of this test.

    PostgreSQL is the caller's, since what sets it up is in its image.
    """

    def __init__(self, services, folder, postgres_socket):
        self.services, self.folder, self.postgres_socket = services, folder, postgres_socket
        self.processes = {}
        self.web_port, self.ssh_port, self.redis_port = free_port(), free_port(), free_port()

    def __enter__(self):
        for name in self.services:
            (self.folder / name / "volume").mkdir(parents=True)
        return self

    def __exit__(self, *_):
        try:
            self.stop(*(self.processes.keys() - {"redis"}))
        finally:
            self.stop(*self.processes)
            for log in self.folder.glob("*/log"):
                print(f"== {log.parent.name}\n{log.read_text()}")

    def up(self, *names):
        """Starts each after what it depends on, and waits until all are healthy."""
        for name in names:
            self._start(name)
        for name in names:
            self._wait_for(name, "service_healthy")

    def stop(self, *names):
        for name in names:
            self.processes[name].terminate()
        with ExitStack() as stack:
            for name in names:
                stack.callback(self.processes[name].kill)
            for name in names:
                self.processes[name].wait(30)

    def is_healthy(self, name):
        kind, *command = self.services[name]["healthcheck"]["test"]
        return self.run(name, *(["sh", "-c"] if kind == "CMD-SHELL" else []), *command).returncode == 0

    def run(self, name, *command, cwd=None):
        command = [self._here(name, word) for word in command]
        return subprocess.run(command, env=self._environment(name), cwd=cwd, capture_output=True, text=True)

    def follow(self, commands, cwd):
        """Runs the lines that act inside a container. Starting and stopping are left to the caller."""
        for line in commands.splitlines():
            if inside := re.fullmatch(r"docker compose (?:exec|run)(?: -\S+)+ (\w+) (.*)", line):
                done = self.run(inside[1], "sh", "-c", inside[2], cwd=cwd)
                assert done.returncode == 0, done.stderr
            else:
                assert re.match("docker compose (stop|up)", line)

    def log(self, name):
        return (self.folder / name / "log").read_text()

    def _start(self, name):
        if name == "postgres" or name in self.processes:
            return
        for other, need in self.services[name].get("depends_on", {}).items():
            self._start(other)
            self._wait_for(other, need["condition"])
        command = [self._here(name, word) for word in self.services[name]["command"]]
        if name == "redis":
            command += ["--bind", "127.0.0.1"]
        with (self.folder / name / "log").open("w") as log:
            self.processes[name] = subprocess.Popen(
                command, env=self._environment(name), cwd=self.folder / name, stdout=log, stderr=log
            )

    def _wait_for(self, name, condition):
        def is_healthy():
            assert name == "postgres" or self.processes[name].poll() is None, self.log(name)
            if not (healthy := self.is_healthy(name)):
                time.sleep(CHECK_SECONDS)
            return healthy

        if condition == "service_healthy":
            wait_until(is_healthy, f"{name} to be healthy")
        else:
            assert self.processes[name].wait(120) == 0, self.log(name)

    def _environment(self, name):
        given = {key: self._here(name, value) for key, value in self.services[name]["environment"].items()}
        image = {
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
            "DJANGO_SETTINGS_MODULE": "internal_apps.settings",
            "PGHOST": self.postgres_socket,
        }
        return image | given

    def _here(self, name, text):
        places = {
            "@postgres:5432": "@",  # With no host, PGHOST decides.
            "--host=postgres": f"--host={self.postgres_socket}",
            "redis:6379": f"127.0.0.1:{self.redis_port}",
            "6379": self.redis_port,
            "8081": self.web_port,
            "2222": self.ssh_port,
            "0.0.0.0": "127.0.0.1",
            self.services["web"]["environment"]["FORWARDED_ALLOW_IPS"]: "127.0.0.0/8",
            "/tmp/": f"{self.folder / name}/",
            "/var/lib/vector-labs": self.folder / name / "volume",
        }
        return re.sub("|".join(map(re.escape, places)), lambda found: str(places[found[0]]), text)
