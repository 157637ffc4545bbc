"""Reads which router translates, and which of its interfaces are inside and outside."""

from ipaddress import IPv4Interface

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.nat.wording import cues

OUTSIDE_HOST = "INET"


def _routers(stretch: Stretch) -> list[Token]:
    return [
        each for each in stretch.of(Kind.DEVICE, used=True) if stretch.passage.devices[each.value] is DeviceKind.ROUTER
    ]


def read_place(stretch: Stretch) -> None:
    """As in "PAT on Dallas G0/1" and "R2 does NAT"."""
    routers = [each for each in _routers(stretch) if not each.word.startswith("isp")]
    ports = [each for each in stretch.of(Kind.PORT) if not each.value[0].startswith(("Serial", "Tunnel", "Loopback"))]
    is_open = not stretch.passage.stated_here("nat.outside")
    if (
        len(ports) == 1
        and is_open
        and stretch.has(*cues("overload"))
        and (stretch.word_before(ports[0]) not in ("from", "behind") or stretch.has("hide", "hidden"))
    ):
        near = [each for each in routers if abs(each.index - ports[0].index) <= 4] or routers[:1]
        words = [
            each
            for each in stretch.part(ports[0].index - 3, ports[0].index + 3).tokens
            if each.word in ("interface", "address", "outside")
        ]
        following = stretch.next_past(ports[0], ("(", ",", "which", "is"))
        is_addressed = following is not None and following.kind is Kind.ADDRESS
        named = [name for name, kind in stretch.passage.devices.items() if kind is DeviceKind.ROUTER and name != "ISP"]
        device = near[0].value if near else named[0] if is_addressed and len(named) == 1 else None
        stretch.state("nat.outside", True, [*near[:1], *ports, *words], device=device, port=ports[0].value[0])
        if is_addressed and device and following:
            stretch.state(
                "interface.address", following.value, [ports[0], following], device=device, port=ports[0].value[0]
            )
        return
    read_border(stretch)


def read_border(stretch: Stretch) -> None:
    for router in [each for each in _routers(stretch) if not each.word.startswith("isp")]:
        before = stretch.next_past(router, ("router", "the", "edge", "border"), -1)
        cue = stretch.part(router.index + 1, router.index + 5).find(
            "does nat", "does pat", "performs", "runs nat", "runs pat", "translates", "is nat router"
        )
        is_last = stretch.word_after(router) not in ("lan", "and") or len(_routers(stretch)) == 1
        if cue or (before and before.word in ("on", "at") and is_last):
            verbs = [each for each in cue if each.word not in ("nat", "pat")]
            stretch.state("nat.border", True, [router, *verbs], device=router.value)
            return


def read_sides(sentence: Sentence) -> None:
    """ "G0/0 and G0/1 are inside, and the outside interface is G0/2"."""
    for word in sentence.of(Kind.WORD):
        if word.word not in ("inside", "outside"):
            continue
        is_command = sentence.word_before(word) == "nat" and sentence.word_after(word) == "on"
        for step in (1,) if is_command else (-1, 1):
            near = sentence.next_past(word, cues("beside_sides"), step)
            near = sentence.after(near) if near and near.kind is Kind.DEVICE and step == 1 else near
            if near and near.kind is Kind.PORT and not near.used and not near.value[0].startswith(("Serial", "Tunnel")):
                _state_side(sentence, word, near, step)
                break


def read_facing(sentence: Sentence) -> None:
    """ "G0/0 faces the LAN and G0/1 faces the ISP"."""
    for [verb] in sentence.find_all(*cues("facing")):
        port, end = sentence.next_past(verb, ("is", "which"), -1), sentence.next_past(verb, ("the",))
        if port and end and port.kind is Kind.PORT and not port.used:
            owners = [each.value for each in _routers(sentence) if each.index < port.index and each.word != "isp"]
            side = "outside" if end.word in ("isp", "internet", "provider") else "inside" if end.word == "lan" else ""
            if side and len(set(owners)) < 2:
                sentence.state(
                    f"nat.{side}", True, [port, verb, end], device=next(iter(owners), None), port=port.value[0]
                )


