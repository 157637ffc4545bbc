title: NAT
minutes: 25
objectives:
  - Mark the inside and the outside of a translating router.
  - Give private hosts public addresses, so that replies from the Internet find their way back.
  - Read a translation table, and tell inside local from inside global.
prerequisites:
  - Private and public IPv4 addresses.
  - Wildcard masks.
scenario: >-
  The provider routes no private addresses, so {{ network.edges[0] }} reaches the Internet and nobody behind it does: their packets
  leave, and no reply can come back. Translate them at the edge.
preconfigured: "{{ network.edges | listed }} {{ 'translates' if network.edges | length == 1 else 'translate' }} the LANs' addresses on their way to the Internet."
setup: >-
  {% set nat = network.blueprint %}{% if (nat.value('nat.has_static') or nat.all('nat.static')) and not nat.stated | selectattr('key', 'in',
  ['nat.has_dynamic', 'nat.has_overload', 'nat.pool_name', 'nat.pool_first', 'nat.pool_prefix', 'nat.pool_size', 'nat.pool_overload',
  'nat.access_list', 'nat.sources']) | list %}
  {{ network.edges[0] }} has an overload rule for the users' LANs, which works while its inside and outside are marked.{% endif %}
mistakes:
  - Forgetting `ip nat inside` on one of the inside interfaces. Traffic that comes in there leaves untranslated.
  - Writing a subnet mask in the access list. It takes a wildcard mask.
  - Applying the NAT list to an interface. It only picks what is translated, and is not meant to filter.
  - Testing from the router itself. Its pings leave from the outside address, and work with no NAT at all.
differences:
  - Translation is decided for each connection. An outside host that has a route to an inside local address gets untranslated replies.
  - A change to the NAT rules clears the dynamic translations, where IOS refuses to remove a rule that is in use.
  - A host keeps its pool address until translations are cleared, and only a static mapping lets the outside start a connection.
  - Each echo request has a row of its own in `show ip nat translations`. At most 64 addresses of a pool are used.
phrases:
  nothing_left: Static NAT, a pool and overload are all excluded, which leaves no kind of NAT to teach.
  no_router: NAT is emulated only on routers, and this network has none with a link to a provider. Add an edge router.
  two_uplinks: >-
    NAT by route map is not emulated, so {% if has_pool %}both provider links share one pool, which the provider routes over
    either.{% else %}every translated packet takes the address of {{ plan.outsides[0] }}.{% endif %}
  names: >-
    {% if policy.untranslated %}Give no other inside host a dynamic translation. {% endif %}
    {% if policy.pool %}Name the pool `{{ policy.pool }}`. {% endif %}
    {% if policy.netmask %}The pool's mask is {{ policy.netmask }}. {% endif %}
    {% if policy.access_list %}Pick the sources with access list `{{ policy.access_list }}`.{% endif %}
  bad_pool: "A NAT pool from {{ first }} to {{ last }} does not lie in {{ block }}, in that order."
  not_public: "{{ address }} cannot be a public address for NAT, since it belongs to the subnet or the interface of {{ owner }}."
  not_inside: "{{ address }} is not on an inside LAN, so it cannot be an inside local address."
  mapped_twice: "{{ address }} is in two static translations."
  no_host: This network has no one inside host or LAN that is {{ inside }}.
  no_mapping: No router translates {{ rule }}.
  other_pool: "{{ 'The lab has ' ~ lines[0] if lines else 'The lab has no NAT pool' }}."
  not_translated: No NAT list permits {{ block }}.
