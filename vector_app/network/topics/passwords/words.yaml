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
preconfigured: >-
  The devices are protected by passwords.{% for each in network.stated('passwords.vty') %} The vty password{{
  ' of ' ~ each.scope.device if each.scope.device }} is `{{ each.typed }}`.{% endfor %}
mistakes:
  - Setting a line password without `login`. The password is stored, and nobody is ever asked for it.
  - Typing a space after a password. Real IOS keeps it as part of the password.
  - Trusting `service password-encryption`. Its type 7 is reversed in an instant, and only stops someone reading over your shoulder.
differences:
  - "`exec-timeout` and `login block-for` are kept in the configuration, and have no effect."
phrases:
  too_short: >-
    {{ password }} has {{ password | length }} characters, so a device with a minimum password length of {{ shortest }} would
    refuse it. Lengthen the password, or lower the minimum.
  bad_username: "{{ name[:60] }} cannot be a username. Use letters, digits, dots, dashes and underscores."
tasks:
  enable-password:
    title: Try the old enable password
    goal: >-
      {% for who, password in groups %}On {{ who }}, protect privileged mode with the older, unhashed kind of password:
      `{{ password }}`. {% endfor %}
    why: It is still found on old devices, and seeing how it is stored shows why it was replaced.
    hint: It is a global command. `enable ?` shows both kinds.
    look:
      - The password is there for anyone to read.
  enable-secret:
    title: Protect privileged mode
    goal: >-
      {% for who, secret in groups %}On {{ who }}, make privileged mode ask for `{{ secret }}`. {% endfor %}It must be stored as a hash.
    why: >-
      From privileged mode one can read and change everything. A secret is stored as a one-way hash, so a copy of the
      configuration does not give it away.{% if both %} When a device has both kinds, only the secret is accepted.{% endif %}
    hint: There are two kinds of enable password in global configuration mode, and only one of them is hashed.
    look:
      - Leave privileged mode and come back. Nothing is shown while you type `{{ first }}`.
      - The `5` before the secret marks a salted MD5 hash.
  console:
    title: Protect the console
    goal: >-
      {% for who, (password, goes_by_accounts) in groups %}On {{ who }}, {% if goes_by_accounts %}give the console line the
      password `{{ password }}`{% else %}make the console ask for `{{ password }}` before it shows a prompt{% endif %}. {% endfor %}
    why: >-
      Anyone with a cable can use the console. The line needs two things: a password, and the instruction to ask for it.
    hint: The console is a line, with a configuration mode of its own. Setting the password is only half of the job.
    look:
      - Log out, then log in with `{{ first[0] }}`, and return to privileged mode{{ ' with `%s`' % enable if enable }}.
  console-users:
    title: Give console users their own accounts
    goal: >-
      {% for who, users in groups %}On {{ who }}, create {% for user in users %}the user `{{ user.name }}` with the secret
      `{{ user.secret }}`{{ ' and privilege level %s' % user.privilege if user.privilege is not none }}, {% endfor %}and
      make the console ask for a username and password. {% endfor %}
    why: With an account each, the log shows who was at the console, and no password has to be shared.
    hint: Create the account before you tell the line to use the local list, or you will lock yourself out.
    look:
      - Log out, and log in again as `{{ first[0].name }}`.
  aux:
    title: Protect the auxiliary line
    goal: "{% for who, password in groups %}On {{ who }}, make the aux line ask for `{{ password }}`. {% endfor %}"
    why: The aux port was made for a modem. It is a second console, and is easily forgotten.
    hint: It is a line, and is configured just as the console is.
    look:
      - The line has both a password and `login`.
  vty:
    title: Protect remote logins
    goal: >-
      {% for who, (password, last) in groups %}On {{ who }}, let Telnet in on vty lines 0 to {{ last }}, with the password
      `{{ password }}`. {% endfor %}{% if login %}Test {{ tested }} from
      {{ login.device }}{{ ', and each of the others from a neighbour of its own' if devices[1:] }}.{% endif %}
    why: >-
      Each remote session takes one vty line, and a line with no password turns everyone away. Telnet sends the password
      in clear text, so it is fit only for a lab.
    hint: The vty lines can be configured together, in the same way as the console.
    look:
      - "`{{ login.password }}` gives you the user prompt of the device at {{ login.to }}."
  local-users:
    title: Give remote users their own accounts
    goal: >-
      {% for who, (users, last) in groups %}On {{ who }}, create {% for user in users %}the user `{{ user.name }}` with the secret
      `{{ user.secret }}`{{ ' and privilege level %s' % user.privilege if user.privilege is not none }}, {% endfor %}and
      make Telnet on vty lines 0 to {{ last }} ask for a username and password. {% endfor %}{% if login %}Test {{ tested }} from
      {{ login.device }}{{ ', and each of the others from a neighbour of its own' if devices[1:] }}.{% endif %}
    why: With an account each, people can be told apart, and one can be removed without changing everyone's password.
    hint: Accounts are created in global configuration mode. The lines must then be told to use the local list.
    look:
      - The device at {{ login.to }} now asks who you are before it asks for a password.
  vty-password:
    title: Give the vty lines a password
    goal: >-
      {% for who, (password, last) in groups %}On {{ who }}, give vty lines 0 to {{ last }} the password
      `{{ password }}`. {% endfor %}
    why: While the lines go by local accounts, this password is not asked for. It guards them if that is ever undone.
    hint: The vty lines can be configured together.
    look:
      - The password is under `line vty`.
  encryption:
    title: Hide the remaining passwords
    goal: On {{ who }}, turn on password encryption, so that no password can be read in the configuration.
    why: >-
      Line passwords are stored as typed, so anyone who sees the configuration learns them. Hiding them is weak
      protection, but it is better than none.
    hint: One global service hides every clear-text password, now and in future.
    look:
      - Each line password now has a `7` before it, and cannot be read at a glance.
  min-length:
    title: Rule out short passwords
    goal: >-
      {% for who, length in groups %}On {{ who }}, require new passwords to have at least {{ length }}
      characters. {% endfor %}
    why: Each further character multiplies the work of guessing. The rule applies to passwords that are set after it.
    hint: It is a global command that begins with `security`.
    look:
      - The minimum is {{ first }}.
  timeouts:
    title: Log idle users out
    goal: >-
      {% macro long(time) %}{{ time[0] | counted('minute') }}{{ ' ' ~ (time[1] | counted('second')) if time[1] }}{% endmacro
      %}{% for who, (console, vty, last) in groups %}On {{ who }}, set the idle timeout of
      {{ 'the console to ' ~ long(console) if console is not none }}{{ ', and of ' if none not in (console, vty) }}{{
      'vty lines 0 to %s to %s' % (last, long(vty)) if vty is not none }}. {% endfor %}
    why: A session that someone has walked away from is open to whoever comes by. A timeout of 0 means never.
    hint: Each line has its own `exec-timeout`, in minutes and then seconds.
    look:
      - Each of those lines lists its `exec-timeout`.
  lockout:
    title: Slow down password guessing
    goal: >-
      {% for who, block in groups %}On {{ who }}, block logins for {{ block.seconds }} seconds after
      {{ block.attempts | counted('failed attempt') }} within {{ block.within }} seconds. {% endfor %}
    why: A program can try thousands of passwords a minute. A pause after a few failures makes that useless.
    hint: It is one global command that begins with `login`, and takes all three numbers.
    look:
      - The line has your three numbers.
