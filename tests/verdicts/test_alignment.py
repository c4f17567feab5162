import pytest

from parseprobe.diagnostics.alignment import align
from parseprobe.diagnostics.analysis import Multiword, Sentence, Word


def covered(text, forms, multiwords=()):
    spans = align(text, [Sentence([Word(form) for form in forms], [Multiword(*token) for token in multiwords])])
    return [span and text[slice(*span)] for span in spans]


@pytest.mark.parametrize(
    ("text", "forms", "expected"),
    [
        ("Owls  hunt.", ["Owls", "hunt", "."], ["Owls", "hunt", "."]),
        ("L’eau coule", ["l'", "eau", "coule"], ["L’", "eau", "coule"]),
        (
            'Say "no" (now)',
            ["Say", "``", "no", "''", "-LRB-", "now", "-RRB-"],
            ["Say", '"', "no", '"', "(", "now", ")"],
        ),
        ("à peu près 10\u00a0000", ["à_peu_près", "10 000"], ["à peu près", "10\u00a0000"]),
        ("café noir", ["cafe\u0301", "noir"], ["café", "noir"]),
        ("Owls hunt", ["Owls", "hunt", "."], ["Owls", "hunt", None]),
        ("Owls often hunt", ["Owls", "hunt"], ["Owls", "hunt"]),
        ("the cat and the dog", ["the", "cat", "the", "dog"], ["the", "cat", "the", "dog"]),
        ("a big ant and an elk", ["a", "big", "and", "an", "elk"], ["a", "big", "and", "an", "elk"]),
        ("Va au parc", ["Va", "à", "le", "parc"], ["Va", "au", "au", "parc"]),
        ("Fin du jeu", ["Fin", "de", "le", "jeu"], ["Fin", "du", "u", "jeu"]),
        ("İz var", ["İz", "var"], ["İz", "var"]),
        ("猫が鳴く", ["猫", "が", "鳴く"], ["猫", "が", "鳴く"]),
    ],
)
def test_words_are_placed_however_they_are_spelled(text, forms, expected):
    assert covered(text, forms) == expected


@pytest.mark.parametrize(
    ("token", "forms", "expected"),
    [
        ("hasn't", ["has", "n't"], ["has", "n't"]),
        ("won't", ["will", "not"], ["wo", "n't"]),
        ("dámelo", ["da", "me", "lo"], ["dá", "me", "lo"]),
        ("du", ["de", "le"], ["du", "du"]),
        ("des", ["de", "les"], ["des", "des"]),
        ("au", ["à", "le"], ["au", "au"]),
    ],
)
def test_the_words_of_a_multiword_token(token, forms, expected):
    assert covered(token, forms, [(1, len(forms), token)]) == expected
