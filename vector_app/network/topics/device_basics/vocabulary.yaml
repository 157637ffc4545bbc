basics:
  hostnames:
    label: Hostnames
    example: Static routes, and set the hostnames
    scopes: [device]
    says:
      "true": [hostname, host name, device name, name the devices, name each device, name the router, name the switch, name every device]
    line: hostname \S+
  hostname:
    label: Hostname
    example: Device basics. R1's hostname is "Gateway-1"
    scopes: [device]
    cues: [hostname, host name]
    line: hostname {value}
  no_lookup:
    label: DNS lookup turned off
    example: Static routes, and disable DNS lookup
    scopes: [device]
    says:
      "true":
        - no ip domain-lookup
        - no domain lookup
        - no dns lookup
        - disable dns lookup
        - disable domain lookup
        - disable domain name lookup
        - disable ip domain-lookup
        - disable name lookup
        - disable dns resolution
        - disable name resolution
        - turn off dns lookup
        - turn off domain lookup
        - turn off name lookup
        - prevent dns lookup
        - prevent unwanted dns lookup
        - stop dns lookup
        - dns lookup disabled
        - dns lookup off
        - domain lookup disabled
        - domain lookup off
        - dns lookup ... off
        - dns lookup ... disabled
        - domain lookup ... off
        - domain lookup ... disabled
        - name resolution ... off
        - name resolution ... disabled
        - switch off dns lookup
        - switch off domain lookup
        - turn off name resolution
        - turn off ip domain-lookup
        - kill dns lookup
        - kill domain lookup
        - stop ... resolve mistyped commands
        - stop ... resolve typos
        - stop ... look up typos
        - stop ... look up mistyped commands
        - not ... resolve mistyped commands
        - not ... resolve typos
        - not ... look up typos
        - not ... look up mistyped commands
        - prevent ... translate incorrectly entered commands
    line: no ip domain lookup
  domain:
    label: Domain name
    example: SSH with the domain name netlab.local
    scopes: [device]
    topics: [device-basics, ssh]
    cues: [domain, domain name, ip domain-name, dns domain, domain for ssh, domain name for ssh]
    line: ip domain name {value}
  banner:
    label: Banner
    example: Static routes, with a MOTD banner
    scopes: [device]
    says:
      "true": [banner, motd, motd banner, banner motd, message of the day, message of the day banner, warning banner, legal notice]
    line: banner motd .+
  banner_text:
    label: Text of the banner
    example: Device basics with the banner "Staff only"
    scopes: [device]
    cues: [banner, motd, motd banner, banner motd, message of the day, banner text, banner message, banner ... says, banner ... reads, banner saying, motd banner saying,
           banner ... word, banner containing, banner containing the word, banner ... contain, banner ... wording, banner ... message, banner ... displays, banner ... shows,
           banner ... stating, banner ... warning, warning message, legal notice, greeting]
    line: banner motd .{1,2}{value}.{1,2}
  login_banner:
    label: Text of the login banner
    example: Device basics with the login banner "Log in with your own account"
    scopes: [device]
    cues: [login banner, banner login]
    line: banner login .{1,2}{value}.{1,2}
  descriptions:
    label: Interface descriptions
    example: Static routes, with interface descriptions
    scopes: [device, port, peer]
    says:
      "true":
        - interface description
        - port description
        - link description
        - descriptions
        - descriptions on ... interfaces
        - descriptions on ... ports
        - describe ... interfaces
        - describe ... ports
        - label ... interfaces
    line: description .+
    under: interface
  description:
    label: Description
    example: Device basics. R1 G0/0 has the description "Sales floor"
    scopes: [device, port, peer, vlan, lan]
    cues: [description, described as, describe, labelled, labeled]
    line: description {value}
    under: interface
  logging_synchronous:
    label: Synchronous logging
    example: Device basics with logging synchronous
    scopes: [device]
    says:
      "true": [logging synchronous, synchronous logging, logging sync, logging synchronous on the console,
               stop log messages ... interrupting, stop console messages ... interrupting, prevent console messages ... interrupting,
               log messages ... not interrupt, console messages ... not interrupt, synchronize logging, sync logging]
    line: logging synchronous
    under: line con
  save:
    label: Saving the configuration
    example: Static routes, then save the configuration
    scopes: [device]
    says:
      "true":
        - save ... config
        - save ... configuration
        - save ... running-config
        - save ... running configuration to ... startup configuration
        - save ... running configuration to ... startup configuration file
        - save ... running-config to ... startup-config
        - save ... work
        - save ... changes
        - save to nvram
        - save to startup
        - save everything
        - then save
        - and save
        - copy run start
        - copy running-config startup-config
        - copy ... running ... to ... startup config
        - write memory
        - write mem
        - wr mem
        - wr
        - save
        - finish by saving
        - save when done
        - save at ... end
        - config ... saved
        - configuration ... saved
        - survive ... reload
        - survive ... reboot
        - survive ... restart
        - survive ... power cycle
        - running config to nvram
        - running configuration to nvram
        - back up ... running config to nvram
        - running config to startup
        - copy ... config to startup
        - copy ... configuration to startup
        - write ... config
    line: write memory
    hidden: true
