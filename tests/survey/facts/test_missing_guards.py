import pytest

# The class, a method, and the guard.
SHAPES = {
    "py": ("class Notes:\n{}", " def {}(self, x):\n  {}\n  self.db.{}(x)\n", "if self.frozen: return"),
    "ts": ("class Notes {{ {} }}", "{}(x: string) {{ {}; this.db.{}(x) }}\n", "if (this.frozen) throw stop"),
    "js": ("class Notes {{ {} }}", "{}(x) {{ {}; this.db.{}(x) }}\n", "if (!x || this.frozen) { return }"),
    "go": ("{}", "func (n *Notes) {}(x string) {{\n{}\nn.db.{}(x)\n}}\n", "if n.frozen { return }"),
    "rs": ("impl Notes {{ {} }}", "pub fn {}(&self) {{ {}; self.db.{}(); }}\n", "if self.frozen { return; }"),
}


def notes(suffix, third="Delete", its_start="", guard=None):
    whole, method, usual = SHAPES[suffix]
    starts = {"Add": guard or usual, "Update": guard or usual, third: its_start}
    return whole.format("".join(method.format(name, start, name) for name, start in starts.items()))


@pytest.mark.parametrize("suffix", SHAPES)
def test_a_writer_without_the_guard_of_the_other_writers(said, suffix):
    [sentence] = said("missing-guard", suffix, notes(suffix))
    assert sentence.startswith("`Notes.Delete` calls `")
    assert sentence.endswith(
        ".db.Delete`, and its body lacks the `frozen` guard that `Add` and `Update` have."
    )


def test_a_guard_may_be_a_call(said):
    [sentence] = said("missing-guard", "py", notes("py", guard="self.require_owner()"))
    assert "lacks the `require_owner` guard" in sentence


@pytest.mark.parametrize(
    "code",
    [
        notes("py", third="Search"),
        notes("py", third="_delete"),
        notes("py", its_start="assert not self.frozen"),
        notes("py", its_start="self.Update(x)"),
        notes("py", guard="if not self.db: return"),
    ],
)
def test_is_silent_on_readers_private_methods_and_guards_made_another_way(said, code):
    assert said("missing-guard", "py", code) == []
