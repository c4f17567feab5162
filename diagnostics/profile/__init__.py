"""What a run adds up to: tallies, failure profiles, coverage and findings. Pure functions of a `Run`."""
