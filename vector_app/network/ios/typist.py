from collections.abc import Mapping

from vector_app.network.ios.console import Console
from vector_app.network.ios.device import Device
from vector_app.network.ios.login import PASSWORD, USERNAME, open_console
from vector_app.network.lab.results import Exchange
from vector_app.network.lab.tasks import Step
from vector_app.network.lab.topology import Credentials, Topology


class Typist:
    """Types a guide's steps as a learner would: one console a device, logging in where the lab gives credentials."""

    def __init__(self, topology: Topology, devices: Mapping[str, Device]) -> None:
        self._topology, self._devices = topology, devices
        self._consoles: dict[str, Console] = {}

    def type(self, step: Step) -> list[Exchange]:
        console = self.console(step.device)
        return [console.send(line) for line in step.commands]

    def console(self, name: str) -> Console:
        return self._consoles.get(name) or self._sit_down(name)

    def _sit_down(self, name: str) -> Console:
        console = self._consoles[name] = open_console(self._devices[name])
        credentials = self._topology.device(name).credentials or Credentials()
        if console.prompt == USERNAME.prompt and credentials.username:
            console.send(credentials.username)
        if console.prompt == PASSWORD.prompt and credentials.password:
            console.send(credentials.password)
        if credentials.enable and not console.is_asking:
            console.send("enable")
            if console.is_asking:
                console.send(credentials.enable)
        return console
