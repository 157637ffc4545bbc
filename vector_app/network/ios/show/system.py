from datetime import UTC, datetime

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.system import LiveSystem
from vector_app.network.ios.modes import PRIVILEGED, USER


def _size(lines: list[str]) -> int:
    return sum(len(line) + 1 for line in lines)


@PRIVILEGED.command("show running-config [interface <name:interface>]", "write terminal")
def running_config(console: Console, name: str | None = None) -> list[str]:
    """Current operating configuration."""
    lines = [*existing(console.config, name).lines(), "end"] if name else console.config.lines()
    return ["Building configuration...", "", f"Current configuration : {_size(lines)} bytes", "!", *lines]


@PRIVILEGED.command("show startup-config")
def startup_config(console: Console) -> list[str]:
    """Contents of startup configuration."""
    lines = console.device.startup
    return [f"Using {_size(lines)} out of 262144 bytes", "!", *lines] if lines else ["startup-config is not present"]


@USER.command("show version")
def version(console: Console) -> list[str]:
    """System software status."""
    system = console.device.live(LiveSystem)
    hours, minutes = divmod(int(system.uptime()) // 60, 60)
    (name, release), *others = system.versions().items()
    return [
        f"Vector Labs IOS-style Software ({name}), Version {release}, which is not Cisco IOS",
        f"Running on {', '.join(f'{name} {release}' for name, release in others)}",
        "",
        f"{console.config.hostname} uptime is {f'{hours} hours, ' if hours else ''}{minutes} minutes",
        "",
        f"{len(console.device.ports)} Ethernet interfaces",
        "",
        "Configuration register is 0x2102",
    ]


@USER.command("show clock")
def clock(console: Console) -> str:
    """Display the system clock."""
    now = datetime.fromtimestamp(console.device.live(LiveSystem).now(), UTC)
    return f"*{now:%H:%M:%S}.{now.microsecond // 1000:03} UTC {now:%a %b} {now.day} {now.year}"


@USER.command("show privilege")
def privilege(console: Console) -> str:
    """Show current privilege level."""
    return f"Current privilege level is {1 if console.mode is USER else 15}"
