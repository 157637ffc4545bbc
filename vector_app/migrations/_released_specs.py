"""What a spec, an understanding or a drawing of version 0.1.0 stated, as the statements of a Blueprint."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

OSPF = ("ospf", "ospf-multi-area", "ospfv3")
ACLS = ("acl-standard", "acl-extended")
STATIC = ("static-routing", "default-route", "floating-static")
BGP = ("ebgp", "ibgp", "bgp-policy")
ANY = ()

OPTIONS = [
    # The option, the setting that it became, and the topics that honoured it. A list gives a statement an item.
    ("shape", "network.design", ANY),
    ("address_block", "network.block", ANY),
    ("ipv6_block", "network.ipv6_block", ANY),
    ("networks", "network.subnets", ANY),
    ("guidance", "lab.guidance", ANY),
    ("fault_count", "lab.fault_count", ANY),
    ("fault_kinds", "lab.fault", ANY),
    ("enable_secret", "passwords.enable_secret", ("passwords",)),
    ("line_password", "passwords.lines", ("passwords",)),
    ("line_password", "login.secret", ("ssh",)),
    ("username", "login.user", ("passwords", "ssh")),
    ("domain_name", "basics.domain", ("ssh", "device-basics")),
    ("ospf_process", "ospf.process_id", OSPF),
    ("as_numbers", "bgp.as_numbers", BGP),
    ("standard_acls", "acl.name", ("acl-standard",)),
    ("extended_acls", "acl.name", ("acl-extended",)),
    ("dhcp_pool_names", "dhcp.pool", ("dhcp",)),
    ("nat_pool_names", "nat.pool_name", ("nat",)),
    ("route_map_names", "bgp_policy.route_map_names", ("bgp-policy",)),
    ("prefix_list_names", "bgp_policy.prefix_list_names", ("bgp-policy",)),
    ("channel_numbers", "etherchannel.group", ("etherchannel",)),
    ("gateway_group", "fhrp.group", ("fhrp",)),
    ("virtual_address", "fhrp.address", ("fhrp",)),
    ("isis_area", "isis.area", ("isis",)),
]
FEATURES = {
    # The setting, its value when the feature was asked for, its value when it was ruled out, and the topics.
    "enable-password": ("passwords.weak_enable", True, False, ("passwords",)),
    "console-password": ("passwords.protect_console", True, False, ("passwords",)),
    "vty-password": ("passwords.protect_vty", True, False, ("passwords",)),
    "password-encryption": ("passwords.encryption", True, False, ("passwords",)),
    "local-users": ("login.accounts", True, False, ("passwords", "ssh")),
    "loopbacks": ("network.loopbacks", True, False, ANY),
    "exit-interface-routes": ("routing.style", "exit-interface", "next-hop", STATIC),
    "summary-route": ("static.summary_route", True, False, ("static-routing",)),
    "host-route": ("static.host_route", True, False, ("static-routing",)),
    "link-local-next-hops": ("routing.link_local", True, False, STATIC),
    "ospf-interface-commands": ("ospf.method", "interface", "wildcard", OSPF),
    "ospf-point-to-point": ("ospf.network_type", "point-to-point", None, OSPF),
    "ospf-timers": ("ospf.timers", True, False, OSPF),
    "passive-interfaces": ("igp.passive", True, False, (*OSPF, "rip", "isis")),
    "dr-election": ("ospf.election", True, False, OSPF),
    "ospf-cost": ("ospf.costs", True, False, OSPF),
    "ospf-authentication": ("ospf.authentication", "md5", None, OSPF),
    "router-on-a-stick": ("inter_vlan.stick", True, False, ("inter-vlan",)),
    "svi": ("inter_vlan.svi", True, False, ("inter-vlan",)),
    "portfast": ("stp.portfast", True, False, ("stp",)),
    "stp-cost": ("stp.steer", True, False, ("stp",)),
    "lacp-passive": ("etherchannel.mode", "passive", None, ("etherchannel",)),
    "static-etherchannel": ("etherchannel.lacp", False, True, ("etherchannel",)),
    "sticky-mac": ("port_security.sticky", True, False, ("port-security",)),
    "violation-restrict": ("port_security.violation", "restrict", None, ("port-security",)),
    "violation-protect": ("port_security.violation", "protect", None, ("port-security",)),
    "named-acl": ("acl.named", True, False, ACLS),
    "numbered-acl": ("acl.numbered", True, False, ACLS),
    "vty-acl": ("acl.vty", True, False, ACLS),
    "static-nat": ("nat.has_static", True, False, ("nat",)),
    "nat-pool": ("nat.has_dynamic", True, False, ("nat",)),
    "nat-overload": ("nat.has_overload", True, False, ("nat",)),
    "dhcp-relay": ("dhcp.relay", True, False, ("dhcp",)),
    "dhcp-client": ("dhcp.client", True, False, ("dhcp",)),
    "hsrp": ("fhrp.protocol", "hsrp", None, ("fhrp",)),
    "vrrp": ("fhrp.protocol", "vrrp", None, ("fhrp",)),
    "route-reflector": ("bgp.reflector", True, False, ("ibgp",)),
    "next-hop-self": ("bgp.next_hop_self", True, False, ("ibgp",)),
    "prefix-list": ("bgp_policy.filters", True, False, ("bgp-policy",)),
    "local-preference": ("bgp_policy.prefers", True, False, ("bgp-policy",)),
    "as-path-prepending": ("bgp_policy.prepends", True, False, ("bgp-policy",)),
}
ELECTIONS = [
    # The setting, the role of the preferred device, that of the ineligible one, and the topics.
    ("stp.role", "root", "never", ("stp",)),
    ("fhrp.role", "active", None, ("fhrp",)),
    ("ospf.role", "dr", "never", OSPF),
]
ASSUMED = {"routers": "No size was given", "switches": "The lab has ", "time_minutes": "No length was given"}


def statement(key: str, value: object, **scope: object) -> Json:
    return {"key": key, "value": value, "scope": {part: each for part, each in scope.items() if each}, "quote": ""}


def stated_by_spec(spec: Json) -> list[Json]:
    """A finished spec had every count filled in. Its assumptions say which of them nobody had asked for."""
    counts = {}
    for name, note in ASSUMED.items():
        if not any(assumption.startswith(note) for assumption in spec.get("assumptions", [])):
            counts[name] = spec.get("constraints", {}).get(name)
    if "ospf-multi-area" in spec.get("topics", []):
        # Only some of its routers had a second LAN to summarise, and the lesson now gives each of them one.
        counts["hosts"] = spec.get("constraints", {}).get("hosts")
    return stated_by_understanding(spec | {"constraints": counts}, spec.get("drawing"))


def stated_by_understanding(old: Json, drawing: Json | None) -> list[Json]:
    options, topics = old.get("options", {}), {*old.get("topics", []), *old.get("given_topics", [])}
    if "inter-vlan" in topics:
        topics.add("trunk")
    stated = [*_of_the_lab(old), *_of_options(options, topics), *_of_vlans(options, topics)]
    if drawing:
        return [*stated, *_of_drawing(drawing, topics)]
    for group in ("routers", "switches", "hosts", "devices"):
        if count := old.get("constraints", {}).get(group):
            stated.append(statement("network.count", count, group=group))
    for option, kind in (("router_names", "router"), ("switch_names", "switch"), ("host_names", "host")):
        stated += [statement("device.kind", kind, device=name) for name in options.get(option, [])]
    return stated


def _of_the_lab(old: Json) -> Iterator[Json]:
    for name, use in (("excluded_topics", "excluded"), ("given_topics", "given"), ("topics", "taught")):
        yield from (statement("lab.topic", use, item=topic) for topic in old.get(name, []))
    yield from (statement("lab.goal", prose) for goal in old.get("own_goals", []) if (prose := _prose(goal)))
    for key, value, usual in (
        ("lab.level", old.get("level"), None),
        ("lab.kind", old.get("kind"), "build"),
        ("lab.story", _prose(old.get("setting", "")), None),
        ("lab.language", old.get("language"), "en"),
        ("lab.minutes", min(old.get("constraints", {}).get("time_minutes") or 0, 10_000), None),
    ):
        if value and value != usual:
            yield statement(key, value)


def _of_options(options: Json, topics: set[str]) -> Iterator[Json]:
    def applies(honoured_by: tuple[str, ...]) -> bool:
        return not honoured_by or not topics.isdisjoint(honoured_by)

    for option, key, honoured_by in OPTIONS:
        if (value := options.get(option)) and applies(honoured_by):
            yield from (statement(key, each) for each in (value if isinstance(value, list) else [value]))
    if sizes := options.get("lan_sizes"):
        yield statement("network.lan_sizes", sizes)
    for feature, (key, wanted, unwanted, honoured_by) in FEATURES.items():
        value = wanted if feature in options.get("features", []) else None
        value = unwanted if feature in options.get("excluded_features", []) else value
        if value is not None and applies(honoured_by):
            yield statement(key, value)
    for key, preferred, ineligible, _ in [each for each in ELECTIONS if applies(each[3])][:1]:
        for role, name in (
            (preferred, options.get("preferred_device")),
            (ineligible, options.get("ineligible_device")),
        ):
            if role and name:
                yield statement(key, role, device=name)
    if applies(OSPF):
        yield from _of_areas(options.get("areas", []), "ospf-multi-area" in topics)
    if "acl-extended" in topics:
        for option, action in (("permitted_ports", "permit"), ("denied_ports", "deny")):
            for port in options.get(option, []):
                yield statement("acl.rule", {"action": action, "service": f"tcp/{port}"})
    elif "nat" in topics:
        yield from (statement("nat.static", {"port": port}) for port in options.get("permitted_ports", []))


def _of_areas(areas: list[Json], has_several: bool) -> Iterator[Json]:
    if not has_several:
        yield from (statement("ospf.area", area["id"]) for area in areas[:1])
        return
    for area in areas:
        yield statement("ospf.areas", area["id"])
        if area.get("type", "normal") != "normal":
            yield statement("ospf_area.type", area["type"], item=str(area["id"]))
        if area.get("summarise"):
            yield statement("ospf_area.summarise", True, item=str(area["id"]))


def _of_vlans(options: Json, topics: set[str]) -> Iterator[Json]:
    for vlan in options.get("vlans", []):
        yield statement("vlan.exists", True, vlan=vlan["id"])
        if vlan.get("name"):
            yield statement("vlan.name", vlan["name"], vlan=vlan["id"])
    if native := options.get("native_vlan"):
        yield statement("vlan.native", True, vlan=native)
    if options.get("allowed_vlans") and not topics.isdisjoint(["trunk", "vlan"]):
        yield statement("trunk.allowed", options["allowed_vlans"])


def _of_drawing(drawing: Json, topics: set[str]) -> Iterator[Json]:
    yield statement("network.complete", True)
    for device in drawing["devices"]:
        name = device["name"]
        yield statement("device.kind", device["kind"], device=name)
        if device.get("position"):
            yield statement("device.position", device["position"], device=name)
        if device.get("services"):
            yield statement("device.services", device["services"], device=name)
        if device.get("as_number") and not topics.isdisjoint(BGP):
            yield statement("bgp.as_number", device["as_number"], device=name)
        if vlan := device.get("vlan"):
            yield statement("vlan.exists", True, vlan=vlan)
            if device["kind"] == "host":
                yield statement("interface.vlan", vlan, device=name)
            if device.get("vlan_name"):
                yield statement("vlan.name", device["vlan_name"], vlan=vlan)
    for link in drawing["links"]:
        a, b = link["a"], link["b"]
        cable = {"a": a["device"], "a_port": a.get("port"), "b": b["device"], "b_port": b.get("port")}
        yield statement("network.cable", {name: value for name, value in cable.items() if value})
        for near, far in ((a, b), (b, a)):
            if near.get("address"):
                where = {"port": near["port"]} if near.get("port") else {"peer": far["device"]}
                yield statement("interface.address", near["address"], device=near["device"], **where)


def _prose(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:500].strip()
