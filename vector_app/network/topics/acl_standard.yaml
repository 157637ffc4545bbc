title: standard ACLs
minutes: 25
objectives:
  - Pick out sources with a wildcard mask.
  - Choose the place and the direction for a standard access list.
  - Test a filter with traffic that must pass and traffic that must not.
prerequisites:
  - Subnet masks.
  - Testing a path with ping.
scenario: >-
  Today every host can reach everything, and that includes the guests. Enforce the new security policy by source
  address{{ '' if site.teaches('acl-extended') else ', and break nothing else' }}.
preconfigured: Standard access lists enforce the security policy by source address. They must stay in force.
mistakes:
  - Forgetting the implicit deny. A list that only denies lets nothing through.
  - Putting a standard list near the source. It cannot see destinations, so it cuts that source off from everything.
  - Typing a subnet mask where a wildcard mask belongs.
  - Removing one entry with `no access-list 10 ...`. That removes the whole list. Edit it by sequence number instead.
differences:
  - Entries are always tried and shown in the order of their sequence numbers. IOS may move a standard list's host entries up.
  - Sequence numbers that were edited are listed in the configuration, and survive a reload.
  - "`log` is accepted, and nothing is logged. Hit counts include the packets that grading sends."
  - Lists filter routed interfaces and vty lines, and not switch ports.
phrases:
  numbered: standard access list {{ name }}
  named: a standard access list named `{{ name }}`
  server: >-
    No host in the guest LAN, {{ guest.subnet }}, may reach the server LAN, {{ server.subnet }}. Everyone else may, and the
    guests must still reach the staff LAN, {{ employee.subnet }}.
  monitor: >-
    Only the staff LAN, {{ employee.subnet }}, may reach the management LAN, {{ monitor.subnet }}, where {{ monitor.box }} is.
    Traffic between other LANs must not be affected.
  vty: >-
    Only {{ "the hosts in " ~ admin.subnet if admin.leased else admin.box ~ " (" ~ admin.ip ~ ")" }} may open {{ protocol }} sessions to
    {{ door.box }}, at any of its addresses. Others may still ping it.
tasks:
  server:
    title: Keep the guests out of the server LAN
    goal: "{{ rule }} Use {{ called }}."
    why: >-
      A standard list sees only the source of a packet, so it belongs as near as possible to the destination that it
      protects. Entries are tried from the top, the first match decides, and what matches none is dropped.
    hint: Deny one network and permit the rest. Then ask which interface all packets for {{ server.box }} leave by.
    look:
      - &zero Start the counts from zero.
      - The router tells {{ guest.box }} that the packet was filtered.
      - "{{ employee.box }} still gets through."
      - Each entry has counted the packets that it decided.
  monitor:
    title: Admit only the staff to the management LAN
    goal: "{{ rule }} Use {{ called }}."
    why: >-
      Every list ends in a deny that is never shown. Naming only who may enter is the safer design: a LAN that is added next
      year is kept out with no change to the list.
    hint: One entry is enough. Apply it where packets leave for the management LAN.
    look:
      - *zero
      - This source is dropped, though no entry names it.
      - "{{ employee.box }} gets through."
      - Only the permit has a count. Add an explicit deny when you want to count what is dropped.
  vty:
    title: Guard the vty lines
    goal: "{{ rule }} Use {{ called }} on vty lines 0 to 4."
    why: >-
      A router can be reached at every one of its addresses. A list on the lines covers them all at once, and leaves the
      traffic that only passes through alone.
    hint: Lines do not take `ip access-group`. They have a command of their own for the same job.
    look:
      - *zero
      - "{{ outsider.box }} is refused before any prompt."
      - "{{ admin.box }} is let in."
      - The permit has counted the connections that it let in. The implicit deny counts nothing.
faults:
  not-applied:
    phrases: [acl not applied, never applied, missing access group, missing access class]
    title: &title >-
      {{ probe.device }} {{ 'is cut off from' if probe.succeeds else 'gets through to' }} {{ probe.to }}
    ticket: &ticket >-
      {{ probe.device }} {{ 'cannot' if probe.succeeds else 'can' }}
      {{ 'ping ' ~ probe.to if probe.type == 'ping' else 'connect to ' ~ probe.to ~ ' on TCP port ' ~ probe.port }}. All of this
      policy must hold when you are done: {{ rule }}
    hint: &hint >-
      Clear the counters, send the traffic, and see which entry counts it. If none does, see where the list is applied, and
      remember the entry that is never shown.
    cause: List {{ policy.name }} was on {{ box }}, but was not applied.
  wrong-direction:
    phrases: [wrong direction, applied in the wrong direction, in instead of out]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} was applied in the wrong direction, where it matched nothing.
  missing-permit:
    phrases: [implicit deny, missing permit, blocks more than it should, blocks too much]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} had no last entry to permit the rest, so the implicit deny took it.
  wrong-order:
    phrases: [wrong order, out of order, shadowed entry]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: In list {{ policy.name }} on {{ box }}, a general entry came before a specific one, which was never reached.
  too-open:
    phrases: [too permissive, too open, permits too much]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} had an entry that permitted more than the policy does.
  wrong-address:
    phrases: [wrong host, wrong admin address]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} permitted the router's own address instead of the administrator's.
  wrong-wildcard:
    phrases: [wrong wildcard, wrong wildcard mask, subnet mask instead of wildcard]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: List {{ policy.name }} on {{ box }} had a wrong wildcard mask, so its first entry matched the wrong sources.
