ssh:
  server:
    label: SSH server
    example: Two routers, R1 and R2, with SSH on R2
    scopes: [device]
    line: crypto key generate rsa .+
  keys:
    label: RSA keys
    example: SSH. Generate RSA keys
    scopes: [device]
    says:
      "true": [rsa key, rsa key pair, crypto key, rsa crypto key, crypto key generate rsa, generate ... rsa key, generate ... keys]
    line: crypto key generate rsa .+
  key_size:
    label: RSA key size
    example: SSH with 1024-bit RSA keys
    scopes: [device]
    cues:
      [modulus, modulus size, key size, key length, bit rsa key, bit rsa, bit key, bit modulus, bits, rsa, rsa key, rsa modulus,
       crypto key, rsa key ... modulus, key, key pair]
    line: crypto key generate rsa .*modulus {value}
  version:
    label: SSH version
    example: SSH version 2
    scopes: [device]
    cues: [ssh version, ip ssh version, ssh v, version]
    line: ip ssh version {value}
  timeout:
    label: SSH login timeout
    example: SSH with an SSH timeout of 90 seconds
    scopes: [device]
    unit: seconds
    cues: [ssh timeout, ssh time-out, ip ssh time-out, authentication timeout, login timeout, negotiation timeout, timeout, time-out]
    line: ip ssh time-out {value}
    hidden: true
  retries:
    label: SSH authentication retries
    example: SSH with 4 authentication retries
    scopes: [device]
    cues: [authentication-retries, ssh retries, retries, retry, authentication attempts, login attempts, tries, attempts,
           limit authentication attempts, limit login attempts, limit ... retries, password attempts, max ... attempts, max ... retries]
    line: ip ssh authentication-retries {value}
    hidden: true
  transport:
    label: Transports allowed in
    example: SSH, with transport input ssh
    scopes: [device]
    says:
      ssh:
        [ssh only, only ssh, transport input ssh, disable telnet, telnet disabled, turn off telnet, telnet off, ssh instead of telnet,
         vty ... ssh only, vty ... only ssh, refuse telnet, ssh not telnet, allow only ssh, only allow ssh, accept only ssh,
         allow only ssh ... vty lines, only ssh ... vty lines, ssh only ... vty lines, vty lines ... only ssh, vty lines ... ssh only,
         vty lines accept ssh only, vty lines ... accept only ssh, telnet ... not ... allowed, telnet ... refused, telnet ... disabled, telnet ... rejected,
         telnet ... not work, telnet ... turned off, replace telnet, restrict ... vty lines to ssh, limit ... vty lines to ssh, nothing but ssh, kill telnet]
      both: [transport input all, transport input ssh telnet, transport input telnet ssh, keep telnet, telnet stays, telnet as well as ssh,
             both ssh and telnet, both telnet and ssh, ssh and telnet ... allowed, telnet and ssh ... allowed, allow ssh and telnet, allow telnet and ssh,
             accept ssh and telnet, accept telnet and ssh]
    line: {ssh: transport input ssh, both: transport input telnet ssh}
    under: line vty
    hidden: true
