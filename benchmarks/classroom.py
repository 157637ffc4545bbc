"""A class starts 4-router OSPF labs at once on one `vector-labs up`, types the solution, and is graded at once."""

import json
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

import click

from benchmarks import peer, processes
from benchmarks.generation import ring_of
from benchmarks.report import Figure, all_of, at_most, conclude, percentile
from benchmarks.ring_network import ROUTERS
from tests.server import Server
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.lab import Lab

Result = TypeVar("Result")

START_RATIO, MEGABYTES, COMMAND_MILLISECONDS = 11, 4000, 150
COMMANDS = ("show ip route", "show ip interface brief", "show ip ospf neighbor", "show running-config")
SECONDS_BETWEEN_COMMANDS = 2
ACCOUNTS = """
from vector_app.models import Token
print(*(Token.objects.create(user=User.objects.create(username=f"u{n}", is_superuser=True)) for n in range(%d)))
"""


class Student:
    """Uses the routes and the socket that the workbench does."""

    def __init__(self, client: Any, lab_id: str, lab: Lab, sockets: ExitStack) -> None:
        self.client, self.lab = client, lab
        self.attempt = self._post(f"/api/labs/{lab_id}/attempts")["attempt_id"]
        self.socket = sockets.enter_context(client.socket(f"/ws/attempts/{self.attempt}"))
        while json.loads(self.socket.recv(120)).get("state") != "running":
            pass
        for router in ROUTERS:
            self.type(router, ["enable"])

    def type(self, device: str, lines: Sequence[str]) -> float:
        """The seconds until the prompt is back."""
        started, echoed = time.monotonic(), ""
        self.socket.send(json.dumps({"type": "input", "device": device, "lines": lines}))
        while True:
            frame = json.loads(self.socket.recv(120))
            if frame["type"] == "screen" and frame["device"] == device:
                echoed += frame["text"]
                if f"{lines[-1]}\n" in echoed and not frame["busy"]:
                    return time.monotonic() - started

    def solve(self) -> None:
        for step in self.lab.solution:
            self.type(step.device, step.commands)

    def look_around(self, offset: float) -> list[float]:
        seconds: list[float] = []
        for router, command in zip(ROUTERS * 2, COMMANDS * 2, strict=True):
            time.sleep(SECONDS_BETWEEN_COMMANDS if seconds else offset)
            seconds.append(self.type(router, [command]))
        return seconds

    def hog(self, done: threading.Event) -> None:
        self.socket.send(json.dumps({"type": "input", "device": "R2", "lines": ["ping 127.0.0.1 repeat 2000000000"]}))
        while not done.is_set():
            self.type("R1", ["conf t", "interface g0/0", *(f"description {n}" for n in range(4990)), "end"])
        self.socket.send(json.dumps({"type": "interrupt", "device": "R2"}))

    def score(self) -> int:
        return int(self._post(f"/api/attempts/{self.attempt}/grade")["score"])

    def _post(self, path: str) -> Any:
        status, reply = self.client.request(path, {})
        if status != 200:
            raise SystemExit(f"{path} gave {status}: {reply}")
        return reply


def at_once(work: Callable[[Any], Result], each: Sequence[Any]) -> tuple[list[Result], float]:
    started = time.monotonic()
    with ThreadPoolExecutor(len(each)) as pool:
        return list(pool.map(work, each)), time.monotonic() - started


def slow_command(students: Sequence[Student]) -> float:
    """The 95th percentile, in milliseconds."""
    gap = SECONDS_BETWEEN_COMMANDS / len(students)
    times, _ = at_once(lambda student: student.look_around(gap * students.index(student)), students)
    return 1000 * percentile(seconds for each in times for seconds in each)


@click.command(help=__doc__)
@peer.munet_option
@click.option("--students", "count", default=30, type=click.IntRange(3, 40), show_default=True)
def main(munet: str, count: int) -> None:
    theirs = median(peer.start_munet(munet).seconds for _ in range(3))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), VECTOR_AUTH="required") as server,
        ExitStack() as sockets,
    ):
        clients = [server.acting_as(token) for token in server.shell(ACCOUNTS % count).split()]
        lab_id = clients[0].create(ring_of(len(ROUTERS)), interactive=False)
        clients[0].wait_for(lab_id)
        lab = parse_lab(clients[0].request(f"/api/labs/{lab_id}/files/lab.yaml")[1])
        students, start = at_once(lambda client: Student(client, lab_id, lab, sockets), clients)
        _, solving = at_once(Student.solve, students)
        scores, grading = at_once(Student.score, students)
        megabytes = processes.megabytes(server.family())
        command = slow_command(students)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(students[0].hog, done := threading.Event())
            beside_a_hog = slow_command(students[1:])
            done.set()
    conclude(
        Figure(f"From {count} starts at once until every console answers", f"{start:.1f} s"),
        at_most(f"The same, against munet's {theirs:.2f} s", start / theirs, START_RATIO, "times", 1),
        Figure("Solutions pasted at once, and graded at once", f"{solving:.1f} s and {grading:.1f} s"),
        all_of("Correct answers that scored 100", [score == 100 for score in scores]),
        at_most("Memory of the whole server", megabytes, MEGABYTES, "MB"),
        at_most("A console command, 95th percentile", command, COMMAND_MILLISECONDS, "ms"),
        Figure("The same, beside an endless ping and paste", f"{beside_a_hog:.0f} ms"),
    )


if __name__ == "__main__":
    main()
