title: SSH
minutes: 20
objectives:
  - Turn on a device's SSH server, and limit it to version 2.
  - Admit remote users by their own accounts.
  - Shut Telnet out, and prove it.
prerequisites:
  - Moving between user, privileged and configuration modes.
scenario: >-
  The administrators still manage the network by Telnet, which shows every password to anyone on the path. Move them to
  SSH, and then close the old way in.
preconfigured: >-
  The vty lines take SSH version 2, with a local account.{% for each in network.stated('login.secret') %} The secret of
  `{{ each.scope.item or 'admin' }}` is `{{ each.typed }}`.{% endfor %}
mistakes:
  - Generating keys before the device has a hostname and a domain name. The keys are named after both.
  - Pressing Return at the modulus prompt. The default of 512 bits is too short for version 2.
  - Using `login` where `login local` is needed. SSH always sends a username, so a line password admits nobody.
differences:
  - The TCP connection is real. The key exchange, the encryption and the login are modelled, and no client asks about a host key.
  - IOS keeps RSA keys outside the configuration. Here the configuration lists the command that makes them, so a saved or exported one holds them.
  - "`ip ssh time-out` is shown and has no effect."
  - A session always takes the first vty line that allows its protocol.
tasks:
  keys:
    title: Generate the keys
    goal: >-
      {% for who, (domain, bits) in groups %}On {{ who }}, set the domain name `{{ domain }}` and generate an RSA key pair of
      {{ bits }} bits. {% endfor %}
    why: >-
      An SSH server proves who it is with a key pair, and starts as soon as it has one. The keys are named after the
      hostname and the domain, so both must be set first.
    hint: Both are global commands. The second begins with `crypto`.
    look:
      - SSH is enabled. Version 1.99 means that it would still accept the broken version 1.
  version:
    title: Tighten the server
    goal: >-
      {% for who, (timeout, retries) in groups %}On {{ who }}, accept only SSH version 2{% if timeout %},
      {{ 'and ' if not retries }}set the SSH login timeout to {{ timeout }} seconds{% endif %}{% if retries %}, and set the number of
      authentication retries to {{ retries }}{% endif %}. {% endfor %}
    why: Version 1 has flaws that let a session be tampered with. Limits on time and tries slow down anyone who guesses passwords.
    hint: Look under `ip ssh ?`.
    look:
      - The version is now 2.0, with the limits under it.
  account:
    title: Let an administrator in
    goal: >-
      {% for who, (users, last, allows_telnet) in groups %}On {{ who }}, create {% for user in users %}the user `{{ user.name }}` with the secret
      `{{ user.secret }}`{{ ' and privilege level %s' % user.privilege if user.privilege is not none }}, {% endfor %}and
      make vty lines 0 to {{ last }} check logins against the local accounts.{{ ' They must let in both SSH and Telnet.' if allows_telnet }}
      {% endfor %}{% if tested.way %}Test {{ tested.device }} at {{ tested.way.address }} from {{ tested.way.client }}.{% endif %}
    why: An SSH client always sends a username, so the lines need a list of users. One shared line password is not enough.
    hint: The account is a global command. The lines must then be told to use the local list.
    look:
      - "`{{ tested.users[0].secret }}` gives you {{ tested.device }}'s prompt{% if tested.users[0].privilege == 15 %}, already in privileged mode{% endif %}."
  no-telnet:
    title: Shut Telnet out
    goal: >-
      {% for who, last in groups %}On {{ who }}, make every vty line refuse Telnet: 0 to {{ last }}, and any that you add. {% endfor %}SSH must still work.
    why: While Telnet is allowed, someone will use it, and send the same account's password in clear text.
    hint: A line has a list of the transports that may come in.
    look:
      - The connection is refused before any prompt.
faults:
  missing-key:
    phrases: [missing rsa key, no rsa key, no keys, keys deleted, missing crypto key, rsa key not generated, missing keys]
    title: &title No SSH to {{ device }}
    ticket: &ticket >-
      From {{ check.device }}, SSH to {{ device }} at {{ check.to }} is refused before any password is asked for. The account
      is `{{ check.username }}` with `{{ check.password }}`.{{ ' Telnet must be refused when you are done.' if ssh_only }}
    sign: It began when the device was restored from a backup.
    hint: Ask {{ device }} whether its SSH server is running, and what it needs to.
    cause: "{{ device }} had no RSA key, so its SSH server was off."
  short-key:
    phrases: [short key, weak key, key too small, small modulus]
    title: *title
    ticket: *ticket
    sign: It began when someone set SSH up again in a hurry.
    hint: Ask {{ device }} about its SSH server, and compare each detail with what version 2 needs.
    cause: "{{ device }}'s key had 512 bits, and SSH version 2 needs at least 768."
  wrong-ssh-version:
    phrases: [wrong ssh version, ssh version mismatch, ssh version 1]
    title: *title
    ticket: >-
      From {{ check.device }}, SSH to {{ device }} at {{ check.to }} never gets as far as a password. The
      account is `{{ check.username }}` with `{{ check.password }}`.{{ ' Telnet must be refused when you are done.' if ssh_only }}
    sign: It began after a change to suit an old management tool.
    hint: Ask {{ device }} what its SSH server offers to a client.
    cause: "{{ device }} spoke only SSH version 1."
  ssh-not-allowed:
    phrases: [wrong transport, transport input telnet, ssh not allowed, wrong transport input, vty allows only telnet,
              transport set to telnet, vty only accepting telnet, vty accepts only telnet, telnet only on the vty]
    title: *title
    ticket: *ticket
    sign: It began after work on remote access.
    hint: See what the lines of {{ device }} do with an incoming connection.
    cause: "{{ device }}'s vty lines allowed only Telnet."
  telnet-allowed:
    phrases: [telnet still allowed, telnet open, transport input all]
    title: "{{ device }} fails its audit"
    ticket: >-
      An audit from {{ check.device }} found that {{ device }} at {{ check.to }} is not limited to SSH. SSH must work for
      `{{ check.username }}` with `{{ check.password }}`, and nothing else may.
    needs_path: true
    hint: Try each way of logging in to {{ device }}.
    cause: "{{ device }}'s vty lines allowed Telnet as well as SSH."
  no-login-local:
    phrases: [missing login local, no login local]
    title: &locked "{{ check.username }} is locked out of {{ device }}"
    ticket: &refused >-
      From {{ check.device }}, `{{ check.username }}` cannot log in by SSH to {{ device }} at {{ check.to }} with the agreed
      password `{{ check.password }}`.{{ ' Telnet must be refused when you are done.' if ssh_only }}
    sign: No other account does any better.
    hint: Find out what the lines of {{ device }} check a login against.
    cause: "{{ device }}'s vty lines had `login` instead of `login local`."
  wrong-user-secret:
    phrases: [wrong user password, wrong secret, account password changed]
    title: *locked
    ticket: *refused
    sign: It began when the passwords were last rotated.
    hint: See what {{ device }} holds for that account. What is hidden cannot be read back, but it can be set.
    cause: The secret of `{{ check.username }}` on {{ device }} had been changed.
  missing-user:
    phrases: [missing user, missing username, no local user, missing local account, user account deleted]
    title: *locked
    ticket: *refused
    sign: It began after a clean-up of old configuration.
    hint: List whom {{ device }} would let in.
    cause: "{{ device }} had no user `{{ check.username }}`."
