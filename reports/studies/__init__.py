"""Studies of tagsets and treebanks, in the terminal and as pages."""
