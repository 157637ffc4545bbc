from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.login import WRONG
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.ios.console import Console
from vector_app.network.lab.checks.ssh import SshKey, SshLogin, SshSetting


@look.register
def ssh_login(check: SshLogin, network: Network) -> Seen:
    way = f"SSH from {check.device} to {check.to}"
    prompt = ""
    # Each password gets a connection of its own, since the server may allow only one try.
    for password, should_admit in ((WRONG, False), (check.password, True)):
        console = Console(network.nodes[check.device])
        try:
            said = console.send(f"ssh -l {check.username} {check.to}").output
            if not console.far_end:
                return Seen(False, f"{way}: {' '.join(said.split())}")
            console.send(password)
            prompt = console.prompt
            if (console.is_asking and not console.hides_input) != should_admit:
                return Seen(False, f"{way} {'refused the right' if should_admit else 'admitted a wrong'} password")
        finally:
            console.hang_up()
    observed = f"{way} refused a wrong password, and gave `{prompt}` for the right one"
    return Seen(prompt.endswith("#") or not check.privileged, observed)


@look.register
def ssh_key(check: SshKey, network: Network) -> Seen:
    if not (key := network.nodes[check.device].running[Ssh].key):
        return Seen(False, f"{check.device} has no RSA key")
    fits = key.modulus == check.bits if check.exactly else key.modulus >= check.bits
    return Seen(fits, f"{check.device}'s key {key.label} has {key.modulus} bits")


@look.register
def ssh_setting(check: SshSetting, network: Network) -> Seen:
    ssh = network.nodes[check.device].running[Ssh]
    value = {"version": ssh.version, "time-out": ssh.time_out, "authentication-retries": ssh.retries}[check.setting]
    return Seen(value == check.value, f"{check.device}'s SSH {check.setting} is {'open' if value is None else value}")
