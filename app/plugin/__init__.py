"""Suites as pytest tests. `parseprobe.pytest_plugin` is the entry that pytest loads."""

import pytest

from parseprobe.plugin.collecting import Collecting
from parseprobe.plugin.concluding import Concluding
from parseprobe.plugin.project import Project


def register(config: pytest.Config) -> None:
    """Switch the plugin on for this session."""
    project = Project.of(config)
    config.addinivalue_line("markers", "parseprobe: an item of a parseprobe suite")
    config.pluginmanager.register(Collecting(project), "parseprobe-collecting")
    config.pluginmanager.register(Concluding(project), "parseprobe-concluding")
