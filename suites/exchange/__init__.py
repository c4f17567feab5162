"""Suites from and to other formats: [incr tsdb()], spreadsheets, sentence lists and BLiMP."""
