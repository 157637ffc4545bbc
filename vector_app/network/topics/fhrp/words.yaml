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
  Two routers share the virtual gateway address that the table gives. The preferred one has a priority of 110, and the other
  the default.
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
  no_protocol: First-hop redundancy needs HSRP or VRRP, and both are excluded. GLBP is not emulated.
  one_protocol: The lab uses HSRP. Ask for VRRP alone to have the same lab with that.
  unusable_address: "{{ address }} does not fit the lab's subnets as a virtual address, so the group has its LAN's first address."
  no_such_router: "{{ name }} is not one of the lab's routers, so {{ first }} is the preferred gateway."
tasks:
  group:
    title: Create the virtual gateway
    goal: >-
      On {{ pair.second }}, start {{ pair.protocol }} group {{ pair.group }} with the virtual address {{ pair.lan.gateway }}.
      {{ pair.lan.hosts[0].box }} must be able to ping it.
    why: >-
      The group has an IP address and a MAC address that belong to no one router. Whichever is
      {{ 'active' if pair.is_hsrp else 'the master' }} answers ARP for them and forwards what is sent there, so the hosts
      never need to learn of a change.
    hint: >-
      It is set on the LAN interface, whose own address stays.
      {{ 'HSRP commands begin with `standby`.' if pair.is_hsrp else 'VRRP commands begin with `vrrp`.' }}
    look:
      - With no rival, {{ pair.second.box }} is `{{ 'Active' if pair.is_hsrp else 'Master' }}`.
      - The virtual address answers.
      - >-
        The gateway's MAC address is the group's, and not that of {{ pair.second }}.
        {{ "Here it is one of VRRP's; on Cisco IOS, HSRP's would be 0000.0c07.ac%02x." % pair.group if pair.is_hsrp }}
  partner:
    title: Add the second router
    goal: Put {{ pair.first }} in the same group, so that one of the two routers forwards and the other stands by.
    why: >-
      The routers of a group listen for each other on the LAN. When the one that forwards falls silent, the other takes
      over its addresses. If they disagree on the group, each believes that it is alone.
    hint: The group number and the virtual address must be the same on both.
    look:
      - >-
        {{ pair.first.box }} is `{{ 'Standby' if pair.is_hsrp else 'Backup' }}`. Its priority is no higher, so it leaves
        {{ pair.second.box }} in charge.
  priority:
    title: Prefer {{ pair.first.box }}
    goal: >-
      Give {{ pair.first.box }} a priority of {{ priority }}. It must take over now, and again whenever it comes back from a
      failure. While its LAN link is down, {{ pair.second.box }} must forward in its place.
    why: >-
      The highest priority wins an election, and the default is 100.
      {% if pair.is_hsrp %}But HSRP holds no new election while the active router lives, unless a better one is told to
      pre-empt it.{% else %}VRRP pre-empts by default, unlike HSRP, so a better router takes over at once.{% endif %}
    hint: "{{ 'It takes two commands' if pair.is_hsrp else 'It takes one command' }} on {{ pair.first }}."
    look:
      - >-
        {{ pair.first.box }} is now `{{ 'Active' if pair.is_hsrp else 'Master' }}`. To see a failover, shut {{ pair.first }}
        down, ping from {{ pair.lan.hosts[0].box }}, and bring it back up.
  tracking:
    title: Follow the uplink
    goal: >-
      While {{ uplink }} is down, {{ pair.first.box }}'s priority must drop by {{ decrement }}, and {{ pair.second.box }} must
      take over. {{ pair.lan.hosts[0].box }} must still reach {{ far.box }} when either that link or {{ pair.first }} fails.
    why: >-
      The group sees only the LAN. A router that has lost its uplink would stay in charge, and send every packet the long
      way round or nowhere. Tracking ties its priority to the link that makes it worth preferring.
    hint: >-
      Define a tracked object for the uplink's line protocol, and name it in the group.
      {{ 'A lower priority changes nothing unless the other router pre-empts.' if pair.is_hsrp }}
    look:
      - The object is `Up`, so the priority is not reduced. Shut {{ uplink }} down for a moment to see it drop.
faults:
  group-mismatch:
    phrases: [group mismatch, wrong group, mismatched group, both active, both masters, two active routers, split brain,
              "think theyre active", "think they're active", think they are active]
    title: &title Two routers claim one gateway
    ticket: &ticket >-
      {{ pair.first.box }} and {{ pair.second.box }} both say that they forward for {{ pair.lan.gateway }}. Only
      {{ pair.first.box }} should, with {{ pair.second.box }} standing by.
    hint: &hint They can ping each other, so they ignore each other for a reason. Compare the group's details on the two.
    cause: "{{ pair.second }} was in group {{ pair.other_group }}, and {{ pair.first }} in group {{ pair.group }}."
  hsrp-version-mismatch:
    phrases: [hsrp version mismatch, standby version mismatch, wrong hsrp version]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ pair.second }} ran HSRP version 2, and {{ pair.first }} version 1."
  gateway-key-mismatch:
    phrases: [hsrp authentication mismatch, vrrp authentication mismatch, standby authentication]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ pair.second }} had an authentication key, and {{ pair.first }} had none."
  wrong-virtual-address:
    phrases: [wrong virtual ip, wrong virtual address, virtual ip mismatch, wrong vip]
    title: The failover did not work
    ticket: When {{ pair.first.box }} was last unplugged, the hosts on {{ pair.lan }} lost their gateway, though {{ pair.second.box }} was up.
    hint: Compare what each router would answer for with the gateway that the hosts use.
    cause: "{{ pair.second }} had the virtual address {{ pair.lan.wrong_gateway }}, and not {{ pair.lan.gateway }}."
  wrong-priority:
    phrases: [wrong hsrp priority, wrong vrrp priority, wrong standby priority, wrong active router]
    title: &role "{{ pair.first.box }} does not keep its role"
    ticket: &back >-
      {{ pair.first.box }} should forward for {{ pair.lan }} whenever it is up. After a failover, the traffic stays on
      {{ pair.second.box }}.
    hint: &election Two settings decide whether a router that comes back takes over. Read both on each router.
    cause: "{{ pair.first }} had a priority of 90, below the default of 100, and not {{ priority }}."
  no-preempt:
    phrases: [missing preempt, no preempt, preemption disabled, no preemption, missing preemption]
    title: *role
    ticket: *back
    hint: *election
    cause: "{{ pair.first }} did not pre-empt."
