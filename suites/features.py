"""The features of Universal Dependencies, for telling a slip of the pen from a feature."""

from parseprobe.diagnostics.errors import suggest

# The values of these vary too much between treebanks to be checked.
_OPEN_ENDED = (
    "Abbr AdpType AdvType Animacy Aspect Clusivity ConjType Deixis DeixisRef Evident ExtPos Foreign Hyph NameType "
    "NounClass NumForm NumType PartType Polite Poss PrepCase PronType PunctSide PunctType Reflex Style Typo Variant "
    "VerbType"
)
_VALUES = {
    "Case": "Nom Acc Abs Erg Dat Gen Voc Loc Ins Par Dis Ess Tra Com Abe Ine Ill Ela Add Ade All Abl Sup Spl Del Sub "
    "Sbl Sbe Per Lat Tem Ter Cau Ben Cns Cmp Equ Obl",
    "Definite": "Def Ind Spec Cons Com",
    "Degree": "Pos Cmp Sup Abs Equ Aug Dim",
    "Gender": "Masc Fem Neut Com",
    "Mood": "Ind Imp Cnd Pot Sub Jus Prp Qot Opt Des Nec Int Irr Adm",
    "Number": "Sing Plur Dual Tri Pauc Grpa Grpl Inv Count Ptan Coll",
    "Person": "0 1 2 3 4",
    "Polarity": "Pos Neg",
    "Tense": "Past Pres Fut Imp Pqp",
    "VerbForm": "Fin Inf Part Ger Gdv Conv Sup Vnoun",
    "Voice": "Act Pass Mid Rcp Antip Lfoc Bfoc Dir Inv Cau",
} | dict.fromkeys(_OPEN_ENDED.split(), "")


def mend_feature(feature: str) -> str | None:
    """What to write for a `Name=Value` that UD does not have in general use, or None if it has."""
    layered, _, value = feature.partition("=")
    name = layered.partition("[")[0]
    if name not in _VALUES:
        return suggest(name, sorted(_VALUES))
    values = _VALUES[name].split()
    return suggest(value, values) if values and value not in values else None
