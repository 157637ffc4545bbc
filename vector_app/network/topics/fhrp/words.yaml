title: first-hop redundancy
minutes: 25
objectives:
  - Give a LAN one gateway address that two routers share.
  - Choose the router that forwards, with priority and pre-emption.
  - Predict and confirm what happens when that router fails.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
  - How a host uses ARP to reach its default gateway.
scenario: >-
  A host knows only one default gateway, so a single failed router once cut a whole LAN off. That LAN now has two routers,
  and its hosts point at a virtual address that neither has yet. Make the two share it.
preconfigured: >-
  Two {{ 'devices' if network.routers | selectattr('is_multilayer') | list else 'routers' }} share each virtual gateway address
  that the table gives. The preferred one has the higher priority.
mistakes:
  - Using different group numbers, versions or keys on the two routers. They ignore each other, and both become active.
  - Raising the priority without pre-emption, which HSRP has off by default. The router that is in charge stays so.
  - Pointing hosts at a router's own address. That works until the day that router fails.
differences:
  - HSRP commands run on VRRP, with HSRP's defaults. The virtual MAC address is therefore one of VRRP's, 0000.5e00.01xx.
  - Advertisements go out every 100 ms whatever the timers say, so a failover takes under half a second.
  - HSRP has no Learn or Speak state, and a router cannot learn the virtual address from another.
  - Keys are compared, but not sent. The other routers in `show standby` are read from those routers, not from hellos.
  - A standby router answers its own pings to the virtual address.
  - Only an interface's line protocol can be tracked.
phrases:
  add_shared_lan: "Add a switch with a PC on it, and cable it to two routers, such as {{ routers | listed }}."
