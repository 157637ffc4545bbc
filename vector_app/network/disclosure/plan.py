"""The addressing plan as the table, the diagram and the list of devices give it."""

from dataclasses import replace
from ipaddress import IPv4Interface

from vector_app.network.ios.design import Design
from vector_app.network.lab.lab import Lab


def without_choices(lab: Lab, design: Design) -> Design:
    left_open = {(choice.device, choice.interface) for choice in lab.choices}
    rows = []
    for row in design.addresses:
        if isinstance(row.address, IPv4Interface) and (row.device, row.interface) in left_open:
            row = replace(row, address=None, gateway=None, is_withheld=True)
        rows.append(row)
    return replace(design, addresses=rows)