tasks:
  sides:
    title: Mark the NAT inside and outside
    goal: >-
      {% for edge in plan.edges %}On {{ edge }}, mark
      {{ plan.outsides | selectattr('device', 'eq', edge) | map(attribute='name') | map('short') | listed }} as NAT outside, and
      {{ inside | selectattr('device', 'eq', edge) | map(attribute='name') | map('short') | listed }} as NAT inside. {% endfor %}
    why: >-
      A router translates only packets that cross from an inside interface to an outside one, and their replies. Without
      the marks, no rule ever applies.
    hint: It is one command on each interface, under `ip nat ?`.
    look:
      - Each interface is listed on its side.
  static:
    title: Publish {{ server }} with static NAT
    goal: >-
      Give {{ server }}{{ ' (' ~ mapping.local ~ ')' if mapping.host }} the permanent public address {{ mapping.public }}{{
      ', by naming ' ~ mapping.outside if mapping.on_interface }}.{% if ports %} {{ network.internet.device }} on the Internet
      must reach it there on TCP port {{ ports | listed }}, and {{ server }}'s own connections must leave from that address.{% endif %}
      {% for each in mappings if each.port %} Also forward {{ each.protocol | upper }} port {{ each.public_port }} of {{ each.public }} to
      its port {{ each.port }}.{% endfor %} No other public address may lead there.
    why: &permanent >-
      A dynamic translation exists only after an inside host has spoken. A server must be found by strangers, so its
      mapping has to be in the table before the first packet arrives.
    hint: This is a static inside source translation. The inside local address comes first.
    look: &published
      - The mapping is there with no traffic at all, and clearing the table does not remove it.
      - "{{ edge }} takes the connection to {{ mapping.public }}, and passes it on."
      - The connection has a row of its own. Inside global is what the Internet sees, and inside local is the real address.
  forward:
    title: Forward {{ 'a port' if mappings | length == 1 else 'ports' }} to {{ server }}
    goal: >-
      {% for each in mappings %}Forward {{ each.protocol | upper }} port {{ each.public_port }} of the public address {{ each.public }}{{
      ', which is that of ' ~ each.outside ~ ',' if each.on_interface }} to
      {{ 'the same port' if each.port == each.public_port else 'port ' ~ each.port }} on {{ server }}{{ ' (' ~ each.local ~ ')' if each.host }}.
      {% endfor %}No other port may lead there.
    why: *permanent
    hint: A static inside source translation can name a protocol, and a port after each address.
    look: *published
  pool:
    title: Lend addresses from a NAT pool
    goal: >-
      {% if is_routed %}The provider routes {{ sharing.pool.network }} to {{ edge }}. {% endif %}Give each host in {{ sources | listed }} an
      address of its own from {{ sharing.first }} to {{ sharing.pool.last }} when it goes out, so that it reaches
      all of the Internet{{ ', such as ' ~ network.internet.ip if network.internet }}. {{ names }}
    why: >-
      Dynamic NAT lends one public address to one host. It needs three things: a list of who may borrow, a pool to borrow
      from, and a rule that joins them. When the pool runs out, the next host gets nothing.
    hint: Write a standard access list and a pool, and then name both in one inside source rule.
    look:
      - Start from a table with no dynamic entries.
      - The replies come back, since they are sent to an address that the provider can route.
      - The row with no protocol is the loan itself, and the others are its flows.
  overload:
    title: Share the outside address with PAT
    goal: >-
      Let every host in {{ sources | listed }} reach all of the Internet{{ ', such as ' ~ network.internet.ip ~ ',' if network.internet }} by sharing the
      address of {{ sharing.outside }}, {{ sharing.outside.ip }}. {{ names }}
    why: &overload >-
      With overload, also called PAT, the router tells flows apart by port as well as by address, so one public address
      serves thousands of them.
    hint: A standard access list picks the sources. The inside source rule then names the outside interface.
    look:
      - Start from a table with no dynamic entries.
      - The replies come back, though the provider has no route to this LAN.
      - The inside global address is the router's own. For ICMP, the number after the colon is the echo's identifier.
  pool-overload:
    title: Share a NAT pool with PAT
    goal: >-
      Let every host in {{ sources | listed }} reach all of the Internet{{ ', such as ' ~ network.internet.ip ~ ',' if network.internet }} by sharing a pool
      on {{ edge }} that holds {% if sharing.pool.size == 1 %}just {{ sharing.first }}{% else %}{{ sharing.first }} to
      {{ sharing.pool.last }}{% endif %}. {{ names }}
    why: *overload
    hint: Write a standard access list and a pool, and name both in one inside source rule. One more keyword lets hosts share an address.
    look:
      - Start from a table with no dynamic entries.
      - The replies come back, though the provider has no route to this LAN.
      - The inside global address is the pool's first. For ICMP, the number after the colon is the echo's identifier.
