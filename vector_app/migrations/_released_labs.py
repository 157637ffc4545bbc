"""The devices, cables, VLANs and addresses of a lab of version 0.1.0, as what was chosen in its Blueprint."""

import re
from collections.abc import Iterator
from ipaddress import ip_interface

from vector_app.migrations._released_specs import Json, statement

LONG_NAMES = {"Gi": "GigabitEthernet", "Fa": "FastEthernet", "Te": "TenGigabitEthernet", "Et": "Ethernet"}
Sections = dict[str, list[str]]


def chosen_in(lab: Json, solved: dict[str, list[str]] | None) -> list[Json]:
    """`solved` holds each device's finished config. Without it, the solution is read after the starting config."""
    kinds = {device["name"]: device["kind"] for device in lab["topology"]["devices"]}
    cables = [_cable(link) for link in lab["topology"]["links"]]
    configs = {name: _sections(_lines(lab, name) if solved is None else solved.get(name, [])) for name in kinds}
    chosen = []
    for name, kind in kinds.items():
        chosen.append(statement("device.kind", kind, device=name))
        if kind == "switch" and "ip routing" in configs[name]:
            chosen.append(statement("device.multilayer", True, device=name))
    told = " ".join([lab.get("scenario", ""), *lab.get("preconfigured", [])])
    provider = re.search(r"a line to a provider \(([\w-]+)|([\w-]+) belongs to the provider", told)
    if provider and (name := provider[1] or provider[2]) in kinds:
        chosen.append(statement("device.role", "provider", device=name))
    for cable in cables:
        ends = ((cable["a"], cable["a_port"]), (cable["b"], cable["b_port"]))
        lines = [line for name, port in ends for line in configs[name].get(f"interface {port}", [])]
        chosen.append(statement("network.cable", cable | {"routed": True} if "no switchport" in lines else cable))
        vlan = _last(r"switchport access vlan (\d+)", lines)
        chosen += [
            statement("interface.vlan", int(vlan), device=name) for name, _ in ends if vlan and kinds[name] == "host"
        ]
    chosen += _vlans(list(configs.values()))
    for name, sections in configs.items():
        chosen += _addresses(name, sections)
    return chosen


def story_of(lab: Json) -> list[Json]:
    """The organisation that the built-in wording drew, so that a change does not draw another."""
    opening = re.match(r"([ -~]{1,200}) has put you in charge of its network", lab.get("scenario", ""))
    return [statement("lab.story", opening[1])] if opening else []


def _cable(link: str | Json) -> Json:
    """A link was stored as `R1 Gi0/0 -- R2 Gi0/0`, by itself or under `ends`."""
    a, a_port, _, b, b_port = (link if isinstance(link, str) else link["ends"]).split()[:5]
    return {"a": a, "a_port": _long(a_port), "b": b, "b_port": _long(b_port)}


def _long(port: str) -> str:
    return re.sub(r"^([A-Z][a-z])(?=\d)", lambda family: LONG_NAMES.get(family[0], family[0]), port)


def _lines(lab: Json, device: str) -> list[str]:
    texts = [lab["configs"].get(device, "")]
    texts += [step["commands"] for task in lab["tasks"] for step in task["steps"] if step["device"] == device]
    return [line for text in texts for line in (text.splitlines() if isinstance(text, str) else text)]


def _sections(lines: list[str]) -> Sections:
    """Each line that is not indented, with those that are indented under it."""
    sections: Sections = {}
    heading = ""
    for line in lines:
        if line.startswith(" "):
            sections.setdefault(heading, []).append(line.strip())
        else:
            heading = line
            sections.setdefault(heading, [])
    return sections


def _last(pattern: str, lines: list[str]) -> str:
    found = [match[1] for line in lines if (match := re.fullmatch(pattern, line))]
    return found[-1] if found else ""


def _vlans(configs: list[Sections]) -> Iterator[Json]:
    names: dict[int, str] = {}
    native = ""
    for sections in configs:
        for heading, lines in sections.items():
            if vlan := _last(r"vlan (\d+)", [heading]):
                names[int(vlan)] = _last(r"name (\S+)", lines) or names.get(int(vlan), "")
            native = _last(r"switchport trunk native vlan (\d+)", lines) or native
    for number, name in names.items():
        yield statement("vlan.exists", True, vlan=number)
        if name:
            yield statement("vlan.name", name, vlan=number)
    if native and int(native) in names:
        yield statement("vlan.native", True, vlan=int(native))


def _addresses(device: str, sections: Sections) -> Iterator[Json]:
    found: dict[tuple[str, bool], str] = {}
    for heading, lines in sections.items():
        if on_host := re.fullmatch(r"ip (?:-6 )?addr\w* add (\S+/\d+) dev (eth\d+)", heading):
            found.setdefault((on_host[2], ":" in on_host[1]), on_host[1])
        elif heading.startswith("interface ") and not heading.startswith("interface range"):
            port = heading.removeprefix("interface ")
            if address := _last(r"ip address ([\d.]+ [\d.]+)", lines):
                found[port, False] = address.replace(" ", "/")
            if address := _last(r"ipv6 address (\S+/\d+)", lines):
                found[port, True] = address
    for (port, is_ipv6), address in found.items():
        key = "interface.ipv6_address" if is_ipv6 else "interface.address"
        yield statement(key, str(ip_interface(address)), device=device, port=port)
