"""Views of treebank scores."""
