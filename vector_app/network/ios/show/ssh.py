from vector_app.network.ios.config.ssh import SMALLEST_FOR_VERSION_2, Ssh
from vector_app.network.ios.console import Console
from vector_app.network.ios.modes import USER

VERSION_NAMES: dict[tuple[int, ...], str] = {(1,): "1.5", (2,): "2.0"}
BOTH_VERSIONS = "1.99"


@USER.command("show ip ssh")
def ip_ssh(console: Console) -> list[str]:
    """Information on SSH."""
    ssh = console.config[Ssh]
    version = VERSION_NAMES.get(tuple(ssh.versions or [ssh.version or 0]), BOTH_VERSIONS)
    advice = f"%Please create RSA keys to enable SSH (and of at least {SMALLEST_FOR_VERSION_2} bits for SSH v2)."
    return [
        f"SSH {'Enabled' if ssh.versions else 'Disabled'} - version {version}",
        *([] if ssh.versions else [advice]),
        f"Authentication timeout: {ssh.time_out} secs; Authentication retries: {ssh.retries}",
    ]


@USER.command("show crypto key mypubkey rsa")
def public_key(console: Console) -> list[str]:
    """Show the RSA keys."""
    if not (key := console.config[Ssh].key):
        return []
    return [f"Key name: {key.label}", f"Key type: RSA KEYS, {key.modulus} bits", " Usage: General Purpose Key"]
