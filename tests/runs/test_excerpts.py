from auditor.records.check import AnchorStatus
from auditor.records.report import Anchor, Report, Route
from auditor.report.page.code import context_lines
from auditor.runs.excerpts import CONTEXT_LINES, LONGEST_LINE, collect_excerpts
from auditor.source.spec import open_source
from tests.support.trees import write_tree


def excerpt(folder, text, quote, path="notes/store.py"):
    anchor = Anchor(path=path, quote=quote)
    snapshot = open_source(write_tree(folder, {"notes/store.py": text}))
    return collect_excerpts(Report(routes=[Route(id="EPI-RTE-save", anchors=[anchor])]), snapshot)[anchor]


def test_context_that_starts_inside_a_docstring_is_highlighted_as_in_the_file(tmp_path):
    text = 'def save():\n    """Keep it.\n' + "    if only\n" * 30 + '    """\n    return draft\n'
    found = excerpt(tmp_path, text, "return draft", "src/notes/store.py")
    lines = context_lines(found)
    assert (found.path, found.definition, lines[0].number) == ("notes/store.py", "save", 34 - CONTEXT_LINES)
    assert lines[0].html == '<span class="s">    if only</span>'
    assert [line.html for line in lines if line.quoted] == ['    <span class="k">return</span> draft']


def test_a_very_long_line_is_cut_and_its_quote_kept(tmp_path):
    found = excerpt(tmp_path, "a = 1; " * LONGEST_LINE + "keep(a)\n", "keep(a)")
    assert len(found.lines[0]) <= LONGEST_LINE + 2
    assert not found.whole


def test_a_quote_that_is_not_there_exactly_once_gets_the_reason_and_no_context(tmp_path):
    assert excerpt(tmp_path, "a()\na()\n", "a()") is AnchorStatus.AMBIGUOUS
    assert excerpt(tmp_path, "a()\n", "b()") is AnchorStatus.NOT_FOUND
    assert excerpt(tmp_path, "a()\n", "a()", "../a.py") is AnchorStatus.NO_SUCH_FILE
