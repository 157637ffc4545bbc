title: port security
minutes: 30
objectives:
  - Limit the MAC addresses that may use a switch port, and keep them with sticky learning.
  - Cause a violation, read its traces, and bring a disabled port back.
prerequisites:
  - How a switch learns MAC addresses.
scenario: Visitors have been unplugging PCs to use the sockets for their own laptops.
preconfigured: The PCs' ports have port security.
mistakes:
  - Setting the options, and never turning port security itself on.
  - Trying it on a port in dynamic mode. Make it a static access port first.
  - Enabling an err-disabled port while the cause is still there. The next frame disables it again.
tasks:
  enable:
    title: Secure the PCs' ports
    goal: >-
      Turn on port security on {{ single | listed }}, for one MAC address{{ ' each' if single[1:] }}{% if shared %}, and on
      {{ shared | listed }}, a shared desk, for two{% endif %}.
    why: >-
      A switch learns any address that turns up, and as many as turn up. A secure port learns only up to its maximum, and
      treats a frame from any other address as a violation.
    hint: The port must be a static access port first. The default maximum is one.
    look:
      - Each secure port has a row, with its maximum and the action `Shutdown`.
  sticky:
    title: Make the addresses stick
    goal: Make each of those ports keep the addresses that it learns in the running config.
    why: >-
      A learnt address is forgotten when the link drops, so pulling the cable would let anyone in. A sticky one becomes a
      line of config, with nobody having to type it, and survives a reload if you save.
    hint: It is an option of the port's secure MAC addresses.
    look:
      - A PC that has sent a frame is listed as `SecureSticky`.
  modes:
    title: Choose what a violation does
    goal: >-
      {% for mode, ports in modes.items() %}On {{ ports | listed }}, make a violation drop the stranger's frames
      {{ 'and count them' if mode == 'restrict' else 'without counting them' }}, and leave the port up. {% endfor %}On {{ first }},
      a violation must still disable the port.
    why: >-
      `shutdown` stops everyone on the port until someone attends to it. `restrict` stops only the stranger, and counts
      each violation. `protect` does the same and leaves no trace, so nobody finds out.
    hint: There are three violation modes, and the default is the one that disables the port.
    look:
      - The `Security Action` column shows each port's mode.
  violation:
    title: Play the visitor
    goal: >-
      Send some traffic from {{ host.box }}. Then change its MAC address to {{ visitor }} and try again, so that
      {{ port }} counts a violation. Finish by giving it back its own address, {{ own }}.
    why: >-
      To a switch, a new source address is a new device. In restrict mode the stranger's frames go nowhere, and the
      rightful PC works again as soon as it is back.
    hint: The PC's `ip link` command sets its address. Type `help` there.
    look:
      - The port is still `Secure-up`, and `Security Violation Count` is above zero.
  recovery:
    title: Recover a disabled port
    goal: >-
      {{ host.box }} gets a new network card. Send some traffic from it, change its MAC address to {{ card }}, and send
      more. See what becomes of {{ port }}. Then bring the port back, with the new address as its only secure one.
    why: >-
      An err-disabled port stays down until someone shuts it and enables it again. Remove the cause first: while the old
      address fills the port's one place, the new card is a stranger.
    hint: Clear the port's secure addresses, turn the port off and on, and let the PC speak.
    look:
      - "{{ port.name | short }} now holds {{ shown }}."
faults:
  wrong-secure-mac:
    phrases: [wrong mac, wrong sticky mac, stale mac, err-disabled, errdisabled port, port security violation]
    title: "{{ host.box }} has been off the network since it was replaced"
    ticket: >-
      {{ host.box }} is a new PC at an old desk, and reaches nothing. By policy its port takes {{ most }} MAC address, with the
      violation mode `{{ mode }}`.
    hint: Compare the addresses that its port accepts with the PC's own.
    cause: "{{ port }} still had the old PC's MAC address as its only secure one, so every frame was a violation."
  port-security-off:
    phrases: [port security not enabled, port security disabled, missing port security]
    title: "A visitor got online at {{ host.box }}'s desk"
    ticket: "A visitor's laptop worked in {{ host.box }}'s socket. By policy that port takes at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the violation mode `{{ mode }}`."
    hint: Read the port's security status line by line.
    cause: "Port security was turned off on {{ port }}, though its options were still there."
  maximum-too-high:
    phrases: [wrong maximum, maximum too high, too many macs]
    title: "A visitor got online at {{ host.box }}'s desk"
    ticket: "A visitor's laptop worked in {{ host.box }}'s socket. By policy that port takes at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the violation mode `{{ mode }}`."
    hint: Read the port's security status line by line.
    cause: "{{ port }} allowed 50 addresses instead of {{ most }}."
  wrong-violation-mode:
    phrases: [wrong violation mode, violation mode, violations not counted]
    title: "{{ host.box }}'s port mishandles strangers"
    ticket: >-
      In a test with a strange laptop, {{ host.box }}'s port did not react as the policy says: at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the
      violation mode `{{ mode }}`.
    hint: Read the port's security status line by line.
    cause: "{{ port }} was in {{ wrong_mode }} mode instead of {{ mode }}."
