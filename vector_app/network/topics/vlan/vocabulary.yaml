access:
  shut_unused:
    label: Unused ports shut down
    scopes: [device, port]
    example: "VLANs on one switch, and shut down all unused ports"
    says:
      "true": [shut down ... unused ports, shutdown ... unused ports, shut ... unused ports, disable ... unused ports,
               deactivate ... unused ports, turn off ... unused ports, secure ... unused ports, park ... unused ports,
               unused ports ... shut down, unused ports ... shutdown, unused ports ... shut, unused ports ... disabled,
               unused ports ... deactivated, unused ports ... turned off, unused ports ... parked,
               shut down ... unused interfaces, shut ... unused interfaces, disable ... unused interfaces,
               shut down ... unused switchports, disable ... unused switchports, shut down ... unused switch ports,
               shut down ... other ports, shut ... other ports, disable ... other ports, other ports ... shut down,
               other ports ... disabled, shut down ... remaining ports, disable ... remaining ports,
               shut down ... spare ports, shut ... spare ports, disable ... spare ports, spare ports ... shut down,
               shut down the rest, disable the rest, shut the rest]
      "false": [leave ... unused ports alone, leave ... unused ports up, leave ... unused ports enabled]
