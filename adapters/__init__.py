"""Parsers, file formats and annotation schemes."""
