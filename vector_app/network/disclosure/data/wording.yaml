gap: "[for you to work out]"
line: the setting that the task asks for
line_for: the setting for "{value}"

ticket: The ticket is cured
cured: Its cause is mended.
not_cured: "Not yet. What was reported: {symptom}"
rest: The rest of the network works
rest_works: everything else works
rest_differs: something still differs from the network as it should be

all_passes: Every check passes, so there is nothing to look for.
symptoms: "What does not work:"
symptom: "- Expected: {check}. Saw: {observed}."
open_ticket: '- Is "{title}" cured? {observed}'
more_symptoms: "- And {count} more."
next_for_task: >-
  A next step to try: go back to "{title}". Take each thing that it asks for in turn, and find it in the output of a `show` command on
  that device. The first that you cannot find is the place to work.
next_for_ticket: >-
  A next step to try: take "{title}", and see the symptom for yourself. Start at the device that reports it, and test its nearest
  neighbour, then the next. Where it stops working, compare what the devices on both sides show with the guide's table.
next_for_rest: >-
  A next step to try: the tasks are done, but something that should work does not. Ping between the hosts to find a pair that fails, and
  review what you changed on the way between them.
next_for_ping: >-
  A next step to try: run `traceroute` from each end to the other, since the reply needs a way back too. Then look at the last device
  that answers, and at the one after it.
ways_to_look: "Ways to look, from the bottom layer up:"

config_withheld: >-
  % In a troubleshooting lab the assistant does not read configs or lists, since the faults are written in them. Suggest what to look for
  there, at the learner's own console.
