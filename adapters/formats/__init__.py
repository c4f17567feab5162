"""Readers and writers of parse files."""
