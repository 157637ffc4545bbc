from collections.abc import Iterator

from vector_app.network.ios.config.nat import Nat, Pool, on_side
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.nat import LiveNat, Translation
from vector_app.network.ios.modes import USER
from vector_app.network.lab.topology import DeviceKind

HEADINGS = ("Pro", "Inside global", "Inside local", "Outside local", "Outside global")


@USER.command("show ip nat translations", only=DeviceKind.ROUTER)
def translations(console: Console) -> list[str]:
    """Translation entries."""
    rows = [
        [str(part or "---") for part in (each.protocol, each.inside_global, each.inside_local, *[each.outside] * 2)]
        for each in console.device.live(LiveNat).translations()
    ]
    return ["{:4} {:21} {:21} {:21} {}".format(*row) for row in [HEADINGS, *rows]] if rows else []


@USER.command("show ip nat statistics", only=DeviceKind.ROUTER)
def statistics(console: Console) -> list[str]:
    """Translation statistics."""
    config, live = console.config, console.device.live(LiveNat)
    active, counts = live.translations(), live.statistics()
    static, extended = sum(each.is_static for each in active), sum(bool(each.protocol) for each in active)
    lines = [
        f"Total active translations: {len(active)} ({static} static, {len(active) - static} dynamic; "
        f"{extended} extended)"
    ]
    for side in ("outside", "inside"):
        names = ", ".join(interface.name for interface in on_side(config, side))
        lines += [f"{side.capitalize()} interfaces:", *([f"  {names}"] if names else [])]
    lines += [f"Hits: {counts.hits}  Misses: {counts.misses}", "Dynamic mappings:"]
    for number, mapping in enumerate(config[Nat].mappings(config)[1], start=1):
        lines += ["-- Inside Source"] if number == 1 else []
        lines.append(f"[Id: {number}] access-list {mapping.access_list} {mapping.target}")
        if mapping.pool in config[Nat].pools:
            lines += _pool(mapping.pool, config[Nat].pools[mapping.pool], active)
    return lines


def _pool(name: str, pool: Pool, active: list[Translation]) -> Iterator[str]:
    used = len({each.inside_global.address for each in active if each.inside_global.address in pool})
    yield f" pool {name}: netmask {pool.netmask}"
    yield f"        start {pool.first} end {pool.last}"
    yield f"        type generic, total addresses {pool.size}, allocated {used} ({100 * used // pool.size}%)"
