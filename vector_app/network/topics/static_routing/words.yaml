title: static routing
minutes: 20
objectives:
  - Work out which networks a router cannot reach, and the next hop for each.
  - Configure static routes in both directions, and follow a packet along them.
prerequisites:
  - Configuring addresses on router interfaces.
scenario: >-
  {% if site.lans | selectattr('static_only') | list %}One LAN on {{ site.routers[-1] }} is to be kept out of the routing protocol, and reached by
  routes that you write yourself.{% else %}Each router knows only the subnets that it is plugged into, so no LAN can reach
  another. The network changes rarely, and you have decided to write its routes by hand.{% endif %}
preconfigured: >-
  {% if site.routers | length > 1 %}Static routes lead to every LAN{% if site.has('floating-static') %}, apart from the routes
  that the tasks ask for{% endif %}.{% endif %}
setup: >-
  {% if site.wants('summary-route') %}Loopbacks 11 to 14 on {{ site.routers[-1] }} stand for four networks behind it.
  {% endif %}{% if site.wants('host-route') %}Loopback9 on {{ site.routers[0] }} stands for a single server.{% endif %}
mistakes:
  - Routing one way only. The request arrives, but the reply needs a route on every router too.
  - Giving your own address as the next hop. It must be the neighbour's address, on a subnet that you share.
  - Retyping a route to correct it. The wrong one stays beside the new one until you remove it with `no`.
tasks:
  routes:
    title: Add {{ 'IPv6 ' if ipv6 }}routes on {{ routers | listed }}
    goal: |-
      {% for router, own in hops | groupby('router.number') %}
      {{ '- ' if routers | length > 1 }}Give {{ own[0].router }} {{ 'a static route' if own | length == 1 else 'static routes' }} to {% if own[0].names_interface %}{% for hop in own %}{{ hop.network }} out of {{ hop.out_of.interface | short }}{{ '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}{% else %}{{ own | map(attribute='network') | listed }}{% endif %}.
      {% endfor %}
      {% if hops[0].next_hop.is_link_local %}

      Each next hop must be the neighbour's link-local address.
      {% elif hops[0].names_interface %}

      Name the exit interface in each route{{ ', with the next hop beside it' if ipv6 else ', and no next hop' }}.
      {% endif %}
      {% if far %}

      Every PC must then reach every other{{ ' over IPv6' if ipv6 }}.
      {% endif %}
    why: >-
      {% if is_first and hops[0].next_hop.is_link_local %}A link-local address does not change when a link is renumbered,
      which is why routing protocols use it as the next hop. The same one may exist on every link, so the route must also
      name the interface.{% elif is_first and hops[0].names_interface %}A route that names its exit interface needs no second
      lookup to find it. {% if ipv6 %}On Ethernet it still needs the next hop, since IPv6 has no proxy ARP.{% else %}On
      Ethernet the router then asks by ARP for each destination, and relies on its neighbour's proxy ARP to answer.{% endif %}
      {% elif is_first %}A router drops a packet that matches none of its routes. A static route names a network and the
      neighbour that is one step closer to it; that neighbour then decides the next step for itself.{% elif far %}A ping
      works only when every router on the way has a route to the destination, and every router on the way back has one
      to the source. These routes complete both directions.{% else %}Routes are not shared: each router looks up the
      destination in its own table, so each needs its own.{% endif %}
    hint: >-
      A route takes the {{ 'prefix with its length' if ipv6 else 'network, its dotted mask' }} and the
      {{ 'next hop' if not hops[0].names_interface else 'way out: the interface, then the next hop' if ipv6 else 'exit interface' }}. From {{ hops[0].router }}, the way to
      {{ hops[0].network }} is through {{ hops[0].via.device }}{{ ': look up its address on the link that they share' if ipv6 or not hops[0].names_interface }}.
    look:
      - Each `S` line is one of your routes. {{ '`[1/0]` is its administrative distance and metric' if ipv6 or not hops[0].names_interface else 'With no next hop, it is listed as directly connected' }}.
      - "{% if far %}Each line is one router on the way, and the last is {{ far[1].device }}.{% endif %}"
  summary:
    title: Reach four {{ 'IPv6 ' if ipv6 }}networks with one route
    goal: >-
      {{ beyond.loopbacks.values() | listed }} are behind {{ beyond.owner }}. Give {{ routers | listed }} one static route
      {{- ' each' if routers | length > 1 }} that covers all four and nothing else.
    why: >-
      Networks that are numbered in a block and lie in the same direction need only one route. The table stays small, and
      does not change when one of them comes or goes.
    hint: Write the part that differs in binary. The bits that all four networks share are the summary's prefix.
    look:
      - One route, to {{ beyond.prefix }}, stands for all four.
  host:
    title: Add {{ 'an IPv6' if ipv6 else 'a' }} host route
    goal: >-
      {{ beyond.addresses[0] }} is behind {{ beyond.owner }}. Give {{ routers | listed }} a static route to that one address,
      and to none of those around it.
    why: >-
      A host route matches every bit of an address. No prefix is longer, so it wins over any other route to that address.
    hint: The {{ 'prefix length is that of a whole address' if ipv6 else 'mask is all ones' }}.
    look:
      - The route to {{ beyond.addresses[0] }} is a /{{ beyond.prefix.prefixlen }}.
faults:
  missing-route:
    phrases: [missing route, missing static route, no return route, missing return route]
    title: &title "{{ source.device }} and {{ host.device }} cannot talk"
    ticket: &ticket "Pings between {{ source.device }} and {{ host.device }} ({{ family.ip(host) }}) fail."
    hint: &hint Follow the packet through each routing table in turn, and then follow the reply.
    cause: "{{ hop.router }} had no route to {{ hop.network }}."
  wrong-next-hop:
    phrases: [wrong next hop, bad next hop, incorrect next hop]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ hop.router }}'s route to {{ hop.network }} pointed at {{ family.ip(source) }} instead of {{ hop.way }}."
  wrong-prefix:
    phrases: [wrong network, wrong prefix, wrong destination, typo in a route]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ hop.router }} had a route to {{ elsewhere }}, a slip for {{ hop.network }}."
