"""The device's name and banners, and saving and reloading its config."""

import re

from vector_app.network.ios.arguments import CTRL_C, LONGEST_TEXT
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.system import Banners, Domain
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.loading import load
from vector_app.network.ios.modes import CONFIG, PRIVILEGED
from vector_app.network.ios.questions import agrees, confirms

LONGEST_BANNER = 8000
BANNERS = "kind={motd|login|exec|incoming}"

explain(
    {
        "banner motd": "Message of the day, shown to everyone who connects",
        "banner login": "Shown before a login prompt",
        "banner exec": "Shown after logging in",
        "copy": "Copy from one file to another",
        "domain": "IP DNS resolver",
        "running-config": "Current operating configuration",
        "startup-config": "Contents of startup configuration",
    }
)


@CONFIG.command("hostname <name:word>", "no hostname [<name:word>]")
def hostname(console: Console, name: str = "", no: bool = False) -> None:
    """Set the system's network name."""
    if not no and not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,62}", name):
        raise Rejected("% Hostname contains one or more illegal characters.")
    console.config.hostname = console.config.factory_hostname if no else name


@CONFIG.command("[no] ip {domain lookup|domain-lookup}")
def domain_lookup(console: Console, no: bool = False) -> None:
    """Look up unknown words in DNS."""
    console.config[Domain].lookup = not no


@CONFIG.command("ip {domain name|domain-name} <suffix:word>", "no ip {domain name|domain-name} [<old:word>]")
def domain_name(console: Console, suffix: str = "") -> None:
    """Define the default domain name."""
    console.config[Domain].name = suffix


@CONFIG.command(f"banner {BANNERS} <text:delimited>")
def banner(console: Console, kind: str, text: str) -> Dialogue:
    """Define a banner, between two copies of a delimiting character."""
    delimiter = "^C" if text.startswith("^C") else text[0]
    text = text.removeprefix(delimiter)
    if delimiter not in text:
        console.say(f"Enter TEXT message.  End with the character '{delimiter}'.")
    line = text
    while delimiter not in line:
        line = yield Ask("")
        # Keep reading past the limit, or the rest of the banner would be taken for commands.
        text = f"{text[: LONGEST_BANNER + 1]}\n{line}"
    text = text.partition(delimiter)[0].replace(CTRL_C, "")
    if len(text) > LONGEST_BANNER:
        raise Rejected(f"% The banner is longer than {LONGEST_BANNER} characters.")
    if max(map(len, text.split("\n"))) > LONGEST_TEXT:
        raise Rejected(f"% A line of a banner has at most {LONGEST_TEXT} characters.")
    first, newline, rest = text.partition("\n")
    console.config[Banners].texts[kind] = first.rstrip() + newline + rest if newline else text


@CONFIG.command(f"no banner {BANNERS}")
def no_banner(console: Console, kind: str) -> None:
    """Remove a banner."""
    console.config[Banners].texts.pop(kind, None)


@PRIVILEGED.command("write [memory]")
def write(console: Console) -> str:
    """Save the running configuration."""
    with console.device.lock:
        console.device.startup = console.config.lines()
    return "Building configuration...\n[OK]"


@PRIVILEGED.command("copy running-config startup-config")
def copy_to_startup(console: Console) -> Dialogue:
    """Save the running configuration."""
    yield from _destination("startup-config")
    console.say(write(console))


@PRIVILEGED.command("copy startup-config running-config")
def copy_to_running(console: Console) -> Dialogue:
    """Merge the saved configuration into the running one."""
    yield from _destination("running-config")
    lines = console.device.startup or []
    merging = Console(console.device)
    merging.reads_stored = True
    merging.enter(CONFIG)
    for line in lines:
        merging.send(line)
    console.say(f"{sum(len(line) + 1 for line in lines)} bytes copied")


def _destination(default: str) -> Dialogue:
    answer = (yield Ask(f"Destination filename [{default}]? ")).strip()
    if not default.startswith(answer):
        raise Rejected(f"%Error opening {answer}: there are no other files. Press Return to take {default}.")


@PRIVILEGED.command("erase {startup-config|nvram:}", "write erase")
def erase(console: Console) -> Dialogue:
    """Erase the saved configuration."""
    if (yield from confirms("Erasing the nvram filesystem will remove all configuration files! Continue?")):
        console.device.startup = None
        console.say("[OK]\nErase of nvram: complete")


@PRIVILEGED.command("reload")
def reload(console: Console) -> Dialogue:
    """Restart from the saved configuration."""
    device = console.device
    is_modified = device.startup != console.config.lines()
    if is_modified and (yield from agrees(console, "System configuration has been modified. Save?")):
        console.say(write(console))
    if (yield from confirms("Proceed with reload?")):
        device.restart(load(device, device.startup)[0] if device.startup else Config(device.kind, device.ports))
        console.say("\nSystem restarted.\n")
        yield from console.log_out()
