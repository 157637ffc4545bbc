from collections.abc import Iterator
from ipaddress import IPv4Address

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ssh import SshKey, SshLogin
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.checks.traffic import Connect
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble, any_device
from vector_app.network.topics.passwords import VTY, secrets, way_in
from vector_app.network.topics.premises import TELNET

DOMAINS = ("example.com", "example.net", "example.org")
BITS, TOO_FEW_BITS = 2048, 512
TIME_OUT, RETRIES = 60, 2
GENERATE = "crypto key generate rsa modulus"


def _ways(site: Site) -> dict[Box, tuple[Box, IPv4Address]]:
    return {box: way for box in site.managed if (way := way_in(site, box))}


def _is_privileged(site: Site) -> bool:
    """With no enable secret, a remote user could get no further than user mode."""
    return not site.has(TopicId.PASSWORDS)


def _account(site: Site, password: str = "") -> str:
    words = secrets(site)
    return f"username {words.username}{' privilege 15' * _is_privileged(site)} secret {password or words.user}"


def _logs_in(site: Site, client: Box, address: IPv4Address) -> SshLogin:
    words = secrets(site)
    return SshLogin(
        device=client.name, to=address, username=words.username, password=words.user, privileged=_is_privileged(site)
    )


def _no_telnet(client: Box, address: IPv4Address) -> Connect:
    return Connect(device=client.name, to=address, port=TELNET, succeeds=False)


class SecureShell(Topic):
    id = TopicId.SSH
    order = Phase.SECURITY + 10
    carries_traffic = False
    honours = (Feature.LOCAL_USERS, "username", "line_password", "domain_name")

    def needs(self, spec: Spec) -> Needs:
        return any_device(spec)

    def tasks(self, site: Site) -> Iterator[Task]:
        ways, words = _ways(site), secrets(site)
        first, (client, address) = next(iter(ways.items()))
        domain = site.options.domain_name or site.variant("domain", DOMAINS)
        values = {"boxes": list(ways), "client": client, "address": address, "secrets": words}

        def on_each(*lines: str) -> list[Step]:
            return [configure(box, *lines) for box in ways]

        def configured(*lines: str) -> list[Check]:
            return [Configured(device=box.name, line=line) for box in ways for line in lines]

        yield self.task(
            "keys",
            site,
            steps=on_each(f"ip domain name {domain}", f"{GENERATE} {BITS}"),
            checks=[*(SshKey(device=box.name, bits=BITS) for box in ways), *configured(f"ip domain name {domain}")],
            verify=[run(first, "show ip ssh")],
            domain=domain,
            bits=BITS,
            **values,
        )
        limits = ("ip ssh version 2", f"ip ssh time-out {TIME_OUT}", f"ip ssh authentication-retries {RETRIES}")
        yield self.task(
            "version",
            site,
            steps=on_each(*limits),
            checks=configured(*limits),
            verify=[run(first, "show ip ssh")],
            time_out=TIME_OUT,
            retries=RETRIES,
            **values,
        )
        command = f"ssh -l {words.username} {address}" if client in site.managed else f"ssh {words.username}@{address}"
        yield self.task(
            "account",
            site,
            steps=on_each(_account(site), *under(VTY, "login local")),
            checks=[_logs_in(site, *way) for way in ways.values()],
            verify=[run(client, command, words.user, "show privilege", "exit")],
            privileged=_is_privileged(site),
            **values,
        )
        yield self.task(
            "no-telnet",
            site,
            steps=on_each(*under(VTY, "transport input ssh")),
            checks=[check for way in ways.values() for check in (_no_telnet(*way), _logs_in(site, *way))],
            verify=[run(client, f"telnet {address}")],
            **values,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        ssh_only = under(VTY, "transport input ssh")
        for box, way in _ways(site).items():
            login, refusal = _logs_in(site, *way), _no_telnet(*way)
            for kind, touches, plant, fix in (
                ("missing-key", "key", ["crypto key zeroize rsa", "yes"], [f"{GENERATE} {BITS}"]),
                ("short-key", "key", [f"{GENERATE} {TOO_FEW_BITS}"], [f"{GENERATE} {BITS}"]),
                ("ssh-not-allowed", "transport", under(VTY, "transport input telnet"), ssh_only),
                ("telnet-allowed", "transport", under(VTY, "transport input all"), ssh_only),
                ("no-login-local", "login", under(VTY, "login"), under(VTY, "login local")),
                ("wrong-user-secret", "login", [_account(site, "changeme")], [_account(site)]),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(box, *plant)],
                    fix=[configure(box, *fix)],
                    symptom=[refusal, login] if kind == "telnet-allowed" else [login, refusal],
                    verify=[run(box, "show ip ssh")],
                    touches=[f"{box} ssh {touches}"],
                    box=box,
                    check=login,
                )
