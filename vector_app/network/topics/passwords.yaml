title: passwords
minutes: 25
objectives:
  - Protect privileged mode with a hashed secret.
  - Make a line ask for a password, and test it by logging in.
  - Tell from the configuration how a password is stored.
prerequisites:
  - Moving between user, privileged and configuration modes.
scenario: >-
  An audit has found that anyone who reaches a console can take full control, with no password at all. Lock the ways in,
  and prove each lock by trying it.
preconfigured: The console, the vty lines and privileged mode have passwords, and none can be read in the configuration.
mistakes:
  - Setting a line password without `login`. The password is stored, and nobody is ever asked for it.
  - Typing a space after a password. Real IOS keeps it as part of the password.
  - Trusting `service password-encryption`. Its type 7 is reversed in an instant, and only stops someone reading over your shoulder.
tasks:
  enable-password:
    title: Try the old enable password
    goal: >-
      On {{ site.managed | everyone }}, protect privileged mode with the older, unhashed kind of password:
      `{{ secrets.weak_enable }}`.
    why: It is still found on old devices, and seeing how it is stored shows why it was replaced.
    hint: It is a global command. `enable ?` shows both kinds.
    look:
      - The password is there for anyone to read.
  enable-secret:
    title: Protect privileged mode
    goal: >-
      On {{ site.managed | everyone }}, make privileged mode ask for `{{ secrets.enable }}`. It must be stored as a hash.
    why: >-
      From privileged mode one can read and change everything. A secret is stored as a one-way hash, so a copy of the
      configuration does not give it away.{% if both %} When a device has both kinds, only the secret is accepted.{% endif %}
    hint: There are two kinds of enable password in global configuration mode, and only one of them is hashed.
    look:
      - Leave privileged mode and come back. Nothing is shown while you type `{{ secrets.enable }}`.
      - The `5` before the secret marks a salted MD5 hash.
  console:
    title: Protect the console
    goal: On {{ site.managed | everyone }}, make the console ask for `{{ secrets.console }}` before it shows a prompt.
    why: >-
      Anyone with a cable can use the console. The line needs two things: a password, and the instruction to ask for it.
    hint: The console is a line, with a configuration mode of its own. Setting the password is only half of the job.
    look:
      - Log out, then log in with `{{ secrets.console }}`, and return to privileged mode with `{{ secrets.enable }}`.
  vty:
    title: Protect remote logins
    goal: >-
      On {{ boxes | everyone }}, let Telnet in on vty lines 0 to 4, with the password `{{ secrets.vty }}`.
      Test {{ boxes[0] }} from {{ client }}{% if boxes | length > 1 %}, and each of the others from a neighbour of its own{% endif %}.
    why: >-
      Each remote session takes one vty line, and a line with no password turns everyone away. Telnet sends the password
      in clear text, so it is fit only for a lab.
    hint: The five vty lines can be configured together, in the same way as the console.
    look:
      - "`{{ secrets.vty }}` gives you the user prompt of the device at {{ address }}."
  local-users:
    title: Give remote users their own accounts
    goal: >-
      On {{ boxes | everyone }}, create the user `{{ secrets.username }}` with the secret `{{ secrets.user }}`, and make
      Telnet on vty lines 0 to 4 ask for a username and password. Test {{ boxes[0] }} from {{ client }}{% if boxes | length > 1 %}, and each of the others from a neighbour of its own{% endif %}.
    why: With an account each, people can be told apart, and one can be removed without changing everyone's password.
    hint: Accounts are created in global configuration mode. The lines must then be told to use the local list.
    look:
      - The device at {{ address }} now asks who you are before it asks for a password.
  encryption:
    title: Hide the remaining passwords
    goal: On {{ site.managed | everyone }}, make sure that no password can be read in the configuration.
    why: >-
      Line passwords are stored as typed, so anyone who sees the configuration learns them. Hiding them is weak
      protection, but it is better than none.
    hint: One global service hides every clear-text password, now and in future.
    look:
      - Each line password now has a `7` before it, and cannot be read at a glance.
faults:
  console-open:
    phrases: [missing login, no login, console not asking, console open]
    title: "{{ box }}'s console is open"
    ticket: A visitor plugged into {{ box }}'s console and got a prompt with no password.
    hint: A line needs two settings before it asks for a password.
    cause: "{{ box }}'s console had a password, but no `login`."
  missing-secret:
    phrases: [missing enable secret, no enable secret, no enable password]
    title: Anyone can administer {{ box }}
    ticket: On {{ box }}, anyone who can log in can also change the configuration. That should take `{{ secrets.enable }}`.
    hint: Leave privileged mode, and see what it takes to get back.
    cause: "{{ box }} had no enable secret."
  wrong-vty-password:
    phrases: [wrong password, wrong vty password, locked out, password mismatch]
    title: Locked out of {{ box }}
    ticket: >-
      From {{ check.device }}, Telnet to {{ check.to }} connects, but the agreed password `{{ check.password }}` is turned
      down{% if check.username %} for `{{ check.username }}`{% endif %}.
    hint: A hidden password cannot be read back, but it can be set again.
    cause: "{{ box }}'s password for remote logins had been changed."
  telnet-refused:
    phrases: [transport input, connection refused, telnet refused]
    title: "{{ box }} refuses Telnet"
    ticket: "{{ check.device }} can ping {{ check.to }}, but Telnet is refused before any password is asked for."
    hint: The network delivers the connection. Look at what the device does with it.
    cause: "{{ box }}'s vty lines had `transport input none`."
