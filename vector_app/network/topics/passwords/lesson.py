from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import Credentials
from vector_app.network.topics.composer.steps import configure, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.device_basics.parts import any_device, asked_on, grouped, spoken
from vector_app.network.topics.passwords import locks
from vector_app.network.topics.passwords.access import last_vty
from vector_app.network.topics.passwords.accounts import secrets_of
from vector_app.network.topics.passwords.faults import password_faults
from vector_app.network.topics.passwords.plan import parts_of
from vector_app.network.topics.passwords.settings import PasswordSettings

LOCAL_SETTINGS = ("enable", "console", "aux", "encryption", "min_length")
"""A lesson on these alone takes no remote login, so it can do without IPv4."""
TIMEOUT_KEYS = ["passwords.timeout", "passwords.console_timeout", "passwords.vty_timeout"]


class Passwords(Topic):
    id = "passwords"
    order = Phase.SECURITY
    carries_traffic = False

    def needs(self, blueprint: Blueprint) -> Needs:
        keys = [each.key for each in blueprint.stated if self.id in each.setting.topics]
        is_named = any(each.scope.item == self.id for each in blueprint.all("lab.topic"))
        is_remote = is_named or not all(any(word in key for word in LOCAL_SETTINGS) for key in keys)
        return replace(any_device(blueprint), ipv4=is_remote)

    def credentials(self, network: Network) -> dict[Device, Credentials]:
        if self.is_lesson(network):
            return {}
        everything = {device: locks.credentials_of(network, device) for device in network.managed}
        return {device: each for device, each in everything.items() if each != Credentials()}

    def tasks(self, network: Network) -> Iterator[Task]:
        yield from self._local_tasks(network)
        yield from self._remote_tasks(network)
        yield from self._hardening_tasks(network)

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return password_faults(self, network)

    def _local_tasks(self, network: Network) -> Iterator[Task]:
        parts = parts_of(network)
        if devices := parts.weak_enable:
            verify = [run(devices[0], "show running-config | include enable")]
            passwords = {device: secrets_of(network, device).weak_enable for device in devices}
            yield self._task("enable-password", network, locks.weak_enable, passwords, verify)
        if devices := parts.enable:
            passwords = {device: secrets_of(network, device).enable for device in devices}
            first = devices[0]
            verify = [
                run(first, "disable", "enable", passwords[first]),
                run(first, "show running-config | include enable"),
            ]
            yield self._task("enable-secret", network, locks.enable_secret, passwords, verify, both=parts.weak_enable)
        if devices := parts.console:
            consoles = {each: (secrets_of(network, each).console, each in parts.console_accounts) for each in devices}
            verify = [] if devices[0] in parts.console_accounts else [_log_out_and_in(network, devices[0])]
            enable = locks.enable_word(network, devices[0])
            yield self._task("console", network, locks.console, consoles, verify, enable=enable)
        if devices := parts.console_accounts:
            users = {device: locks.users_of(network, device) for device in devices}
            verify = [_log_out_and_in(network, devices[0])]
            yield self._task("console-users", network, locks.console_accounts, users, verify)
        if devices := parts.aux:
            values = {device: network.settings(PasswordSettings, device).aux for device in devices}
            yield self._task("aux", network, locks.aux, values, [_show(devices[0], "section line aux")])

    def _remote_tasks(self, network: Network) -> Iterator[Task]:
        parts = parts_of(network)
        if devices := parts.vty:
            passwords = {device: (secrets_of(network, device).vty, last_vty(network, device)) for device in devices}
            yield self._telnet_task("vty", network, locks.vty, passwords)
        if devices := parts.vty_accounts:
            users = {device: (locks.users_of(network, device), last_vty(network, device)) for device in devices}
            yield self._telnet_task("local-users", network, locks.vty_accounts, users)
        if devices := parts.spare_vty:
            passwords = {device: (secrets_of(network, device).vty, last_vty(network, device)) for device in devices}
            verify = [_show(devices[0], "section line vty")]
            yield self._task("vty-password", network, locks.spare_vty, passwords, verify)

    def _hardening_tasks(self, network: Network) -> Iterator[Task]:
        stated = {device: network.settings(PasswordSettings, device) for device in network.managed}
        if devices := parts_of(network).encryption:
            verify = [_show(devices[0], "section line")]
            yield self._task("encryption", network, locks.encryption, dict.fromkeys(devices), verify)
        if devices := asked_on(network, ["passwords.min_length"]):
            lengths = {device: stated[device].min_length for device in devices}
            yield self._task("min-length", network, locks.min_length, lengths, [_show(devices[0], "include security")])
        if devices := asked_on(network, TIMEOUT_KEYS):
            times = {device: (*_idle_times(network, device), last_vty(network, device)) for device in devices}
            yield self._task("timeouts", network, locks.timeouts, times, [_show(devices[0], "section line")])
        if devices := asked_on(network, ["passwords.lockout"]):
            blocks = {device: stated[device].lockout for device in devices}
            yield self._task("lockout", network, locks.lockout, blocks, [_show(devices[0], "include block-for")])

    def _telnet_task(
        self, key: str, network: Network, lock: Callable[[Network, Device], locks.Lock], values: dict[Device, Any]
    ) -> Task:
        for device in values:
            if login := locks.telnet_login(network, device):
                answers = [login.username, login.password] if login.username else [login.password]
                verify = [Step(device=login.device, commands=[f"telnet {login.to}", *answers, "exit"])]
                return self._task(key, network, lock, values, verify, tested=device, login=login)
        return self._task(key, network, lock, values, [], tested=None, login=None)

    def _task(
        self,
        key: str,
        network: Network,
        lock: Callable[[Network, Device], locks.Lock],
        values: dict[Device, Any],
        verify: list[Step],
        **more: Any,
    ) -> Task:
        """`values` holds what the goal tells of each device."""
        devices = list(values)
        done = {device: lock(network, device) for device in devices}
        return self.task(
            key,
            network,
            steps=[configure(device, *lines) for device, (lines, _) in done.items()],
            checks=[check for _, checks in done.values() for check in checks],
            verify=verify,
            devices=devices,
            who=spoken(network, devices),
            groups=grouped(network, devices, values.__getitem__),
            first=values[devices[0]],
            **more,
        )


def _idle_times(network: Network, device: Device) -> list[tuple[int, int] | None]:
    return [None if each is None else locks.minutes_and_seconds(each) for each in locks.idle_minutes(network, device)]


def _show(device: Device, part: str) -> Step:
    return run(device, f"show running-config | {part}")


def _log_out_and_in(network: Network, device: Device) -> Step:
    given = locks.credentials_of(network, device)
    lines = ["exit", given.username, given.password]
    if not given.username or locks.users_of(network, device)[0].privilege != locks.HIGHEST_PRIVILEGE:
        lines += ["enable", given.enable]
    return run(device, *filter(None, lines))
