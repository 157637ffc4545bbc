from collections.abc import Callable, Iterator
from dataclasses import replace

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ssh import SshKey
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import configure, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.device_basics.parts import any_device, grouped
from vector_app.network.topics.passwords.accounts import WRONG_PASSWORD
from vector_app.network.topics.passwords.plan import parts_of
from vector_app.network.topics.ssh.server import Server, servers

TOO_FEW_BITS = 512


class SecureShell(Topic):
    id = "ssh"
    order = Phase.SECURITY + 10
    carries_traffic = False

    def needs(self, blueprint: Blueprint) -> Needs:
        return replace(any_device(blueprint), ipv4=True)

    def tasks(self, network: Network) -> Iterator[Task]:
        if not (everyone := servers(network)):
            return
        yield self._keys(network, everyone)
        yield self.task(
            "version",
            network,
            steps=[configure(server.device, *server.limits) for server in everyone],
            checks=[check for server in everyone for check in server.limit_checks],
            verify=[run(everyone[0].device, "show ip ssh")],
            groups=_grouped(network, everyone, lambda server: (server.timeout, server.retries)),
            first=everyone[0],
        )
        yield self._account(network, everyone)
        if ssh_only := [server for server in everyone if not server.allows_telnet]:
            yield self._no_telnet(network, ssh_only)

    def _keys(self, network: Network, everyone: list[Server]) -> Task:
        steps: list[Step] = []
        checks: list[Check] = []
        for server in everyone:
            name, domain = server.device.name, f"ip domain name {server.domain}"
            steps.append(configure(server.device, domain, self._generate(network, server, server.bits)))
            checks += [SshKey(device=name, bits=server.bits, exactly=True), Configured(device=name, line=domain)]
        return self.task(
            "keys",
            network,
            steps=steps,
            checks=checks,
            verify=[run(everyone[0].device, "show ip ssh")],
            groups=_grouped(network, everyone, lambda server: (server.domain, server.bits)),
        )

    def _generate(self, network: Network, server: Server, bits: int) -> str:
        """A preconfigured key is named outright, since the device may have no hostname yet."""
        label = "" if self.id in network.needs.teaches else f" label {server.device}.{server.domain}"
        return f"crypto key generate rsa{label} modulus {bits}"

    def _account(self, network: Network, everyone: list[Server]) -> Task:
        steps: list[Step] = []
        checks: list[Check] = []
        for server in everyone:
            on_vty = ["login local"]
            checks += server.account_checks
            if server.allows_telnet:
                on_vty.append(server.transport)
                checks.append(server.transport_check)
            steps.append(configure(server.device, *(user.line for user in server.users), *server.on_vty(*on_vty)))
        tested = next((server for server in everyone if server.way), everyone[0])
        verify = []
        if way := tested.way:
            user = tested.users[0]
            command = f"ssh {user.name}@{way.address}" if way.client.is_host else f"ssh -l {user.name} {way.address}"
            verify = [run(way.client, command, user.secret, "show privilege", "exit")]
        groups = _grouped(network, everyone, lambda server: (server.users, server.last_vty, server.allows_telnet))
        return self.task("account", network, steps=steps, checks=checks, verify=verify, groups=groups, tested=tested)

    def _no_telnet(self, network: Network, ssh_only: list[Server]) -> Task:
        checks: list[Check] = []
        for server in ssh_only:
            checks += [*server.telnet_refusals, *server.logins, server.transport_check]
        ways = [server.way for server in ssh_only if server.way]
        return self.task(
            "no-telnet",
            network,
            steps=[configure(server.device, *server.on_vty(server.transport)) for server in ssh_only],
            checks=checks,
            verify=[run(way.client, f"telnet {way.address}") for way in ways[:1]],
            groups=_grouped(network, ssh_only, lambda server: server.last_vty),
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for server in servers(network):
            if not server.logins:
                continue
            for kind, touches, plant, fix in self._changes(network, server):
                symptom = [*server.logins, *server.telnet_refusals]
                yield self.fault(
                    kind,
                    network,
                    plant=[configure(server.device, *plant)],
                    fix=[configure(server.device, *fix)],
                    symptom=symptom[::-1] if kind == "telnet-allowed" else symptom,
                    verify=[run(server.device, "show ip ssh")],
                    touches=[f"{server.device} ssh {touches}"],
                    device=server.device,
                    check=server.logins[0],
                    ssh_only=not server.allows_telnet,
                )

    def _changes(self, network: Network, server: Server) -> Iterator[tuple[str, str, list[str], list[str]]]:
        """A kind of fault, what it touches, and the lines that plant and fix it."""
        key, transport = [self._generate(network, server, server.bits)], server.on_vty(server.transport)
        user = server.users[0]
        yield "missing-key", "key", ["crypto key zeroize rsa", "yes"], key
        yield "short-key", "key", [self._generate(network, server, TOO_FEW_BITS)], key
        yield "wrong-ssh-version", "key", ["ip ssh version 1"], ["ip ssh version 2"]
        yield "ssh-not-allowed", "transport", server.on_vty("transport input telnet"), transport
        if not server.allows_telnet:
            yield "telnet-allowed", "transport", server.on_vty("transport input all"), transport
        yield "no-login-local", "login", server.on_vty("login"), server.on_vty("login local")
        # A console that goes by the same account would be locked too.
        if server.device not in parts_of(network).console_accounts:
            yield "wrong-user-secret", "login", [replace(user, secret=WRONG_PASSWORD).line], [user.line]
            yield "missing-user", "login", [f"no username {user.name}"], [user.line]


def _grouped(
    network: Network, everyone: list[Server], value_of: Callable[[Server], object]
) -> list[tuple[str, object]]:
    values = {server.device: value_of(server) for server in everyone}
    return grouped(network, values, values.__getitem__)
