from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.topics.composer.steps import configure, under
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.passwords import locks
from vector_app.network.topics.passwords.access import CONSOLE, vty_heading
from vector_app.network.topics.passwords.accounts import WRONG_PASSWORD, secrets_of
from vector_app.network.topics.passwords.plan import parts_of


def password_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    parts = parts_of(network)

    def fault(
        kind: str, device: Device, touches: str, plant: list[str], fix: list[str], symptom: list[Check], **values: Any
    ) -> PossibleFault:
        return topic.fault(
            kind,
            network,
            plant=[configure(device, *plant)],
            fix=[configure(device, *fix)],
            symptom=symptom,
            touches=[f"{device} {touches}"],
            device=device,
            secrets=secrets_of(network, device),
            **values,
        )

    for device in network.managed:
        if device in parts.console and device not in parts.console_accounts:
            symptom = locks.console(network, device)[1]
            yield fault("console-open", device, "console", under(CONSOLE, "no login"), under(CONSOLE, "login"), symptom)
        if device in parts.enable:
            fix, symptom = locks.enable_secret(network, device)
            if device in parts.weak_enable:
                fix = [*locks.weak_enable(network, device)[0], *fix]
            yield fault("missing-secret", device, "enable", ["no enable secret", "no enable password"], fix, symptom)
        if device in parts.encryption and device in parts.console:
            retyped = under(CONSOLE, f"password {secrets_of(network, device).console}")
            plant = [f"no {locks.ENCRYPTION}", *retyped]
            yield fault("readable-password", device, "encryption", plant, *locks.encryption(network, device))
    for device in (*parts.vty, *parts.vty_accounts):
        if not (login := locks.telnet_login(network, device)):
            continue
        vty, user = vty_heading(network, device), locks.users_of(network, device)[0]
        changes = [("telnet-refused", under(vty, "transport input none"), under(vty, "transport input telnet"))]
        if device in parts.vty:
            right = under(vty, f"password {login.password}")
            changes.append(("wrong-vty-password", under(vty, f"password {WRONG_PASSWORD}"), right))
            changes.append(("missing-vty-password", under(vty, "no password"), right))
        elif device not in parts.console_accounts:
            changes.append(("wrong-vty-password", [replace(user, secret=WRONG_PASSWORD).line], [user.line]))
        for kind, plant, fix in changes:
            yield fault(kind, device, "vty", plant, fix, [login], check=login)
