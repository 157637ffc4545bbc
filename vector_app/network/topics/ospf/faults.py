from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Interface
from typing import Any

from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.ios.config.ospf_versions import DEFAULT_HELLO, DEFAULT_PRIORITY
from vector_app.network.lab.checks import Check
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import address_line, configure, configure_interface, on_interface, run
from vector_app.network.topics.composer.topic import PossibleFault
from vector_app.network.topics.igp.protocol import ports_of
from vector_app.network.topics.ospf.interfaces import FAST_HELLO, InterfacePlan
from vector_app.network.topics.ospf.settings import Method

Change = tuple[str, list[str], list[str]]
"""A kind of fault, with the lines that plant it and those that mend it."""


class Faults:
    """`prefix` starts the name of each kind. Those that are unusual are offered only when they are named."""

    def __init__(self, interfaces: InterfacePlan, prefix: str = "") -> None:
        self._interfaces, self._prefix = interfaces, prefix
        self._plan, self._domain = interfaces.plan, interfaces.plan.domain

    def all(self) -> Iterator[PossibleFault]:
        for end in self._domain.ends:
            yield from self._lost_neighbour(end)
        for stub in self._domain.stubs:
            if len(stub.subnet.routers) == 1:
                yield from self._lost_subnet(stub)
        if self._is_named("duplicate-router-id"):
            for end in self._domain.ends:
                yield self._duplicate_id(end)
        for end in self._domain.ends:
            if len(end.subnet.routers) == 2 and self._is_named("network-type-mismatch"):
                yield self._network_type(end)
            is_first = end is self._domain.on(end.subnet)[0]
            if is_first and self._is_named("no-dr") and not self._interfaces.is_point_to_point(end):
                yield self._no_dr(end)

    def _is_named(self, kind: str) -> bool:
        kind = self._prefix + kind
        return kind in self._plan.network.blueprint.lab.fault and kind in self._plan.protocol.words.faults

    def _fault(self, kind: str, subnets: list[Interface], **parts: Any) -> PossibleFault:
        plan, touches = self._plan, [self._domain.family.prefix(port.subnet) for port in subnets]
        return plan.protocol.fault(self._prefix + kind, plan.network, touches=touches, **parts)

    def _show_neighbours(self, router: Device) -> list[Step]:
        return [run(router, f"show {self._plan.keyword} neighbor")]

    def _lost_neighbour(self, end: Interface) -> Iterator[PossibleFault]:
        plan, peer = self._plan, next(other for other in self._domain.on(end.subnet) if other is not end)
        area, (hello, dead) = plan.areas[end.subnet], self._interfaces.timers(end).in_force
        for kind, plant, fix in self._link_changes(end):
            yield self._fault(
                kind,
                [end],
                plant=[configure(end.device, *plant)],
                fix=[configure(end.device, *fix)],
                symptom=[plan.adjacent(peer, end), plan.enabled(peer)],
                verify=self._show_neighbours(peer.device),
                end=end,
                peer=peer,
                area=area,
                wrong_area=_other_area(area),
                hello=hello,
                wrong_hello=_other_hello(hello),
                dead=dead,
                wrong_dead=_other_dead(dead),
                key=self._interfaces.key(end),
            )

    def _link_changes(self, end: Interface) -> Iterator[Change]:
        plan, router, area = self._plan, end.device, self._plan.areas[end.subnet]
        yield "area-mismatch", plan.moving([end], area, _other_area(area)), plan.moving([end], _other_area(area), area)
        timers = self._interfaces.timers(end)
        hello, dead = timers.in_force
        yield "timer-mismatch", *self._changed(end, "hello-interval", _other_hello(hello), timers.hello)
        passive = f"passive-interface {end.name}"
        yield "passive-link", plan.in_process(router, passive), plan.in_process(router, f"no {passive}")
        if self._is_named("dead-mismatch"):
            yield "dead-mismatch", *self._changed(end, "dead-interval", _other_dead(dead), timers.dead)
        if self._is_named("link-not-enabled"):
            yield "link-not-enabled", plan.enabling([end], no="no "), plan.enabling([end])
        if self._is_named("mask-mismatch") and (wrong := self._other_mask(end)):
            yield "mask-mismatch", on_interface(end, address_line(wrong)), on_interface(end, address_line(end.address))
        if key := self._interfaces.key(end):
            wrong_key = replace(key, text=key.text.lower() if key.text[:8] != key.text[:8].lower() else f"X{key.text}")
            remove = f"no {key.command}"
            yield "auth-mismatch", on_interface(end, remove, wrong_key.line), on_interface(end, remove, key.line)
        elif self._is_named("auth-mismatch"):
            key = self._interfaces.usual_key()
            switch = f"ip ospf {key.switch}"
            yield (
                "auth-mismatch",
                on_interface(end, key.line, switch),
                on_interface(end, f"no {switch}", f"no {key.command}"),
            )

    def _changed(self, end: Interface, setting: str, wrong: object, right: object) -> tuple[list[str], list[str]]:
        """`right` is None if the design leaves it at its default."""
        command = f"{self._plan.keyword} {setting}"
        mend = f"no {command}" if right is None else f"{command} {right}"
        return on_interface(end, f"{command} {wrong}"), on_interface(end, mend)

    def _other_mask(self, end: Interface) -> IPv4Interface | None:
        """One that IOS accepts. On a point-to-point link, masks are not compared."""
        if self._interfaces.is_point_to_point(end) or end.subnet.purpose is not Purpose.LINK:
            return None
        others = [port.subnet.network for port in self._plan.network.interfaces(end.device) if port is not end]
        for length in (end.subnet.network.prefixlen - 1, end.subnet.network.prefixlen + 1):
            wrong = IPv4Interface((end.ip, min(length, 30)))
            is_usable = wrong.ip not in (wrong.network.network_address, wrong.network.broadcast_address)
            if wrong != end.address and is_usable and not any(map(wrong.network.overlaps, others)):
                return wrong
        return None

    def _lost_subnet(self, stub: Interface) -> Iterator[PossibleFault]:
        plan, router = self._plan, stub.device
        if not ports_of(router, self._domain.ends):
            return
        remove, right = plan.enabling([stub], no="no "), plan.enabling([stub])
        changes = [("missing-network" if plan.version == 2 else "missing-lan", remove, right)]
        start = stub.subnet.network.network_address
        wrong = f"network {start} 0.0.0.0 area {plan.areas[stub.subnet]}"
        if plan.method(stub) is not Method.INTERFACE and stub.ip != start:
            changes.append(("wrong-wildcard", [*remove, f" {wrong}"], [right[0], f" no {wrong}", *right[1:]]))
        for kind, plant, fix in changes:
            yield self._fault(
                kind,
                [stub],
                plant=[configure(router, *plant)],
                fix=[configure(router, *fix)],
                symptom=plan.advertised(stub),
                stub=stub,
                prefix=self._domain.family.prefix(stub.subnet),
                by_interface=plan.method(stub) is Method.INTERFACE,
                wrong=wrong,
            )

    def _duplicate_id(self, end: Interface) -> PossibleFault:
        plan, router, peer = self._plan, end.device, self._domain.neighbour_of(end)
        taken, own = plan.router_ids[peer.device], plan.router_ids[router]
        mend = "no router-id" if plan.borrows_id(router) else f"router-id {own}"
        return self._fault(
            "duplicate-router-id",
            ports_of(router, self._domain.ends),
            plant=[plan.configure(router, f"router-id {taken}"), plan.clear(router)],
            fix=[plan.configure(router, mend), plan.clear(router)],
            symptom=[plan.adjacent(peer, end)],
            verify=self._show_neighbours(peer.device),
            end=end,
            peer=peer,
            id=taken,
        )

    def _network_type(self, end: Interface) -> PossibleFault:
        plan, peer = self._plan, self._domain.neighbour_of(end)
        is_point_to_point = self._interfaces.is_point_to_point(end)
        line = f"{plan.keyword} network point-to-point"
        plant, fix = (f"no {line}", line) if is_point_to_point else (line, f"no {line}")
        symptom: list[Check] = [plan.has(port, point_to_point=is_point_to_point) for port in (end, peer)]
        for stub in ports_of(end.device, self._domain.gateways)[:1]:
            symptom += plan.advertised(stub)
        return self._fault(
            "network-type-mismatch",
            [end],
            plant=[configure_interface(end, plant)],
            fix=[configure_interface(end, fix)],
            symptom=[*symptom, plan.adjacent(peer, end)],
            verify=self._show_neighbours(peer.device),
            end=end,
            peer=peer,
            is_point_to_point=is_point_to_point,
        )

    def _no_dr(self, first: Interface) -> PossibleFault:
        typed = {end: own for election in self._interfaces.elections for end, own in election.priorities.items()}
        plant, fix = [], []
        for end in self._domain.on(first.subnet):
            if typed.get(end, DEFAULT_PRIORITY):
                wrong, right = self._changed(end, "priority", 0, typed.get(end))
                plant.append(configure(end.device, *wrong))
                fix.append(configure(end.device, *right))
        return self._fault(
            "no-dr",
            [first],
            plant=plant,
            fix=fix,
            symptom=self._plan.adjacencies([first.subnet]),
            verify=self._show_neighbours(first.device),
            end=first,
        )


def _other_area(area: int) -> int:
    return 0 if area else 1


def _other_hello(hello: int) -> int:
    return FAST_HELLO if hello == DEFAULT_HELLO else DEFAULT_HELLO


def _other_dead(dead: int) -> int:
    return 60 if dead != 60 else 120
