"""The closed classes of words that the rules need, for the languages where conventions are known to differ."""

import re
from dataclasses import dataclass

from parseprobe.diagnostics.text import base_language


def _words(text: str = "") -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True)
class Lexicon:
    """Folded word forms. A language without a lexicon gets only the rules that rest on labels and tags."""

    copulas: frozenset[str] = _words()
    causatives: frozenset[str] = _words()
    reporting_verbs: frozenset[str] = _words()
    small_clause_verbs: frozenset[str] = _words()
    addressee_verbs: frozenset[str] = _words()
    plural_persons: frozenset[str] = _words()
    preposition_adverbs: frozenset[str] = _words()
    depictive_verbs: frozenset[str] = _words()
    linking_adverbs: frozenset[str] = _words()
    infinitive_markers: frozenset[str] = _words()
    dummy_subjects: frozenset[str] = _words()
    object_pronouns: frozenset[str] = _words()
    never_subjects: frozenset[str] = _words()
    wh_words: frozenset[str] = _words()
    free_relatives: frozenset[str] = _words()
    subordinating_adverbs: frozenset[str] = _words()
    correlatives: frozenset[str] = _words()
    particles: frozenset[str] = _words()
    quantifiers: frozenset[str] = _words()
    possessives: frozenset[str] = _words()
    predicative_prepositions: frozenset[str] = _words()
    preposition_parts: frozenset[str] = _words()
    contractions: frozenset[str] = _words()
    agent_prepositions: frozenset[str] = _words()
    times: frozenset[str] = _words()
    set_phrases: frozenset[tuple[str, ...]] = frozenset()
    weekdays: frozenset[str] = _words()
    floating_quantifiers: frozenset[str] = _words()
    units: frozenset[str] = _words()
    months: frozenset[str] = _words()
    participle: re.Pattern[str] | None = None
    marks_dative: bool = True


_ENGLISH = Lexicon(
    copulas=_words("be am is are was were been being 's 'm 're ai s m r"),
    reporting_verbs=_words(
        "say says said think thinks thought believe believes believed suppose supposed guess hope hoped fear feared "
        "ask asks asked reply replies replied answer answered add adds added explain explains explained tell tells "
        "told write writes wrote shout shouted cry cried whisper whispered admit admits admitted claim claims claimed "
        "know knows mean seem seems seemed appears hear heard reckon suspect insist insists insisted warn warned"
    ),
    small_clause_verbs=_words(
        "let lets letting make makes made making have has had having help helps helped see sees saw seen hear hears "
        "heard watch watches watched feel feels felt want wants wanted expect expects expected need needs needed like "
        "likes liked believe believes believed consider considers considered find finds found get gets got keep keeps "
        "kept allow allows allowed cause causes caused"
    ),
    depictive_verbs=_words(
        "eat eats ate eaten drink drinks drank serve serves served deliver delivers delivered sell sells sold buy buys "
        "bought arrive arrives arrived return returns returned die dies died come comes came born"
    ),
    addressee_verbs=_words(
        "ask asks asked asking tell tells told telling teach teaches taught teaching warn warns warned warning "
        "inform informs informed remind reminds reminded advise advises advised pay pays paid paying"
    ),
    plural_persons=_words("we us you"),
    preposition_adverbs=_words("right straight directly just"),
    linking_adverbs=_words("so yet"),
    infinitive_markers=_words("to na ta"),
    dummy_subjects=_words("it"),
    object_pronouns=_words("me him her us them 's"),
    wh_words=_words("who whom whose what which where when why how whoever whatever whichever that"),
    free_relatives=_words("what whatever whoever whomever whichever who where wherever when whenever how why"),
    subordinating_adverbs=_words("when whenever where wherever once"),
    correlatives=_words("both either neither"),
    particles=_words("up down out off away back over around round about along apart aside in on through together"),
    quantifiers=_words("many much several few little more most all both no some any each every enough such half"),
    predicative_prepositions=_words("as"),
    preposition_parts=_words(
        "front top spite behalf addition case place means way next due prior close thanks according regardless "
        "more less fewer ahead instead outside inside forward contrary"
    ),
    agent_prepositions=_words("by"),
    times=_words(
        "today tomorrow tonight yesterday morning afternoon evening night day week weekend month year time home"
    ),
    weekdays=_words("monday tuesday wednesday thursday friday saturday sunday"),
    set_phrases=frozenset(
        tuple(phrase.split("_"))
        for phrase in _words(
            "as_well a_few a_little at_least at_most at_all of_course no_one each_other one_another so_far "
            "somewhere_else anywhere_else nowhere_else everywhere_else more_than less_than fewer_than rather_than"
        )
    ),
    floating_quantifiers=_words("all both each"),
    units=_words("times am pm a.m. p.m. o'clock"),
    months=_words(
        "january february march april may june july august september october november december "
        "jan feb mar apr jun jul aug sep sept oct nov dec"
    ),
    participle=re.compile(
        r".+(ed|en|wn|rn|ught)|(un)?(built|bent|bound|burnt|cut|done|drunk|felt|found|gone|held|hit|hung|hurt|kept|"
        r"laid|left|lit|lost|made|meant|paid|put|read|said|sent|set|shot|shut|sold|spent|split|spread|struck|stuck|"
        r"sung|sunk|told|understood|upset|won)"
    ),
    marks_dative=False,
)

