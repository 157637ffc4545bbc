version: 1
title: Passwords on 1 router
minutes: 20
topics: [passwords]
made_by: built-in
scenario: >-
  A chain of dental clinics has put you in charge of its network: 1 router and 1 LAN. An audit has found
  that anyone who reaches a console can take full control, with no password at all. Lock the ways in,
  and prove each lock by trying it.
objectives:
  - Protect privileged mode with a hashed secret.
  - Make a line ask for a password, and test it by logging in.
  - Tell from the configuration how a password is stored.
prerequisites:
  - Moving between user, privileged and configuration modes.
preconfigured:
  - >-
    The IPv4 addresses in the table are in place, and every PC with a fixed address has its default gateway.
topology:
  devices:
    - {name: R1, kind: router}
    - {name: PC1, kind: host}
  links:
    - R1 Gi0/0 -- PC1 eth0
configs:
  R1: |
    no service password-encryption
    !
    hostname R1
    !
    interface GigabitEthernet0/0
     ip address 192.168.1.1 255.255.255.0
     no shutdown
    !
    interface GigabitEthernet0/1
     no ip address
     shutdown
    !
    interface GigabitEthernet0/2
     no ip address
     shutdown
    !
    interface GigabitEthernet0/3
     no ip address
     shutdown
    !
    line con 0
    line aux 0
    line vty 0 4
     login
    !
    end
  PC1: |
    ip addr add 192.168.1.10/24 dev eth0
    ip route add default via 192.168.1.1
tasks:
  - id: passwords-enable-secret
    title: Protect privileged mode
    goal: On R1, make privileged mode ask for `Heron38`. It must be stored as a hash.
    why: >-
      From privileged mode one can read and change everything. A secret is stored as a one-way hash, so
      a copy of the configuration does not give it away.
    hint: There are two kinds of enable password in global configuration mode, and only one of them is hashed.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          enable secret Heron38
          end
    verify:
      - device: R1
        commands: |
          disable
          enable
          Heron38
        note: Leave privileged mode and come back. Nothing is shown while you type `Heron38`.
      - device: R1
        commands: show running-config | include enable
        note: The `5` before the secret marks a salted MD5 hash.
    checks:
      - {type: enable, device: R1, password: Heron38, wrong: Tulip78, every_line: true}
      - {type: config, device: R1, line: enable secret, starts: true}
  - id: passwords-console
    title: Protect the console
    goal: On R1, make the console ask for `Otter50` before it shows a prompt.
    why: >-
      Anyone with a cable can use the console. The line needs two things: a password, and the instruction
      to ask for it.
    hint: >-
      The console is a line, with a configuration mode of its own. Setting the password is only half of
      the job.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          line console 0
           password Otter50
           login
          end
    verify:
      - device: R1
        commands: |
          exit
          Otter50
          enable
          Heron38
        note: Log out, then log in with `Otter50`, and return to privileged mode with `Heron38`.
    checks:
      - {type: login, device: R1, password: Otter50}
  - id: passwords-vty
    title: Protect remote logins
    goal: On R1, let Telnet in on vty lines 0 to 4, with the password `Lotus93`. Test R1 from PC1.
    why: >-
      Each remote session takes one vty line, and a line with no password turns everyone away. Telnet
      sends the password in clear text, so it is fit only for a lab.
    hint: The vty lines can be configured together, in the same way as the console.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          line vty 0 4
           password Lotus93
           login
           transport input telnet
          end
    verify:
      - device: PC1
        commands: |
          telnet 192.168.1.1
          Lotus93
          exit
        note: '`Lotus93` gives you the user prompt of the device at 192.168.1.1.'
    checks:
      - {type: login, device: PC1, to: 192.168.1.1, password: Lotus93}
      - {type: line, device: R1, line: vty, last: 4, password: Lotus93, login: login, admits: telnet}
  - id: passwords-encryption
    title: Hide the remaining passwords
    goal: On R1, turn on password encryption, so that no password can be read in the configuration.
    why: >-
      Line passwords are stored as typed, so anyone who sees the configuration learns them. Hiding them
      is weak protection, but it is better than none.
    hint: One global service hides every clear-text password, now and in future.
    steps:
      - device: R1
        commands: |
          enable
          configure terminal
          service password-encryption
          end
    verify:
      - device: R1
        commands: show running-config | section line
        note: Each line password now has a `7` before it, and cannot be read at a glance.
    checks:
      - {type: config, device: R1, line: service password-encryption}
baseline:
  - {type: address, device: R1, interface: GigabitEthernet0/0, address: 192.168.1.1/24, primary: true}
  - {type: address, device: PC1, interface: eth0, address: 192.168.1.10/24}
  - {type: route, device: PC1, prefix: 0.0.0.0/0, via: 192.168.1.1}
  - {type: ping, device: PC1, to: 192.168.1.1}
mistakes:
  - Setting a line password without `login`. The password is stored, and nobody is ever asked for it.
  - Typing a space after a password. Real IOS keeps it as part of the password.
  - >-
    Trusting `service password-encryption`. Its type 7 is reversed in an instant, and only stops someone
    reading over your shoulder.
