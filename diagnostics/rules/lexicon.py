"""The closed classes of words that the rules need, for the languages where conventions are known to differ."""

import re
from dataclasses import dataclass

from parseprobe.diagnostics.text import base_language, word_set


@dataclass(frozen=True)
class Lexicon:
    """Folded word forms. A language without a lexicon gets only the rules that rest on labels and tags."""

    copulas: frozenset[str] = frozenset()
    causatives: frozenset[str] = frozenset()
    reporting_verbs: frozenset[str] = frozenset()
    small_clause_verbs: frozenset[str] = frozenset()
    addressee_verbs: frozenset[str] = frozenset()
    plural_persons: frozenset[str] = frozenset()
    preposition_adverbs: frozenset[str] = frozenset()
    depictive_verbs: frozenset[str] = frozenset()
    linking_adverbs: frozenset[str] = frozenset()
    infinitive_markers: frozenset[str] = frozenset()
    dummy_subjects: frozenset[str] = frozenset()
    object_pronouns: frozenset[str] = frozenset()
    never_subjects: frozenset[str] = frozenset()
    wh_words: frozenset[str] = frozenset()
    free_relatives: frozenset[str] = frozenset()
    subordinating_adverbs: frozenset[str] = frozenset()
    correlatives: frozenset[str] = frozenset()
    particles: frozenset[str] = frozenset()
    quantifiers: frozenset[str] = frozenset()
    possessives: frozenset[str] = frozenset()
    predicative_prepositions: frozenset[str] = frozenset()
    preposition_parts: frozenset[str] = frozenset()
    contractions: frozenset[str] = frozenset()
    agent_prepositions: frozenset[str] = frozenset()
    times: frozenset[str] = frozenset()
    set_phrases: frozenset[tuple[str, ...]] = frozenset()
    weekdays: frozenset[str] = frozenset()
    floating_quantifiers: frozenset[str] = frozenset()
    units: frozenset[str] = frozenset()
    months: frozenset[str] = frozenset()
    participle: re.Pattern[str] | None = None
    marks_dative: bool = True


