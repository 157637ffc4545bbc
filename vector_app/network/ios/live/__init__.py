"""What the console can ask of a running device. The emulator's drivers implement these classes."""
