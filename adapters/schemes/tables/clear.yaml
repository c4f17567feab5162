name: clear
description: The ClearNLP labels of spaCy's English models.
rules: [prepositions-head, coordinators-on-the-left]
lacks: [remnant, vocative]
labels:
  root: root
  nsubj: subject
  nsubjpass: subject
  csubj: subject +clause
  csubjpass: subject +clause
  expl: subject +expletive
  dobj: object
  dative: complement +indirect
  dative/ADP: complement modifier? +oblique
  ccomp: object +clause
  xcomp: object? complement? +predicate
  acomp: attribute
  attr: attribute
  oprd: attribute +predicate
  agent: agent complement +oblique
  prep: complement? modifier? +oblique
  pobj: complement? modifier? +prepositional-object
  pcomp: complement? modifier? +prepositional-object
  advcl: modifier +adverbial
  advmod: modifier +adverbial
  neg: modifier +adverbial
  npadvmod: modifier +oblique
  intj: modifier? +adverbial
  aux: auxiliary
  aux/to: complementizer
  auxpass: auxiliary +passive
  mark: complementizer
  case: +preposition
  det: determiner
  predet: determiner modifier?
  poss: modifier +possessor
  nummod: modifier determiner?
  quantmod: modifier
  amod: modifier
  nmod: modifier +compound
  compound: modifier +compound
  acl: modifier
  relcl: modifier +relative
  appos: apposition
  prt: particle modifier?
  conj: coordination
  cc: coordinator
  preconj: coordinator
  parataxis: juxtaposition
  meta: attaches
  dep: attaches
  punct: +punctuation
tags:
  ADJ: JJ JJR JJS AFX
  ADP: IN RP
  ADV: RB RBR RBS WRB
  AUX: MD
  CCONJ: CC
  DET: DT PDT WDT
  INTJ: UH
  NOUN: NN NNS
  NUM: CD
  PART: TO POS
  PRON: PRP PRP$ WP WP$ EX
  PROPN: NNP NNPS
  PUNCT: ". , : `` '' -LRB- -RRB- HYPH NFP"
  SYM: "SYM $ #"
  VERB: VB VBD VBG VBN VBP VBZ
  X: FW LS ADD GW XX
