"""HTML pages, each one file that works offline. `page` is their common frame."""

from parseprobe.reports.html.report import render_html

__all__ = ["render_html"]
