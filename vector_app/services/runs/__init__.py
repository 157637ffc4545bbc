"""What background work stands on: queues, wake-up calls, outages and health."""
