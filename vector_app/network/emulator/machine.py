"""What labs need from the machine, and what to do when it is missing."""

import os
import platform
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from vector_app.network.emulator.errors import EmulatorError, Unavailable
from vector_app.network.emulator.sandbox import PATH, Sandbox

PROGRAMS = {"unshare": "util-linux", "ip": "iproute2"}
"""Programs that every lab runs, with their Debian packages."""

TOPIC_PROGRAMS = {
    "ovs-vswitchd": "openvswitch-switch",
    "ethtool": "ethtool",
    "nft": "nftables",
    "dnsmasq": "dnsmasq-base",
}
"""Programs that only some labs run. Without one, only those labs are unavailable."""

TUN = Path("/dev/net/tun")

NAMESPACE_SWITCHES = {
    "kernel.apparmor_restrict_unprivileged_userns": ("1", "0"),
    "kernel.unprivileged_userns_clone": ("0", "1"),
    "user.max_user_namespaces": ("0", "15000"),
}
"""Settings that forbid user namespaces: the value that does, and the one that cures it."""


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str
    cure: str = ""


def frr_directory() -> Path:
    return Path(os.environ.get("VECTOR_FRR_DIR") or "/usr/lib/frr")


def versions() -> dict[str, str]:
    return {"FRR": _frr_version(frr_directory()), "Linux": platform.release()}


@cache
def _frr_version(directory: Path) -> str:
    printed = subprocess.run([directory / "zebra", "--version"], capture_output=True, text=True, check=False).stdout
    found = re.search(r"version (\S+)", printed)
    return found[1] if found else "unknown"


def findings() -> list[Finding]:
    found = [*_software(), *(_program(name, package) for name, package in TOPIC_PROGRAMS.items()), _tun(TUN)]
    if shutil.which("unshare", path=PATH):
        try:
            Sandbox().close()
            found.append(Finding("namespaces", True, "this user can make sealed labs"))
        except EmulatorError as error:
            found.append(_no_namespaces(error))
    return found


def open_sandbox() -> Sandbox:
    """Raises Unavailable, with the cure."""
    missing = [finding for finding in _software() if not finding.ok]
    if not missing:
        try:
            return Sandbox()
        except EmulatorError as error:
            missing = [_no_namespaces(error)]
    raise Unavailable(" ".join(f"{finding.name}: {finding.detail}. {finding.cure}" for finding in missing))


def require(program: str) -> None:
    """Raises Unavailable, with the cure, unless one of `TOPIC_PROGRAMS` is installed."""
    _insist(_program(program, TOPIC_PROGRAMS[program]))


def require_tun(device: Path = TUN) -> None:
    """Raises Unavailable, with the cure, unless Open vSwitch can make its interfaces."""
    _insist(_tun(device))


def _insist(finding: Finding) -> None:
    if not finding.ok:
        raise Unavailable(f"{finding.name}: {finding.detail}. {finding.cure}")


def _tun(device: Path) -> Finding:
    try:
        os.close(os.open(device, os.O_RDWR))
    except OSError as error:
        cure = f"Run `sudo modprobe tun && sudo chmod 666 {TUN}`. In Docker, add `--device {TUN}`."
        return Finding("tun", False, f"switches and subinterfaces need {device} ({error.strerror})", cure)
    return Finding("tun", True, f"this user can open {device}")


def _program(name: str, package: str) -> Finding:
    path = shutil.which(name, path=PATH)
    cure = "" if path else f"Install it with `sudo apt-get install {package}`."
    return Finding(name, bool(path), path or "not installed", cure)


def _software() -> list[Finding]:
    if platform.system() != "Linux":
        return [Finding("Linux", False, "labs run in Linux namespaces", "Use a Linux machine, a Linux VM or WSL 2.")]
    directory = frr_directory()
    if os.access(directory / "zebra", os.X_OK):
        found = [Finding("FRR", True, f"{_frr_version(directory)} in {directory}")]
    else:
        cure = "Install it with `sudo apt-get install frr`, or set VECTOR_FRR_DIR to the folder that holds zebra."
        found = [Finding("FRR", False, f"there is no zebra in {directory}", cure)]
    return [*found, *(_program(name, package) for name, package in PROGRAMS.items())]


def _no_namespaces(error: EmulatorError) -> Finding:
    for setting, (forbids, allows) in NAMESPACE_SWITCHES.items():
        path = Path("/proc/sys", *setting.split("."))
        if path.exists() and path.read_text().strip() == forbids:
            cure = f"Allow them with `sudo sysctl -w {setting}={allows}`, and keep that in /etc/sysctl.d."
            return Finding("namespaces", False, f"{setting} forbids user namespaces ({error})", cure)
    cure = (
        "Labs need Linux 5.12 or later with user namespaces. Docker's default profile forbids them: add "
        "`--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`."
    )
    return Finding("namespaces", False, f"a lab could not be sealed ({error})", cure)
