# What the Planner says. Braces are filled in by name.
question: "{text}\n{choices}\n{how_to_answer}"
how_to_answer: Answer with a number or in your own words.
choice: "{number}. {label}"
unnumbered_choice: "- {label}"
default_choice: "{label} ({mark})"
default_mark: default
refusal: "{text} These would work:\n{choices}"
worded_refusal: "{text}\n{choices}"
ready: "Perfect! I have everything I need. Let me start creating your lab..."

ask_topic: What should the lab teach?
ask_theme: Which part of {theme} should the lab teach?
theme_unsupported: Labs on {theme} are not supported yet.
no_topic: I need a topic before I can build a lab.
off_topic: I build networking labs, and I found no networking topic in that.
off_topic_name: subjects other than networking

ask_level: Who is the lab for?
level_beginner: "Beginner: the guide gives every command"
level_intermediate: "Intermediate: the guide gives hints"
level_advanced: "Advanced: the guide gives only the requirements"

unsupported: "Labs on {name} are not supported. The nearest supported topic is {nearest}."
unsupported_yet: "Labs on {name} are not supported yet. The nearest supported topic is {nearest}."
ask_go_without: Shall I go on without {names}?
ask_instead: Would you like a lab on one of these instead?
go_without: Go on without {names}
use_instead: Use {topic} instead

ask_change: What should I change?
drop_routers: Use as many routers as the lab needs
drop_switches: Use as many switches as the lab needs
drop_counts: Use as many devices as the lab needs
drop_addresses: Use addresses that fit
drop_exclusions: Allow what I ruled out
drop_given: Preconfigure only what the lab needs
drop_faults: Plant as many faults as fit
drop_troubleshooting: Make it a lab to build, not to troubleshoot
drop_topic: Leave out {topic}
drop_details: Keep the topics and use defaults for the rest
ask_which: Which should the lab have?
keep_side: Keep {said}
drop_side: Leave out {said}
leave_as_it_is: Leave the lab as it is
cannot_compose: I could not put that lab together, because of an internal error, which is in the server's log.
start_again: Start again with another topic

heading_not_read: "I did not understand:"
heading_not_kept: "I cannot do this:"
row: '- "{quote}": {detail}'
more_rows: "- and {count} more"
ask_missed: Shall I go on without {them}? You can also reword {them}, or fill {them} in on the form.
it: it
them: them
go_without_missed: Go on without
reword: Wait, I will reword it or use the form
waiting_for_words: Go ahead. Nothing is built until you answer.
going_on_without: "{rows}\nThe lab is made without that."
strict: The lab was written, but not all of the request is in it, and --strict was given.

unchanged: That changes nothing in your lab, so it stays as it is.
not_changed: "{rows}\nYour lab stays as it is. Try other words, or the form."
withdrawn: I have dropped that change. Your lab stays as it is.
nothing_open: No change is waiting, so your lab stays as it is. To take back the last one, say "undo".
forgotten: All right. Nothing has been built. Tell me what the lab should teach whenever you like.
changing: "What changes:\n{changes}"
change: "- {change}"
restored: "Revision {number} is back, as revision {new_number}.\n{changes}"
no_such_revision: This lab has no revision {number}.
already_current: Revision {number} is the current one already.
nothing_to_undo: There is no earlier revision to go back to.
on_the_form: "On the form:\n{lines}"

foreign: My built-in rules read English only; with ANTHROPIC_API_KEY set, other languages work too.
ask_confirm: "I picked out: {summary}. Is that right?"
confirm: Yes, that is right
deny: No, I will say it in English

assumed_topic: The request named no topic, so the lab is about {topic}.
assumed_without: The lab leaves out {names}, for which there is no support.
assumed_change: '{reason} The default answer was taken: "{label}".'
assumed_foreign: "The request was not in English, and only this was picked out of it: {summary}."
assumed_in_passing: The request mentions {names}, which the lab does not cover.
assumed_answer: '"{ask}" was skipped, so the default was taken: "{label}".'
assumed_outside: The lab chooses the addresses on the provider's side, so it does not use {networks}.
assumed_ipv6_block: Every IPv6 subnet is cut from {block}, so they may differ from the /64s in the request.
assumed_fewer_hosts: A few hosts stand for the {count} in the request. Ask for {most} or fewer to get that many.
assumed_invalid: '"{value}" is not valid for {field}, so it was not used.'

