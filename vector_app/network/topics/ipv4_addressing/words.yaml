title: IPv4 addressing
minutes: 20
objectives:
  - Give router interfaces and PCs their IPv4 addresses, masks and gateways.
  - Read interface status, and test each link with ping.
prerequisites:
  - Converting between a prefix length and a subnet mask.
scenario: The cables are in and the addressing plan is agreed, but nothing has an address yet.
preconfigured: >-
  {% set gateways = network.lans | map(attribute='routers') | select | list %}
  {% set is_partial = 'inter-vlan' in network.needs.teaches and network.blueprint.lab.kind == 'build' %}
  {% if not gateways %}Every PC has the address that the table gives.
  {% else %}The IPv4 addresses in the table are in place{{ ", apart from the VLANs' gateways" if is_partial }}, and every PC
  with a fixed address has its default gateway.{% endif %}
mistakes:
  - Forgetting `no shutdown`. A router's ports start out administratively down.
  - Giving the two ends of a link different masks. Each end decides for itself who is on its subnet.
  - Using a subnet's first or last address. They name the network and its broadcast, and IOS answers `Bad mask`.
tasks:
  lans:
    title: Address the LAN ports
    goal: >-
      Give each router port that faces a LAN its address and mask from the addressing table, and bring it up.
      For example, {{ example }} is {{ example.address }}.
    why: >-
      This address is the LAN's default gateway. Once the port is up, the router adds a connected route for the whole
      subnet by itself, and the mask tells it how large that subnet is.
    hint: >-
      Addresses are set in interface configuration mode, with the mask in dotted form:
      /{{ example.address.network.prefixlen }} is {{ example.address.netmask }}. A port stays down until you enable it.
    look:
      - "{{ example.name }} shows {{ example.ip }}, with both Status and Protocol `up`."
  hosts:
    title: Address the PCs
    goal: >-
      Give each PC its address{{ ', prefix length and default gateway' if has_gateways else ' and prefix length' }} from the addressing table.
    why: >-
      A PC delivers packets for its own subnet directly, and hands all others to its gateway. Without a gateway it can
      talk only to its neighbours.
    hint: The PCs take Linux-style commands. Type `help` on one to list them, and set the address before the gateway.
    look:
      - Both requests are answered by {{ example.subnet.gateway }}.
  switches:
    title: Give the switches management addresses
    goal: >-
      Give {{ interfaces | map(attribute='device') | unique | listed }} the address from the addressing table on
      {{ interfaces | map(attribute='name') | unique | listed | replace('Vlan', 'VLAN ') }}, and bring that interface
      up.{% if has_gateways %} Set the default gateway that the table gives, too.{% endif %}
    why: >-
      A switch forwards frames with no address at all. It needs one only so that you can reach the switch itself, and
      since its ports have none, the address goes on a virtual interface.
    hint: A VLAN's interface is configured like a router's port, and VLAN 1's starts out shut down.
    look:
      - "{{ example.name }} has its address, and is `up` and `up`."
  links:
    title: Address the links between routers
    goal: >-
      Give both ends of each link their addresses from the addressing table, and bring them up. The two ends of each
      link must be able to ping each other.
    why: >-
      Routers can pass packets and routes only to neighbours on a shared subnet. A link between two routers needs just
      two addresses, so it usually gets a small subnet.
    hint: >-
      /{{ example.address.network.prefixlen }} is {{ example.address.netmask }}. A link shows `down` until the ports at
      both ends are enabled.
    look:
      - Five `!` marks mean five replies from {{ far.device }}.
      - Each interface that is up gives a `C` route for its subnet, and an `L` route for its own address.
  loopbacks:
    title: Add loopbacks
    goal: >-
      {% set is_usual = interfaces | map(attribute='device') | list == network.routers and interfaces | map(attribute='name') | unique | list == ['Loopback0'] %}
      {% if is_usual %}Create Loopback0 on each router, with its address from the addressing table.
      {% else %}Create {{ interfaces | listed }}, with the addresses from the addressing table.{% endif %}
    why: A loopback has no cable to lose, so it gives the router an address that stays up as long as the router does.
    hint: A loopback exists as soon as you name it, and is up from the start. A /32 is 255.255.255.255.
    look:
      - "{{ example.name }} is `up` and `up`."
  open_lans:
    title: Subnet the block, and address the LAN ports
    goal: Give each router port that faces a LAN an address and mask from your plan, and bring it up.
    why: >-
      A subnet's size is a power of two, of which two addresses are not usable, and it starts at a multiple of its own
      size. The router's address in it is the LAN's default gateway.
    hint: >-
      Add two to each number of hosts, and round up to a power of two. Place the largest subnet first, and the smaller
      ones will always line up after it. IOS takes the mask in dotted form, and a port stays down until you enable it.
    look:
      - Each LAN port shows the address that you planned, with both Status and Protocol `up`.
  open_hosts:
    title: Address the PCs
    goal: >-
      Give each PC one address in its LAN's subnet, with that subnet's prefix length{% if has_gateways %}, and
      {{ "the first router that the plan lists for" if has_two_routers else "the router on" }} its LAN as its default gateway{% endif %}.
    why: A PC decides from its own mask who is on its subnet, so it must agree with everything else on its LAN.
    hint: The PCs take Linux-style commands. Type `help` on one to list them, and set the address before the gateway.
    look:
      - Both requests are answered by the gateway.
  open_switches:
    title: Give the switches management addresses
    goal: >-
      Give each of {{ interfaces | listed | replace('Vlan', 'VLAN ') }} an address in its LAN's subnet, and bring it
      up.{% if has_gateways %} Make the router on that LAN the switch's default gateway.{% endif %}
    why: A switch needs an address only so that you can reach the switch itself, and it takes one of its LAN's.
    hint: A VLAN's interface is configured like a router's port, and VLAN 1's starts out shut down.
    look:
      - The interface has its address, and is `up` and `up`.
  open_links:
    title: Address the links between routers
    goal: >-
      Give both ends of each link their addresses from your plan, and bring them up. The two ends of each link must be
      able to ping each other.
    why: A link between two routers needs just two addresses, so a subnet of a LAN's size would be wasted on it.
    hint: Look for room that no LAN uses. A link shows `down` until the ports at both ends are enabled.
    look:
      - Five `!` marks mean five replies from the far end.
      - Each interface that is up gives a `C` route for its subnet, and an `L` route for its own address.
  open_loopbacks:
    title: Add loopbacks
    goal: Create {{ interfaces | listed }}, with addresses from your plan.
    why: A loopback has no cable to lose, so it gives the router an address that stays up as long as the router does.
    hint: A loopback exists as soon as you name it, and is up from the start.
    look:
      - The loopback is `up` and `up`.
