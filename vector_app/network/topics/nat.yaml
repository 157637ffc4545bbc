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
  The provider routes no private addresses, so {{ site.edge }} reaches the Internet and nobody behind it does: their packets
  leave, and no reply can come back. Translate them at the edge.
preconfigured: "{{ site.edge }} translates the LANs' addresses on their way to the Internet."
setup: >-
  {% if site.wants('static-nat') and not (site.wants('nat-pool') or site.wants('nat-overload') or site.refuses('nat-overload')) %}
  {{ site.edge }} has an overload rule for the users' LANs, which works while its inside and outside are marked.{% endif %}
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
  two_uplinks: NAT over two provider links needs route maps, which are not emulated for NAT. Leave out the backup link or NAT.
  no_server: The ports that you named are not used, since no server is published. Ask for static NAT to forward them.
tasks:
  sides:
    title: Mark the NAT inside and outside
    goal: >-
      On {{ site.edge }}, mark {{ outside.interface | short }} as NAT outside, and
      {{ inside | map(attribute='interface') | map('short') | listed }} as NAT inside.
    why: >-
      A router translates only packets that cross from an inside interface to an outside one, and their replies. Without
      the marks, no rule ever applies.
    hint: It is one command on each interface, under `ip nat ?`.
    look:
      - Each interface is listed on its side.
  static:
    title: Publish {{ server.box }} with static NAT
    goal: >-
      Give {{ server.box }} ({{ server.ip }}) the permanent public address {{ public }}. {{ visitor.box }} on the Internet
      must reach it there on TCP port {{ ports | listed }}, and {{ server.box }}'s own connections must leave from that address.
    why: &permanent >-
      A dynamic translation exists only after an inside host has spoken. A server must be found by strangers, so its
      mapping has to be in the table before the first packet arrives.
    hint: This is a static inside source translation. The inside local address comes first.
    look: &published
      - The mapping is there with no traffic at all, and clearing the table does not remove it.
      - "{{ site.edge }} answers ARP for {{ public }}, and passes the connection on."
      - The connection has a row of its own. Inside global is what the Internet sees, and inside local is the real address.
  forward:
    title: Forward {{ 'a port' if ports | length == 1 else 'ports' }} to {{ server.box }}
    goal: >-
      Forward TCP port {{ ports | listed }} of the public address {{ public }} to the same
      {{ 'port' if ports | length == 1 else 'ports' }} on {{ server.box }} ({{ server.ip }}). No other port may lead there.
    why: *permanent
    hint: A static inside source translation can name a protocol, and a port after each address.
    look: *published
  pool:
    title: Lend addresses from a NAT pool
    goal: >-
      The provider routes {{ block }} to {{ site.edge }}. Give each host in {{ sharing.lans | listed }} an address of its own
      from {{ sharing.first }} to {{ sharing.last }} when it goes out, so that it reaches {{ visitor.ip }}.
      {% if site.options.nat_pool_names %}Name the pool `{{ site.options.nat_pool_names[0] }}`.{% endif %}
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
      Let every host in {{ sharing.lans | listed }} reach {{ visitor.ip }} by sharing the address of {{ outside }}, {{ outside.ip }}.
    why: >-
      With overload, also called PAT, the router tells flows apart by port as well as by address, so one public address
      serves thousands of them.
    hint: A standard access list picks the sources. The inside source rule then names the outside interface.
    look:
      - Start from a table with no dynamic entries.
      - The replies come back, though the provider has no route to this LAN.
      - The inside global address is the router's own. For ICMP, the number after the colon is the echo's identifier.
faults:
  wrong-nat-list:
    phrases: [wrong nat acl, acl does not match, wrong wildcard, wrong access list]
    title: &title "{{ check.device }} has no Internet"
    ticket: &ticket >-
      {{ check.device }} cannot open the web site at {{ check.to }} (`nc -zv {{ check.to }} {{ check.port }}`). It should appear there as
      {{ 'an address from ' ~ check.seen_as ~ ' to ' ~ check.up_to if check.up_to else check.seen_as }}.
    hint: &hint >-
      Send some traffic and read the translation table. Then check the sides, the rule, and everything that the rule names.
    cause: The NAT access list had a subnet mask where a wildcard mask belongs, so it matched no host of {{ check.device }}'s LAN.
  wrong-list-number:
    phrases: [wrong acl number, wrong list number, missing acl]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: The NAT rule on {{ site.edge }} named an access list that does not exist.
  wrong-pool-name:
    phrases: [wrong pool, wrong pool name, missing pool]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: The NAT rule named the pool in the wrong case. Names are case-sensitive, so there was no such pool.
  wrong-nat-interface:
    phrases: [wrong interface, overload on the wrong interface]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: The overload rule named an inside interface, so packets left with a private address.
  sides-swapped:
    phrases: [inside and outside swapped, inside outside reversed, swapped interfaces]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ site.edge }} had its inside and outside the wrong way round."
  missing-outside:
    phrases: [missing ip nat outside, no outside interface]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ site.edge }}'s interface to the provider was not marked as the outside."
  missing-inside:
    phrases: [missing ip nat inside, no inside interface]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ site.edge }}'s interface to {{ check.device }}'s LAN was not marked as the inside."
  wrong-static-address:
    phrases: [wrong static mapping, wrong inside address, wrong server address]
    title: &server "{{ check.server }} cannot be reached from outside"
    ticket: &customers Customers on the Internet get no answer from {{ check.server }} at {{ check.to }} on TCP port {{ check.port }}.
    hint: &mapping Compare each column of the translation table with the addressing table.
    cause: The static mapping led to an address next to {{ check.server }}'s.
  static-reversed:
    phrases: [static nat reversed, local and global swapped]
    title: *server
    ticket: *customers
    hint: *mapping
    cause: The static mapping had its local and global addresses the wrong way round.
