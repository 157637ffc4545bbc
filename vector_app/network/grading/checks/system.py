from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.system import Banners
from vector_app.network.lab.checks.system import Banner, Configured, Saved

LEARNED = "switchport port-security mac-address sticky "
"""A switch adds these by itself, as traffic arrives."""


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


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
def saved(check: Saved, network: Network) -> Seen:
    node = network.nodes[check.device]
    with node.lock:
        running, startup = _typed(node.running.lines()), _typed(node.startup or [])
    if running == startup:
        return Seen(True, f"{check.device}'s saved config is its running one")
    return Seen(False, f"{check.device}'s config has changed since it was last saved")


def _typed(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.strip().startswith(LEARNED)]


@look.register
def banner(check: Banner, network: Network) -> Seen:
    banners = network.nodes[check.device].running[Banners]
    shown = " ".join(" ".join([*banners.shown("motd"), *banners.shown("login")]).split())
    observed = f'{check.device} shows "{shown[:200]}"' if shown else f"{check.device} shows no banner"
    return Seen(_plain(check.text) in _plain(shown), observed)
