"""The model and its rules: naming and aligning words, judging, metrics and statistics. No I/O."""
