title: VLANs
minutes: 20
objectives:
  - Create and name VLANs, and put access ports in them.
  - Show that a VLAN is a broadcast domain of its own.
prerequisites:
  - How a switch learns MAC addresses, and when it floods a frame.
scenario: >-
  {% if network.sites | selectattr('vlans') | list %}Every desk is in one broadcast domain today, and each department is to
  have a VLAN of its own.{% endif %}
preconfigured: The VLANs exist and are named, and each PC's port is an access port in the VLAN that the table gives.
mistakes:
  - Mistyping a VLAN's id on a port. The switch creates that VLAN for you, and the PC is alone in it.
  - >-
    {% if network.sites | selectattr('uplinks') | list %}Creating a VLAN on one switch only. Every switch that its frames cross must
    have it.{% endif %}
  - Deleting a VLAN that has ports. They do not go back to VLAN 1; they stop forwarding.
differences:
  - CDP and LLDP tables are worked out from the cables and both ends' configs. No frames are sent, so entries come and go at once.
  - VTP does not run. Each switch keeps its own VLANs, as in transparent mode.
tasks:
  create:
    title: Create the VLANs
    goal: >-
      {% for vlans, switches in alike.items() %}On {{ switches | everyone if alike | length == 1 else switches | listed }}, create
      {% for vlan, name in vlans %}VLAN {{ vlan }}{{ ' named ' ~ name if name }}{{ '. ' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}{% endfor %}
    why: >-
      A VLAN cuts one switch into several that share nothing. A switch forwards frames only for the VLANs that it knows.
      The id is what counts on the wire; the name is for the people who come after you.
    hint: Naming a VLAN by its id in global configuration mode creates it, and opens a mode in which it takes a name.
    look:
      - The new VLANs are `active`, and have no ports yet. Every port starts in VLAN 1.
  access:
    title: Put the ports in their VLANs
    goal: |-
      Make each of these ports a static access port in its VLAN, so that no broadcast passes from one VLAN to another.

      {% for vlan, ports in members.items() %}
      - VLAN {{ vlan }}: {{ ports | listed }}
      {% endfor %}
    why: >-
      A PC knows nothing of VLANs: the port that it is plugged into decides. A static mode also stops whatever is
      plugged in from negotiating a trunk by DTP, and so from reaching every VLAN.
    hint: Each port needs two settings, its mode and its access VLAN.
    look:
      - Each port has moved from VLAN 1 to its own VLAN's row.
      - Both requests are answered, since the two PCs are in one VLAN.
      - The switch has learnt each sender's MAC address, on its port and in its VLAN only.
  unused:
    title: "{{ 'Park' if vlan else 'Shut down' }} the unused ports"
    goal: |-
      {% if is_new %}
      Create VLAN {{ vlan }}, put these ports in it as access ports, and shut them down.
      {% elif vlan %}
      Put these ports in VLAN {{ vlan }} as access ports{{ ', and shut them down' if is_shut }}.
      {% else %}
      Put these ports in administrative shutdown, since nothing is plugged into them.
      {% endif %}

      {% for span in spare %}
      - {{ span }}
      {% endfor %}
    why: >-
      A spare port is live and in VLAN 1 until you say otherwise. {% if vlan %}Parked in a VLAN that leads nowhere, it gives
      nothing away even if someone turns it on by mistake.{% else %}Anyone who finds its socket is on the network.{% endif %}
    hint: A range of interfaces takes each command once for all of them.
    look:
      - The spare ports are `{{ 'disabled' if is_shut else 'notconnect' }}`{{ ', in VLAN %d' % vlan if vlan }}.
faults:
  wrong-vlan:
    phrases: [wrong vlan, wrong access vlan, port in the wrong vlan, vlan assignment, vlan membership,
              pc in the wrong vlan, host in the wrong vlan, incorrect vlan, assigned to the wrong vlan, access vlan mismatch]
    title: "{{ host.device }} is cut off from its department"
    ticket: "{{ host.device }} cannot get onto its department's network, {{ host.subnet }}."
    sign: Its link light is on. It began after a round of desk moves.
    hint: Find {{ host.device }}'s port, and compare what the switch says of it with the addressing table.
    cause: "{{ port }} was in VLAN {{ wrong }} instead of VLAN {{ vlan }}."
  port-not-assigned:
    phrases: [port not assigned, unassigned port, port left in vlan 1, port still in vlan 1, port in the default vlan, missing access vlan]
    title: "{{ host.device }} is cut off from its department"
    ticket: "{{ host.device }} cannot get onto its department's network, {{ host.subnet }}."
    sign: Its link light is on. It began when its socket was rewired and set up again.
    hint: Compare the config of {{ host.device }}'s port with that of another PC's.
    cause: "{{ port }} had no access VLAN, and so was in VLAN 1 instead of VLAN {{ vlan }}."
  access-port-shut:
    phrases: [access port shut down, switch port shut down, disabled port, access port down, shut access port, pc port shut down]
    title: "{{ host.device }} is cut off from its department"
    ticket: "{{ host.device }} cannot get onto its department's network, {{ host.subnet }}."
    sign: Its link light is off, and a new cable did not help.
    hint: Follow {{ host.device }}'s cable, and read the status of the port at its end.
    cause: "{{ port }} was shut down."
  missing-vlan:
    phrases: [missing vlan, deleted vlan, vlan not created, vlan database, vlan does not exist, vlan missing,
              vlan deleted, vlan removed, vlan not defined, vlan never created]
    title: "{{ host.device }} is cut off from its department"
    ticket: "{{ host.device }} cannot get onto its department's network, {{ host.subnet }}."
    sign: Its link light is on, and its department's other sockets on that switch are no better.
    hint: Look for {{ host.device }}'s port in each list that its switch can show.
    cause: "VLAN {{ vlan }} had been deleted from {{ port.device }}, which left its ports inactive."
