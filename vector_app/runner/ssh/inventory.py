"""A lab's SSH logins, as an Ansible inventory in YAML."""

from dataclasses import dataclass
from typing import Any

import yaml

from vector_app.network.lab.topology import Device, DeviceKind, Topology

GROUPS = {DeviceKind.ROUTER: "routers", DeviceKind.SWITCH: "switches", DeviceKind.HOST: "pcs"}
IOS = {
    "ansible_connection": "ansible.netcommon.network_cli",
    "ansible_network_os": "cisco.ios.ios",
    "ansible_become": True,
    "ansible_become_method": "enable",
}


@dataclass(frozen=True)
class Login:
    host: str
    port: int
    password: str


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Ansible runs a value with braces in it as a template, unless it has this tag."""
        return self.represent_scalar("!unsafe", text) if "{" in text else self.represent_str(text)


_Dumper.add_representer(str, _Dumper.represent_text)


def render_inventory(topology: Topology, login: Login) -> str:
    groups = {
        group: {"hosts": {device.name: _variables(device) for device in devices}}
        | ({"vars": dict(IOS)} if devices[0].runs_ios else {})
        for kind, group in GROUPS.items()
        if (devices := topology.of_kind(kind))
    }
    shared = {"ansible_host": login.host, "ansible_port": login.port, "ansible_password": login.password}
    return yaml.dump({"all": {"vars": shared, "children": groups}}, Dumper=_Dumper, sort_keys=False)


def _variables(device: Device) -> dict[str, Any]:
    enable = device.credentials and device.credentials.enable
    return {"ansible_user": device.name} | ({"ansible_become_password": enable} if enable else {})
