# The French Treebank's tags (the CC tagset and the coarse categories), under the UD part of speech of each.
ADJ: ADJ ADJWH A
ADP: P P+D P+PRO
ADV: ADV ADVWH
CCONJ: CC C
DET: DET DETWH D
INTJ: I
NOUN: NC N
PRON: PRO PROREL PROWH CLS CLO CLR CL
PROPN: NPP
PUNCT: PONCT PUNC
SCONJ: CS
VERB: V VS VIMP VINF VPP VPR
X: ET PREF
