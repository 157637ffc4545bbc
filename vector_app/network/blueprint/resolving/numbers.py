"""The number of each device, from which textbook addresses and ids are made."""

import re

from vector_app.network.blueprint.resolving.layout import Layout, Node


def device_numbers(layout: Layout) -> dict[Node, int]:
    """R5 is number 5. Multilayer switches count on from the routers, so that no two that route share one."""
    routers = [node for node in layout.nodes if node.is_router]
    numbers: dict[Node, int] = {}
    for router in routers:
        match = re.fullmatch(r"R([1-9]\d?)", router.name)
        if match:
            numbers[router] = int(match[1])
    for router in sorted(routers, key=lambda each: each in layout.providers):
        if router not in numbers:
            numbers[router] = next(each for each in range(1, 255) if each not in numbers.values())
    after_routers = max(numbers.values(), default=0)
    for place, switch in enumerate(layout.switches, start=1):
        numbers[switch] = place + (after_routers if layout.multilayer else 0)
    for place, host in enumerate((node for node in layout.nodes if node.is_host), start=1):
        numbers[host] = place
    return numbers
