# What the Planner says. Braces are filled in by name.
question: "{text}\n{choices}\nAnswer with a number or in your own words."
choice: "{number}. {label}"
default_choice: "{number}. {label} (default)"
refusal: "{text} These would work:\n{choices}"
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
drop_faults: Plant as many faults as fit
drop_troubleshooting: Make it a lab to build, not to troubleshoot
drop_topic: Leave out {topic}
drop_details: Keep the topics and use defaults for the rest
start_again: Start again with another topic

foreign: My built-in rules read English only; with ANTHROPIC_API_KEY set, other languages work too.
ask_confirm: "I picked out: {summary}. Is that right?"
confirm: Yes, that is right
deny: No, I will say it in English

assumed_topic: The request named no topic, so the lab is about {topic}.
assumed_without: The lab leaves out {names}, for which there is no support.
assumed_change: '{reason} The default answer was taken: "{label}".'
assumed_foreign: "The request was not in English, and only this was picked out of it: {summary}."
assumed_invalid: '"{value}" is not valid for {field}, so it was not used.'

empty: The request is empty. Say what the lab should teach, such as "OSPF on 4 routers".
too_long: The request has {length:,} characters, and the limit is {limit:,} (VECTOR_MAX_MESSAGE_CHARS).

why_complete: Nothing that changes the lab is missing.
why_skip: The user asked to skip the questions, so defaults fill the gaps.
why_defaults: Defaults were asked for.
why_cap: The cap of {cap} questions was reached, so defaults fill the gaps.
why_asked: What is still open has been asked once already, so defaults fill the gaps.
why_ask: "The built-in rules found something that changes the lab: {gap}."
why_refused: "No default can stand in for this: {gap}."
gap_language: a request that is not in English
gap_unsupported: a subject that is not supported
gap_topic: a missing topic
gap_contradiction: a contradiction
gap_level: a missing level

summary_excluded: no {topic}
summary_routers: "routers: {count}"
summary_switches: "switches: {count}"
summary_hosts: "hosts: {count}"
summary_devices: "devices: {count}"
summary_time_minutes: "{count} minutes"
