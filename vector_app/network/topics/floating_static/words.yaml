title: floating static routes
minutes: 20
objectives:
  - Use administrative distance to hold a backup route in reserve.
  - Test a failover by taking the main link down.
prerequisites:
  - Configuring static routes.
scenario: >-
  Last month one failed link stopped the traffic that matters most for a day. There is now a second path for that traffic,
  which must carry it when the main link fails, and only then.
preconfigured: Floating static routes take over when the main link fails, and carry nothing while it is up.
mistakes:
  - Leaving out the distance. The backup then competes with the main route, and carries traffic all the time.
  - Looking for the backup in the routing table while the main link is up. Only the best route is listed there.
  - Backing up one direction only. The replies need a way round too.
tasks:
  primary:
    title: Route {{ 'IPv6 ' if is_second }}over the main link
    goal: |-
      {% for hop in hops %}
      - Give {{ hop.router }} a static route to {{ hop.prefix }} over {{ hop.out_of.name | short }}, its main link to {{ hop.via.device }}.
      {% endfor %}

      {{ styles }}{{ ' ' if styles }}{{ source.device }} must then reach {{ target.device }}.
    why: >-
      These are the routes for an ordinary day. A static route has an administrative distance of 1 unless you give
      another, and it stays in the table only while its next hop can be reached.
    hint: Each next hop is the other router's address on the main link.
    look:
      - Note the addresses on the way. They will change when the main link fails.
  backup:
    title: Add the floating {{ 'IPv6 ' if is_second }}{{ 'route' if hops | length == 1 else 'routes' }}
    goal: |-
      {% for hop in hops %}
      {{ '- ' if hops | length > 1 }}Give {{ hop.router }} a backup {{ 'IPv6 ' if is_second }}{{ 'default route' if not hop.prefix.prefixlen else 'route to %s' % hop.prefix }} over {{ hop.out_of.name | short }}, towards {{ hop.via.device }}{% if hop in fixed %}, with a distance of {{ hop.distance }}{% endif %}.
      {% endfor %}

      {{ styles }}{{ ' ' if styles }}The backup must stay unused while the main link, between {{ main.routers | listed }}, is up. When that link is cut, {% if survives %}{{ source.device }} must still reach {{ family.ip(target) }}{% else %}the backup must take over{% endif %}.{% if network.lans | length > 2 and not network.uplinks %} The other LANs are not protected.{% endif %}
    why: >-
      Of two routes to the same prefix, a router installs the one with the lower administrative distance. A route with a
      higher distance floats out of sight, and drops into the table the moment the better one is withdrawn.
    hint: >-
      The distance is an optional number at the end of a static route. It must be higher than that of the route that it
      backs up, which is the first number in that route's square brackets.
    look:
      - Take the main link down at {{ port }}.
      - The backup is now in the table, with its distance in the square brackets.
      - "{{ 'Traffic still arrives, by' if survives else 'Traffic sets out on' }} the other path."
      - Bring the main link back before you go on.
faults:
  missing-backup:
    phrases: [missing backup route, no backup route, missing floating route, failover does not work]
    title: &title The failover test failed
    ticket: &ticket >-
      When the link between {{ main.routers | listed }} was unplugged for a test, {{ source.device }} lost {{ family.ip(target) }} until it was plugged
      back in.
    sign: It is the first test since a clean-up of old configuration.
    hint: >-
      Take the link between {{ main.routers | listed }} down yourself, and look for a way to {{ family.ip(target) }} and back in
      each routing table.
    cause: "{{ hop.router }} had no floating route to {{ hop.prefix }}."
  wrong-distance:
    phrases: [wrong administrative distance, wrong distance, wrong ad, distance too low, floating static too low distance, too low ad, backup always used, incorrect administrative distance, floating route does not float, missing administrative distance]
    title: The backup path is busy
    ticket: Traffic between {{ source.device }} and {{ family.ip(target) }} is seen on the backup path, though the main link is up.
    needs_path: true
    hint: Find out why a router thinks the backup between {{ source.device }} and {{ family.ip(target) }} as good as the main path.
    cause: "{{ hop.router }}'s backup route to {{ hop.prefix }} had the default distance of 1, so it did not float."
  wrong-backup-next-hop:
    phrases: [wrong next hop, backup points the wrong way]
    title: *title
    ticket: *ticket
    sign: An engineer glanced at the configurations afterwards and saw nothing missing.
    hint: >-
      Take the link between {{ main.routers | listed }} down yourself, and trace from {{ source.device }} to
      {{ family.ip(target) }}, and back.
    cause: "{{ hop.router }}'s floating route pointed at {{ wrong.next_hop }} instead of {{ hop.way }}."
