# Model-written requests, and statements that each must give. One that starts with `!` must not be there.
"SSH. Create two users, ann and bo, both with password Blue2Sky":
  ["login.secret [ann] = Blue2Sky", "login.secret [bo] = Blue2Sky"]
"SSH with users ann (secret Elm12345, privilege 15) and bo (secret Oak12345)":
  ["login.privilege [ann] = 15", "login.secret [bo] = Oak12345", "!passwords.enable_secret"]
"SSH. Log in as ops with Ferr1s22": ["login.secret [ops] = Ferr1s22"]
"SSH.\nUsername: ops\nPassword: Ferr1s22": ["login.secret [ops] = Ferr1s22", "!passwords.lines"]
"SSH. Use ops as the username and Ferr1s22 as the password": ["login.secret [ops] = Ferr1s22"]
"SSH, so that users connect safely": ["!login.user"]
"SSH, v2 only, time out after 60 seconds": ["ssh.version = 2", "ssh.timeout = 60", "!lab.kind"]
"Passwords on R1": ["!passwords.lines"]
"Passwords. Line con 0 gets password Red1. Remote logins use Blue2":
  ["passwords.console = Red1", "passwords.vty = Blue2"]
"R1's enable secret is Oak123 and R2's is Elm456": ["passwords.enable_secret [R2] = Elm456"]
"Passwords. Console sessions time out after 4 minutes 30 seconds, vty after 8 minutes":
  ["passwords.console_timeout = 4.5", "passwords.vty_timeout = 8", "!lab.kind"]
"Passwords. The console should never time out": ["passwords.console_timeout = 0"]
"After 5 bad logins in 30 seconds, block for 90 seconds. No passwords shorter than 8 characters":
  ["passwords.lockout = 90 attempts 5 within 30", "passwords.min_length = 8", "!lab.kind"]
"Passwords. Obscure the clear-text passwords": ["passwords.encryption = yes", "!passwords.lines"]
"Device basics. Describe R1 G0/1 as \"To the lab\"": ["basics.description [R1 Gi0/1] = To the lab"]
"Device basics. The config must survive a reboot": ["basics.save = yes"]
"A banner on R1 that says Guests must not access the server": ["!acl.rule"]
"Show the message \"Guests cannot reach R1\" when anyone connects":
  ["basics.banner_text = Guests cannot reach R1", "!acl.rule"]
"DHCP with two pools: RED for 10.1.1.0/24 with DNS 10.9.9.1, and BLUE for 10.1.2.0/24 with DNS 10.9.9.2":
  ["dhcp.pool [the LAN of 10.1.2.0/24] = BLUE", "dhcp.dns [the LAN of 10.1.2.0/24] = 10.9.9.2"]
"DHCP. Pool RED is 10.1.1.0/24 for VLAN 5, pool BLUE is 10.1.2.0/24 for VLAN 6. Use 10.9.9.1 for DNS":
  ["dhcp.pool [VLAN 5] = RED", "subnet.prefix [VLAN 6] = 10.1.2.0/24", "dhcp.dns = 10.9.9.1"]
"DHCP. Never hand out 10.1.1.1 - 10.1.1.15": ["dhcp.excluded = 10.1.1.1 to 10.1.1.15", "!dhcp.leased_range"]
"DHCP. Everything below .50 is reserved": ["dhcp.excluded_hosts = .1 to .49"]
"DHCP. R2 holds the pool, and R1 forwards the requests to 10.0.0.2":
  ["dhcp.server [R2] = yes", "dhcp.relay [R1] = yes", "dhcp.helper = 10.0.0.2"]
"NAT. Everyone in 10.1.0.0/24 shares the address of G0/2":
  ["nat.sources = 10.1.0.0/24", "nat.outside [Gi0/2] = yes", "nat.has_overload = yes"]
"NAT. Inside local 10.1.1.5, inside global 198.51.100.5": ["nat.static = 10.1.1.5 as 198.51.100.5"]
"A NAT pool of six addresses starting at 203.0.113.9": ["nat.pool_last = 203.0.113.14"]
"An extended ACL on R1 named GUARD. Block PC1 from SRV": ["acl.name = GUARD"]
"Block PC1 from SRV. Call this list NO-ENTRY": ["acl.name = NO-ENTRY"]
