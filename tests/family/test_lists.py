import pytest

from tests.family.making import piled, problems, read, refusal, texts


@pytest.mark.parametrize(
    ("name", "text", "option", "pile"),
    [
        ("x.txt", "a cat", "iam", "iam"),
        ("x.txt", "a cat", "À DIRE", "say"),
        ("je suis.txt", "a cat", None, "iam"),
        ("JE_SUIS (2).TXT", "a cat", None, "iam"),
        ("xmas-animals.txt", "a cat", None, "animal"),
        ("x.txt", "Je suis…\na cat", None, "iam"),
        ("x.txt", "\n# Sounds:\na cat", None, "sound"),
        ("who.csv", "Texte\na cat", None, "who"),
        ("animals.txt", "I am...\na cat", None, "iam"),
        ("animals.txt", "a cat", "say", "say"),
    ],
)
def test_the_pile_comes_from_the_option_the_name_or_the_first_line(name, text, option, pile):
    reading = read(name, text, pile=option)
    assert (piled(reading), problems(reading)) == ([(pile, "a cat")], [])


def test_a_list_with_no_pile_is_taken_with_a_warning():
    reading = read("Doctor Who.txt", "Dalek\nI am Grandpa\nwho snores")
    assert piled(reading) == [("description", "Dalek"), ("iam", "Grandpa"), ("who", "snores")]
    assert problems(reading) == [(None, "no_pile")]


def test_no_later_line_is_a_heading():
    reading = read("x.txt", "I am\nanimal\n\nWho\nruns")
    assert piled(reading) == [("iam", "animal"), ("iam", "Who"), ("iam", "runs")]
    assert problems(reading) == [(4, "late_heading")]


def test_a_first_card_that_is_named_like_a_pile_stays_a_card():
    reading = read("I am.txt", "son\ndaughter")
    assert piled(reading) == [("iam", "son"), ("iam", "daughter")]
    assert problems(reading) == [(1, "heading_as_card")]


def test_the_option_overrules_a_heading_aloud():
    reading = read("x.txt", "Who\nruns", pile="say")
    assert (piled(reading), problems(reading)) == ([("say", "runs")], [(1, "heading_overruled")])


@pytest.mark.parametrize("title", ["Our cards\n", "Saved: Monday"])
def test_a_title_may_stand_above_a_lone_text_column(title):
    assert texts(read("say.csv", f"{title}\ntext\nBoo")) == ["Boo"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Yes, chef", "No, chef"],
        ["Who, me?", "Not me"],
        ["Who, me?", "Yes, you"],
        ["Word, please", "Thanks, Mum"],
        ['"Hello" he said', '"Boo"', '"Oops', "12 monkeys", "3.14 pies", "-5 degrees", "*sigh*"],
        ["<b>bold</b>", "{name}", "=1+1", "%s", "Salut\xa0!", "Cheese; please"],
    ],
)
def test_lines_of_a_text_file_stay_as_typed(lines):
    assert texts(read("say.txt", "\n".join(lines))) == lines


def test_a_one_column_csv_may_hold_commas_with_or_without_quotes():
    reading = read("say.csv", 'Boo\n"Yes, chef"\nNo, chef\n"two\nlines"\nBye')
    assert texts(reading) == ["Boo", "Yes, chef", "No, chef", "two lines", "Bye"]


@pytest.mark.parametrize(
    "mark", ["- ", "-", "* ", "• ", "•\t", "– ", "1. ", "12) ", "1.\t", "3 - ", "a) ", "- [ ] "]
)
def test_bullets_and_numbering_are_dropped(mark):
    assert texts(read("iam.txt", f"{mark}a cat,\n{mark}a dog ;")) == ["a cat", "a dog"]


@pytest.mark.parametrize(
    ("pile", "typed", "text"),
    [
        ("iam", "I am Grandpa", "Grandpa"),
        ("iam", "je suis… Papi", "Papi"),
        ("iam", "I’m a cat", "a cat"),
        ("iam", "I amaze", "I amaze"),
        ("who", "...who runs", "runs"),
        ("who", "Qui court", "court"),
        ("who", "quitte tout", "quitte tout"),
        ("say", "I am Groot", "I am Groot"),
    ],
)
def test_a_typed_opening_is_not_shown_twice(pile, typed, text):
    assert texts(read("x.txt", typed, pile=pile)) == [text]


def test_bad_rows_are_skipped_by_number_and_the_rest_taken():
    lines = ["a Cat", "", "A CAT", "very " * 30, "猫", "\x1b[2Jred", "---", "I am", "a dog"]
    reading = read("iam.txt", "\n".join(lines))
    assert texts(reading) == ["a Cat", "a dog"]
    assert problems(reading) == [
        (3, "repeat"),
        (4, "too_long"),
        (5, "missing_letters"),
        (6, "missing_letters"),
        (7, "no_words"),
        (8, "no_words"),
    ]


def test_a_file_of_bad_rows_is_refused_for_their_reason():
    assert refusal("x.txt", "猫").key == "missing_letters"


def test_an_emoji_beside_a_caption_is_its_picture():
    cards = read("animals.txt", "🐈 Our cat\nSpider 🕷️\nYeti").cards
    assert [(card.picture, card.text) for card in cards] == [
        ("🐈", "Our cat"),
        ("🕷", "Spider"),
        ("", "Yeti"),
    ]


@pytest.mark.parametrize("name", ["names.txt", "Noms.csv"])
def test_a_list_of_names_holds_no_cards(name):
    reading = read(name, "Zoé\nHugo\nzoé\nMarie-Antoinette-Joséphine")
    assert (reading.cards, reading.names) == ((), ("Zoé", "Hugo"))
    assert problems(reading) == [(3, "repeat"), (4, "name_too_long")]


def test_texts_with_one_checksum_get_two_ids():
    first, second = read("say.txt", "plumless\nbuckeroo").cards
    assert second.id == f"{first.id}+"


@pytest.mark.parametrize("pile", ["banana", "skip", "do2"])
def test_an_unknown_or_special_pile_is_refused(pile):
    assert refusal("x.txt", "a cat", pile=pile).key == "unknown_pile"
