"""What a real device has and its config does not list: VLANs, keys, defaults, and passwords in the clear."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from vector_app.network.formats.importing.report import Report
from vector_app.network.ios.commands.vlans import MOST_VLANS
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.forwarding import DefaultGateway, IpRouting
from vector_app.network.ios.config.kept import Kept
from vector_app.network.ios.config.login import Enable, Lines, Login, Users
from vector_app.network.ios.config.ssh import RsaKey, Ssh
from vector_app.network.ios.config.vlans import RESERVED_VLANS, Switchport, Vlan, Vlans, svi_vlan, vlan_list
from vector_app.network.ios.passwords import Password
from vector_app.network.lab.topology import Credentials, DeviceKind

USUAL_PASSWORD = "cisco"
MOST_WORDS_TRIED = 12

_HAD_KEY = re.compile(r"\s*(rsakeypair|action .*crypto key gen)")
_ROUTES = re.compile(r"\s*(router |ip route )")
_ABOUT_PASSWORDS = re.compile(r"(?:password|secret)[:*]* (.*)", re.IGNORECASE)
_SETS_PASSWORD = re.compile(r"\s*(enable|username) ")
_WORD = re.compile(r"`[ -_a-~]{1,64}`|[!#-&(-_a-~]{3,64}(?<![.,;)*])")


def restore(configs: Mapping[str, Config], sources: Mapping[str, Sequence[str]], report: Report) -> None:
    switches = {name: config for name, config in configs.items() if config.kind is DeviceKind.SWITCH}
    for name, config in switches.items():
        _route(name, config, sources[name], report)
        is_listing = "version" in config[Kept].by_subject
        if is_listing and _runs_vtp(config) and not any(re.match(r"vlan \d", line) for line in sources[name]):
            _add_vlans(name, config, map(Vlan, _vlans_used(config)), "are used but never declared", report)
    _share_vlans({name: config for name, config in switches.items() if _runs_vtp(config)}, report)
    for name, config in configs.items():
        if config[Users].by_name and not config[Ssh].key and any(map(_HAD_KEY.match, sources[name])):
            config[Ssh].key = RsaKey(config.hostname, 2048)
            report.change(name, "has a new RSA key for SSH, since a config does not hold its keys")


def _route(name: str, config: Config, source: Sequence[str], report: Report) -> None:
    """Cisco's virtual switches route unless told not to. Ours, like a Catalyst, must be told to."""
    needs_it = sum(bool(port.address) for port in config.interfaces.values()) > 1 or any(map(_ROUTES.match, source))
    if needs_it and config[IpRouting].chosen is None and not config[DefaultGateway].address:
        config[IpRouting].chosen = True
        report.change(name, "has `ip routing`, which is the default on Cisco's virtual switches")


def _vtp(config: Config, setting: str) -> str:
    return config[Kept].by_subject.get(f"vtp {setting}", "").rpartition(" ")[2]


def _runs_vtp(config: Config) -> bool:
    """If so, the switch keeps its VLANs in vlan.dat, and lists none of them."""
    return not _vtp(config, "mode").lower().startswith(("t", "o"))


def _vlans_used(config: Config) -> Iterable[int]:
    for port in config.interfaces.values():
        allowed = port[Switchport].allowed
        yield from filter(None, [svi_vlan(port.name), port[Switchport].native_vlan])
        yield from sorted(allowed) if len(allowed) <= MOST_VLANS // 2 else ()


def _share_vlans(switches: Mapping[str, Config], report: Report) -> None:
    """VTP is not run. Switches start with what it would have told them, and one with no domain joins the only one."""
    domains = {name: _vtp(config, "domain") for name, config in switches.items()}
    named = set(domains.values()) - {""}
    for domain in sorted(named):
        members = [name for name, own in domains.items() if own == domain or (not own and len(named) == 1)]
        vlans = [vlan for name in members for vlan in switches[name][Vlans].in_order()]
        for name in members:
            _add_vlans(name, switches[name], vlans, "would have come by VTP", report)


def _add_vlans(name: str, config: Config, vlans: Iterable[Vlan], why: str, report: Report) -> None:
    known = config[Vlans].by_id
    before = set(known)
    for vlan in vlans:
        if vlan.id not in RESERVED_VLANS and (vlan.id in known or len(known) < MOST_VLANS):
            own = known.setdefault(vlan.id, Vlan(vlan.id))
            own.given_name = own.given_name or vlan.given_name
    if added := known.keys() - before:
        report.change(name, f"has VLANs {vlan_list(added)}, which {why}")


def credentials(name: str, config: Config, text: Iterable[str], report: Report) -> Credentials | None:
    """What opens a locked console. A hashed password is looked for where the config or the notes speak of one."""
    console, enable = config[Lines].console, config[Enable].secret or config[Enable].password
    users = config[Users].by_name if console.login is Login.LOCAL else {}
    username = max(users, key=lambda user: users[user].privilege, default=None)
    login = users[username].password if username else console.password if console.login is Login.LINE else None
    if not (login or enable):
        return None
    likeliest_first = sorted(text, key=lambda line: not (_SETS_PASSWORD.match(line) or f"{name}:" in line))
    mentions = (found[1] for found in map(_ABOUT_PASSWORDS.search, likeliest_first) if found)
    words = [word for mention in mentions for word in _WORD.findall(mention) if word[0] != "$"]
    words = [word.strip("`") for word in words]
    tried = [USUAL_PASSWORD, *islice(dict.fromkeys(words), MOST_WORDS_TRIED)]
    found = Credentials(username=username, password=reveal(login, tried), enable=reveal(enable, tried))
    if (login and not found.password) or (enable and not found.enable):
        report.change(name, "asks for a password that the file gives only as a hash")
    return found if found.password or found.enable else None


def reveal(password: Password | None, tried: Iterable[str]) -> str | None:
    return (password.clear or next(filter(password.accepts, tried), None)) if password else None
