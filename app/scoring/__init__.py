"""Scoring files: finding and pairing them, and driving the metrics over their batches."""