fallback: "Claude could not help with planning, so my built-in rules, which read English only, took over. {cause}"
fallback_goals: "{notice} Only Claude can write the tasks for {goals}, so it will be tried again for those."
needs_model: '"{goal}" (which only Claude can write)'
unusable_decision: Claude's reply was not the decision that was asked for.
internal_error: There was an internal error, which is in the server's log.

empty: The request is empty. Say what the lab should teach, such as "OSPF on 4 routers".
too_long: The request has {length:,} characters, and the limit is {limit:,} (VECTOR_MAX_MESSAGE_CHARS).

why_complete: Nothing that changes the lab is missing.
why_aside: The message leaves the lab, and any open question, as they were.
why_skip: The user asked to skip the questions, so defaults fill the gaps.
why_defaults: Defaults were asked for.
why_cap: The cap of {cap} questions was reached, so defaults fill the gaps.
why_asked: What is still open has been asked once already, so defaults fill the gaps.
why_ask: "The built-in rules found something that changes the lab: {gap}."
why_refused: "No default can stand in for this: {gap}."
why_ask_anyway: "The model would have gone on, but a lab cannot be built with this: {gap}."
why_chosen: The user picked a choice, and nothing else was open.
why_model_asks: "The model wanted to know more: {reasoning}"
why_model_stops: "The model had enough: {reasoning}"
why_failed: "The model failed, so the built-in rules took over. {cause} {reasoning}"
gap_language: a request that is not in English
gap_unsupported: a subject that is not supported
gap_topic: a missing topic
gap_contradiction: a contradiction
gap_missed: a part that was not read or would not be kept
gap_level: a missing level
gap_detail: a missing detail

summary_excluded: no {topic}
summary_given: "{topic} preconfigured"
summary_setting: "setting: {setting}"
summary_routers: "routers: {count}"
summary_switches: "switches: {count}"
summary_hosts: "hosts: {count}"
summary_devices: "devices: {count}"
summary_time_minutes: "{count} minutes"

form_removed: Remove {what}
form_renamed: Rename {old} to {new}
form_dismissed: Dismiss "{quote}"
form_no_setting: There is no setting {key}.
form_no_topic: There is no topic {topic}.
form_no_row: No requirement has the quote "{quote}".
form_bad_scope: "{given} cannot be used as the {part}."
form_needs_scope: "{label} must be given for one {part}."
form_bad_renaming: Give a device and its new name, or a VLAN and its new number.
form_held: That is noted. Generate the lab when you are ready.
form_stale: The Blueprint has changed since you loaded it. Load it again.

edit_nothing_to_remove: I found nothing by that name in the lab.
edit_no_topic: The lab has no {topic}.
edit_no_name: Say what to rename and its new name, as in "rename R1 to HQ" or "rename VLAN 20 to Finance".
edit_name_count: The lab has {count} of those, and {names} names were given.
edit_level_limit: The lab is {level} already, which is as far as the levels go. You could add a topic, devices or faults, or remove some.
edit_still_needed: The lab needs {what}, so it is still there.
edit_gone: The lab has no {what}.
edit_has: The lab has {what}.
edit_which: "Say which one: {names}."
edit_unset: It is no longer asked of the lab.
edit_no_device: The lab has no device named {name}.
edit_cannot_place: Name the new devices and their cables, as in "add switch SW4, connected to SW1".
edit_complaint: Say what it should be instead. To give learners something to repair, say "make it a troubleshooting lab".
edit_ask_alone: Ask a question in a message of its own.

answer_has_topic: This lab teaches it.
answer_lacks_topic: This lab does not teach it. To have it, say "add {topic}".
answer_objectives: "A lab on {topic} teaches this: {objectives}"
answer_unsupported: Labs on {name} are not supported.
answer_device: "{name} is a {kind}. Cabled to: {neighbours}. Addresses: {addresses}."
answer_lab: "The lab is \"{title}\": {level}, about {minutes} minutes. Devices: {devices}."
answer_vlans: "VLANs: {vlans}."
answer_subnets: "Subnets: {subnets}."
answer_none: none
answer_unknown: I can say what a topic is and what this lab holds. The assistant can answer other questions.
points_rule: A lab gives points for its tasks and questions. It has no penalties, bonuses, percentages, pass mark or points for other things.
points_for_what: 'It is not clear what these points are for. Say it as in "out of 20", "5 points per task" or "OSPF is worth 40".'
points_not_a_number: 'Points must be a number, as in "out of 20".'
edit_not_that_question: Only one of your own questions, or the last one, can be removed by its number. Ask for fewer, or write your own.
points_twice: '"{name}" has been given points already. Give one figure for it, or give each task its own, as in "task 2 is worth 5".'
