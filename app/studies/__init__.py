"""Studies of tagsets and treebanks."""
