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