def _state_side(sentence: Sentence, word: Token, near: Token, step: int) -> None:
    ports = [near]
    while (more := sentence.next_past(ports[-1], (",", "and"), step)) and more.kind is Kind.PORT and not more.used:
        beyond = sentence.next_past(more, cues("beside_sides"), step)
        is_next_command = beyond is not None and sentence.word_after(beyond) == "on" and step == 1
        if beyond and beyond.word in ("inside", "outside") and not (beyond.used or is_next_command):
            break
        ports.append(more)
    routers = [each for each in _routers(sentence) if not each.word.startswith("isp")]
    owners = [each for each in routers if each.index < ports[-1].index][-1:] or routers[:1]
    for port in ports:
        for name in port.value:
            tokens = sentence.between(word, ports[-1]).tokens
            tokens += [
                each
                for each in sentence.part(word.index + 1, word.index + 2).tokens
                if each.word.startswith("interface")
            ]
            sentence.state(f"nat.{word.word}", True, tokens, device=owners[0].value if owners else None, port=name)
    _state_address(sentence, max(word, ports[-1], key=lambda token: token.index), ports, owners)


def _state_address(sentence: Sentence, last: Token, ports: list[Token], owners: list[Token]) -> None:
    """ "Inside is G0/0, 192.168.0.1/24"."""
    address = sentence.next_past(last, (",", "(", "at", "with", "address", "interface", "on", ":"))
    routers = [name for name, kind in sentence.passage.devices.items() if kind is DeviceKind.ROUTER and name != "ISP"]
    names = [each.value for each in owners] or routers or ["R1"]
    if address and isinstance(address.value, IPv4Interface) and not address.used and len(ports) == len(names) == 1:
        sentence.state("interface.address", address.value, [address], device=names[0], port=ports[0].value[0])


def read_outside_host(sentence: Sentence) -> None:
    """ "An outside host called REMOTE" is beyond the provider's router, or else plays the provider."""
    passage = sentence.passage
    for cue in sentence.find_all(*cues("outside_hosts")):
        host = sentence.next_past(cue[-1], ("named", "called", "(", ",", "is"))
        if host and host.kind is not Kind.DEVICE:
            _read_nameless_host(sentence, cue)
        if not host or host.kind is not Kind.DEVICE or passage.devices[host.value] is not DeviceKind.HOST:
            continue
        is_addressed = any(each.scope.device == host.value for each in passage.stated("interface.address"))
        if is_addressed or sentence.part(host.index, host.index + 4).of(Kind.ADDRESS):
            continue
        providers = [name for name in passage.devices if name.upper().startswith("ISP")]
        if providers:
            sentence.state("network.cable", {"a": providers[0], "b": host.value}, [*cue, host])
        else:
            sentence.state("device.role", "provider", [*cue, host], device=host.value)


def _read_nameless_host(sentence: Sentence, cue: list[Token]) -> None:
    """ "PC1 must ping an internet server at 198.51.100.25"."""
    address = sentence.next_past(cue[-1], ("at", "(", ",", "is", "on"))
    if not address or address.kind is not Kind.ADDRESS or address.used or address.value.version != 4:
        return
    if any(
        getattr(each.typed, "ip", each.typed) == address.ip for each in sentence.passage.stated("interface.address")
    ):
        return
    said = [*cue, address]
    sentence.state("device.kind", DeviceKind.HOST, said, device=OUTSIDE_HOST)
    sentence.state("interface.address", address.value, said, device=OUTSIDE_HOST)
    before = sentence.clause_of(cue[0]).part(0, cue[0].index)
    for source in before.of(Kind.DEVICE, used=True) if before.has("ping", "reach") and not before.has("not") else ():
        value = {"source": source.value, "target": str(address.ip)}
        sentence.state("lab.reach", value, [source, *before.find("ping", "reach"), address])
