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
  tickets_beside: >-
    Not all that is already configured is right: there {{ 'is' if tickets == 1 else 'are' }} also {{ tickets | counted('ticket') }}
    waiting. Find each cause and repair it, and keep the design as it is. The list of what is configured describes that design.
  beside_title: "{{ title }}, with {{ tickets | counted('fault') }} to find"
  beside_objective: Find and repair faults in what is already configured, from their symptoms.
  may_be_hidden: You may not see this for yourself until the rest of the network works.
  repeated_title: "{{ title }} (report {{ times }})"
  repeated_goal: This is report {{ times }} of it, and each has a cause of its own.
  repeated_hint: Do not stop at {{ (times - 1) | counted('cause') }}.
  design_of: |-
    {{ 'Each of ' if places | length > 1 }}{{ places | listed }}:{% if clauses | length < 3 %} {{ clauses | join('; ') }}.{% else %}

    {% for clause in clauses %}
    - {{ clause }}{{ '.' if loop.last else ';' }}
    {% endfor %}
    {% endif %}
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
  occasion: "This lab is for {{ parts | join(', ') }}."
  points_found: "The lab is out of {{ total }}, with {{ places }}."
  points_other_total: "The points that were given to its parts make the lab out of {{ total }}."
  points_no_part: "No task of this lab is that part ({{ name }}), so nothing carries its {{ worth }}."
  points_shown: The guide prints the points.
  points_not_shown: Every task is worth one point, so the guide prints none. Say what the lab is out of.
  questions_found: >-
    {% set how = {"value": "a value, marked by code", "choice": "a choice, marked by code", "text": "free text, for you to mark"} %}
    {%- for each in questions %}Question {{ each.id[1:] }} is {{ how[each.kind] }}{{ ': ' ~ each.prompt if questions | length < 4 else '.' }} {% endfor %}
  questions_none: The lab has no questions.
  questions_other: "The lab has only the questions that were written out, and those that its topics offer. {{ has }} To write your own, say: ask why ..."
  questions_no_subject: "No topic of this lab has a question about {{ subject }}. Write your own, as in: ask why ..."
  question_stranger: "The question is asked, but the lab has no {{ names | listed }}."
  question_no_choice: 'The right choice was not given, so it is free text for you to mark. Add a line such as "Answer: B".'
  own_title: A lab of your own
  finder_failed: "The lab could not be searched for this: {{ what }}."
  not_looked_for: "Nothing in a lab shows this: {{ what }}."
  no_place: "This lab has no place for it: {{ what }}."
  has_instead: "The lab has {{ line }}."
  absent: "No config has it: {{ what }}."
  not_on: "It is not on {{ devices | listed }}: {{ what }}."
  checked: "Checked: {{ check }}"
  reach_goal: "{{ source }} must be able to ping {{ target }}"
  own_gateway: its default gateway
  reach_at_end: "When you have finished, {{ pings | listed }}."
  reach_unknown: "Nothing in this lab that has an address is called {{ end }}."
  reach_untold: "The ping is checked, but the guide does not tell the learner of {{ end }}."
  reach_blocked: "This lab does not answer a ping from {{ pings }}: it is filtered, or nothing routes it."
  group_names: >-
    every {{ 'other ' if is_mutual }}{{ {'pcs': 'PC', 'switches': 'switch', 'multilayer': 'multilayer switch', 'core': 'core switch',
    'distribution': 'distribution switch', 'access': 'access switch', 'edge': 'edge router', 'hub': 'hub router',
    'branches': 'branch router'}.get(group, group[:-1]) }}
  lines_title: Add the lines that your instructor gave
  lines_goal: |-
    Add these lines to the configs, exactly as they stand.

    {% for device, lines in taken.items() %}
    {% for each in lines %}
    - On {{ device }}{% if each.under %}, under `{{ each.under | replace("`", "'") }}`{% endif %}: {{ '`` %s ``' % each.line if '`' in each.line else '`%s`' % each.line }}
    {% endfor %}
    {% endfor %}
  lines_why: A change request often comes as exact lines. Read each one, and know what it does, before you type it.
  lines_hint: A line that belongs under a heading is only taken in that heading's mode.
  lines_look: The lines are there, though the console may spell them out in full.
  lines_given: The configs also have some lines that your instructor gave.
  line_refused: "{{ device }} refuses `{{ line }}`: {{ answer }}"
  line_undoes: "It would undo what the rest of the lab needs on {{ device }}: {{ line }}."
  line_locks: "It would lock the console of {{ device }} from the start. Ask for the passwords to be preconfigured instead."
  line_not_config: It is not a line of a config.
  line_asks: It asks a question, so it cannot be typed as one line.
  line_no_heading: "`{{ heading }}` is not a heading."
  named_lans: >-
    {% for lan in lans %}{{ 'The' if loop.first else 'the' }} {{ lan.name }} LAN is the one with
    {{ ((lan.all_hosts | map(attribute='device') | list) or lan.members)[:3] | listed }}{{ '.' if loop.last else '; ' }}{% endfor %}
  other_value: "{{ what }} was asked for, and the lab has {{ actual }}."
  task_number: "task {{ number }}"
  ticket_number: "ticket {{ number }}"
  topic_absent: "The lab has no {{ title }}."
  topic_no_tasks: "This network leaves nothing to do in {{ title }}."
  topic_to_search: "{{ title }} is running in the network to be repaired, though no fault is in it."
  topic_given: "{{ title }} is in the starting configs."
  topic_nothing_given: "This network has nothing for {{ title }} to configure."
  topic_needed: "The rest of the lab needs {{ title }}, so it is in the starting configs. No task teaches it."
  in_scenario: "In the scenario: {{ what }}"
  not_in_scenario: "The scenario does not mention {{ what }}."
  in_english: The built-in wording is in English. Only Claude writes a guide in another language.
  goal_unmet: "No topic teaches this, and Claude wrote no task for it: {{ goal }}."
  faults_in_taught: >-
    Learners build {{ title }} here, so it cannot also start with faults. Name a topic that is preconfigured, or ask for a
    troubleshooting lab.
  faults_need_lesson: >-
    What is to have the faults cannot be configured before {{ titles | listed }}, which learners are to build. Put the faults in
    something that lies beneath, or ask for a troubleshooting lab.
  faults_in_nothing: "No fault fits in {{ title or 'what is preconfigured' }} beside this lab's tasks."
  fault_not_planted: >-
    This network has no place for that fault ({{ what }}).{% if planted %} The lab has {{ planted | listed }}.{% endif %}
  device_kind: "{{ device }} is {{ 'an' if value[0] == 'u' else 'a' }} {{ value | replace('-', ' ') }}"
  device_position: "{{ device }} is {{ 'where it was drawn' if value else 'laid out by code' }}"
  device_services: "{{ device }} listens on {{ 'TCP ' ~ (value | listed) if value else 'no port' }}"
  device_role: "{{ device }} ({{ role }}) is cabled to {{ peers | everyone }}"
  not_in_role: "The way that the network is cabled gives {{ devices | listed }} another role than {{ role }}."
  drawn_count: "The drawn topology has {{ count }} {{ group }}. Change the topology in the editor."
  devices_added: "The lesson needs more devices, so the lab also has {{ devices | listed }}."
  cabled_instead: "{{ 'The lab has ' ~ (links | listed) if links else 'No cable joins %s and %s' % (a, b) }}."
  in_design: "{{ design | replace('-', ' ') | capitalize }}: {{ devices | listed }}"
  not_in_design: "With the devices and cables that it has, the network is not of the design {{ design | replace('-', ' ') }}."
  other_gateway: "{{ device }} has {{ 'the gateway %s' % gateway if gateway else 'no default gateway' }}."
  gateway_of: "{{ address.ip }} as the gateway of {{ address.network }}"
  holds: "{{ prefix }} holds {{ size }} hosts"
  no_room: "No LAN is left with room for {{ size }} hosts."
