import codecs
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditor.records.encoding import decode

TEXT = "# café — “naïve”\nscore = 1\n\nprint(score)\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# -*- coding: koi8-r -*-\nname = 'память'\n", "koi8-r"),
        ("#!/usr/bin/env python\n# vim: set fileencoding=shift_jis :\nname = '記憶'\n", "shift_jis"),
        ("# coding: no-such-codec\nname = 'é'\n", "latin-1"),
        ("# coding: base64\nname = 'é'\n", "latin-1"),
    ],
)
def test_a_coding_cookie_is_followed_where_it_can_be(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("モデルの返答を確認してから、記憶に保存する。", "shift_jis"),
        ("先检查模型的回答，然后再把它保存到记忆中。", "gbk"),
        ("Сначала проверить ответ модели, потом сохранить его.", "cp1251"),
    ],
)
def test_a_national_encoding_needs_no_declaration(comment, encoding):
    text = f"def save(reply):\n    # {comment}\n    notes.append(reply)\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["x = 1\n" * 50_000 + "name = 'é'\n", "a = '~{<:Ky2;S{#,~}'\n", "b = 'A+ImIDkQ.'\n"]
)
def test_utf8_is_never_taken_for_something_else(text):
    assert decode(text.encode()) == text


def test_a_stray_carriage_return_starts_no_line():
    assert decode(b"a\r\nb = '\r'\nc\n") == "a\nb = '\r'\nc\n"


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        bytes(64),
        random.Random(1).randbytes(2000).replace(b"\0", b""),
        codecs.BOM_UTF16_LE + bytes(64),
    ],
)
def test_binary_data_is_not_text(data):
    assert decode(data) is None


@given(st.sampled_from([b"", codecs.BOM_UTF16_LE, b"# coding: unicode_escape\n\\ud800"]), st.binary())
def test_any_bytes_give_none_or_text_that_can_be_written(start, data):
    text = decode(start + data)
    assert text is None or b"\r\n" not in text.encode()
