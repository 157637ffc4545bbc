from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.discovery import Discovery, DiscoveryPort
from vector_app.network.ios.console import Console
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER

explain({"cdp": "Cisco Discovery Protocol", "lldp": "Link Layer Discovery Protocol"})


@CONFIG.command("[no] cdp run")
def cdp_run(console: Console, no: bool = False) -> None:
    """Enable CDP."""
    console.config[Discovery].cdp = not no


@CONFIG.command("[no] lldp run")
def lldp_run(console: Console, no: bool = False) -> None:
    """Enable LLDP."""
    console.config[Discovery].lldp = not no


@INTERFACE.command("[no] cdp enable")
def cdp_enable(console: Console, no: bool = False) -> None:
    """Enable CDP on interface."""
    for interface in console.interfaces:
        interface[DiscoveryPort].cdp = not no


@INTERFACE.command("[no] lldp transmit")
def lldp_transmit(console: Console, no: bool = False) -> None:
    """Enable LLDP transmission on interface."""
    for interface in console.interfaces:
        interface[DiscoveryPort].lldp_transmit = not no


@INTERFACE.command("[no] lldp receive")
def lldp_receive(console: Console, no: bool = False) -> None:
    """Enable LLDP reception on interface."""
    for interface in console.interfaces:
        interface[DiscoveryPort].lldp_receive = not no


not_emulated(
    "the timers, counters and optional fields of CDP and LLDP",
    {
        CONFIG: "cdp {timer|holdtime|advertise-v2}|lldp {timer|holdtime|reinit|tlv-select}",
        INTERFACE: "lldp {tlv-select|med-tlv-select}",
        USER: "show {cdp|lldp} traffic",
        PRIVILEGED: "clear {cdp|lldp}",
    },
)
