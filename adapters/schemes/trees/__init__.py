"""From constituency trees to labelled dependencies."""
