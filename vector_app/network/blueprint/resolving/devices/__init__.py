"""How many routers, switches and hosts there are, and which plays what part. LANs may add hosts and switches later."""

from vector_app.network.blueprint.resolving.devices.hosts import add_hosts
from vector_app.network.blueprint.resolving.devices.names import add_named_devices
from vector_app.network.blueprint.resolving.devices.routers import add_routers
from vector_app.network.blueprint.resolving.devices.switches import add_switches
from vector_app.network.blueprint.resolving.devices.tiers import choose_multilayer
from vector_app.network.blueprint.resolving.layout import Layout


def add_devices(layout: Layout) -> None:
    add_named_devices(layout)
    add_switches(layout)
    choose_multilayer(layout)
    add_routers(layout)
    add_hosts(layout)
