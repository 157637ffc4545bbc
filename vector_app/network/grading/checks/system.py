import re

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.system import Banners
from vector_app.network.ios.snapshot import Snapshot
from vector_app.network.lab import ports
from vector_app.network.lab.checks.system import Banner, Configured, Described, Saved, Unchanged

LEARNED = "switchport port-security mac-address sticky "
"""A switch adds these by itself, as traffic arrives."""


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _has_words(text: str, words: str) -> bool:
    """Whole, so that "unauthorized" does not have "authorized", nor "R10" "R1"."""
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(_plain(words))}(?![a-z0-9])", _plain(text)))


@look.register
def configured(check: Configured, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        lines = (node.startup or []) if check.saved else node.running.lines()
    heading, in_scope = "", []
    for line in lines:
        if not line.startswith(" "):
            heading = line
        if _plain(heading if line.startswith(" ") else "") == _plain(check.under or ""):
            in_scope.append(line.strip())
    wanted = _plain(check.line)
    found = [
        line for line in in_scope if _plain(line) == wanted or (check.starts and _plain(line).startswith(f"{wanted} "))
    ]
    config = f"{check.device}'s {'saved' if check.saved else 'running'} config"
    place = f" under `{check.under}`" if check.under else ""
    return Seen(bool(found) == check.present, f"{config} has {f'`{found[0]}`' if found else 'no such line'}{place}")


@look.register
def described(check: Described, network: Network) -> Seen:
    port = network.nodes[check.device].running.interfaces.get(check.interface)
    label = f"{check.device} {ports.short(check.interface)}"
    if not (port and port.description):
        return Seen(False, f"{label} has no description")
    is_named = any(_has_words(port.description, name) for name in check.names)
    return Seen(is_named, f'{label} is described as "{port.description}"')


@look.register
def saved(check: Saved, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        running, startup = _typed(node.running.lines()), _typed(node.startup or [])
    if running == startup:
        return Seen(True, f"{check.device}'s saved config is its running one")
    return Seen(False, f"{check.device}'s config has changed since it was last saved")


@look.register
def unchanged(check: Unchanged, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        running = node.running.lines(explicit=True)
    now, before = (Snapshot.of(network.topology, {check.device: lines}) for lines in (running, check.config))
    changed = sorted(heading for _, heading in now.differences(before))
    if changed:
        return Seen(False, f"{check.device}'s config has been changed, at `{changed[0]}`")
    return Seen(True, f"{check.device} has the config that it started with")


def _typed(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.strip().startswith(LEARNED)]


@look.register
def banner(check: Banner, network: Network) -> Seen:
    banners = network.nodes[check.device].running[Banners]
    kinds = [check.kind] if check.kind else ["motd", "login"]
    shown = " ".join(" ".join(text for kind in kinds for text in banners.shown(kind)).split())
    if not shown:
        return Seen(False, f"{check.device} shows no {' or '.join(kinds)} banner")
    is_shown = _has_words(shown, check.text) if check.kind else _plain(check.text) in _plain(shown)
    return Seen(is_shown, f'{check.device} shows "{shown[:200]}"')
