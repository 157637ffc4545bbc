title: EtherChannel
minutes: 20
objectives:
  - Bundle parallel links between switches into one EtherChannel.
  - Read a channel's state, and show that it survives the loss of a member.
prerequisites:
  - What a trunk is, and why spanning tree blocks a second link.
scenario: A second cable was run between the switches for more bandwidth, and spanning tree keeps it blocked.
preconfigured: The parallel links between the switches are bundled into the EtherChannels that the table gives.
mistakes:
  - Making both ends passive. Each waits for the other to speak.
  - Mixing `on` with LACP. A static end sends no LACP frames, so the other end never bundles.
  - Changing one member's VLAN settings. It is suspended; make such changes on the Port-channel interface.
differences:
  - "`port-channel load-balance` is kept and shown, and does not change which member a frame takes."
phrases:
  no_channel: >-
    A channel needs two cables between the same two switches.
    {{ 'Add a second cable between %s and %s.' % (links[0].near.device, links[0].far.device) if links else 'Add a second switch.' }}
  src-mac: source MAC address
  dst-mac: destination MAC address
  src-dst-mac: source and destination MAC address
  src-ip: source IP address
  dst-ip: destination IP address
  src-dst-ip: source and destination IP address
tasks:
  first-end:
    title: Start the channel at one end
    goal: |-
      Bundle these ports{{ '' if not is_uniform else ' statically, with no negotiation protocol' if mode == 'on' else ' with LACP' if sides[0].is_free else ' with LACP, in %s mode' % mode }}.

      {% for side in sides %}
      - Channel {{ side.end.group }}: {{ side.end.members | listed }}{{ '' if is_uniform else ', statically' if side.mode == 'on' else ', with LACP' if side.is_free else ', in LACP %s mode' % side.mode }}
      {% endfor %}
    why: >-
      {% if mode == 'on' %}A static channel bundles its ports without asking the far end, so nothing warns you of a
      miscabled member. On a live network, shut the ports until both ends are done.{% else %}LACP bundles a port only once
      the far end agrees, which guards against a cable that leads somewhere else. An active end asks; a passive one only
      answers.{% endif %}
    hint: Give every member the same group number and mode. The switch creates the Port-channel interface for you.
    look:
      - "{{ 'The channel exists, with its ports in it.' if mode == 'on' else 'The channel exists, and is down (`SD`) while the far end is silent.' }}"
  second-end:
    title: Complete the channel
    goal: |-
      Bundle the far ends too{{ '' if sides[0].is_free or not is_uniform else ', again statically' if mode == 'on' else ', in LACP %s mode' % mode }}, so that every member is in use. Traffic must keep flowing when the cable {{ cable }} is cut.

      {% for side in sides %}
      - Channel {{ side.end.group }}: {{ side.end.members | listed }}{{ '' if is_uniform else ', statically' if side.mode == 'on' else ', with LACP' if side.is_free else ', in LACP %s mode' % side.mode }}
      {% endfor %}
    why: >-
      Spanning tree sees a channel as one port, so it blocks neither cable. When a member fails the channel stays up on
      the rest, and the tree has nothing to recalculate.
    hint: "{{ 'Both ends must be static.' if mode == 'on' else 'At least one end must be active.' }} The members' VLAN settings must match."
    look:
      - The channel is `SU`, and each member is `P`, for bundled.
      - Spanning tree lists the Port-channel in place of its members, at a lower cost than one link's.
      - Both requests are answered, across the channel.
  balance:
    title: Choose how the load is shared
    goal: >-
      {% for words, switches in by_method.items() %}Make {{ switches | listed }} choose a member by {{ words }}. {% endfor %}
    why: >-
      A channel keeps each conversation on one member, so that its frames stay in order. Chosen by MAC address, all that
      comes from one router takes the same cable; IP addresses spread it better.
    hint: It is one global setting for all of a switch's channels.
    look:
      - The method is `{{ method }}`.
faults:
  channel-mode-mismatch:
    phrases: [channel mode mismatch, lacp mismatch, on versus active, protocol mismatch, channel not forming,
              etherchannel mode mismatch, mismatched channel modes, mismatched modes, lacp mode mismatch, one side mode on, wrong channel mode]
    title: "The channel {{ link }} does not form"
    ticket: "The cables of the {{ 'static' if is_static else 'LACP' }} channel {{ link }} are plugged in, and it does not come up at both ends."
    sign: It began when one of the switches was set up again.
    hint: Compare the channel's summary at the two ends of {{ link }}, column by column.
    cause: "One end was static and the other used LACP: {{ port.device }} had been changed."
  both-passive:
    phrases: [both passive, passive passive, passive on both sides, both ends passive, both sides passive,
              passive on both ends, passive at both ends]
    title: "The channel {{ link }} does not form"
    ticket: "The cables of the LACP channel {{ link }} are plugged in, and it does not come up at both ends."
    sign: A capture on its cables shows no LACP frames.
    hint: See what part each end of {{ link }} takes in the negotiation.
    cause: Both ends were passive, so neither sent the first LACP frame.
  member-missing:
    phrases: [missing member, port not in the channel, missing channel-group, member not bundled]
    title: "{{ port.device }} uses only part of the channel {{ link }}"
    ticket: "Monitoring says that {{ port.device }}'s end of the channel {{ link }} is not using all of its cables."
    sign: The channel's summary there lists too few ports.
    hint: Compare the members at each end of {{ link }} with the table.
    cause: "{{ port }} had been taken out of its channel group."
  member-shut:
    phrases: [member shut down, member down, one link down]
    title: "{{ port.device }} uses only part of the channel {{ link }}"
    ticket: "Monitoring says that {{ port.device }}'s end of the channel {{ link }} is not using all of its cables."
    sign: One of its link lights is off, and a new cable did not help.
    hint: Read the status of each port of {{ link }}, at both ends.
    cause: "{{ port }} was shut down."
  wrong-channel-group:
    phrases: [wrong channel group, wrong channel number, channel group mismatch, member in the wrong group, wrong port channel]
    title: "{{ port.device }} uses only part of the channel {{ link }}"
    ticket: "Monitoring says that {{ port.device }}'s end of the channel {{ link }} is not using all of its cables."
    sign: It began when a cable's port was set up again.
    hint: Count the channels on {{ port.device }}, and the members of each.
    cause: "{{ port }} was in a channel group of its own."
  member-settings-differ:
    phrases: [member mismatch, inconsistent members, suspended member, suspended port, member settings, mismatched member,
              member vlan mismatch, inconsistent port settings]
    title: "{{ port.device }} uses only part of the channel {{ link }}"
    ticket: "Monitoring says that {{ port.device }}'s end of the channel {{ link }} is not using all of its cables."
    sign: The channel's summary there lists every port that it should.
    hint: Read each member's flags on {{ port.device }}, and compare its config with the Port-channel's.
    cause: "{{ port }} had a native VLAN other than its channel's, and so was suspended."