phrases:
  open_scenario: The cables are in, but nothing has an address yet, and the addressing plan is yours to make.
  open_objective: Divide a block of addresses into subnets of the right sizes.
  open_plan: |
    {% set blocks = demands | map(attribute='block') | unique | list %}
    Plan these subnets{% if blocks | length == 1 %} inside {{ blocks[0] }}{% endif %}. They must not overlap.
    {%- if demands | selectattr('hosts') | list %} Where a number of hosts is given, it counts routers too, and the subnet must be the smallest that holds them.{% endif %}
    {%- if network.blueprint.value('network.largest_first') %} Take them from the start of the block, largest first, with no gaps.{% endif %} Any plan that does all this is right.

    {% for demand in demands %}
    - {{ demand.subnet.name ~ ", the" if demand.subnet.name else "The" }} subnet of {{ (demand.subnet.routers or demand.subnet.members[:1]) | listed }}: {{ demand.hosts ~ " hosts" if demand.hosts else "a /" ~ demand.subnet.network.prefixlen }}
    {%- if blocks | length > 1 %}, inside {{ demand.block }}{% endif %}
    {%- if demand.number %}, as number {{ demand.number }} of the block's subnets of that size, counting from one{% endif %}.
    {%- for member, place in demand.places_in_words %} {{ member.device }} takes {{ place }}.{% endfor +%}
    {% endfor %}
  open_but: The table gives the addresses of {{ given | listed }}. Use those as they are.
  plan_open: The guide withholds the addresses of {{ ports | everyone | replace('devices', 'interfaces') }}, and any valid plan earns the marks
  plan_stated: The guide's table gives the addresses
  plan_needed: >-
    The guide gives the addresses, since the rest of this lab is built on them: a starting config, a DHCP pool, a VLAN's
    gateway, an access list or a summary. Ask for subnetting alone, or with static routes, RIP or OSPF, to leave the plan to the learner.