faults:
  wrong-nat-list:
    phrases: [wrong nat acl, acl does not match, wrong wildcard, wrong access list, nat acl wrong subnet]
    title: &title "{{ check.device }} has no Internet"
    ticket: &ticket >-
      {{ check.device }} cannot open {{ 'a connection to' if check.port == 23 else 'the web site at' }} {{ check.to }} (`nc -zv {{ check.to }} {{ check.port }}`). It should appear there as
      {{ 'an address from ' ~ check.seen_as ~ ' to ' ~ check.up_to if check.up_to else check.seen_as }}.
    sign: It began when the choice of who may go out was typed in again.
    hint: Work out, bit by bit, whether the rule on {{ edge }} takes in {{ check.device }}'s address.
    cause: The NAT access list had a subnet mask where a wildcard mask belongs, so it matched no host of {{ check.device }}'s LAN.
  wrong-nat-source:
    phrases: [nat acl matches the wrong subnet, wrong subnet in the nat acl, acl permits the wrong network, wrong network in the acl, acl matches the wrong network]
    title: *title
    ticket: *ticket
    sign: It began after some subnets were renumbered on paper.
    hint: Compare whom {{ edge }} translates with where the table puts {{ check.device }}.
    cause: The NAT access list named another subnet in place of {{ check.device }}'s.
  lan-not-in-list:
    phrases: [subnet missing from the nat acl, lan missing from the nat list, acl misses a subnet, incomplete nat acl]
    title: *title
    ticket: *ticket
    sign: It began after a clean-up of old entries.
    hint: Go through the LANs in the table, and see which of them {{ edge }} would translate.
    cause: The NAT access list had no entry for {{ check.device }}'s LAN.
  missing-nat-rule:
    phrases: [missing nat rule, missing nat statement, missing ip nat inside source, no nat rule]
    title: *title
    ticket: *ticket
    sign: No translation is ever made for it.
    hint: Ask {{ edge }} for its NAT statistics, and see what it says that it translates.
    cause: "{{ edge }} had the access list, but no rule that translated what it permits."
  missing-overload:
    phrases: [missing overload, overload keyword missing, forgot overload, no overload keyword, pool exhausted, pool runs out]
    title: The Internet does not stretch to every host
    ticket: >-
      When every host tries to open {{ check.to }} (`nc -zv {{ check.to }} {{ check.port }}`), the last to try never can. All must be
      able to at once.
    hint: Send traffic from several hosts at once, and read the translation table on {{ edge }}.
    cause: The NAT rule lacked `overload`, so each host took a whole address and the pool ran out.
  wrong-list-number:
    phrases: [wrong acl number, wrong list number, missing acl]
    title: *title
    ticket: *ticket
    sign: An engineer glanced at the rule last night and saw nothing missing.
    hint: On {{ edge }}, follow the rule to whatever says who is translated.
    cause: The NAT rule on {{ edge }} named an access list that does not exist.
  wrong-pool-name:
    phrases: [wrong pool, wrong pool name, missing pool]
    title: *title
    ticket: *ticket
    sign: It began when the public addresses were typed in again.
    hint: On {{ edge }}, follow the rule to whatever gives the public addresses, letter by letter.
    cause: The NAT rule named the pool in the wrong case. Names are case-sensitive, so there was no such pool.
  wrong-nat-interface:
    phrases: [wrong interface, overload on the wrong interface]
    title: *title
    ticket: *ticket
    sign: The provider has seen no packet of it with that address.
    hint: Capture what {{ check.device }}'s packets look like as they leave {{ edge }}.
    cause: The overload rule named an inside interface, so packets left with a private address.
  sides-swapped:
    phrases: [inside and outside swapped, inside outside reversed, inside and outside reversed, inside outside swapped, swapped interfaces,
              inside outside on the wrong interfaces, inside and outside on the wrong interfaces, inside outside backwards]
    title: *title
    ticket: *ticket
    sign: It began when the ports of the edge router were set up again.
    hint: Compare the part that each interface of {{ edge }} plays in NAT with the diagram.
    cause: "{{ edge }} had its inside and outside the wrong way round."
  missing-outside:
    phrases: [missing ip nat outside, no outside interface]
    title: *title
    ticket: *ticket
    sign: It began when the line to the provider was replaced.
    hint: Follow a packet of {{ check.device }} out of {{ edge }}, and see whether it crosses a NAT boundary.
    cause: "{{ edge }}'s interface to the provider was not marked as the outside."
  missing-inside:
    phrases: [missing ip nat inside, no inside interface]
    title: *title
    ticket: *ticket
    sign: It began after work on the office side of the edge router.
    hint: Follow a packet of {{ check.device }} into {{ edge }}, and see whether it crosses a NAT boundary.
    cause: "{{ edge }}'s interface towards {{ check.device }}'s LAN was not marked as the inside."
  wrong-static-address:
    phrases: [wrong static mapping, wrong inside address, wrong server address]
    title: &server "{{ check.server }} cannot be reached from outside"
    ticket: &customers Customers on the Internet get no answer from {{ check.server }} at {{ check.to }} on TCP port {{ check.port }}.
    sign: It began when the server's details were typed in again.
    hint: Compare each column of the translation for {{ check.to }} with the addressing table.
    cause: The static mapping led to an address next to {{ check.server }}'s.
  static-reversed:
    phrases: [static nat reversed, local and global swapped]
    title: *server
    ticket: *customers
    sign: An engineer saw both of its addresses on the edge router, and closed the last ticket.
    hint: Read the headings of the translation table, and see what falls under each for {{ check.server }}.
    cause: The static mapping had its local and global addresses the wrong way round.
  wrong-forwarded-port:
    phrases: [wrong forwarded port, port forwarded to the wrong port, wrong port in the static nat]
    title: *server
    ticket: *customers
    sign: The server's log shows no visitor to that service.
    hint: Follow a connection to port {{ check.port }} through {{ edge }}, and see where it is delivered.
    cause: The static mapping led to the wrong port of {{ check.server }}.
  missing-static:
    phrases: [missing static nat, missing static mapping, missing static translation]
    title: *server
    ticket: *customers
    sign: It began after a clean-up of old configuration.
    hint: With no traffic flowing, see what {{ edge }} would do with a packet for {{ check.to }}.
    cause: "{{ edge }} had no static mapping for {{ check.server }}."
