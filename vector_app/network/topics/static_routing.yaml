title: static routing
minutes: 20
objectives:
  - Work out which networks a router cannot reach, and the next hop for each.
  - Configure static routes in both directions, and follow a packet along them.
prerequisites:
  - Configuring IPv4 addresses on router interfaces.
scenario: >-
  {% if site.lineup.protocols %}One LAN on {{ site.routers[-1] }} is to be kept out of the routing protocol, and reached by
  routes that you write yourself.{% else %}Each router knows only the subnets that it is plugged into, so no LAN can reach
  another. The network changes rarely, and you have decided to write its routes by hand.{% endif %}
preconfigured: Static routes join the LANs{% if site.has('floating-static') %}, apart from the routes that the tasks ask for{% endif %}.
mistakes:
  - Routing one way only. The request arrives, but the reply needs a route on every router too.
  - Giving your own address as the next hop. It must be the neighbour's address, on a subnet that you share.
  - Retyping a route to correct it. The wrong one stays beside the new one until you remove it with `no`.
tasks:
  routes:
    title: Add routes on {{ routers | listed }}
    goal: |-
      {% for router, own in hops | groupby('router.number') %}
      {{ '- ' if routers | length > 1 }}Give {{ own[0].router }} {{ 'a static route' if own | length == 1 else 'static routes' }} to {{ own | map(attribute='network') | listed }}.
      {% endfor %}
      {% if far %}

      Every PC must then reach every other.
      {% endif %}
    why: >-
      {% if is_first %}A router drops a packet that matches none of its routes. A static route names a network and the
      neighbour that is one step closer to it; that neighbour then decides the next step for itself.{% elif far %}A ping
      works only when every router on the way has a route to the destination, and every router on the way back has one
      to the source. These routes complete both directions.{% else %}Routes are not shared: each router looks up the
      destination in its own table, so each needs its own.{% endif %}
    hint: >-
      A route takes the network, its dotted mask and the next hop. From {{ hops[0].router }}, the way to
      {{ hops[0].network }} is through {{ hops[0].via.box }}: look up its address on the link that they share.
    look:
      - Each `S` line is one of your routes. `[1/0]` is its administrative distance and metric.
      - "{% if far %}Each line is one router on the way, and the last is {{ far[1].box }}.{% endif %}"
faults:
  missing-route:
    phrases: [missing route, missing static route, no return route, missing return route]
    title: &title "{{ source.box }} and {{ host.box }} cannot talk"
    ticket: &ticket "Pings between {{ source.box }} and {{ host.box }} ({{ host.ip }}) fail."
    hint: &hint Follow the packet through each routing table in turn, and then follow the reply.
    cause: "{{ hop.router }} had no route to {{ hop.network }}."
  wrong-next-hop:
    phrases: [wrong next hop, bad next hop, incorrect next hop]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ hop.router }}'s route to {{ hop.network }} pointed at {{ source.ip }} instead of {{ hop.via.ip }}."
  wrong-prefix:
    phrases: [wrong network, wrong prefix, wrong destination, typo in a route]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ hop.router }} had a route to {{ elsewhere }}, a slip for {{ hop.network }}."
