from auditor.source.graph import build_graph
from auditor.survey.candidates import Surveyor
from auditor.survey.nearby import surroundings

FILES = {
    "edited.py": "from middle import consult\ndef learn(store):\n    store.save(consult())\n"
    "def same(a, b):\n    return a == b\n",
    "middle.py": "from far import reach\ndef consult():\n    return reach()\n",
    "far.py": "def reach():\n    return llm.invoke('hello')\n",
    "gate.py": "from edited import same\ndef turn(a, b):\n    correct = same(a, b)\n"
    "    if correct:\n        go()\n",
    "apart.py": "def drop(store):\n    store.delete(open('manners.md').read())\n",
    "manners.md": "You are a clerk. Never guess. Always ask.\n",
}


def surveyed(snapshot, path):
    graph = build_graph(snapshot)
    functions = graph.syntaxes[path].definitions if path in graph.syntaxes else []
    return Surveyor(snapshot, surroundings(snapshot, graph, [path], functions))


def test_the_code_around_a_file_gives_it_the_signals_of_a_whole_survey(source):
    snapshot = source(FILES)
    whole = Surveyor(snapshot).candidates()
    for path, number in (("edited.py", 2), ("manners.md", 1)):
        found = {each.id: each.signals for each in surveyed(snapshot, path).candidates()}
        assert found == {each.id: each.signals for each in whole if each.spans[0].path == path}
        assert len(found) == number
    assert "apart.py" not in surveyed(snapshot, "edited.py").sizes
