title: device basics
minutes: 20
objectives:
  - Move between user, privileged and configuration modes.
  - Give a device its name, a warning banner and port descriptions.
  - Save the running configuration so that it survives a reload.
scenario: >-
  The equipment still has its factory settings, so nobody can tell one device from another, and a power cut would wipe
  out any work done on it.
preconfigured: The devices have their basic settings, such as names, banners and port descriptions that name the far device.
mistakes:
  - Typing a configuration command at the `>` or `#` prompt. The prompt tells you the mode, and `?` lists what works in it.
  - Using the banner's delimiter inside its text. The banner ends at the first one.
  - Not saving. A reload starts from the startup configuration, and everything since the last save is lost.
phrases:
  each_device: each device
tasks:
  hostname:
    title: Name each device
    goal: >-
      {% set plain = devices | reject('in', renamed | map('first') | list) | list %}
      {% if plain %}Set {{ "each device's hostname" if plain == network.managed else 'the hostname of each of these' }} to its
      name in the diagram: {{ plain | listed }}.{% endif %}{% for device, name in renamed %} Give {{ device }} the hostname
      `{{ name }}`.{% endfor %}
    why: >-
      The hostname appears in every prompt. It is what stops you from typing the right command on the wrong device.
    hint: Go from user mode to privileged mode, and from there to global configuration mode. Watch the prompt change.
    look:
      - The device calls itself {{ first }}, and so does the prompt.
  lookup:
    title: Turn off name lookups
    goal: Stop {{ who }} from looking up names in DNS.
    why: >-
      Cisco IOS takes a mistyped command for the name of a host to connect to, and then makes you wait while it looks
      for a DNS server that is not there.
    hint: Lookups are on by default. Put `no` before a command to turn it off, and try `ip domain ?`.
    look:
      - The setting is listed, since it is no longer the default.
  domain:
    title: Set the domain name
    goal: "{% for where, domain in groups %}On {{ where }}, set the domain name `{{ domain }}`. {% endfor %}"
    why: The domain completes the device's own name, and any short name that it looks up. RSA keys are named after it too.
    hint: It is a global command. Try `ip domain ?`.
    look:
      - The domain is {{ first }}.
  banner:
    title: Warn whoever connects
    goal: >-
      {% for where, text in groups %}Give {{ where if groups[1:] else who }} a message-of-the-day banner that says
      "{{ text }}". {% endfor %}
    why: >-
      The banner is shown before anyone logs in. It puts intruders on notice, which is why it should warn and never
      welcome.
    hint: A banner's text goes between two copies of a character that the text does not contain.
    look:
      - IOS shows `^C` in place of whichever delimiter you typed.
  login-banner:
    title: Add a login banner
    goal: '{% for where, text in groups %}Give {{ where }} a login banner that says "{{ text }}". {% endfor %}'
    why: A login banner is shown after the message of the day, just before a password is asked for.
    hint: It is typed like any other banner. `banner ?` lists the kinds.
    look:
      - The text stands between two `^C` marks.
  logging:
    title: Keep log messages out of your typing
    goal: On console line 0 of {{ who }}, turn on synchronous logging.
    why: Cisco IOS prints log messages in the middle of whatever you are typing. With this, it then shows your line again.
    hint: It is a setting of the console line, and begins with `logging`.
    look:
      - The setting is under `line con 0`.
  descriptions:
    title: Describe the ports
    goal: >-
      {% for each in stated %}Give {{ each.port }} the description "{{ each.text }}". {% endfor %}{% if ports %}Give each of
      these ports a description that has the name of the device at the far end, as the diagram spells it: {{ ports | listed }}.{% endif %}
    why: >-
      A description changes nothing about traffic. It tells the next engineer what a cable is for, without a trip to
      the rack.
    hint: A description is set in interface configuration mode, and may contain spaces.
    look:
      - Each port that you described has its text in the last column.
  save:
    title: Save your work
    goal: Save the configuration of {{ who }}, so that its new hostname and all else would survive a reload.
    why: >-
      Every command so far changed the running configuration, which lives in memory. A device boots from the startup
      configuration, which changes only when you save.
    hint: Saving is done from privileged mode. You copy one configuration to the other.
    look:
      - The startup configuration now has the new hostname.
faults:
  wrong-hostname:
    phrases: [wrong hostname, wrong name, missing hostname, incorrect hostname, bad hostname]
    title: "{{ device }} is missing from the inventory"
    ticket: The nightly inventory no longer finds a device that calls itself {{ value }}, though none has been removed.
    hint: Compare what each console tells you with the diagram, where {{ device }} should be.
    cause: "{{ device }} had been renamed Temp."
  missing-banner:
    phrases: [missing banner, no banner, wrong banner, missing motd]
    title: "{{ device }} gives no warning"
    ticket: An auditor connected to {{ device }} and was not told "{{ value }}".
    hint: Log out of {{ device }}, and watch what it says before the first prompt.
    cause: "{{ device }} had no message-of-the-day banner."
  lookup-on:
    phrases: [dns lookup enabled, domain lookup enabled, dns lookup left on, missing no ip domain-lookup]
    title: "{{ device }} fails its configuration audit"
    ticket: No device here may look up names in DNS, and the audit says that {{ device }} would.
    hint: A default is not listed in a configuration, so read {{ device }}'s for what is not there.
    cause: "{{ device }} had name lookups turned on."
  missing-description:
    phrases: [missing description, no description, wrong description]
    title: An unexplained cable on {{ device }}
    ticket: A technician at {{ device }} could not find out from the device what one of its cables is for.{{ ' It should say "%s".' % value if value else ' It should name the device at the far end.' }}
    hint: One `show interfaces` command on {{ device }} lists what each port is for.
    cause: "{{ port }} had no description."
