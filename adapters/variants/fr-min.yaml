description: The French Treebank's 15 base categories.
first: fr-cc
tagset: A ADV C CL D ET I N P P+D P+PRO PONCT PREF PRO V
tags:
  - {tag: ADJ ADJWH A_card A_int, to: A}
  - {tag: ADVWH ADV_int ADVne, to: ADV}
  - {tag: CC CS C_S, to: C}
  - {tag: CLS CLO CLR, to: CL}
  - {tag: DET DETWH D_card, to: D}
  - {tag: NC NPP N_card, to: N}
  - {tag: P+PRO_rel, to: P+PRO}
  - {tag: PROREL PROWH PRO_card PRO_int PRO_rel, to: PRO}
  - {tag: VS VIMP VINF VPP VPR V_finite V_inf V_part VERB AUX, to: V}
