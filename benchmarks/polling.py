"""200 logged-in clients poll their labs' status every 2 s on one `vector-labs up`, while it generates some of them."""

import asyncio
import json
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

import click
import h11

from benchmarks.processes import cpu_seconds
from benchmarks.report import at_most, conclude, percentile, table
from tests.server import Server

MILLISECONDS, SECONDS_BETWEEN_POLLS = 100, 2
TRIVIAL = "/api/account"
PROMPTS = (
    "A beginner lab on OSPF with 4 routers, 30 minutes",
    "A beginner lab on static routing with 3 routers, 20 minutes",
    "An intermediate lab on BGP with 3 routers, 45 minutes",
    "A beginner lab on VLANs with 2 switches, 30 minutes",
)
FINISHED_LABS, ASKING_LABS, GENERATED_LABS = 4, 2, 6
ACCOUNT = """
from django.test import Client
from vector_app.models import Token
client, user = Client(), User.objects.create(username="instructor")
client.force_login(user)
print(Token.objects.create(user=user), client.cookies["sessionid"].value)
"""


class Client:
    """One kept connection. A full HTTP client would take as much of the two cores as the server does."""

    def __init__(self, port: int, credentials: tuple[str, str], path: str) -> None:
        self.port, self.request = (
            port,
            h11.Request(method="GET", target=path, headers=[("Host", "localhost"), credentials]),
        )
        self.milliseconds: list[float] = []
        self.bodies: Counter[bytes] = Counter()

    async def poll(self, times: list[float]) -> None:
        """Each answer is timed from when its request was due, so a server that falls behind cannot slow the load."""
        await asyncio.sleep(times[0] - 1 - time.monotonic())
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        http = h11.Connection(h11.CLIENT)
        with closing(writer):
            for due in times:
                await asyncio.sleep(due - time.monotonic())
                writer.write((http.send(self.request) or b"") + (http.send(h11.EndOfMessage()) or b""))
                body = await _body(http, reader)
                self.milliseconds.append(1000 * (time.monotonic() - due))
                self.bodies[body] += 1
                http.start_next_cycle()


async def _body(http: h11.Connection, reader: asyncio.StreamReader) -> bytes:
    body = b""
    while not isinstance(event := http.next_event(), h11.EndOfMessage):
        if event is h11.NEED_DATA:
            http.receive_data(await reader.read(1 << 20))
        elif isinstance(event, h11.Data):
            body += event.data
        elif not isinstance(event, h11.Response) or event.status_code != 200:
            raise RuntimeError(f"The server answered {event}")
    return body


async def poll_together(clients: list[Client], seconds: int) -> None:
    """The clients are spread evenly over the time between two polls."""
    start, gap = time.monotonic() + 1, SECONDS_BETWEEN_POLLS / len(clients)
    async with asyncio.timeout(2 * seconds + 30), asyncio.TaskGroup() as group:
        for number, client in enumerate(clients):
            group.create_task(
                client.poll([start + number * gap + at for at in range(0, seconds, SECONDS_BETWEEN_POLLS)])
            )


def make_labs(instructor: Any) -> list[str]:
    """Proven ones, ones that wait for an answer, and last those that are queued and generated during the polling."""

    def generated(count: int) -> list[str]:
        return [instructor.create(PROMPTS[n % len(PROMPTS)], interactive=False, seed=n) for n in range(count)]

    finished = generated(FINISHED_LABS)
    if any(instructor.wait_for(lab)["verdict"] != "passed" for lab in finished):
        raise SystemExit("A lab was not proven. Run `vector-labs doctor`.")
    asking = [instructor.create("I need a lab for my class") for _ in range(ASKING_LABS)]
    return finished + asking + generated(GENERATED_LABS)


def percentiles(clients: list[Client]) -> list[float]:
    milliseconds = [each for client in clients for each in client.milliseconds]
    return [percentile(milliseconds, percent) for percent in (50, 95, 99)]


@click.command(help=__doc__)
@click.option("--clients", "count", default=200, type=click.IntRange(20, 500), show_default=True)
@click.option("--seconds", default=30, type=click.IntRange(4, 300), show_default=True)
def main(count: int, seconds: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), VECTOR_AUTH="required", ANTHROPIC_API_KEY="") as server,
    ):
        token, session = server.shell(ACCOUNT).split()
        logins = [("Authorization", f"Token {token}"), ("Cookie", f"sessionid={session}")]
        labs = make_labs(server.acting_as(token))
        polls = [
            Client(server.port, logins[n % 2], f"/api/labs/{labs[n // 2 % len(labs)]}/status") for n in range(count)
        ]
        trivial = [Client(server.port, logins[n % 2], TRIVIAL) for n in range(count // 20)]
        everyone = [client for n, each in enumerate(trivial) for client in (each, *polls[n :: len(trivial)])]
        web = server.child("web")
        before = cpu_seconds(web)
        asyncio.run(poll_together(everyone, seconds))
        cpu = cpu_seconds(web) - before

    seen: Counter[str] = Counter()
    for body, times in (each for client in polls for each in client.bodies.items()):
        seen[json.loads(body)["status"]] += times
    click.echo(f"{seen.total()} polls saw: {', '.join(f'{status} {times}' for status, times in seen.most_common())}")
    click.echo(
        f"The web process took {1000 * cpu / sum(each.bodies.total() for each in everyone):.1f} ms of CPU a request"
    )
    ours, floor = percentiles(polls), percentiles(trivial)
    ratios = [poll / other for poll, other in zip(ours, floor, strict=True)]
    rows = {"Status poll": ours, f"{TRIVIAL}, in the same run": floor, "Ratio": ratios}
    table(
        ["Milliseconds", "Median", "95th percentile", "99th percentile"],
        [[name, *(f"{figure:.1f}" for figure in row)] for name, row in rows.items()],
    )
    conclude(at_most("A status poll, 95th percentile", ours[1], MILLISECONDS, "ms"))


if __name__ == "__main__":
    main()
