no_routing_left: The LANs need routes to each other, and every way of routing was excluded. Allow static routes or a protocol.
no_such_neighbour: >-
  {{ router }} has no neighbour that fits this route.
  {% if ways %}It can send traffic to {{ ways | listed }}.{% else %}Cable it to another router.{% endif %}
no_second_path: >-
  A floating route needs two paths between routers that each have a LAN of their own, with the main one a direct cable.
  Ask for routers in a ring, add a second cable between two of them, or give the edge router two uplinks.
would_not_float: >-
  {{ hop.router }}'s backup route to {{ hop.prefix }} would not float with a distance of {{ distance }}, since the route that
  it backs up has {{ behind }}. Give it more than that.
split_system: >-
  {{ routers | listed }} are in AS {{ number }}, and have no way to each other inside it. Cable them together, or give them
  different numbers.
three_protocols: A redistribution lab joins two protocols. Leave out {{ title }}, or one of the others.
no_split: These routers cannot be split into two routing domains. Three or more in a line can.
way: >-
  {% if interface %}out of {{ interface | short }}{{ ' to %s' % neighbor if neighbor }}
  {%- elif neighbor %}through {{ via or neighbor }}
  {%- endif %}{% if hop.distance > 1 %} with a distance of {{ hop.distance }}{% endif %}
style_link_local: each next hop must be the neighbour's link-local address
style_both: name the exit interface in each route, with the next hop beside it
style_interface: name the exit interface in each route, and no next hop
style_next_hop: give each route a next-hop address, and no exit interface
style_for: "For {{ routes | listed }}, {{ rule | replace('each route', 'the route' if routes | length == 1 else 'each route') }}."
route_of: "{{ hop.router }}'s {{ 'route to %s' % hop.prefix if hop.prefix.prefixlen else 'default route' }}"
no_such_route: The lab has no such route. {% if nearest %}The nearest is {{ nearest }}.{% endif %}
no_routes: The lab has no {{ kind }} routes of your own.
no_stated_method: "{{ name }} does not run on {{ devices | listed }} as it was stated to."
unusable_exit: A route out of {{ port }} leads nowhere that the lab can test, so the route goes to a neighbour instead.
