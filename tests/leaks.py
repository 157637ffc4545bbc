"""Looks for a lab's solution and faults in a text. It shares no code with what withholds them."""

import html
import re
from ipaddress import IPv4Network

MOVING_ABOUT = re.compile(r"(enable|configure terminal|end|exit|(interface|ping|show) .*)$")
QUAD = r"\d+\.\d+\.\d+\.\d+"


def leaks(lab, received):
    text = " ".join(html.unescape(received).replace("\\", "").lower().split())
    told = " ".join([lab.scenario, *lab.preconfigured, *(task.goal for task in lab.tasks)]).lower()
    found = []
    for secret in dict.fromkeys(each.lower() for each in secrets(lab)):
        if has(text, secret) and not has(told, secret.strip("`")):
            found.append(secret)
    verifying = lines_of(step for task in lab.tasks for step in task.verify)
    rows = {row.strip() for row in received.splitlines()}
    return found + [line for line in lines_of(lab.solution) if line in rows and line not in verifying]


def has(text, secret):
    return bool(re.search(rf"(?<![\w.]){re.escape(secret)}(?!\w|\.\d)", text))


def lines_of(steps):
    lines = (" ".join(line.split()) for step in steps for line in step.commands)
    return [line for line in lines if " " in line and not MOVING_ABOUT.match(line)]


def secrets(lab):
    for task in lab.tasks:
        for line in lines_of([*task.steps, *(task.fault.steps if task.fault else [])]):
            # Two words, such as "version 2", are a command only where they are set as one.
            yield line if len(line.split()) > 2 else f"`{line}`"
            yield from as_shown(line)
        if task.fault:
            yield task.fault.cause.rstrip(".")
            yield from (str(check) for check in task.checks if not check.sends_packets)
    if lab.tickets:
        own = {str(check) for task in lab.tasks_to_build for check in task.checks}
        yield from (str(check) for check in lab.baseline if not check.sends_packets and str(check) not in own)
    for choice in lab.choices:
        yield from map(str, (choice.address.ip, choice.address.network))
        if choice.address.network.prefixlen % 8:
            yield str(choice.address.netmask)


def as_shown(line):
    """What `show` commands print of it."""
    if entry := re.search(r"\b(permit|deny) \D.*|\b(permit|deny) \d+\..*", line):
        yield entry[0]
        yield re.sub(rf"({QUAD}) (0\.\d+\.\d+\.\d+)", r"\1, wildcard bits \2", entry[0].replace("host ", ""))
    if route := re.match(rf"ip route ({QUAD}) ({QUAD}) ({QUAD})(?: (\d+))?$", line):
        yield f"{IPv4Network((route[1], route[2]))} [{route[4] or 1}/0] via {route[3]}"
        yield f"{route[1]} [{route[4] or 1}/0] via {route[3]}"
    if summary := re.search(rf"(?:range|summary-address|aggregate-address) ({QUAD}) ({QUAD})", line):
        yield str(IPv4Network((summary[1], summary[2])))
    if line.startswith("net "):
        yield line.split()[1]
    yield from re.findall(r"\b0\.\d+\.\d+\.[1-9]\d*", line)
