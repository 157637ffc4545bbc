title: device basics
minutes: 20
objectives:
  - Move between user, privileged and configuration modes.
  - Give a device its name, a warning banner and port descriptions.
  - Save the running configuration so that it survives a reload.
scenario: >-
  The equipment still has its factory settings, so nobody can tell one device from another, and a power cut would wipe
  out any work done on it.
preconfigured: Each device has its name, a banner that says "Authorized access only" and port descriptions, and does not look up names in DNS.
mistakes:
  - Typing a configuration command at the `>` or `#` prompt. The prompt tells you the mode, and `?` lists what works in it.
  - Using the banner's delimiter inside its text. The banner ends at the first one.
  - Not saving. A reload starts from the startup configuration, and everything since the last save is lost.
tasks:
  hostname:
    title: Name each device
    goal: "Set each device's hostname to its name in the diagram: {{ site.managed | listed }}."
    why: >-
      The hostname appears in every prompt. It is what stops you from typing the right command on the wrong device.
    hint: Go from user mode to privileged mode, and from there to global configuration mode. Watch the prompt change.
    look:
      - The device calls itself {{ site.managed[0] }}, and so does the prompt.
  lookup:
    title: Turn off name lookups
    goal: Stop each device from looking up names in DNS.
    why: >-
      Cisco IOS takes a mistyped command for the name of a host to connect to, and then makes you wait while it looks
      for a DNS server that is not there.
    hint: Lookups are on by default. Put `no` before a command to turn it off, and try `ip domain ?`.
    look:
      - The setting is listed, since it is no longer the default.
  banner:
    title: Warn whoever connects
    goal: Give each device a message-of-the-day banner that says "{{ banner }}".
    why: >-
      The banner is shown before anyone logs in. It puts intruders on notice, which is why it should warn and never
      welcome.
    hint: A banner's text goes between two copies of a character that the text does not contain.
    look:
      - IOS shows `^C` in place of whichever delimiter you typed.
  descriptions:
    title: Describe the ports
    goal: "Give each of these ports a description that says what is at the far end: {{ ports | listed }}."
    why: >-
      A description changes nothing about traffic. It tells the next engineer what a cable is for, without a trip to
      the rack.
    hint: A description is set in interface configuration mode, and may contain spaces.
    look:
      - Each port that you described has its text in the last column.
  save:
    title: Save your work
    goal: Save the configuration of each device, so that it would survive a reload.
    why: >-
      Every command so far changed the running configuration, which lives in memory. A device boots from the startup
      configuration, which changes only when you save.
    hint: Saving is done from privileged mode. You copy one configuration to the other.
    look:
      - The startup configuration now has the new hostname.
faults:
  wrong-hostname:
    phrases: [wrong hostname, wrong name, missing hostname]
    title: "{{ box }} is missing from the inventory"
    ticket: The nightly inventory no longer finds a device that calls itself {{ box }}, though none has been removed.
    hint: Compare what each console tells you with the diagram.
    cause: "{{ box }} had been renamed Temp."
  missing-banner:
    phrases: [missing banner, no banner, wrong banner]
    title: "{{ box }} gives no warning"
    ticket: An auditor connected to {{ box }} and was not told "{{ banner }}".
    hint: Log out, and watch what the device says before the first prompt.
    cause: "{{ box }} had no message-of-the-day banner."
  missing-description:
    phrases: [missing description, no description, wrong description]
    title: An unexplained cable on {{ box }}
    ticket: A technician at {{ box }} could not find out from the device what one of its cables is for.
    hint: One `show interfaces` command lists what each port is for.
    cause: "{{ box }} {{ port | short }} had no description."
