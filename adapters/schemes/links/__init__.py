"""From Link Grammar's linkages to labelled dependencies."""

CONDITIONS = {
    "left=": "the left word is one of these, in lower case",
    "right=": "the right word is one of these",
    "left-tag=": "the left word has one of these UD tags",
    "right-tag=": "the right word has one of these UD tags",
    "left-has=": "the left word has another of these links; `J+` goes to its right, `J-` to its left",
    "right-has=": "the right word has another of these links",
}
MODES = {
    "left": "the left word depends on the right one",
    "right": "the right word depends on the left one",
    "left-helper": "the left word depends on the right one, and hands it its other links, as an auxiliary does",
    "right-helper": "the right word depends on the left one, and hands it its other links",
    "left-sister": "the left word depends on the head of the right one",
    "right-sister": "the right word depends on the head of the left one",
    "left-conjunct": "the left word is a conjunct, and the right one its conjunction",
    "right-conjunct": "the right word is a conjunct, and the left one its conjunction",
    "second-conjunction": "the right word conjoins its dependent with the like dependent of the left word",
    "part": "the left word is part of an idiom that ends in the right one",
    "replaces": "the left word heads the phrase in which the right one has the links, as in *a cup of tea*",
    "clause": "the clause that holds the right word depends on the left word",
    "opener": "the left word's phrase depends on the clause that holds the right word",
    "introducer": "as `opener`, and the left word hands that clause its other links",
    "afterthought": "the right word depends on a phrase that ends just before the left one, a colon or dash",
    "pronoun": "the relative pronoun of the left word depends on the right word",
}
