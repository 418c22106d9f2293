import re
from string import Formatter

from briscola.app.match.cast import Cast
from briscola.app.match.setup import Occupant, Setup
from briscola.app.texts import LANGUAGES, TEXTS, Texts, everyday
from briscola.cli.site.sources import PACKAGE
from briscola.engine.cards import DECK

SAME_IN_BOTH = {"menu.computer", "menu.title", "action.menu"}


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_are_complete():
    for key, (english, italian) in TEXTS.items():
        assert english.strip()
        assert italian.strip()
        assert blanks(english) == blanks(italian), key
        assert (english == italian) == (key in SAME_IN_BOTH), key


def test_every_key_that_the_code_names_has_a_text():
    groups = "|".join({key.split(".")[0] for key in TEXTS})
    sources = "".join(
        p.read_text("utf-8") for d in ("app", "web") for p in (PACKAGE / d).rglob("*.py")
    )
    named = set(re.findall(rf'"((?:{groups})\.[a-z_0-9.]+)"', sources))
    assert len(named) > 150
    assert named - {"licences.txt"} <= set(TEXTS)


def test_card_names_follow_the_deck_and_the_language():
    names = [Texts(code, deck).card("Qh") for code in LANGUAGES for deck in ("french", "italian")]
    assert names == ["Queen of hearts", "Knight of cups", "Donna di cuori", "Cavallo di coppe"]
    assert len({Texts("it", "italian").card(card) for card in DECK}) == 40


def test_an_italian_article_fits_its_percentage():
    def fall(before, after):
        words = Texts("it", "italian")(
            "review.cost_chance", card="il re", better="l’asso", before=before, after=after
        )
        return re.search(r"scendi (.*%)", words)[1]

    assert [fall(58, 18), fall(100, 81), fall(80, 0), fall(11, 1), fall(8, 5)] == [
        "dal 58% al 18%",
        "dal 100% all’81%",
        "dall’80% allo 0%",
        "dall’11% all’1%",
        "dall’8% al 5%",
    ]


def test_one_italian_word_for_one_thing():
    italian = " ".join(pair[1] for pair in (TEXTS | everyday.TEXTS).values())
    assert not re.findall(r"(?i)\b(?:moss[ae]|suggeriment[oi]|pareggio?)\b", italian)


def test_empty_and_equal_names_get_labels():
    def labels(*names):
        cast = Cast(Texts("en", "french"), Setup(tuple(Occupant(name, "sky") for name in names)))
        return tuple(cast.names)

    assert labels("", "") == ("Player 1", "Player 2")
    assert labels("Bo", "bo") == ("Bo (1)", "bo (2)")
    assert labels("Player 2", "") == ("Player 2 (1)", "Player 2 (2)")