faults:
  console-open:
    phrases: [missing login, no login, console not asking, console open, missing login command, console has no password]
    title: "{{ device }}'s console is open"
    ticket: A visitor plugged into {{ device }}'s console and got a prompt with no password. It should ask for `{{ secrets.console }}`.
    hint: Log out of {{ device }} and in again, and then read the settings of the line that you are on.
    cause: "{{ device }}'s console had a password, but no `login`."
  missing-secret:
    phrases: [missing enable secret, no enable secret, no enable password]
    title: Anyone can administer {{ device }}
    ticket: On {{ device }}, anyone who can log in can also change the configuration. That should take `{{ secrets.enable }}`.
    hint: Leave privileged mode on {{ device }}, and see what it takes to get back.
    cause: "{{ device }} had no enable secret."
  wrong-vty-password:
    phrases: [wrong password, wrong vty password, locked out, password mismatch]
    title: Locked out of {{ device }}
    ticket: >-
      From {{ check.device }}, Telnet to {{ check.to }} connects, but the agreed password `{{ check.password }}` is turned
      down{% if check.username %} for `{{ check.username }}`{% endif %}.
    needs_path: true
    hint: See what {{ device }} checks a remote login against. What is hidden cannot be read back, but it can be set.
    cause: "{{ device }}'s password for remote logins had been changed."
  missing-vty-password:
    phrases: [missing vty password, no vty password, vty password not set, password required but none set]
    title: "{{ device }} hangs up on Telnet"
    ticket: >-
      From {{ check.device }}, Telnet to {{ check.to }} connects and is closed at once. It should ask for the password
      `{{ check.password }}`.
    needs_path: true
    hint: Try it, and read what {{ device }} says before it hangs up.
    cause: "{{ device }}'s vty lines had `login`, and no password."
  readable-password:
    phrases: [unencrypted password, plain text password, clear text password, password encryption off, missing password encryption]
    title: A password of {{ device }} has leaked
    ticket: Someone read one of {{ device }}'s passwords from a printout of its configuration. None may be readable, now or later.
    hint: Read the configuration of {{ device }} as they did.
    cause: "{{ device }} lacked `service password-encryption`."
  telnet-refused:
    phrases: [transport input, connection refused, telnet refused]
    title: "{{ device }} refuses Telnet"
    ticket: "From {{ check.device }}, Telnet to {{ check.to }} is refused before any password is asked for. The password is `{{ check.password }}`{{ ', for `%s`' % check.username if check.username }}."
    needs_path: true
    hint: See whether the connection gets to {{ device }}, and what the device does with it.
    cause: "{{ device }}'s vty lines had `transport input none`."
