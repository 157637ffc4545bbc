from collections.abc import Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.grading.causes.traffic import why_unreachable
from vector_app.network.grading.explainer import Cause, explain
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines, Login, Users
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.lab.checks.ssh import SshLogin


def _faults(config: Config, check: SshLogin) -> Iterator[str]:
    if not config[Ssh].key:
        yield "has no RSA key, so its SSH server is off"
    elif 2 not in config[Ssh].versions:
        yield "does not speak SSH version 2: its key is too short, or it is set to version 1"
    if not (line := config[Lines].vty_for("ssh")):
        yield "has no vty line whose `transport input` allows SSH"
    elif line.login is not Login.LOCAL:
        yield "does not check usernames on its vty lines, which lack `login local`"
    elif line.access_class:
        yield f"admits only the addresses that access list {line.access_class} permits"
    if not config[Users].admit(check.username, check.password):
        yield f"has no user {check.username} with that password"


@explain.register
def ssh_login(check: SshLogin, network: Network) -> Iterator[Cause]:
    yield from why_unreachable(network, check.device, check.to)
    if server := network.owner(check.to):
        yield from (Cause(server, f"{server} {fault}.") for fault in _faults(network.nodes[server].running, check))
