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
differences:
  - The aging time and type of secure addresses are kept and shown, and no address ages out.
tasks:
  enable:
    title: Secure the PCs' ports
    goal: >-
      Turn on port security {% for most, ports in by_maximum.items() %}{{ ', and ' if not loop.first }}on {{ ports | listed }}, for
      {{ 'one MAC address' if most == 1 else '%d MAC addresses' % most }}{{ ' each' if ports[1:] or ' to ' in ports[0] }}{% endfor %}.
      A secure port must be a static access port.
      {% for port, mac in typed %}Make {{ mac }} a static secure address of {{ port }}. {% endfor %}{{ 'A violation must disable the port.' if is_strict }}
    why: >-
      A switch learns any address that turns up, and as many as turn up. A secure port learns only up to its maximum, and
      treats a frame from any other address as a violation.
    hint: Set the mode first. The default maximum is one.
    look:
      - Each secure port has a row, with its maximum and the action `Shutdown`.
  sticky:
    title: Make the addresses stick
    goal: Make each of {{ ports | listed or 'those ports' }} keep the addresses that it learns in the running config.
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
      {{ 'and count them' if mode == 'restrict' else 'without counting them' }}, and leave the port up. {% endfor %}{% if strict %}On {{ strict | listed }},
      a violation must still disable the port.{% endif %}
    why: >-
      `shutdown` stops everyone on the port until someone attends to it. `restrict` stops only the stranger, and counts
      each violation. `protect` does the same and leaves no trace, so nobody finds out.
    hint: There are three violation modes, and the default is the one that disables the port.
    look:
      - The `Security Action` column shows each port's mode.
  violation:
    title: Play the visitor
    goal: >-
      Send some traffic from {{ host.device }}. Then make it stand in for a rogue laptop: give it
      {{ '%d other MAC addresses in turn' % visitors | length if visitors[1:] else 'another MAC address' }}, such as {{ visitors | listed }}, and try again, so that {{ port }} counts a violation. Finish by giving it back its own address, {{ own }}.
      To change a PC's MAC address, type `ip link set {{ host.name }} address MAC` on it.
    why: >-
      To a switch, a new source address is a new device. In restrict mode the stranger's frames go nowhere, and the
      rightful PC works again as soon as it is back.
    hint: The port must know the rightful address before the stranger speaks.
    look:
      - The port is still `Secure-up`, and the violation counter, `Security Violation Count`, is above zero.
  lockout:
    title: Play the visitor, and recover the port
    goal: >-
      Send some traffic from {{ host.device }}. Then make it stand in for a rogue laptop: give it
      {{ '%d other MAC addresses in turn' % visitors | length if visitors[1:] else 'another MAC address' }}, such as {{ visitors | listed }}, and try again, so that {{ port }} counts a violation and is disabled.
      Give the PC back its own address, {{ own }}, and bring the port back.
      To change a PC's MAC address, type `ip link set {{ host.name }} address MAC` on it.
    why: >-
      To a switch, a new source address is a new device. An err-disabled port stays down, for the rightful PC too, until
      someone shuts it and enables it again.
    hint: Remove the stranger first, and then turn the port off and on.
    look:
      - The port is `Secure-up` again, and the violation counter, `Security Violation Count`, is above zero.
  aging:
    title: Let the addresses age
    goal: >-
      {% for (minutes, when_idle), ports in alike.items() %}On {{ ports | listed }}, make a secure address age out
      {% if minutes %}after {{ minutes | counted('minute') }}{{ ' of inactivity' if when_idle else ', whether or not it is in use' }}{% else %}by inactivity{% endif %}. {% endfor %}
    why: >-
      Without aging, a learnt address keeps its place until the link drops. With it, a desk can change hands with nobody
      clearing the port. Absolute aging counts from when the address was learnt, and inactivity from its last frame.
    hint: The time, in minutes, and the type are separate options of port security.
    look:
      - The aging time and type are the ones that you set.
  automatic:
    title: Recover disabled ports automatically
    goal: >-
      {% for switch, seconds in intervals.items() %}Make {{ switch }} bring a port that port security disabled back after
      {{ seconds }} seconds. {% endfor %}
    why: >-
      A disabled port otherwise waits for a person. With a timer it tries again by itself, and is disabled once more if the
      stranger is still there.
    hint: Error-disable recovery is global. It takes a cause, and an interval that is 300 seconds by default.
    look:
      - The timer is `Enabled` for `psecure-violation`.
  recovery:
    title: Recover a disabled port
    goal: >-
      {{ host.device }} gets a new network card. Send some traffic from it, change its MAC address to {{ card }}, and send
      more, so that {{ port }} counts a violation and is disabled. Then bring the port back, with the new address as its only secure one.
      To change a PC's MAC address, type `ip link set {{ host.name }} address MAC` on it.
    why: >-
      An err-disabled port stays down until someone shuts it and enables it again. Remove the cause first: while the old
      address fills the port's one place, the new card is a stranger.
    hint: Clear the port's secure addresses, turn the port off and on, and let the PC speak.
    look:
      - "{{ port.name | short }} now holds {{ shown }}."
