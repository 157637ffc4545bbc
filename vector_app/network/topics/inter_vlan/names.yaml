title: inter-VLAN routing
yields_to: [fhrp]
nearest: [static-routing]
names: |
  inter ?vlans?( routing)?|route[rd] on (a )?stick|roas|1 armed router|sub ?interfaces?|encapsulation dot1q
  rout(e|es|ing) (traffic )?(between|among|across) (the |their |\d+ |both |those |different )*vlans|vlan routing
  (?<!management )(?<!mgmt )svis|switch(ed)? virtual interfaces?
  vlan interfaces|(routing|routed|route) between vlan \d+ and( vlan)? \d+|routing between (them|the vlans)|stick router|lollipop
  (layer 3|l3|multi ?layer) switch(?= instead)|(layer 3|l3|multi ?layer) switching|routed (ports?|vlans)
goals: |
  vlans? & (does|handles|doing) (all )?(the )?routing
  (?<!management )(?<!mgmt )svi & routing|routes|multi ?layer|layer 3|l3|each vlan|per vlan|svi ~ svi
  (?<!same )(?<!own )vlans? ~ (talk|reach|communicate|ping) (to |with )?(each other|1 another|vlan)|vlans ~ rout(e|es|ing) between them
  (layer 3|l3|multi ?layer) switch\w* ~ (rout(e|es|ing)|gateways?|vlans?)
  vlans & (need|needs|able|them|can|should) (to )?(talk|communicate|reach each other)|through (a|the|1) router|get between
  vlan \d+ ~ (reach|ping|talk to|get to) (\w+ ){0,3}vlan \d+
  (1|single) (physical )?(router )?(interface|port|link|cable) & router & (several|multiple|\d+|all|both|the) vlans & gateways?|rout(e|es|ing)
  (each|every|all|both) (the )?vlans? (\w+ ){0,2}(a|its own|their|its) (default )?gateways?|gateways? for (each|every|all|both) (the )?vlans? & (?<!2 )router|switch
hints: |
  svi
  (layer 3|l3|multi ?layer) switch\w*
  vlans|departments & router|gateways? & each other|1 another|between|across
restates: |
  @all_can_talk
