from vector_app.network.ios.commands.host import host_port
from vector_app.network.ios.commands.port_security import is_station
from vector_app.network.ios.config.host_mac import HostMacs
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.modes import HOST


@HOST.command("ip link set [dev] <port:word> address <mac:mac>")
def set_mac(console: Console, port: str, mac: str) -> None:
    """ip link set eth0 address MAC: change the MAC address."""
    host_port(console, port)
    if not is_station(mac):
        raise Rejected("RTNETLINK answers: Cannot assign requested address")
    console.config[HostMacs].by_port[port] = mac
    console.device.commit()
