"""From Link Grammar's linkages to labelled dependencies."""

CONDITIONS = {
    "left=": "the left word is one of these, in lower case",
    "right=": "the right word is one of these",
    "left-tag=": "the left word has one of these subscripts",
    "right-tag=": "the right word has one of these subscripts",
    "left-has=": "the left word has another link of one of these types",
    "right-has=": "the right word has another link of one of these types",
}