_ENGLISH = Lexicon(
    copulas=word_set("be am is are was were been being 's 'm 're ai s m r"),
    reporting_verbs=word_set(
        "say says said think thinks thought believe believes believed suppose supposed guess hope hoped fear feared "
        "ask asks asked reply replies replied answer answered add adds added explain explains explained tell tells "
        "told write writes wrote shout shouted cry cried whisper whispered admit admits admitted claim claims claimed "
        "know knows mean seem seems seemed appears hear heard reckon suspect insist insists insisted warn warned"
    ),
    small_clause_verbs=word_set(
        "let lets letting make makes made making have has had having help helps helped see sees saw seen hear hears "
        "heard watch watches watched feel feels felt want wants wanted expect expects expected need needs needed like "
        "likes liked believe believes believed consider considers considered find finds found get gets got keep keeps "
        "kept allow allows allowed cause causes caused"
    ),
    depictive_verbs=word_set(
        "eat eats ate eaten drink drinks drank serve serves served deliver delivers delivered sell sells sold buy buys "
        "bought arrive arrives arrived return returns returned die dies died come comes came born"
    ),
    addressee_verbs=word_set(
        "ask asks asked asking tell tells told telling teach teaches taught teaching warn warns warned warning "
        "inform informs informed remind reminds reminded advise advises advised pay pays paid paying"
    ),
    plural_persons=word_set("we us you"),
    preposition_adverbs=word_set("right straight directly just"),
    linking_adverbs=word_set("so yet"),
    infinitive_markers=word_set("to na ta"),
    dummy_subjects=word_set("it"),
    object_pronouns=word_set("me him her us them 's"),
    wh_words=word_set("who whom whose what which where when why how whoever whatever whichever that"),
    free_relatives=word_set("what whatever whoever whomever whichever who where wherever when whenever how why"),
    subordinating_adverbs=word_set("when whenever where wherever once"),
    correlatives=word_set("both either neither"),
    particles=word_set("up down out off away back over around round about along apart aside in on through together"),
    quantifiers=word_set("many much several few little more most all both no some any each every enough such half"),
    predicative_prepositions=word_set("as"),
    preposition_parts=word_set(
        "front top spite behalf addition case place means way next due prior close thanks according regardless "
        "more less fewer ahead instead outside inside forward contrary"
    ),
    agent_prepositions=word_set("by"),
    times=word_set(
        "today tomorrow tonight yesterday morning afternoon evening night day week weekend month year time home"
    ),
    weekdays=word_set("monday tuesday wednesday thursday friday saturday sunday"),
    set_phrases=frozenset(
        tuple(phrase.split("_"))
        for phrase in word_set(
            "as_well a_few a_little at_least at_most at_all of_course no_one each_other one_another so_far "
            "somewhere_else anywhere_else nowhere_else everywhere_else more_than less_than fewer_than rather_than"
        )
    ),
    floating_quantifiers=word_set("all both each"),
    units=word_set("times am pm a.m. p.m. o'clock"),
    months=word_set(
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
    copulas=word_set(
        "être suis es est sommes êtes sont étais était étions étiez étaient fus fut furent serai seras sera serons "
        "serez seront serais serait serions seriez seraient sois soit soyons soyez soient fût été étant"
    ),
    causatives=word_set(
        "faire fais fait faisons faites font faisais faisait faisions faisiez faisaient fis fit firent ferai feras "
        "fera ferons ferez feront ferais ferait ferions feriez feraient fasse fasses fassions fassiez fassent faisant"
    ),
    reporting_verbs=word_set(
        "dis dit disent disait pense pensait crois croit croyait demande demanda demandé répond répondit répondu "
        "ajoute ajouta ajouté explique expliqua expliqué écrit crie cria murmure murmura affirme affirma déclare "
        "déclara déclaré avoue avoua espère suppose semble paraît précise estime"
    ),
    depictive_verbs=word_set(
        "mange mangent mangé boit boivent bu sert servent servi arrive arrivent arrivé arrivée rentre rentrent rentré "
        "rentrée revient revenu revenue part parti partie meurt mort morte né née"
    ),
    dummy_subjects=word_set("il ce c' -il -ce -t-il"),
    never_subjects=word_set("se s' y en -y -en"),
    wh_words=word_set("qui que qu' quoi quel quelle quels quelles lequel laquelle lesquels lesquelles où dont comment"),
    free_relatives=word_set("qui quiconque où"),
    correlatives=word_set("soit ni tantôt"),
    quantifiers=word_set("tout toute tous toutes quelques plusieurs certains certaines divers diverses aucun aucune"),
    possessives=word_set("mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs"),
    predicative_prepositions=word_set("comme pour"),
    preposition_parts=word_set(
        "côté cause face lieu bord milieu travers grâce suite raison dessus dessous au-dessus au-dessous cours sein "
        "partir propos long fond bout près loin auprès autour hors lors quant jusque jusqu' au-delà delà avant "
        "vis-à-vis beaucoup peu trop assez plus moins tant combien autant"
    ),
    contractions=word_set("au aux du des"),
    times=word_set("matin soir nuit jour semaine mois année y en"),
    floating_quantifiers=word_set("tous toutes chacun chacune"),
    weekdays=word_set("lundi mardi mercredi jeudi vendredi samedi dimanche"),
    months=word_set("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
    participle=re.compile(r".+(é|i|u|is|it|int|ert|ort|os)e?s?"),
)

_LEXICONS = {
    "en": _ENGLISH,
    "fr": _FRENCH,
    "de": Lexicon(contractions=word_set("am ans aufs beim durchs fürs im ins ums vom zum zur")),
    "es": Lexicon(contractions=word_set("al del")),
    "it": Lexicon(
        contractions=frozenset(
            stem + article for stem in ("a", "da", "de", "ne", "su") for article in word_set("l llo lla ll' i gli lle")
        )
    ),
    "pt": Lexicon(contractions=word_set("ao aos à às do dos da das no nos na nas pelo pelos pela pelas num numa")),
}
_NO_WORDS = Lexicon()


def lexicon(language: str) -> Lexicon:
    """The lexicon for a code such as `fr` or `fr-CA`."""
    return _LEXICONS.get(base_language(language), _NO_WORDS)
