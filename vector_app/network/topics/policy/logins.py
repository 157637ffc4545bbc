"""How a device's vty lines are reached, so that a list on them can be tried."""

from collections.abc import Iterator, Sequence

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import configure, under
from vector_app.network.topics.passwords import plan
from vector_app.network.topics.passwords.access import vty_heading
from vector_app.network.topics.passwords.accounts import secrets_of
from vector_app.network.topics.policy.services import TELNET


def login_port(network: Network, device: Device) -> int:
    return plan.login_port(network, device) or TELNET


def opening_lines(network: Network, devices: Sequence[Device]) -> Iterator[Step]:
    """A password for the lines that no other lesson sets up."""
    for device in devices:
        if plan.login_port(network, device) is None:
            password = f"password {secrets_of(network, device).vty}"
            yield configure(device, *under(vty_heading(network, device), password, "login"))
