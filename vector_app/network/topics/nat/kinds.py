"""Which kinds of NAT a lab has."""

from dataclasses import dataclass, replace

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.nat.settings import INTERFACE, NAT_TOPIC, NatSettings
from vector_app.network.topics.nat.wording import say


@dataclass(frozen=True)
class Kinds:
    static: bool = False
    pool: bool = False
    is_pool_overloaded: bool = False
    interface: bool = False
    """Overload on the outside interface."""
    is_interface_given: bool = False
    """A lesson on static NAT alone finds the other hosts already provided for."""


def kinds_of(blueprint: Blueprint) -> Kinds:
    """A change takes away only a kind that it refuses, or that it moves from the interface to the pool."""
    now, first, settings = _named(blueprint), blueprint.as_first_asked, blueprint.anywhere(NatSettings)
    if first is blueprint or NAT_TOPIC not in asked_for(first):
        return now
    before = _named(first)
    static = now.static or (before.static and settings.has_static is not False and not first.all("nat.static"))
    is_kept = before.interface and not (before.is_interface_given or now.is_pool_overloaded)
    if is_kept and settings.has_overload is not False:
        return replace(now, static=static, interface=True, is_interface_given=False)
    return replace(now, static=static)


def _named(blueprint: Blueprint) -> Kinds:
    """Those that were named. Unasked, a lab of its own has static NAT and PAT, and one among other topics has PAT."""
    settings = blueprint.anywhere(NatSettings)
    details = (
        settings.pool_name,
        settings.pool_first,
        settings.pool_prefix,
        settings.pool_size,
        settings.pool_overload,
    )
    static, pool = bool(settings.has_static or settings.static), bool(settings.has_dynamic or any(details))
    is_on_interface = any(each.scope.item == INTERFACE for each in blueprint.stated if each.key.startswith("nat."))
    is_overloaded = settings.pool_overload
    if is_overloaded is None:
        is_overloaded = pool and settings.has_overload and not (settings.has_dynamic or is_on_interface)
    interface = is_on_interface or bool(settings.has_overload and not is_overloaded)
    if not pool and settings.has_overload is not False and (settings.access_list or settings.sources):
        interface = True
    if static or pool or interface:
        is_given = not (pool or interface) and settings.has_overload is not False
        return Kinds(static, pool, bool(is_overloaded), interface or is_given, is_given)
    static = settings.has_static is not False
    if settings.has_overload is not False:
        return Kinds(static=static and asked_for(blueprint.as_first_asked) == [NAT_TOPIC], interface=True)
    if not static and settings.has_dynamic is False:
        raise ImpossibleSpec(say("nothing_left"))
    return Kinds(static=static, pool=not static or settings.has_dynamic is None)
