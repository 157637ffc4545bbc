"""Types a lab into consoles with nothing running behind them, to find what its proof would."""

import re
from collections.abc import Iterator

from vector_app.network.ios.offline import AddressRow, Rehearsal, addresses_of
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Exchange
from vector_app.network.lab.tasks import Step

_REMOTE_LOGIN = re.compile(r"\s*(?:do\s+)?(?:telnet|ssh)\s")


def lint(lab: Lab) -> Iterator[str]:
    """The guide is typed in the order that the proof will."""
    steps = list(lab.solution) if any(task.fault for task in lab.tasks) else []
    for task in lab.tasks:
        steps += [*(task.fault.steps if task.fault else []), *task.steps, *task.verify]
    yield from map(refusal, Rehearsal(lab.topology, lab.configs, map(_local, steps)).rejected)
    solution = [_local(step) for step in lab.solution]
    looks = [_local(step) for task in lab.tasks for step in task.verify]
    solved, looked_at = (Rehearsal(lab.topology, lab.configs, typed) for typed in (solution, [*solution, *looks]))
    if solved.configs() != looked_at.configs():
        yield "A verification step changes a config. Only a task's steps may do that."
    yield from _duplicates(addresses_of(lab.topology, solved.devices))


def refusal(exchange: Exchange) -> str:
    line, answer = f"{exchange.prompt}{exchange.input.strip()}", exchange.output.strip().rpartition("\n")[2]
    return f"{exchange.device} refuses `{line}`: {answer}"


def _duplicates(rows: list[AddressRow]) -> Iterator[str]:
    owners: dict[object, AddressRow] = {}
    for row in rows:
        if row.address and not row.address.is_link_local:
            first = owners.setdefault(row.address.ip, row)
            if first is not row:
                places = " and ".join(f"{each.device} {ports.short(each.interface)}" for each in (first, row))
                yield f"{places} both have the address {row.address.ip}. Give each its own."


def _local(step: Step) -> Step:
    """What follows a remote login is typed at another device, which only the running lab can reach."""
    logins = (number for number, line in enumerate(step.commands, start=1) if _REMOTE_LOGIN.match(line))
    return step.model_copy(update={"commands": step.commands[: next(logins, None)]})
