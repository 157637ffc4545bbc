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
  Today every host can reach everything{{ '' if network.stated('acl.rule') or network.stated('acl.entry') else ', and that includes the guests' }}.
  Enforce the new security policy by source
  address{{ '' if 'acl-extended' in network.needs.teaches else ', and break nothing else' }}.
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
tasks:
  server:
    title: Keep the guests out of the server LAN
    goal: "{{ rule }} {{ use }}"
    why: >-
      A standard list sees only the source of a packet, so it belongs as near as possible to the destination that it
      protects. Entries are tried from the top, the first match decides, and what matches none is dropped.
    hint: Deny one network and permit the rest. Then ask which interface all packets for {{ server.device }} leave by.
    look: ["Each entry has counted the packets that it decided."]
  monitor:
    title: Admit only the staff to the management LAN
    goal: "{{ rule }} {{ use }}"
    why: >-
      Every list ends in a deny that is never shown. Naming only who may enter is the safer design: a LAN that is added next
      year is kept out with no change to the list.
    hint: One entry is enough. Apply it where packets leave for the management LAN.
    look: ["Only the permit has a count. Add an explicit deny when you want to count what is dropped."]
  policy:
    title: Filter traffic with list {{ draft.name }}
    goal: "{{ rule }} {{ use }}"
    why: >-
      A standard list sees only the source of a packet, so it belongs as near as possible to the destination that it
      protects. Entries are tried from the top, the first match decides, and what matches none is dropped.
    hint: Put the exceptions first, and mind the deny that ends every list. Then ask which interface this traffic must cross.
    look: ["Each entry has counted the packets that it decided."]
