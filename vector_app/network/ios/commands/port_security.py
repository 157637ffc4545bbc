from vector_app.network.ios.arguments import ARGUMENTS, Argument, matching
from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.vlans import SWITCH, switched
from vector_app.network.ios.config.etherchannel import ChannelGroup, is_channel
from vector_app.network.ios.config.port_security import (
    DEFAULT_RECOVERY_SECONDS,
    ErrorCause,
    ErrorRecovery,
    PortSecurity,
    Violation,
)
from vector_app.network.ios.config.vlans import Switchport
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.ios.live.switching import LiveSwitch
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED
from vector_app.network.lab import ports

SECURITY = "switchport port-security"


def _mac(word: str) -> str:
    """Takes IOS's form and Linux's, since a learner copies from one to the other."""
    matching(r"(?i)[0-9a-f]{1,4}(\.[0-9a-f]{1,4}){2}|[0-9a-f]{2}(:[0-9a-f]{2}){5}")(word)
    return bytes.fromhex("".join(part.zfill(4) for part in word.replace(":", "").split("."))).hex(":")


def is_station(mac: str) -> bool:
    """Whether a frame can come from this address: it is neither a group's nor all zeros."""
    return not int(mac[:2], 16) & 1 and bool(mac.strip("0:"))


ARGUMENTS["mac"] = Argument("H.H.H", "48 bit mac address", _mac)

explain(
    {
        "port-security": "Security related command",
        "mac-address sticky": "Keep learned addresses in the running-config",
        "violation protect": "Drop the frames",
        "violation restrict": "Drop the frames and count them",
        "violation shutdown": "Disable the port",
        "errdisable": "Error disable",
    }
)


def _settings(console: Console) -> list[PortSecurity]:
    return [port[PortSecurity] for port in switched(console)]


@INTERFACE.command(f"[no] {SECURITY}", only=SWITCH)
def port_security(console: Console, no: bool = False) -> None:
    """Limit the addresses that may send on the port."""
    for port in () if no else switched(console):
        if port[Switchport].mode.is_dynamic:
            raise Rejected(f"Command rejected: {port.name} is a dynamic port.")
        if is_channel(port.name) or port[ChannelGroup].number:
            raise Rejected(f"Command rejected: {port.name} is part of an EtherChannel.")
    for setting in _settings(console):
        setting.enabled = not no


@INTERFACE.command(f"{SECURITY} maximum <count:1-4097>", f"no {SECURITY} maximum [<old:1-4097>]", only=SWITCH)
def maximum(console: Console, count: int = 1) -> None:
    """Max secure addresses."""
    if any(len(setting.addresses) > count for setting in _settings(console)):
        raise Rejected("Maximum is less than number of currently secured mac-addresses.")
    for setting in _settings(console):
        setting.maximum = count


@INTERFACE.command(
    f"{SECURITY} violation action={{protect|restrict|shutdown}}",
    f"no {SECURITY} violation [protect|restrict|shutdown]",
    only=SWITCH,
)
def violation(console: Console, action: str = Violation.SHUTDOWN) -> None:
    """Security violation mode."""
    for setting in _settings(console):
        setting.violation = Violation(action)


@INTERFACE.command(f"[no] {SECURITY} mac-address sticky", only=SWITCH)
def sticky_learning(console: Console, no: bool = False) -> None:
    """Secure mac address."""
    for setting in _settings(console):
        setting.sticky = not no
        if no:
            setting.sticky_addresses = []


@INTERFACE.command(f"[no] {SECURITY} mac-address [sticky] <mac:mac>", only=SWITCH)
def secure_address(console: Console, mac: str, no: bool = False, sticky: bool = False) -> None:
    """Secure mac address."""
    if not is_station(mac):
        raise Rejected(f"Invalid secure mac-address {dotted(mac)}.")
    for port in () if no else switched(console):
        setting = port[PortSecurity]
        if sticky and not setting.sticky:
            raise Rejected("Sticky mac is not enabled on this port.")
        if mac not in setting.addresses and len(setting.addresses) >= setting.maximum:
            raise Rejected(f"Total secure mac-addresses on interface {port.name} has reached maximum limit.")
    for setting in _settings(console):
        setting.static_addresses = [known for known in setting.static_addresses if known != mac]
        setting.sticky_addresses = [known for known in setting.sticky_addresses if known != mac]
        if not no:
            (setting.sticky_addresses if sticky else setting.static_addresses).append(mac)


@INTERFACE.command(f"{SECURITY} aging time <minutes:0-1440>", f"no {SECURITY} aging time [<old:0-1440>]", only=SWITCH)
def aging_time(console: Console, minutes: int = 0) -> None:
    """Port-security aging time."""
    for setting in _settings(console):
        setting.aging_minutes = minutes


@INTERFACE.command(
    f"{SECURITY} aging type {{absolute|inactivity}}", f"no {SECURITY} aging type [absolute|inactivity]", only=SWITCH
)
def aging_type(console: Console, no: bool = False, inactivity: bool = False) -> None:
    """Port-security aging type."""
    for setting in _settings(console):
        setting.ages_when_idle = inactivity and not no


@PRIVILEGED.command(
    "clear port-security which={all|configured|dynamic|sticky} [interface <name:interface>]", only=SWITCH
)
def clear_port_security(console: Console, which: str, name: str | None = None) -> None:
    """Clear secure addresses."""
    with console.device.lock:
        for port in [existing(console.config, name)] if name else console.config.in_order():
            if which in ("all", "dynamic") and ports.is_physical(port.name):
                console.device.live(LiveSwitch).forget_secure_addresses(port.name)
            if which in ("all", "configured"):
                port[PortSecurity].static_addresses = []
            if which in ("all", "sticky"):
                port[PortSecurity].sticky_addresses = []
        console.device.commit()


@CONFIG.command("[no] errdisable recovery cause which={all|bpduguard|psecure-violation}", only=SWITCH)
def recovery_cause(console: Console, which: str, no: bool = False) -> None:
    """Bring disabled ports back after a time."""
    recovery = console.config[ErrorRecovery]
    causes = set(ErrorCause) if which == "all" else {ErrorCause(which)}
    recovery.causes = recovery.causes - causes if no else recovery.causes | causes


@CONFIG.command(
    "errdisable recovery interval <seconds:30-86400>", "no errdisable recovery interval [<old:30-86400>]", only=SWITCH
)
def recovery_interval(console: Console, seconds: int = DEFAULT_RECOVERY_SECONDS) -> None:
    """Set how long a disabled port waits."""
    console.config[ErrorRecovery].seconds = seconds


not_emulated("the aging of configured secure addresses", {INTERFACE: f"{SECURITY} aging static"})
