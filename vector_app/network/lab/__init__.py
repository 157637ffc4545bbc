"""What a lab is: its spec, topology, tasks and checks, and the file that holds them."""