faults:
  wrong-secure-mac:
    phrases: [wrong mac, wrong sticky mac, stale mac, err-disabled, errdisabled port, port security violation,
              wrong static mac, wrong secure mac, old mac address, err-disabled port, err disabled port]
    title: "{{ host.device }} has been off the network since it was replaced"
    ticket: >-
      {{ host.device }} is a new PC at an old desk, and reaches nothing. By policy its port takes {{ most }} MAC address, with the
      violation mode `{{ mode }}`.
    hint: Compare what the switch knows of {{ host.device }}'s port with the PC itself.
    cause: "{{ port }} still had the old PC's MAC address as its only secure one, so every frame was a violation."
  port-security-off:
    phrases: [port security not enabled, port security disabled, missing port security]
    title: "A visitor got online at {{ host.device }}'s desk"
    ticket: "A visitor's laptop worked in {{ host.device }}'s socket. By policy that port takes at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the violation mode `{{ mode }}`."
    sign: The switch counted no violation, and lists no secure address there.
    hint: Read the security status of {{ host.device }}'s port from its first line.
    cause: "Port security was turned off on {{ port }}, though its options were still there."
  maximum-too-high:
    phrases: [wrong maximum, maximum too high, too many macs]
    title: "A visitor got online at {{ host.device }}'s desk"
    ticket: "A visitor's laptop worked in {{ host.device }}'s socket. By policy that port takes at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the violation mode `{{ mode }}`."
    sign: The switch took the laptop's address as a secure one.
    hint: Compare the numbers in the security status of {{ host.device }}'s port with the policy.
    cause: "{{ port }} allowed 50 addresses instead of {{ most }}."
  wrong-violation-mode:
    phrases: [wrong violation mode, violation mode, violations not counted]
    title: "{{ host.device }}'s port mishandles strangers"
    ticket: >-
      In a test with a strange laptop, {{ host.device }}'s port did not react as the policy says: at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the
      violation mode `{{ mode }}`.
    hint: Read the security status of {{ host.device }}'s port, and work out what it would do with a stranger.
    cause: "{{ port }} was in {{ wrong_mode }} mode instead of {{ mode }}."
  not-sticky:
    phrases: [missing sticky, sticky not enabled, sticky disabled, not sticky, sticky missing]
    title: "{{ host.device }}'s port forgets its PC"
    ticket: >-
      Once {{ host.device }} had been unplugged, a visitor's laptop worked in its socket. By policy that port keeps what it learns, and
      takes at most {{ most }} MAC address{{ 'es' if most > 1 }}, with the violation mode `{{ mode }}`.
    hint: Compare the secure address on {{ host.device }}'s port with that of another port.
    cause: "{{ port }} had lost sticky learning."
