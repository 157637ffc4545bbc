"""From a spec to a lab, in ordered passes: the lineup of topics, the site, its addresses, and then the tasks."""
