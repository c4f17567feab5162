description: Crabbé and Candito's French tags, which mark mood, wh-words and the kinds of clitic.
tagset: >-
  ADJ ADJWH ADV ADVWH CC CLO CLR CLS CS DET DETWH ET I NC NPP P P+D P+PRO PONCT PREF PRO PROREL PROWH
  V VIMP VINF VPP VPR VS
tags:
  # From the French Treebank's categories and features.
  - {tag: V, feature: m=inf, to: VINF}
  - {tag: V, feature: m=imp, to: VIMP}
  - {tag: V, feature: m=subj, to: VS}
  - {tag: V, feature: m=part t=pst, to: VPR}
  - {tag: V, feature: m=part, to: VPP}
  - {tag: N, feature: s=p, to: NPP}
  - {tag: N, feature: s=c|card|ord, to: NC}
  - {tag: A, feature: s=int, to: ADJWH}
  - {tag: D, feature: s=int, to: DETWH}
  - {tag: ADV, feature: s=int, to: ADVWH}
  - {tag: PRO, feature: s=int, to: PROWH}
  - {tag: PRO, feature: s=rel, to: PROREL}
  - {tag: C, feature: s=c, to: CC}
  - {tag: C, feature: s=s, to: CS}
  - {tag: CL, feature: s=suj, to: CLS}
  - {tag: CL, feature: s=obj, to: CLO}
  - {tag: CL, feature: s=refl, to: CLR}

  # From its categories alone, where the word or the tree decides.
  - {tag: A, word: "quel(le)?s?", to: ADJWH}
  - {tag: D, word: "quel(le)?s?", to: DETWH}
  - {tag: A, to: ADJ}
  - {tag: D, to: DET}
  - {tag: C, parent: COORD, to: CC}
  - {tag: C, parent: Ssub, to: CS}
  - {tag: C, word: et ou mais ni or car et/ou, to: CC}
  - {tag: C, word: "(.*_)?qu[e'] si s' lorsqu[e'] puisqu[e'] quoiqu[e'] quand", to: CS}
  - {tag: CL, function: SUJ suj, to: CLS}
  - {tag: CL, word: "-?(t-)?(je|j'|tu|ils?|elles?|on|l'_?on|ce|c')", to: CLS}
  - {tag: CL, word: se s', to: CLR}
  - {tag: CL, word: "-?(le|la|l'|les|lui|leur|y|en)", to: CLO}

  # From Universal Dependencies. Its contractions are two words, so they give no P+D or P+PRO.
  - {tag: VERB AUX, feature: VerbForm=Inf, to: VINF}
  - {tag: VERB AUX, feature: VerbForm=Part Tense=Pres, to: VPR}
  - {tag: VERB AUX, feature: VerbForm=Part, to: VPP}
  - {tag: VERB AUX, feature: Mood=Imp, to: VIMP}
  - {tag: VERB AUX, feature: Mood=Sub, to: VS}
  - {tag: VERB AUX, feature: VerbForm=Fin, to: V}
  - {tag: PRON, feature: PronType=Rel, to: PROREL}
  - {tag: PRON, feature: PronType=Int, to: PROWH}
  - {tag: PRON, function: nsubj expl:subj, word: "-?(t-)?(je|j'|tu|ils?|elles?|on|nous|vous|ce|c')", to: CLS}
  - {tag: PRON, feature: Reflex=Yes, word: "-?(se|s'|me|m'|te|t'|nous|vous)", to: CLR}
  - {tag: PRON, word: se s', to: CLR}
  - {tag: PRON, word: "-?(le|la|l'|les|y|en|me|m'|te|t')", to: CLO}
  - {tag: PRON, function: obj iobj expl, word: "-?(lui|leur|nous|vous|moi|toi)", to: CLO}
  - {tag: PRON, to: PRO}
  - {tag: DET, feature: PronType=Int, to: DETWH}
  - {tag: ADJ, feature: PronType=Int, to: ADJWH}
  - {tag: ADV, feature: PronType=Int, to: ADVWH}
  - {tag: NUM, function: nummod, to: DET}
  - {tag: NOUN NUM SYM, to: NC}
  - {tag: PROPN, to: NPP}
  - {tag: ADP, to: P}
  - {tag: CCONJ, to: CC}
  - {tag: SCONJ, to: CS}
  - {tag: PUNCT PUNC, to: PONCT}
  - {tag: INTJ, to: I}
  - {tag: X, to: ET}
