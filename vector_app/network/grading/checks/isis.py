from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.isis import DEFAULT_PRIORITY, Isis, IsisPort
from vector_app.network.ios.live.isis import LiveIsis
from vector_app.network.lab import ports
from vector_app.network.lab.checks.isis import IsisAdjacent, IsisEnabled, IsisRunning


@look.register
def running(check: IsisRunning, network: Network) -> Seen:
    node = network.nodes[check.device]
    levels, process = sorted({lsp.level for lsp in node.live(LiveIsis).database()}), node.running[Isis].process
    if not (process and process.net and levels):
        return Seen(False, f"{check.device} is not running IS-IS")
    pairs = (
        (check.system_id, process.net.system_id),
        (check.area, process.net.area),
        (check.levels, levels),
        (check.metric_style, process.metric_style),
        (check.passive_default, process.passive.by_default),
    )
    observed = f"{check.device} is {process.net}, {process.is_type}, with {process.metric_style} metrics"
    if check.passive_default is not None:
        observed += f", and {'passive' if process.passive.by_default else 'active'} by default"
    return Seen(all(wanted in (None, actual) for wanted, actual in pairs), observed)


@look.register
def adjacent(check: IsisAdjacent, network: Network) -> Seen:
    far = network.nodes[check.neighbor].live(LiveIsis).system_id()
    levels = {
        level
        for each in network.nodes[check.device].live(LiveIsis).neighbours()
        if each.is_up and each.system_id == far and check.interface in (None, each.interface)
        for level in each.levels
    }
    if not levels:
        return Seen(False, f"{check.device} has no IS-IS adjacency with {check.neighbor}")
    observed = f"{check.device} is up with {check.neighbor} ({far}) at level {' and '.join(map(str, sorted(levels)))}"
    return Seen(check.level in (None, *levels), observed)


@look.register
def enabled(check: IsisEnabled, network: Network) -> Seen:
    node, name = network.nodes[check.device], f"{check.device} {ports.short(check.interface)}"
    process = node.running[Isis].process
    if not process or check.interface not in node.live(LiveIsis).interfaces():
        return Seen(not check.present, f"IS-IS is not running on {name}")
    interface = node.running.interfaces[check.interface]
    port, passive = interface[IsisPort], process.is_passive(interface)
    pairs: list[tuple[object, object]] = [
        (check.passive, passive),
        (check.point_to_point, port.point_to_point),
        (check.hello, port.hello),
    ]
    details = ["passive" if passive else "point-to-point" if port.point_to_point else "broadcast"]
    for level in sorted(process.levels_on(interface)):
        metric, priority = process.metric_of(interface, level), port.priorities.get(level, DEFAULT_PRIORITY)
        pairs += [(check.metric, metric), (check.priority, priority)]
        details.append(f"level {level} metric {metric} and priority {priority}")
    observed = f"{name} is {', '.join(details)}, hello {port.hello}"
    return Seen(check.present and all(wanted in (None, actual) for wanted, actual in pairs), observed)
