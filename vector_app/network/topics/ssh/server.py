"""How one device's SSH server is set up, and the checks that try it."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.login import LineSet
from vector_app.network.lab.checks.ssh import SshLogin, SshSetting
from vector_app.network.lab.checks.traffic import Connect
from vector_app.network.topics.composer.steps import under
from vector_app.network.topics.device_basics.parts import first_request
from vector_app.network.topics.device_basics.settings import BasicSettings
from vector_app.network.topics.passwords.access import SSH, TELNET, Way, last_vty, ssh_devices, way_in
from vector_app.network.topics.passwords.accounts import Account
from vector_app.network.topics.passwords.locks import HIGHEST_PRIVILEGE, users_of
from vector_app.network.topics.ssh.settings import SshSettings, Transport

DOMAINS = ("example.com", "example.net", "example.org")
USUAL_TIMEOUT, USUAL_RETRIES = 60, 2
DETAILS = ("basics.domain", "ssh.key_size", "ssh.timeout", "ssh.retries")
"""With any of these stated, the lesson adds no limits of its own."""


@dataclass(frozen=True)
class Server:
    device: Device
    way: Way | None
    domain: str
    bits: int
    timeout: int | None
    retries: int | None
    users: tuple[Account, ...]
    last_vty: int
    allows_telnet: bool

    def on_vty(self, *lines: str) -> list[str]:
        return under(f"line vty 0 {self.last_vty}", *lines)

    @property
    def transport(self) -> str:
        return "transport input telnet ssh" if self.allows_telnet else "transport input ssh"

    @property
    def limit_checks(self) -> list[SshSetting]:
        values = {"version": 2, "time-out": self.timeout, "authentication-retries": self.retries}
        name = self.device.name
        return [SshSetting(device=name, setting=setting, value=value) for setting, value in values.items() if value]

    @property
    def limits(self) -> list[str]:
        return [f"ip ssh {check.setting} {check.value}" for check in self.limit_checks]

    @property
    def logins(self) -> list[SshLogin]:
        if not self.way:
            return []
        client, user = self.way.client.name, self.users[0]
        privileged = user.privilege == HIGHEST_PRIVILEGE
        return [
            SshLogin(
                device=client, to=self.way.address, username=user.name, password=user.secret, privileged=privileged
            )
        ]

    @property
    def account_checks(self) -> list[Check]:
        on_each = LineSet(device=self.device.name, line="vty", last=self.last_vty, login="login local")
        return [*self.logins, on_each, *(user.check(self.device) for user in self.users)]

    @property
    def telnet_refusals(self) -> list[Check]:
        if not self.way or self.allows_telnet:
            return []
        return [Connect(device=self.way.client.name, to=self.way.address, port=TELNET, succeeds=False)]

    @property
    def transport_check(self) -> LineSet:
        transports = ["telnet", "ssh"] if self.allows_telnet else ["ssh"]
        return LineSet(device=self.device.name, line="vty", last=self.last_vty, transports=transports)


@derived
def servers(network: Network) -> list[Server]:
    is_plain = not any(map(first_request(network.blueprint, "ssh").all, DETAILS))
    found = []
    for device in ssh_devices(network):
        stated = network.settings(SshSettings, device)
        found.append(
            Server(
                device=device,
                way=way_in(network, device, SSH),
                domain=network.settings(BasicSettings, device).domain or network.variant("domain", DOMAINS),
                bits=stated.key_size,
                timeout=stated.timeout or (USUAL_TIMEOUT if is_plain else None),
                retries=stated.retries or (USUAL_RETRIES if is_plain else None),
                users=users_of(network, device),
                last_vty=last_vty(network, device),
                allows_telnet=stated.transport is Transport.BOTH,
            )
        )
    return found
