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
preconfigured: The vty lines take SSH version 2 only, with a local account.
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
    goal: On {{ boxes | everyone }}, set the domain name `{{ domain }}` and generate an RSA key pair of {{ bits }} bits.
    why: >-
      An SSH server proves who it is with a key pair, and starts as soon as it has one. The keys are named after the
      hostname and the domain, so both must be set first.
    hint: Both are global commands. The second begins with `crypto`.
    look:
      - SSH is enabled. Version 1.99 means that it would still accept the broken version 1.
  version:
    title: Tighten the server
    goal: >-
      On {{ boxes | everyone }}, accept only SSH version 2, set the SSH login timeout to {{ time_out }} seconds, and set the number of
      authentication retries to {{ retries }}.
    why: Version 1 has flaws that let a session be tampered with. The two limits slow down anyone who guesses passwords.
    hint: All three are under `ip ssh ?`.
    look:
      - The version is now 2.0, with your two limits under it.
  account:
    title: Let an administrator in
    goal: >-
      On {{ boxes | everyone }}, create the user `{{ secrets.username }}` with the secret `{{ secrets.user }}`{% if privileged %}
      and privilege level 15{% endif %}, and make vty lines 0 to 4 check logins against the local accounts. Test
      {{ boxes[0] }} at {{ address }} from {{ client }}.
    why: An SSH client always sends a username, so the lines need a list of users. One shared line password is not enough.
    hint: The account is a global command. The lines must then be told to use the local list.
    look:
      - "`{{ secrets.user }}` gives you {{ boxes[0] }}'s prompt{% if privileged %}, already in privileged mode{% endif %}."
  no-telnet:
    title: Shut Telnet out
    goal: On {{ boxes | everyone }}, make the vty lines refuse Telnet. SSH must still work.
    why: While Telnet is allowed, someone will use it, and send the same account's password in clear text.
    hint: A line has a list of the transports that may come in.
    look:
      - The connection is refused before any prompt.
faults:
  missing-key:
    phrases: [missing rsa key, no rsa key, no keys, keys deleted]
    title: &title No SSH to {{ box }}
    ticket: &ticket >-
      From {{ check.device }}, SSH to {{ box }} at {{ check.to }} is refused before any password is asked for. The account
      is `{{ check.username }}` with `{{ check.password }}`. Telnet must be refused when you are done.
    hint: &hint Ask the device whether its SSH server is running, and then see what its lines allow.
    cause: "{{ box }} had no RSA key, so its SSH server was off."
  short-key:
    phrases: [short key, weak key, key too small, small modulus]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ box }}'s key had 512 bits, and SSH version 2 needs at least 768."
  ssh-not-allowed:
    phrases: [wrong transport, transport input telnet, ssh not allowed]
    title: *title
    ticket: *ticket
    hint: *hint
    cause: "{{ box }}'s vty lines allowed only Telnet."
  telnet-allowed:
    phrases: [telnet still allowed, telnet open, transport input all]
    title: "{{ box }} fails its audit"
    ticket: >-
      An audit from {{ check.device }} found that {{ box }} at {{ check.to }} is not limited to SSH. SSH must work for
      `{{ check.username }}` with `{{ check.password }}`, and nothing else may.
    hint: Try each way of logging in.
    cause: "{{ box }}'s vty lines allowed Telnet as well as SSH."
  no-login-local:
    phrases: [missing login local, no login local]
    title: &locked "{{ check.username }} is locked out of {{ box }}"
    ticket: &refused >-
      From {{ check.device }}, `{{ check.username }}` cannot log in by SSH to {{ box }} at {{ check.to }} with the agreed
      password `{{ check.password }}`. Telnet must be refused when you are done.
    hint: &accounts Find out what the lines check a login against, and whether that holds the agreed password.
    cause: "{{ box }}'s vty lines had `login` instead of `login local`."
  wrong-user-secret:
    phrases: [wrong user password, wrong secret, account password changed]
    title: *locked
    ticket: *refused
    hint: *accounts
    cause: The secret of `{{ check.username }}` on {{ box }} had been changed.
