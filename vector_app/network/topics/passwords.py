from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Address

from vector_app.network.lab.checks.login import Enable, Login, PasswordsHidden
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import Feature, Kind, Spec, TopicId
from vector_app.network.lab.tasks import Task
from vector_app.network.lab.topology import Credentials
from vector_app.network.topics.composer.elements import Box, Role
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble, any_device
from vector_app.network.topics.composer.wording import shared
from vector_app.network.topics.premises import Premises, pcs

CONSOLE, VTY = "line console 0", "line vty 0 4"
PARTS = (Feature.CONSOLE_PASSWORD, Feature.VTY_PASSWORD, Feature.PASSWORD_ENCRYPTION)


@dataclass(frozen=True)
class Secrets:
    enable: str
    weak_enable: str
    console: str
    vty: str
    username: str
    user: str


def secrets(site: Site) -> Secrets:
    options, random = site.options, site.random("passwords")
    made = [f"{word.title()}{random.randrange(10, 100)}" for word in random.sample(shared()["password_words"], 5)]
    return Secrets(
        enable=options.enable_secret or made[0],
        weak_enable=made[1],
        console=options.line_password or made[2],
        vty=options.line_password or made[3],
        username=options.username or "admin",
        user=options.line_password or made[4],
    )


def way_in(site: Site, box: Box) -> tuple[Box, IPv4Address] | None:
    """A neighbour to connect from, a PC if there is one, and the device's address on their subnet."""
    own = [*site.members(box, Role.LAN), *site.members(box, Role.LINK)]
    own += [member for lan in site.lans for member in lan.management if member.box is box]
    own.sort(key=lambda member: member.subnet is not site[Premises].admin_lan)
    return next(((pcs(member.subnet) or [member.peer])[0].box, member.ip) for member in own) if own else None


