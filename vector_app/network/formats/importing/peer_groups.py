"""BGP peer groups, written out: each member gets its group's lines. IOS and FRR spell them alike."""

import re

from vector_app.network.formats.importing.report import Report
from vector_app.network.formats.importing.source import within_limit

_NEIGHBOR = re.compile(r"(?P<start>\s*neighbor\s+)(?P<who>\S+)\s+(?P<rest>.*\S)\s*")


def without_peer_groups(device: str, lines: list[str], report: Report) -> list[str]:
    found = [_NEIGHBOR.fullmatch(line[:1024]) for line in lines]
    said = [(match["who"], match["rest"].split()) for match in found if match]
    members: dict[str, list[str]] = {who: [] for who, rest in said if rest == ["peer-group"]}
    if not members:
        return lines
    report.change(device, "BGP peer groups are written out for each member")
    for who, rest in said:
        if len(rest) == 2 and rest[0] == "peer-group" and rest[1] in members:
            members[rest[1]].append(who)
    remote_as = {who: rest[1] for who, rest in said if len(rest) == 2 and rest[0] == "remote-as"}
    written: list[str] = []
    for line, match in zip(lines, found, strict=True):
        if not match:
            written.append(line)
        elif match["rest"] == "peer-group":
            # A neighbour's AS must come before its other lines.
            group = match["who"]
            numbers = {member: remote_as.get(member, remote_as.get(group)) for member in members[group]}
            written += [f"{match['start']}{member} remote-as {number}" for member, number in numbers.items() if number]
        elif match["who"] in members:
            shared = [] if match["rest"].startswith("remote-as") else members[match["who"]]
            written += [f"{match['start']}{member} {match['rest']}" for member in shared]
        elif not match["rest"].startswith("peer-group"):
            written.append(line)
        within_limit(len(written))
    return written
