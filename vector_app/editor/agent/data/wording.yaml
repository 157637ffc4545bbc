# Statuses
analysing: Analysing your request...
understanding: Understanding what you need...
creating: Creating the draft...
planning: Planning the topology...
finding_templates: Finding device templates...
adding_nodes: Adding {devices}...
connecting: Connecting the devices...
answering: Applying your answers...
undoing: Undoing the last change...
add_node: Adding {name}...
insert_node: Putting {name} between {a} and {b}...
remove_node: Removing {node}...
rename_node: Renaming {node}...
connect: Connecting {a} to {b}...
disconnect: Disconnecting {a} from {b}...
set_property: Setting a property of {node}...
set_address: Setting an address on {node}...

# Messages
created: Created the draft “{name}”.
template: Using the {title} template for {name}.
connected: Made {links}.
sync: The connections have changed.
ready: The draft is ready, with {devices} and {links}.
problems: "The draft has {problems}. The first: {first}"
properties_set: Set {properties}.
answered_already: "{node} has that property already, so the answer changed nothing."
answer_to_deleted: "{node} has been deleted, so the answer about it was not used."
left_out: "A link was left out: {reason}"
left_out_deleted: Links to a deleted device were left out.
ask: I need {details} to go on.
undone: Undid “{message}”.
fell_back: "{cause} The built-in rules read this message instead."

# Errors
unchanged: "{cause} Nothing was changed."
not_understood: >-
  I did not understand {quotes}. {unknown}Try “three routers in a ring with a PC on each”, “connect R1 to R2”
  or “rename R1 to Core”.
unknown_words: I do not know {words}.
too_long: The built-in rules read at most {most:,} words at once. Send it in parts.
too_many_edits: That would take over {most:,} edits. Send it in parts.
undo_alone: Say “undo” by itself, which takes back the last change as a whole.
nothing_to_undo: There is nothing to undo.
undone_already: That run changed nothing, or has been undone already.
nothing_to_do: That would leave the draft as it is.
nothing_to_create: That leaves no device to start a draft with.
not_asked: No question with the id “{id}” was asked about this draft.
no_template: No device template fits “{words}”. The templates are {known}.
no_subject: I cannot tell which device “{words}” is about. Use its name.
neither: “{word}” is neither a word that I know nor a device in the draft.
no_line: “{words}” needs one line of devices with two ends. Name the two to connect.
none_of_sort: No device in the draft fits “{words}”.
which_one: “{words}” could be {names}. Use its name.
which_property: “{words}” does not say which property to set.
between_two: “{words}” must name two devices to go between.
one_for_one: “{words}” must put one device in the place of one.
unclear: I did not understand “{words}”.
none_lacking: No device in the draft fits “{words}”, since each has one already.
exists: “{words}” means devices that are there already. To add one, say “add a router”.
how_many: “{words}” does not say how many. Give a number from 1 up.
too_many: Adding {devices} would pass {limit}.
names: That gives {names} for {devices}. Give one for each.
corners: A {shape} has {corners} devices, not {count}. A ring can have any number.
too_few: A {shape} needs at least {least} devices.
connected_already: "{a} is connected to {b} already. For another cable, say “add a second link between {a} and {b}”."
bad_subnet: "{subnet} is not a subnet with room for two addresses. Write it like 10.0.12.0/30."
one_subnet: "{subnet} can go on only one link. Name two devices."
deleted: The draft has been deleted.
busy: The agent is still working on this draft. Undo when it has finished.
plan_refused: "Claude's plan could not be used: {cause}"
no_such_run: This draft has no such run.
