description: Schluter and van Genabith's French tags, which mark finiteness, wh-words, numbers and ne.
first: fr-cc
tagset: >-
  A A_card A_int ADV ADV_int ADVne CC CL C_S D D_card ET I N N_card P P+D P+PRO_rel PONCT PREF
  PRO PRO_card PRO_int PRO_rel V_finite V_inf V_part
tags:
  - {tag: ADJ, feature: s=card, to: A_card}
  - {tag: DET, feature: s=card, to: D_card}
  - {tag: NC, feature: s=card, to: N_card}
  - {tag: PRO, feature: s=card, to: PRO_card}
  - tag: ADJ
    word: &number >-
      [-+]?\d[-\d_\s.,/]*
      ((deux|trois|quatre|cinq|six|sept|huit|dix|onze|douze|treize|quatorze|quinze|seize|vingts?|trente|quarante|cinquante|soixante|cents?|mille|millions?|milliards?|zéro)([-_](?=.)|$)((et[-_])?une?$|neuf$)?)+
    to: A_card
  - {tag: DET, word: *number, to: D_card}
  - {tag: NC, word: *number, to: N_card}
  - {tag: PRO, word: *number, to: PRO_card}
  - {tag: DET, word: neuf, to: D_card}
  - {tag: ADJ, to: A}
  - {tag: ADJWH, to: A_int}
  - {tag: ADV, word: ne n', to: ADVne}
  - {tag: ADVWH, to: ADV_int}
  - {tag: CS, to: C_S}
  - {tag: CLS CLO CLR, to: CL}
  - {tag: DET DETWH, to: D}
  - {tag: NC NPP, to: N}
  - {tag: P+PRO, to: P+PRO_rel}
  - {tag: PROREL, to: PRO_rel}
  - {tag: PROWH, to: PRO_int}
  - {tag: V VS VIMP, to: V_finite}
  - {tag: VINF, to: V_inf}
  - {tag: VPP VPR, to: V_part}
