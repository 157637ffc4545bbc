"""How many routers, switches and hosts there are, and which plays what part. LANs may add hosts and switches later."""

from vector_app.network.blueprint.resolving.devices.hosts import add_hosts
from vector_app.network.blueprint.resolving.devices.names import add_named_devices, sort_by_number
from vector_app.network.blueprint.resolving.devices.routers import add_routers
from vector_app.network.blueprint.resolving.devices.switches import add_switches
from vector_app.network.blueprint.resolving.devices.tiers import choose_multilayer
from vector_app.network.blueprint.resolving.layout import Layout


def add_devices(layout: Layout) -> None:
    add_named_devices(layout)
    add_switches(layout)
    choose_multilayer(layout)
    add_routers(layout)
    sort_by_number(layout)
    add_hosts(layout)
