"""Tools for writing suites: checking, adding items, importing and exporting."""
