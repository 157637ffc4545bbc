"""Looks for the stated translations in the solved configs."""

import re
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.acl_text import blocks_of
from vector_app.network.topics.composer.evidence import ConfigLine, Finding, Solved, finds, found
from vector_app.network.topics.nat.plan import nat_plan
from vector_app.network.topics.nat.wording import say
from vector_app.network.topics.policy.parties import LANS, party


@finds("nat.static")
def static(statement: Statement, solved: Solved) -> Finding:
    plan = nat_plan(solved.network)
    for mapping in plan.mappings if plan else ():
        if mapping.statement == statement:
            return found(solved.matching(re.escape(mapping.line)), say("no_mapping", rule=statement.typed))
    return Finding(False, say("no_host", inside=statement.typed.inside or "server"))


@finds("nat.pool_length", "nat.pool_prefix", "nat.pool_size")
def pool(statement: Statement, solved: Solved) -> Finding:
    lines, fitting = solved.matching(r"ip nat pool .*"), []
    for line in lines:
        *_, first, last, _, mask = line.text.split()
        block, size = IPv4Network((first, mask), strict=False), int(IPv4Address(last)) - int(IPv4Address(first)) + 1
        has = {"nat.pool_length": block.prefixlen, "nat.pool_prefix": block, "nat.pool_size": size}
        if has[statement.key] == statement.typed:
            fitting.append(line)
    return found(fitting, say("other_pool", lines=lines))


@finds("nat.sources")
def sources(statement: Statement, solved: Solved) -> Finding:
    meant = party(solved.network, statement.typed)
    if not meant:
        return Finding(False, say("no_host", inside=statement.typed))
    permits = _permits(solved)
    statics = [line.text.split()[5] for line in solved.matching(r"ip nat inside source static [\d.]+ .*")]
    places = []
    for block in meant.blocks:
        holding = [line for line, source in permits.items() if block.subnet_of(source)]
        is_published = statement.typed == LANS and any(IPv4Address(local) in block for local in statics)
        if not (holding or is_published):
            return Finding(False, say("not_translated", block=block))
        places += holding
    return found(places, say("not_translated", block=meant))


def _permits(solved: Solved) -> dict[ConfigLine, IPv4Network]:
    """The sources that the lists of the NAT rules permit."""
    permits = {}
    for rule in solved.matching(r"ip nat inside source list .*"):
        name = re.escape(rule.text.split()[5])
        lines = solved.matching(rf"access-list {name} permit .*")
        lines += solved.matching(r"permit .*", rf"ip access-list \w+ {name}$")
        for line in lines:
            if line.device == rule.device:
                permits[line] = blocks_of(line.text[line.text.index("permit ") :])[0]
    return permits
