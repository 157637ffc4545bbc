from collections.abc import Callable, Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.system import Banner, Configured, Described, Saved
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import by_device, configure, on_interface, run, under
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.device_basics.parts import any_device, grouped, is_named_whole, spoken
from vector_app.network.topics.device_basics.plan import (
    Description,
    banner_line,
    descriptions,
    devices_by_part,
    hostname_of,
)
from vector_app.network.topics.device_basics.settings import BasicSettings
from vector_app.network.topics.switching.lines import has_line

NO_LOOKUP = "no ip domain lookup"
SYNCHRONOUS = "logging synchronous"

Setting = tuple[str, list[str], Check]
"""A value, the lines that set it, and its check."""


def _hostname(network: Network, device: Device) -> Setting:
    name = hostname_of(network, device)
    return name, [f"hostname {name}"], Configured(device=device.name, line=f"hostname {name}")


def _lookup(network: Network, device: Device) -> Setting:
    return "", [NO_LOOKUP], Configured(device=device.name, line=NO_LOOKUP)


def _domain(network: Network, device: Device) -> Setting:
    domain = str(network.settings(BasicSettings, device).domain)
    return domain, [f"ip domain name {domain}"], Configured(device=device.name, line=f"ip domain name {domain}")


def _banner(network: Network, device: Device) -> Setting:
    text = network.settings(BasicSettings, device).banner_text
    return text, [banner_line("motd", text)], Banner(device=device.name, text=text, kind="motd")


def _login_banner(network: Network, device: Device) -> Setting:
    text = str(network.settings(BasicSettings, device).login_banner)
    return text, [banner_line("login", text)], Banner(device=device.name, text=text, kind="login")


def _logging(network: Network, device: Device) -> Setting:
    check = Configured(device=device.name, under="line con 0", line=SYNCHRONOUS, starts=True)
    return "", under("line console 0", SYNCHRONOUS), check


SETTERS: dict[str, tuple[Callable[[Network, Device], Setting], str]] = {
    "hostname": (_hostname, "show version | include uptime"),
    "lookup": (_lookup, "show running-config | include domain"),
    "domain": (_domain, "show running-config | include domain name"),
    "banner": (_banner, "show running-config | include banner"),
    "login-banner": (_login_banner, "show running-config | include banner login"),
    "logging": (_logging, "show running-config | section line con"),
}


class DeviceBasics(Topic):
    id = "device-basics"
    order = Phase.BASICS
    carries_traffic = False

    def needs(self, blueprint: Blueprint) -> Needs:
        """Saving alone is no reason to turn a plain switch into a managed one."""
        keys = {statement.key for statement in blueprint.stated if self.id in statement.setting.topics}
        is_save_only = keys == {"basics.save"} and not is_named_whole(blueprint, self.id)
        return Needs() if is_save_only else any_device(blueprint)

    def setup(self, network: Network) -> list[Step]:
        return [configure(device, "no hostname") for device in devices_by_part(network)["hostname"]]

    def tasks(self, network: Network) -> Iterator[Task]:
        for part, (setter, show) in SETTERS.items():
            if devices := devices_by_part(network)[part]:
                yield self._set(network, part, {device: setter(network, device) for device in devices}, show)
        if described := descriptions(network):
            yield self.task(
                "descriptions",
                network,
                steps=by_device((each.port.device, _describe(each)) for each in described),
                checks=map(_is_described, described),
                verify=[run(described[0].port.device, "show interfaces description")],
                ports=[each.port for each in described if not each.is_stated],
                stated=[each for each in described if each.is_stated],
            )

    def _set(self, network: Network, part: str, settings: dict[Device, Setting], show: str) -> Task:
        devices = list(settings)
        return self.task(
            part,
            network,
            steps=[configure(device, *lines) for device, (_, lines, _) in settings.items()],
            checks=[check for _, _, check in settings.values()],
            verify=[run(devices[0], show)],
            devices=devices,
            who=self._who(network, devices),
            groups=grouped(network, devices, lambda device: settings[device][0]),
            renamed=[(device, value) for device, (value, _, _) in settings.items() if value != device.name],
            first=settings[devices[0]][0],
        )

    def _who(self, network: Network, devices: list[Device]) -> str:
        return self.phrase("each_device") if devices == network.managed else spoken(network, devices)

    def closing_tasks(self, network: Network) -> Iterator[Task]:
        if devices := devices_by_part(network)["save"]:
            yield self.task(
                "save",
                network,
                steps=[run(device, "enable", "write memory") for device in devices],
                checks=[check for device in devices for check in _is_saved(network, device)],
                verify=[run(devices[0], "show startup-config | include hostname")],
                who=self._who(network, devices),
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for kind, part, plant in (
            ("wrong-hostname", "hostname", "hostname Temp"),
            ("missing-banner", "banner", "no banner motd"),
            ("lookup-on", "lookup", "ip domain lookup"),
        ):
            for device in devices_by_part(network)[part]:
                yield self._fault(network, kind, device, [plant], SETTERS[part][0](network, device))
        for device, each in {each.port.device: each for each in descriptions(network)}.items():
            plant_lines = on_interface(each.port, "no description")
            setting = (each.text if each.is_stated else "", _describe(each), _is_described(each))
            yield self._fault(network, "missing-description", device, plant_lines, setting, port=each.port)

    def _fault(
        self, network: Network, kind: str, device: Device, plant: list[str], setting: Setting, **values: object
    ) -> PossibleFault:
        value, fix, check = setting
        return self.fault(
            kind,
            network,
            plant=[configure(device, *plant)],
            fix=[configure(device, *fix)],
            symptom=[check],
            touches=[f"{device} {kind}"],
            verify=(),
            device=device,
            value=value,
            **values,
        )


def _is_saved(network: Network, device: Device) -> list[Check]:
    """A device starts with nothing unsaved, so its new hostname must be there too."""
    return [_hostname(network, device)[2].model_copy(update={"saved": True}), Saved(device=device.name)]


def _describe(description: Description) -> list[str]:
    return on_interface(description.port, f"description {description.text}")


def _is_described(description: Description) -> Check:
    port = description.port
    if description.is_stated:
        return has_line(port, f"description {description.text}")
    return Described(device=port.device.name, interface=port.name, names=list(description.far_names))
