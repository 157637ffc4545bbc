"""A department's site as plain processes, each of which can be killed and started again by its name."""

import json
import os
import subprocess
from contextlib import suppress

import psycopg

from tests.faults.batch import QUICK, kill_with_family
from tests.server import COMMAND, Client, children_of, family_of, free_port, wait_until

GENERATION_WORKERS = ("generation-1", "generation-2")
RUNNERS = ("runner-1", "runner-2")


class Site(Client):
    def __init__(self, folder, logs, database):
        super().__init__(free_port())
        self.processes, self._folder, self._logs = {}, folder, logs
        self._url = f"postgres://postgres@/postgres?host={database.folder}"
        self._environment = os.environ | QUICK
        self._environment |= {
            "DATABASE_URL": self._url,
            "REDIS_URL": f"unix://{folder}/redis.sock",
            "VECTOR_DATA_DIR": str(folder / "data"),
            "VECTOR_LOG_FORMAT": "json",
            "TMPDIR": str(folder / "tmp"),
        }

    def __enter__(self):
        try:
            self.start("redis", "migrate")
            assert self.processes.pop("migrate").wait() == 0
            self.start("web", *GENERATION_WORKERS, "interactive", "beat", *RUNNERS)
            self.wait_until_healthy()
            wait_until(lambda: self.select("SELECT count(*) FROM vector_app_runner") == [(2,)], "both runners")
            wait_until(lambda: all(children_of(self.pid(name)) for name in GENERATION_WORKERS), "both workers")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        redis = [self.processes.pop("redis")] if "redis" in self.processes else []
        for group in (self.processes.values(), redis):
            for process in group:
                process.terminate()
            for process in group:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(30)
                process.kill()
                process.wait()
        for log in sorted(self._logs.iterdir()):
            print(f"--- {log.name}\n{log.read_text()}")

    def start(self, *names):
        for name in names:
            with (self._logs / name).open("a") as log:
                self.processes[name] = subprocess.Popen(
                    self._command(name), env=self._environment, cwd=self._folder, stdout=subprocess.DEVNULL, stderr=log
                )

    def kill(self, name):
        kill_with_family(self.pid(name))
        self.processes.pop(name).wait()

    def pid(self, name):
        return self.processes[name].pid

    def family_sizes(self):
        return {name: len(family_of(self.pid(name))) for name in self.processes}

    def wait_until_healthy(self):
        def is_healthy():
            assert all(process.poll() is None for process in self.processes.values())
            return (health := self.health()) and health["ok"]

        wait_until(is_healthy, "the site to be healthy", seconds=120, every=0.25)

    def select(self, query):
        with psycopg.connect(self._url) as connection:
            return connection.execute(query).fetchall()

    def log(self, name):
        """Every whole line, each of which must be JSON."""
        return [json.loads(line) for line in (self._logs / name).read_text().split("\n")[:-1]]

    def _command(self, name):
        match name.partition("-")[0]:
            case "redis":
                return ["redis-server", "--port", "0", "--unixsocket", self._folder / "redis.sock", "--save", ""]
            case "web":
                self.port = free_port()
                return [COMMAND, "web", f"--port={self.port}"]
            case "generation" | "interactive" as queue:
                return [COMMAND, "worker", queue, "--concurrency=1"]
            case command:
                return [COMMAND, command]
