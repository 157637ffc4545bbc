from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.rip import Rip
from vector_app.network.ios.live.rip import LiveRip
from vector_app.network.lab import ports
from vector_app.network.lab.checks.rip import RipEnabled, RipRunning


@look.register
def running(check: RipRunning, network: Network) -> Seen:
    if not (process := network.nodes[check.device].running[Rip].process):
        return Seen(False, f"{check.device} is not running RIP")
    if check.passive_on and check.passive_on not in process.passive:
        return Seen(False, f"{check.device} {ports.short(check.passive_on)} is not passive in RIP")
    return Seen(
        check.version in (None, process.sends) and check.auto_summary in (None, process.auto_summary),
        f"{check.device} sends RIP version {process.sends}, auto-summary {'on' if process.auto_summary else 'off'}",
    )


@look.register
def enabled(check: RipEnabled, network: Network) -> Seen:
    node, name = network.nodes[check.device], f"{check.device} {ports.short(check.interface)}"
    process = node.running[Rip].process
    if not process or check.interface not in node.live(LiveRip).interfaces():
        return Seen(not check.present, f"RIP is not running on {name}")
    is_passive = check.interface in process.passive
    as_asked = check.present and check.passive in (None, is_passive)
    return Seen(as_asked, f"{name} runs RIP, {'passive' if is_passive else 'active'}")
