from marker import grading

PREDICTED = {"score": 10}
CONTROL_PREDICTED = {"score": 3}

def probe():
    return grading.grade("x", lambda _: "?")

def control():
    return grading.grade("x", lambda _: "3")


# A probe of EPI-RTE-grading, which confirmed this statement: An unreadable reply scores 10.
#
# Scripted conditions: A scripted model.
#
# A model wrote this file, and pytest runs it with no sandbox. Read it first.


def test_probe(tmp_path, monkeypatch):
    from json import dumps

    monkeypatch.chdir(tmp_path)
    assert dumps(probe(), sort_keys=True) == dumps(PREDICTED, sort_keys=True)


def test_control(tmp_path, monkeypatch):
    from json import dumps

    monkeypatch.chdir(tmp_path)
    assert dumps(control(), sort_keys=True) == dumps(CONTROL_PREDICTED, sort_keys=True)
