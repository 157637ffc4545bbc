organisations:
  - A regional library service
  - A chain of dental clinics
  - A school district
  - A freight company
  - A county water authority
  - A firm of architects
  - A hotel group
  - A farmers' cooperative
password_words: [amber, birch, cedar, delta, ember, fjord, grove, heron, ivory, lotus, maple, otter, quartz, raven, tulip]
phrases:
  title: "{{ 'Troubleshooting ' if kind == 'troubleshoot' }}{{ titles | listed }} on {{ parts | listed }}"
  network: >-
    {{ organisation }} has put you in charge of its network:
    {{ parts | listed }}{% if provider %}, with a line to a provider
    ({{ provider }}{{ ', which is one of those routers' if provider.kind == 'router' }}){% endif %}.
  trouble_scenario: >-
    It all worked until last night's changes. This morning there {{ 'is' if tickets == 1 else 'are' }}
    {{ tickets | counted('ticket') }} waiting. Find each cause and repair it, and keep the design as it is.
    The list of what is configured describes that design, and not what you will find.
  trouble_objectives: "Find and repair faults in {{ title }} from their symptoms."
  trouble_method: Confirm each repair, without breaking what still works.
  trouble_mistakes: |-
    Changing several things at once. Make one change, test it, and undo it if it did not help.
    Starting from the config. Start from the symptom, and follow the packet hop by hop, there and back.
    Deleting a feature to make a symptom go away. The design must still hold when you finish.
  ticket_why: A ticket says what someone saw, not what is wrong. Reproduce it first, then narrow it down.
  assume_level: "No level was given, so the lab is for {{ level }} learners."
  assume_routers: "No size was given, so the lab has {{ count | counted('router') }}."
  assume_switches: "The lab has {{ count | counted('switch') }}."
  assume_minutes: "No length was given; the lab should take about {{ minutes }} minutes."
  assume_faults: "No number of faults was given, so there {{ 'is' if count == 1 else 'are' }} {{ count }}."
  assume_given: "Already configured when the lab starts: {{ titles | listed }}."
  too_short: "This much work usually takes about {{ estimate }} minutes, more than the {{ minutes }} asked for."
  no_topic: No supported topic was chosen.
  unsupported: "Not supported: {{ names | listed }}."
  no_faults: "There are no troubleshooting labs for {{ titles | listed }} yet."
  no_tasks: "This network leaves nothing to do in a lab on {{ titles | listed }}. Add devices, or choose other topics."
  borrowed_faults: >-
    {{ titles | listed }} alone cannot hold that many independent faults in this network, so the rest are in what lies beneath,
    such as the addressing.
  too_many_faults: >-
    This network has room for {{ room | counted('independent fault') }}, not {{ asked }}.
    Ask for fewer, or for more devices or topics.
  own_title: A lab of your own
  not_looked_for: "Nothing in a lab shows this: {{ what }}."
  no_place: "This lab has no place for it: {{ what }}."
  has_instead: "The lab has {{ line }}."
  absent: "No config has it: {{ what }}."
  not_on: "It is not on {{ devices | listed }}: {{ what }}."
  checked: "Checked: {{ check }}"
  reach_goal: "{{ source }} must be able to ping {{ target }}"
  reach_at_end: "When you have finished, {{ pings | listed }}."
  reach_unknown: "Nothing in this lab that has an address is called {{ end }}."
  reach_blocked: "This lab does not answer a ping from {{ pings }}: it is filtered, or nothing routes it."
  group_names: >-
    every {{ {'pcs': 'PC', 'switches': 'switch', 'multilayer': 'multilayer switch', 'core': 'core switch',
    'distribution': 'distribution switch', 'access': 'access switch', 'edge': 'edge router', 'hub': 'hub router',
    'branches': 'branch router'}.get(group, group[:-1]) }}
