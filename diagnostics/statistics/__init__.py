"""Intervals and tests. Variants of one template count as one cluster, not as independent evidence."""