class Passwords(Topic):
    id = TopicId.PASSWORDS
    order = Phase.SECURITY
    carries_traffic = False
    honours = (*PARTS, Feature.ENABLE_PASSWORD, Feature.LOCAL_USERS, "enable_secret", "line_password", "username")

    def needs(self, spec: Spec) -> Needs:
        return any_device(spec)

    def arrange(self, site: Site) -> None:
        if site.spec.kind is Kind.TROUBLESHOOT or not site.teaches(self.id):
            for box in site.managed:
                box.credentials = Credentials(password=secrets(site).console, enable=secrets(site).enable)

    def tasks(self, site: Site) -> Iterator[Task]:
        words, boxes, first = secrets(site), site.managed, site.managed[0]
        if site.wants(Feature.ENABLE_PASSWORD):
            yield self.task(
                "enable-password",
                site,
                steps=[configure(box, f"enable password {words.weak_enable}") for box in boxes],
                checks=[Configured(device=box.name, line="enable password", starts=True) for box in boxes],
                verify=[run(first, "show running-config | include enable")],
                secrets=words,
            )
        yield self.task(
            "enable-secret",
            site,
            steps=[configure(box, f"enable secret {words.enable}") for box in boxes],
            checks=[check for box in boxes for check in _enable_checks(box, words)],
            verify=[run(first, "disable", "enable", words.enable), run(first, "show running-config | include enable")],
            secrets=words,
            both=site.wants(Feature.ENABLE_PASSWORD),
        )
        yield from (task for part, task in self._parts(site, words) if _covers(site, part))

    def _parts(self, site: Site, words: Secrets) -> Iterator[tuple[Feature, Task]]:
        boxes, first = site.managed, site.managed[0]
        console = self.task(
            "console",
            site,
            steps=[configure(box, *under(CONSOLE, f"password {words.console}", "login")) for box in boxes],
            checks=[Login(device=box.name, password=words.console) for box in boxes],
            verify=[run(first, "exit", words.console, "enable", words.enable)],
            secrets=words,
        )
        yield Feature.CONSOLE_PASSWORD, console
        if ways := self._telnets(site):
            yield Feature.VTY_PASSWORD, self._remote_login(site, ways, words)
        encryption = self.task(
            "encryption",
            site,
            steps=[configure(box, "service password-encryption") for box in boxes],
            checks=[PasswordsHidden(device=box.name) for box in boxes],
            verify=[run(first, "show running-config | section line")],
        )
        # With only a hashed secret set, there would be nothing to hide.
        if _covers(site, Feature.CONSOLE_PASSWORD) or (
            ways and _covers(site, Feature.VTY_PASSWORD) and not _uses_accounts(site)
        ):
            yield Feature.PASSWORD_ENCRYPTION, encryption

    def _telnets(self, site: Site) -> dict[Box, tuple[Box, IPv4Address]]:
        """Where SSH is set up, it has the vty lines."""
        return {box: way for box in site.managed if not site.has(TopicId.SSH) and (way := way_in(site, box))}

    def _remote_login(self, site: Site, ways: dict[Box, tuple[Box, IPv4Address]], words: Secrets) -> Task:
        if _uses_accounts(site):
            key, answers = "local-users", [words.username, words.user]
            lines = [
                f"username {words.username} secret {words.user}",
                *under(VTY, "login local", "transport input telnet"),
            ]
        else:
            key, answers = "vty", [words.vty]
            lines = under(VTY, f"password {words.vty}", "login", "transport input telnet")
        client, address = next(iter(ways.values()))
        return self.task(
            key,
            site,
            steps=[configure(box, *lines) for box in ways],
            checks=[_telnet_check(site, *way) for way in ways.values()],
            verify=[run(client, f"telnet {address}", *answers, "exit")],
            secrets=words,
            boxes=list(ways),
            client=client,
            address=address,
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        words = secrets(site)
        for box in site.managed:
            yield self.trouble(
                "console-open",
                site,
                plant=[configure(box, *under(CONSOLE, "no login"))],
                fix=[configure(box, *under(CONSOLE, "login"))],
                symptom=[Login(device=box.name, password=words.console)],
                touches=[f"{box} console"],
                box=box,
            )
            yield self.trouble(
                "missing-secret",
                site,
                plant=[configure(box, "no enable secret", "no enable password")],
                fix=[configure(box, *_enable_lines(site, words))],
                symptom=_enable_checks(box, words),
                touches=[f"{box} enable"],
                box=box,
                secrets=words,
            )
        for box, (client, address) in self._telnets(site).items():
            restore = f"username {words.username} secret {words.user}" if _uses_accounts(site) else None
            for kind, plant, fix in (
                (
                    "wrong-vty-password",
                    [f"username {words.username} secret changeme"] if restore else under(VTY, "password changeme"),
                    [restore] if restore else under(VTY, f"password {words.vty}"),
                ),
                ("telnet-refused", under(VTY, "transport input none"), under(VTY, "transport input telnet")),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(box, *plant)],
                    fix=[configure(box, *fix)],
                    symptom=[check := _telnet_check(site, client, address)],
                    touches=[f"{box} vty"],
                    box=box,
                    check=check,
                )


def _covers(site: Site, part: Feature) -> bool:
    """A lesson that names some lines gets only those. One that names none gets every part."""
    if site.spec.kind is Kind.TROUBLESHOOT or not site.teaches(TopicId.PASSWORDS):
        return True
    named = [each for each in PARTS if site.wants(each) or (each is Feature.VTY_PASSWORD and _uses_accounts(site))]
    return not site.refuses(part) and (part in named or named in ([], [Feature.PASSWORD_ENCRYPTION]))


def _uses_accounts(site: Site) -> bool:
    return site.wants(Feature.LOCAL_USERS) or bool(site.options.username)


def _enable_lines(site: Site, words: Secrets) -> Iterator[str]:
    if site.wants(Feature.ENABLE_PASSWORD):
        yield f"enable password {words.weak_enable}"
    yield f"enable secret {words.enable}"


def _enable_checks(box: Box, words: Secrets) -> list[Enable | Configured]:
    return [
        Enable(device=box.name, password=words.enable, wrong=words.weak_enable),
        Configured(device=box.name, line="enable secret", starts=True),
    ]


def _telnet_check(site: Site, client: Box, address: IPv4Address) -> Login:
    words = secrets(site)
    if _uses_accounts(site):
        return Login(device=client.name, to=address, username=words.username, password=words.user)
    return Login(device=client.name, to=address, password=words.vty)