faults:
  interface-shut:
    phrases:
      [shutdown interface, interface down, port shut down, administratively down, missing no shutdown, shut interface,
       interface shut down, disabled interface, interface left down, interface left shut down, forgot no shutdown, svi shut down]
    title: &title "{{ tester.device }} cannot reach {{ port.device }}"
    ticket: &ticket "{{ tester.device }} gets no answer when it pings {{ port.ip }}, which is on its own subnet."
    sign: It has been so since a maintenance window.
    hint: Read the status of each interface between {{ tester.device }} and {{ port.ip }}.
    cause: "{{ port }} was shut down."
  wrong-address:
    phrases:
      [wrong ip address, wrong address, wrong subnet, mistyped address, incorrect ip address, bad ip address, wrong ip,
       address typo, address in the wrong subnet, misconfigured ip address]
    title: *title
    ticket: *ticket
    sign: Nothing answers an ARP request for that address either.
    hint: Compare {{ tester.device }} and the owner of {{ port.ip }} with the addressing table, digit by digit.
    cause: "{{ port }} had {{ wrong }}, which is in the wrong subnet, instead of {{ port.address }}."
  wrong-mask:
    phrases:
      [wrong mask, wrong subnet mask, mask mismatch, bad prefix length, incorrect subnet mask, bad subnet mask, bad mask,
       wrong prefix length, mismatched mask, subnet mask error, subnet mask problem]
    title: "{{ port.device }} is cut off{{ ' from ' ~ tester.device if port.device.routes }}"
    ticket: "{{ port.device }} does not answer when {{ tester.device }} pings {{ port.ip }}."
    hint: Work out which addresses each of {{ tester.device }} and {{ port.device }} believes to be on its own subnet.
    cause: "{{ port }} had {{ wrong }} instead of {{ port.address }}, which put {{ tester.ip }} outside its subnet."
  wrong-gateway:
    phrases:
      [wrong gateway, wrong default gateway, bad default gateway, bad gateway, incorrect default gateway, incorrect gateway,
       default gateway problem, default gateway issue, default gateway fault, default gateway error, gateway problem,
       misconfigured gateway, misconfigured default gateway]
    title: &stuck "{{ port.device }} cannot leave its LAN"
    ticket: &local "{{ port.device }} reaches nothing beyond its own LAN."
    sign: Its pings to other subnets go unanswered.
    hint: See whom {{ port.device }} asks for by ARP when it has a packet for another subnet.
    cause: "{{ port.device }} had the default gateway {{ wrong }} instead of {{ gateway }}."
  missing-gateway:
    phrases: [missing gateway, missing default gateway, no default gateway, no gateway, gateway not set, missing ip default-gateway]
    title: *stuck
    ticket: *local
    sign: >-
      {{ 'Its pings to other subnets fail at once, without being sent.' if port.device.is_host else 'It began after a clean-up of old configuration.' }}
    hint: Ask {{ port.device }} what it would do with a packet for another subnet.
    cause: "{{ port.device }} had no default gateway."
