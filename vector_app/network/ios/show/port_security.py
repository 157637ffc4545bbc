from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.port_security import ErrorCause, ErrorRecovery, PortSecurity
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.ios.live.switching import LiveSwitch, SecureStatus
from vector_app.network.ios.modes import USER
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

SWITCH = DeviceKind.SWITCH


@USER.command("show port-security", only=SWITCH)
def port_security(console: Console) -> list[str]:
    """Show secure port information."""
    rows = [
        f"{ports.short(name):>11} {own.maximum:14} {len(port.addresses):12} {port.violations:18} "
        f"{own.violation.title():>16}"
        for name, port in console.device.live(LiveSwitch).secure_ports().items()
        for own in [console.config.interfaces[name][PortSecurity]]
    ]
    return [
        "Secure Port  MaxSecureAddr  CurrentAddr  SecurityViolation  Security Action",
        "                (Count)       (Count)          (Count)",
        "-" * 75,
        *rows,
        "-" * 75,
    ]


@USER.command("show port-security interface <name:interface>", only=SWITCH)
def on_interface(console: Console, name: str) -> list[str]:
    """Show secure interface."""
    own = existing(console.config, name)[PortSecurity]
    port = console.device.live(LiveSwitch).secure_ports().get(name)
    last = f"{dotted(port.last_source)}:{port.vlan}" if port and port.last_source else "0000.0000.0000:0"
    facts = {
        "Port Security": "Enabled" if own.enabled else "Disabled",
        "Port Status": port.status if port else SecureStatus.DOWN,
        "Violation Mode": own.violation.title(),
        "Aging Time": f"{own.aging_minutes} mins",
        "Aging Type": "Inactivity" if own.ages_when_idle else "Absolute",
        "SecureStatic Address Aging": "Disabled",
        "Maximum MAC Addresses": own.maximum,
        "Total MAC Addresses": len(port.addresses if port else own.addresses),
        "Configured MAC Addresses": len(own.static_addresses),
        "Sticky MAC Addresses": len(own.sticky_addresses),
        "Last Source Address:Vlan": last,
        "Security Violation Count": port.violations if port else 0,
    }
    return [f"{label:26} : {value}" for label, value in facts.items()]


@USER.command("show port-security [interface <name:interface>] address", only=SWITCH)
def addresses(console: Console, name: str | None = None) -> list[str]:
    """Show secure addresses."""
    return [
        "               Secure Mac Address Table",
        "-" * 77,
        "Vlan    Mac Address       Type                          Ports   Remaining Age",
        "                                                                   (mins)",
        "----    -----------       ----                          -----   -------------",
        *(
            f"{port.vlan:4}    {dotted(mac)}    {kind:29} {ports.short(port.name):12} -"
            for port in console.device.live(LiveSwitch).secure_ports().values()
            for mac, kind in port.addresses.items()
            if name in (None, port.name)
        ),
        "-" * 77,
    ]


@USER.command("show errdisable recovery", only=SWITCH)
def recovery(console: Console) -> list[str]:
    """Error disable recovery timer."""
    own = console.config[ErrorRecovery]
    return [
        "ErrDisable Reason            Timer Status",
        "-----------------            --------------",
        *(f"{cause:28} {'Enabled' if cause in own.causes else 'Disabled'}" for cause in ErrorCause),
        "",
        f"Timer interval: {own.seconds} seconds",
    ]
