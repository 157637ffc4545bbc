"""Which parts of a lesson on managing devices were asked for, and on which devices."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from vector_app.language.sentences import listed
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.composer.wording import everyone
from vector_app.network.topics.ipv4_addressing.plan import has_switches_only

T = TypeVar("T")


def any_device(blueprint: Blueprint) -> Needs:
    """A lab that is only about managing switches needs no router."""
    return Needs(usual_routers=int(not has_switches_only(blueprint)), management=True)


def first_request(blueprint: Blueprint, topic: str) -> Blueprint:
    """What decides whether a lesson has its usual extras, so that a later change takes none away."""
    first = blueprint.as_first_asked
    return first if topic in (*asked_for(first), *first.topics(Use.GIVEN)) else blueprint


def is_named_whole(blueprint: Blueprint, topic: str) -> bool:
    """Whether the topic was asked for in words of its own, and not only by way of one of its settings."""
    return _is_named(first_request(blueprint, topic), topic) or _is_named(blueprint, topic)


def _is_named(blueprint: Blueprint, topic: str) -> bool:
    stated = blueprint.stated
    settings = [statement for statement in stated if topic in statement.setting.topics and statement.value is not False]
    for name in blueprint.all("lab.topic"):
        quote = name.quote.lower()
        if name.scope.item == topic and not (quote and any(quote in each.quote.lower() for each in settings)):
            return True
    return not settings


def is_on(network: Network, statement: Statement, device: Device) -> bool:
    return network.covers(Scope(device=statement.scope.device, group=statement.scope.group), device)


def asked_on(network: Network, keys: Sequence[str], everywhere: bool = False) -> list[Device]:
    """The learner's devices on which any of these settings was stated. The narrowest statement may say no."""
    statements = sorted((each for key in keys for each in network.stated(key)), key=lambda each: each.scope.rank)
    devices = []
    for device in network.managed:
        values = [statement.value for statement in statements if is_on(network, statement, device)]
        if values[-1] is not False if values else everywhere:
            devices.append(device)
    return devices


def spoken(network: Network, devices: Sequence[Device]) -> str:
    return everyone(devices) if list(devices) == network.managed else listed(devices)


def grouped(network: Network, devices: Iterable[Device], value_of: Callable[[Device], T]) -> list[tuple[str, T]]:
    """Each value with the devices that have it, as a goal names them."""
    groups: dict[T, list[Device]] = {}
    for device in devices:
        groups.setdefault(value_of(device), []).append(device)
    return [(spoken(network, group), value) for value, group in groups.items()]
