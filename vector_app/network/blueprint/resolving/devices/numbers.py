"""The number of each device, from which textbook addresses and ids are made."""

import re

from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout


def device_numbers(layout: Layout) -> dict[Node, int]:
    """R5 is number 5. Multilayer switches count on from the routers, so that no two that route share one."""
    routers = [*layout.routers, *layout.provider_routers]
    numbers: dict[Node, int] = {}
    for router in routers:
        if match := re.fullmatch(r"R([1-9]\d?)", router.name):
            numbers[router] = int(match[1])
    for router in routers:
        if router not in numbers:
            numbers[router] = next(each for each in range(1, 255) if each not in numbers.values())
    first_switch = max(numbers.values(), default=0) + 1 if layout.multilayer else 1
    for number, switch in enumerate(layout.switches, start=first_switch):
        numbers[switch] = number
    hosts = [node for node in layout.nodes if node.is_host]
    for number, host in enumerate(hosts, start=1):
        numbers[host] = number
    return numbers
