"""The bundled suites, and reading, linting, writing, importing, exporting and mining suites."""
