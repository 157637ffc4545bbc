- prompt: Which config does a device load when it restarts?
  answer: The startup config
  wrong: [The running config, Whichever is newer, The factory config]
- prompt: Which mode has the prompt `(config-if)#`?
  answer: Interface configuration
  wrong: [Global configuration, Privileged EXEC, Line configuration]
- prompt: Why turn off domain lookup on a device with no DNS server?
  answer: A mistyped command is otherwise looked up as a name
  wrong: [It stops Telnet, It hides the hostname, It frees the console line]
- prompt: What should a login banner say, and why?
  answer: That access is for authorised users only. It is a legal warning, and should neither welcome nor describe the device.
