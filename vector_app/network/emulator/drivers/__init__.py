"""One driver a subject: each makes its part of a device match the config, and reads its live state."""