tasks:
  group:
    title: Create the virtual gateway{{ 's' if groups[1:] }}
    goal: |-
      {% for group in groups %}
      {{ '- ' if groups[1:] }}On {{ group.standby }}, start {{ group.protocol }}{{ ' version %d' % group.version if group.version }} group {{ group.number }} with the virtual address {{ group.lan.gateway }}.{{ ' %s must be able to ping it.' % host.device if host and not groups[1:] }}
      {% endfor %}
      {% if host and groups[1:] %}

      Each LAN's PCs must be able to ping its virtual address.
      {% endif %}
    why: >-
      The group has an IP address and a MAC address that belong to no one router. Whichever is
      {{ 'active' if pair.is_hsrp else 'the master' }} answers ARP for them and forwards what is sent there, so the hosts
      never need to learn of a change.
    hint: >-
      It is set on the LAN interface, whose own address stays.
      {{ 'HSRP commands begin with `standby`.' if pair.is_hsrp else 'VRRP commands begin with `vrrp`.' }}
    look:
      - With no rival, {{ pair.standby.device }} is `{{ 'Active' if pair.is_hsrp else 'Master' }}`.
      - The virtual address answers.
      - >-
        The gateway's MAC address is the group's, and not that of {{ pair.standby }}.
        {{ "Here it is one of VRRP's; on Cisco IOS, HSRP's would be %s." % ('0000.0c9f.f%03x' if pair.version == 2 else '0000.0c07.ac%02x') % pair.number if pair.is_hsrp }}
  partner:
    title: Add the second router
    goal: >-
      Put {{ groups | map(attribute='active') | listed }} in the same group{{ 's' if groups[1:] }}, with the same virtual address{{ 'es' if groups[1:] }}, so that{{ ' on each LAN' if groups[1:] }} one
      of the two routers forwards and the other stands by.
    why: >-
      The routers of a group listen for each other on the LAN. When the one that forwards falls silent, the other takes
      over its addresses. If they disagree on the group, each believes that it is alone.
    hint: The group number and the virtual address must be the same on both.
    look:
      - >-
        {{ pair.active.device }} is `{{ 'Standby' if pair.is_hsrp else 'Backup' }}`. Its priority is no higher, so it leaves
        {{ pair.standby.device }} in charge.
  timers:
    title: Set the timers
    goal: >-
      {% for group in groups %}On {{ group.members | listed }}, give the group
      {% if group.is_hsrp %}a hello time of {{ group.timers[0] | counted('second') }} and a hold time of
      {{ group.timers[1] | counted('second') }}{% else %}an advertisement interval of {{ group.timers[0] | counted('second') }}{% endif %}. {% endfor %}
    why: >-
      A gateway is given up for dead only once it has been silent for some time, and until then the hosts' packets are lost.
      Shorter timers shorten that gap, at the price of more hellos.
    hint: The timers belong to the group, and should be the same on both gateways.
    look:
      - The timers are the ones that you set.
  authentication:
    title: Authenticate the group
    goal: >-
      {% for group in groups %}On {{ group.members | listed }}, give the group the
      {{ 'MD5' if group.authentication.startswith('md5') else 'plain text' }} key `{{ group.authentication.split()[-1] }}`. {% endfor %}
    why: >-
      Any device on the LAN can claim a higher priority, and then gets everyone's traffic. With a key, the gateways ignore
      those that do not have it.
    hint: The key belongs to the group. While only one gateway has it, each believes that it is alone.
    look:
      - The gateways still see each other.
  priority:
    title: "{{ 'Choose the gateways that forward' if groups[1:] else 'Prefer %s' % pair.active.device }}"
    goal: &ranking |-
      {% for group in groups %}
      {% set active, standby = group.members %}
      {{ '- Give %s' % active if groups[1:] else 'Give %s' % active.device }} a priority of {{ group.priorities[active] }}. {{ 'It must take over now, and again whenever it comes back from a failure.' if group.keeps_roles else 'It must not pre-empt.' }}{{ ' Give %s a priority of %d.' % (standby if groups[1:] else standby.device, group.priorities[standby]) if group.priorities[standby] != 100 }}{{ '' if group.preempts[standby] is none else ' %s must pre-empt too.' % standby.device if group.preempts[standby] else ' %s must not pre-empt.' % standby.device }}{{ ' While %s is down, %s must forward in its place.' % ('its LAN link' if not active.is_on_vlan else active, standby.device) if not groups[1:] }}
      {% endfor %}
      {% if groups[1:] %}

      While a preferred gateway is down, the other must forward in its place.
      {% endif %}
      {% if is_watched %}

      Then watch a failover. Shut {{ pair.active }} down, see {{ pair.standby.device }} take over{{ ', and ping the virtual address from %s' % host.device if host }}. Bring the interface back up when you have seen it.
      {% endif %}
    why: &ranking_why >-
      The highest priority wins an election, and the default is 100.
      {% if pair.is_hsrp %}But HSRP holds no new election while the active router lives, unless a better one is told to
      pre-empt it.{% else %}VRRP pre-empts by default, unlike HSRP, so a better router takes over at once.{% endif %}
    hint: &ranking_hint >-
      {{ 'Priority and pre-emption are two commands' if pair.is_hsrp else 'The priority is one command' }}, on the interface that
      is in the group.
    look:
      - >-
        {% if pair.keeps_roles %}{{ pair.active.device }} is now `{{ 'Active' if pair.is_hsrp else 'Master' }}`.{% else %}The priority
        has changed, and the roles have not.{% endif %} To see a failover, shut {{ pair.active }}
        down, {{ 'ping from %s, ' % host.device if host }}and bring it back up.
  failover:
    title: "{{ 'Choose the gateways that forward' if groups[1:] else 'Prefer %s' % pair.active.device }}, and watch a failover"
    goal: *ranking
    why: *ranking_why
    hint: *ranking_hint
    look:
      - "{{ pair.active.device }} has its new priority."
      - This takes {{ pair.active.device }} off the LAN.
      - "{{ pair.standby.device }} is now `{{ 'Active' if pair.is_hsrp else 'Master' }}`."
      - The virtual address is still in service.
      - This brings {{ pair.active.device }} back.
      - "{{ pair.active.device }} {{ 'has taken its role back' if pair.keeps_roles else 'waits, since it does not pre-empt' }}."
  tracking:
    title: Follow the uplink
    goal: >-
      {% for each in tracked %}{% set active, standby = each.member, each.group.standby %}While {{ each.uplink }} is down,
      {{ active.device }}'s priority{{ ' on %s' % active.name | short if tracked[1:] }} must drop by {{ each.decrement }}{{
      ', and %s must take over' % standby.device if each.hands_over }}. {% if each.hands_over and each.far %}{{ hosts[each.group].device }}
      must still reach {{ each.far.device }} when {{ 'that link' if active.name.startswith('Vlan') else 'either that link or %s' % active }}
      fails. {% endif %}{% endfor %}
    why: >-
      The group sees only the LAN. A router that has lost its uplink would stay in charge, and send every packet the long
      way round or nowhere. Tracking ties its priority to the link that makes it worth preferring.
    hint: >-
      Define a tracked object for the uplink's line protocol, and name it in the group.
      {{ 'A lower priority changes nothing unless the other router pre-empts.' if pair.is_hsrp }}
    look:
      - The object is `Up`, so the priority is not reduced. Shut {{ tracked[0].uplink }} down for a moment to see it drop.
