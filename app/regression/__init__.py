"""The gate and its baseline file, comparison of runs, and a new project's first files."""