_FRENCH = Lexicon(
    copulas=_words(
        "être suis es est sommes êtes sont étais était étions étiez étaient fus fut furent serai seras sera serons "
        "serez seront serais serait serions seriez seraient sois soit soyons soyez soient fût été étant"
    ),
    causatives=_words(
        "faire fais fait faisons faites font faisais faisait faisions faisiez faisaient fis fit firent ferai feras "
        "fera ferons ferez feront ferais ferait ferions feriez feraient fasse fasses fassions fassiez fassent faisant"
    ),
    reporting_verbs=_words(
        "dis dit disent disait pense pensait crois croit croyait demande demanda demandé répond répondit répondu "
        "ajoute ajouta ajouté explique expliqua expliqué écrit crie cria murmure murmura affirme affirma déclare "
        "déclara déclaré avoue avoua espère suppose semble paraît précise estime"
    ),
    depictive_verbs=_words(
        "mange mangent mangé boit boivent bu sert servent servi arrive arrivent arrivé arrivée rentre rentrent rentré "
        "rentrée revient revenu revenue part parti partie meurt mort morte né née"
    ),
    dummy_subjects=_words("il ce c' -il -ce -t-il"),
    never_subjects=_words("se s' y en -y -en"),
    wh_words=_words("qui que qu' quoi quel quelle quels quelles lequel laquelle lesquels lesquelles où dont comment"),
    free_relatives=_words("qui quiconque où"),
    correlatives=_words("soit ni tantôt"),
    quantifiers=_words("tout toute tous toutes quelques plusieurs certains certaines divers diverses aucun aucune"),
    possessives=_words("mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs"),
    predicative_prepositions=_words("comme pour"),
    preposition_parts=_words(
        "côté cause face lieu bord milieu travers grâce suite raison dessus dessous au-dessus au-dessous cours sein "
        "partir propos long fond bout près loin auprès autour hors lors quant jusque jusqu' au-delà delà avant "
        "vis-à-vis beaucoup peu trop assez plus moins tant combien autant"
    ),
    contractions=_words("au aux du des"),
    times=_words("matin soir nuit jour semaine mois année y en"),
    floating_quantifiers=_words("tous toutes chacun chacune"),
    weekdays=_words("lundi mardi mercredi jeudi vendredi samedi dimanche"),
    months=_words("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
    participle=re.compile(r".+(é|i|u|is|it|int|ert|ort|os)e?s?"),
)

_LEXICONS = {
    "en": _ENGLISH,
    "fr": _FRENCH,
    "de": Lexicon(contractions=_words("am ans aufs beim durchs fürs im ins ums vom zum zur")),
    "es": Lexicon(contractions=_words("al del")),
    "it": Lexicon(
        contractions=frozenset(
            stem + article for stem in ("a", "da", "de", "ne", "su") for article in _words("l llo lla ll' i gli lle")
        )
    ),
    "pt": Lexicon(contractions=_words("ao aos à às do dos da das no nos na nas pelo pelos pela pelas num numa")),
}
_NO_WORDS = Lexicon()


def lexicon(language: str) -> Lexicon:
    """The lexicon for a code such as `fr` or `fr-CA`."""
    return _LEXICONS.get(base_language(language), _NO_WORDS)
