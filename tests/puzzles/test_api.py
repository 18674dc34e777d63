import pytest

from puzzlesite.puzzles.api.links import EXAMPLE
from solvers.catalog import KINDS

pytestmark = pytest.mark.usefixtures("small")


def test_letters_gives_words_with_their_blanks_and_names_its_edition(client, small):
    reply = client.get("/api/v1/letters?letters=ca?s&limit=1").json()
    assert (reply["complete"], reply["total"]) == (True, 3)
    assert reply["dictionary"] == {"slug": "small", "edition": small.digest}
    assert reply["words"][0].items() >= {"word": "cats", "length": 4, "points": 4, "blanks": ["t"]}.items()


def test_boggle_gives_the_board_as_read_and_each_words_path(client):
    reply = client.get("/api/v1/boggle", {"board": "Qu I / T E"}).json()
    assert (reply["board"], reply["total"], reply["score"]) == ([["qu", "i"], ["t", "e"]], 4, 6)
    assert reply["words"][0].items() >= {"word": "quiet", "points": 2, "path": [[0, 0], [0, 1], [1, 1], [1, 0]]}.items()


def test_dominoes_gives_its_chain_and_names_no_dictionary(client):
    reply = client.get("/api/v1/dominoes?tiles=2-1+2-3&mode=line").json()
    expected = {"possible": True, "chain": [[1, 2], [2, 3]], "left_over": [], "pips": 8, "reason": None}
    assert reply.items() >= expected.items()
    assert "dictionary" not in reply


def test_the_dictionaries_are_listed_with_the_default_first(client, publish):
    french = publish("french", "cote côte", "fr")
    default, other = client.get("/api/v1/dictionaries").json()["dictionaries"]
    assert default["slug"] == "small"
    assert other == {"slug": "french", "name": "French", "language": "fr", "edition": french.digest, "words": 2}


@pytest.mark.parametrize(
    ("route", "status", "field"),
    [
        ("boggle?board=pers/latg/sin/ters", 400, "board"),
        ("letters", 400, "letters"),
        ("letters?letters=cat&limit=10001", 400, "limit"),
        ("letters?letters=cat&dictionary=nope", 400, "dictionary"),
        ("puzzles/nope", 404, "code"),
        ("sudoku", 404, None),
    ],
)
def test_a_refusal_names_its_field(client, route, status, field):
    reply = client.get(f"/api/v1/{route}")
    assert (reply.status_code, reply.json()["error"]["field"]) == (status, field)
    assert reply.json()["error"]["message"]


@pytest.mark.parametrize(
    ("language", "word", "typed", "found"),
    [
        ("fr", "mère", "EREM", True),
        ("de", "straße", "STRASSE", True),
        ("de", "bär", "BAR", False),
        ("de", "bär", "RÄB", True),
        ("es", "año", "ANO", False),
        ("pt", "maçã", "AÇAM", True),
        ("pl", "żółć", "ĆŁÓŻ", True),
        ("sv", "går", "GAR", False),
        ("tr", "ılık", "KILI", True),
        ("tr", "ilik", "KILI", False),
        ("el", "λόγος", "ΣΟΓΟΛ", True),
        ("ru", "ёлка", "АКЛЕ", True),
        ("ru", "мой", "МОИ", False),
        ("uk", "їжак", "КАЖЇ", True),
        ("fi", "päivä", "ÄVIÄP", True),
        ("fi", "päivä", "AVIAP", False),
    ],
)
def test_every_word_solver_folds_as_its_dictionary_does(client, publish, language, word, typed, found):
    publish("foreign", word, language)
    for slug, params in {
        "letters": {"letters": typed},
        "conundrum": {"letters": typed},
        "anagrams": {"phrase": typed},
        "boggle": {"board": f"{typed}/"},
        "finder": {"contains": typed},
    }.items():
        reply = client.get(f"/api/v1/{slug}", {**params, "dictionary": "foreign"})
        assert (reply.json()["total"], f'"{word}"' in reply.text) == (found, found), slug


@pytest.mark.parametrize(
    ("slug", "params"),
    [
        ("wordle", {"guesses": "CANCION ggggggg"}),
        ("honeycomb", {"letters": "ÓCANIÑZ"}),
        ("letterbox", {"sides": "CO ÁI N"}),
    ],
)
def test_puzzles_of_a_set_shape_fold_as_their_dictionary_does(client, publish, slug, params):
    publish("foreign", "canción\nañejo", "es")
    reply = client.get(f"/api/v1/{slug}", {**params, "dictionary": "foreign"})
    assert (reply.json()["total"], '"canción"' in reply.text) == (1, True)


def test_the_docs_describe_every_parameter(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    for kind in KINDS.values():
        documented = {parameter["name"] for parameter in paths[f"/api/v1/{kind.slug}"]["get"]["parameters"]}
        assert documented >= {field.name for field in kind.fields}
    assert "words: [{word: string, length: integer" in client.get("/api/v1/docs").text


def test_every_example_in_the_description_is_accepted(client, save):
    link = save(EXAMPLE.slug, **EXAMPLE.example)
    room = client.post("/api/v1/matches", {"rounds": ["numbers"]}, "application/json").json()["code"]
    for path, methods in client.get("/api/v1/openapi.json").json()["paths"].items():
        if "get" in methods and not path.endswith("/deal"):  # This dictionary is too small to deal from.
            example = {each["name"]: each["example"] for each in methods["get"]["parameters"] if "example" in each}
            reply = client.get(path.format(code=room if "matches" in path else link), example)
            assert (path, reply.status_code) == (path, 200)


def test_a_links_solution_describes_its_paging(client):
    route = client.get("/api/v1/openapi.json").json()["paths"]["/api/v1/puzzles/{code}/solution"]["get"]
    assert {"code", "limit", "offset"} <= {each["name"] for each in route["parameters"]}
