"""Traffic policy, which both access list topics teach.

Rules (`settings`) are bound to the network as terms (`terms`), which are the intended policy. Those are grouped and
placed (`drafts`, `placing`), compiled to lists (`compiling`), and tried with traffic (`traffic`, `probes`).
"""
