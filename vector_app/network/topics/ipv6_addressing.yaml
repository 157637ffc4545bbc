title: IPv6 addressing
minutes: 20
objectives:
  - Turn a router into an IPv6 router, and give its interfaces global and link-local addresses.
  - Address PCs for IPv6, and test each link with ping.
  - Read the IPv6 neighbour and routing tables.
prerequisites:
  - Writing IPv6 addresses in their short form.
scenario: >-
  {% if site.has('ipv4-addressing') %}IPv6 is to run beside IPv4, on the same cables.{% else %}This network is to run on
  IPv6 alone.{% endif %} Every LAN and link has been given a /64, but no device has an IPv6 address yet.
preconfigured: >-
  IPv6 routing is on, and the IPv6 addresses in the table are in place. Each router also has one short link-local address
  on all of its ports, such as fe80::1.
mistakes:
  - Forgetting `ipv6 unicast-routing`. The router answers pings, and forwards nothing.
  - Retyping an address to correct it. Unlike in IPv4, the wrong one stays beside the new one until you remove it with `no`.
  - Giving a link-local address a prefix length. It takes the keyword `link-local` instead.
differences:
  - Routers send no router advertisements, so there is no SLAAC or DHCPv6. A PC is given its address and gateway by hand.
  - There is no duplicate address detection. An address can be used at once.
  - A PC has IPv6, and a link-local address, only while it has a global address.
  - A ping to a link-local address asks for no output interface, so it is reliable only on a device with one IPv6 link.
  - The ages in `show ipv6 neighbors` are always 0.
phrases:
  unusable_block: >-
    {{ block }} cannot number a network. Give a global block such as 2001:db8:1::/48, or a unique local one such as fd00:1::/48.
  block_too_small: >-
    {{ block }} is too small: this network needs {{ needed | counted('subnet') }} of /64 each. A /{{ enough }} would do.
  ipv4_only: "{{ title | capitalize }} are IPv4 only in this lab. They are IPv6 in a lab whose other topics need no IPv4."
tasks:
  routing:
    title: Turn on IPv6 routing
    goal: Make {{ routers | everyone }} forward IPv6 packets.
    why: >-
      A router forwards IPv4 from the start, but not IPv6. Until it is told to, it is only an IPv6 host: its own pings
      work, and nothing passes through it.
    hint: This is one command in global configuration mode. The traffic that it routes is unicast.
    look:
      - The line is in the running configuration.
  lans:
    title: Give the LAN ports IPv6 addresses
    goal: |-
      Give each router port that faces a LAN{{ ', and each loopback,' if has_loopbacks }} its IPv6 address from the addressing table, and bring it up. For example, {{ example }} is {{ plan.address(example) }}.

      Give each LAN port its router's link-local address too: {% for router, address in link_locals.items() %}{{ router }} `{{ address }}`{{ '.' if loop.last else ', ' }}{% endfor %}
    why: >-
      Every IPv6 interface has a link-local address, which neighbours and routing protocols use. Left alone, IOS makes a
      long one from the MAC address. It has a meaning only on its own link, so a router can use the same short one on all.
    hint: >-
      A global address is typed with its length after a slash. A link-local one has no length, and a keyword after it.
    look:
      - "{{ example.interface }} is `[up/up]`, with a link-local address and then {{ plan.ip(example) | upper }}."
  links:
    title: Give the links IPv6 addresses
    goal: |-
      Give your routers' ends of each link their IPv6 addresses from the addressing table, and bring them up. The two ends must be able to ping each other.

      Use the same link-local address as on the router's other ports: {% for router, address in link_locals.items() %}{{ router }} `{{ address }}`{{ '.' if loop.last else ', ' }}{% endfor %}
    why: >-
      IPv6 has no broadcasts and no ARP. A router finds a neighbour's MAC address by Neighbor Discovery, which asks a
      multicast group that is made from the end of the wanted address.
    hint: The commands are those that you used on the LAN ports. A link is down until both of its ends are enabled.
    look:
      - Five `!` marks mean five replies from {{ example.peer.box }}.
      - The ping has put {{ example.peer.box }}'s address in the neighbour table, with its MAC address.
      - Each global address gives a `C` route for its prefix and an `L` route for itself. Link-local ones give none.
  hosts:
    title: Give the PCs IPv6 addresses
    goal: >-
      Give each PC its IPv6 address, prefix length and default gateway from the addressing table.
    why: >-
      A PC delivers packets for its own /64 directly, and hands all others to its gateway. IPv6 keeps its own addresses
      and routes, and takes nothing from IPv4's.
    hint: The PCs take Linux-style commands, with `-6` for IPv6. Type `help` on one, and set the address before the gateway.
    look:
      - Both requests are answered by the gateway.
faults:
  ipv6-missing-address:
    phrases: [missing ipv6 address, no global address, missing address]
    title: &title "{{ port.peer.box }} cannot reach {{ port.box }} over IPv6"
    ticket: &ticket "{{ port.peer.box }} gets no answer when it pings {{ right.ip }}, which is on its own subnet."
    hint: &hint When neighbours cannot ping, compare both ends of the link with the addressing table, digit by digit.
    cause: "{{ port }} had only its link-local address, and not {{ right }}."
  ipv6-wrong-prefix:
    phrases: [wrong ipv6 address, wrong prefix, wrong ipv6 prefix, mistyped address]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ port }} had {{ wrong }} instead of {{ right }}."
  ipv6-no-gateway:
    phrases: [missing gateway, no default gateway, wrong gateway, missing ipv6 gateway]
    title: "{{ host.box }} cannot leave its LAN over IPv6"
    ticket: Over IPv6, {{ host.box }} reaches devices on its own LAN, and nothing beyond it.
    hint: Ask the PC what it would do with a packet for another prefix.
    cause: "{{ host.box }} had no IPv6 default gateway."
  ipv6-routing-off:
    phrases: [missing ipv6 unicast-routing, unicast-routing, unicast routing, ipv6 routing disabled]
    title: IPv6 stops at {{ router }}
    ticket: "{{ router }} answers IPv6 pings from its neighbours, but no IPv6 traffic gets through it."
    hint: Its addresses and routes are right. Compare its global settings with what an IPv6 router needs.
    cause: "{{ router }} lacked `ipv6 unicast-routing`."
