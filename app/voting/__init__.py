"""`parseprobe.vote`: reading the voters of each format, and writing what they elect."""