faults:
  group-mismatch:
    phrases: [group mismatch, wrong group, mismatched group, both active, both masters, two active routers, split brain,
              "think theyre active", "think they're active", think they are active]
    title: &title Two routers claim one gateway
    ticket: &ticket >-
      {{ pair.active.device }} and {{ pair.standby.device }} both say that they forward for {{ pair.lan.gateway }}. Only
      {{ pair.active.device }} should, with {{ pair.standby.device }} standing by.
    sign: It began when one of them was set up again from memory.
    hint: Put the brief summaries of the two gateways of {{ place }} beside the table.
    cause: "{{ pair.standby }} was in group {{ other_group }}, and {{ pair.active }} in group {{ pair.number }}."
  hsrp-version-mismatch:
    phrases: [hsrp version mismatch, standby version mismatch, wrong hsrp version]
    title: *title
    ticket: *ticket
    sign: It began after an upgrade.
    hint: Compare the first lines of the group's details on the two gateways of {{ place }}.
    cause: "{{ pair.standby }} ran HSRP version {{ 1 if pair.version == 2 else 2 }}, and {{ pair.active }} version {{ pair.version or 1 }}."
  gateway-key-mismatch:
    phrases: [hsrp authentication mismatch, vrrp authentication mismatch, standby authentication]
    title: *title
    ticket: *ticket
    sign: It began after a security review.
    hint: See on what terms each gateway of {{ place }} believes the other's hellos.
    cause: "{{ pair.standby }} had an authentication key, and {{ pair.active }} had {{ 'a different one' if pair.authentication else 'none' }}."
  wrong-virtual-address:
    phrases: [wrong virtual ip, wrong virtual address, virtual ip mismatch, wrong vip]
    title: The failover did not work
    ticket: When {{ pair.active.device }} was last unplugged, the hosts on {{ place }} lost their gateway, though {{ pair.standby.device }} was up.
    sign: They had it back as soon as the cable was.
    hint: Compare what each router of {{ place }} would answer for with the gateway that the hosts use.
    cause: "{{ pair.standby }} had the virtual address {{ pair.lan.free_address }}, and not {{ pair.lan.gateway }}."
  wrong-priority:
    phrases: [wrong hsrp priority, wrong vrrp priority, wrong standby priority, wrong active router]
    title: &role "{{ pair.active.device }} does not keep its role"
    ticket: &back >-
      {{ pair.active.device }} should forward for {{ place }} whenever it is up. After the last failover, the traffic stayed on
      {{ pair.standby.device }}.
    sign: Restarting it did not help.
    hint: See what an election on {{ place }} is decided by, and compare the two routers.
    cause: "{{ pair.active }} had a priority of {{ low }}, below the other gateway's {{ pair.priorities[pair.standby] }}, and not {{ pair.priorities[pair.active] }}."
  no-preempt:
    phrases: [missing preempt, no preempt, preemption disabled, no preemption, missing preemption, preempt missing,
              preempt not configured, preempt not enabled, forgot preempt]
    title: *role
    ticket: *back
    sign: It only gets the role when the other router fails.
    hint: Fail {{ pair.active.device }} over on {{ place }}, bring it back, and read the group's details.
    cause: "{{ pair.active }} did not pre-empt."
  no-tracking:
    phrases: [missing tracking, no tracking, tracking not configured, tracking missing, broken tracking, missing track]
    title: "{{ pair.active.device }} stays in charge with no uplink"
    ticket: >-
      When {{ pair.active.device }} last lost its uplink, it went on forwarding for {{ place }}. By design its priority drops, and
      {{ pair.standby.device }} takes over.
    hint: See what the group on {{ place }} says that it follows, and what its priority does while the uplink is down.
    cause: "{{ pair.active }} did not track the uplink."
