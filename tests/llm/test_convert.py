import json
import os
import shutil

import pytest

from auditor.llm.local.weights import find_weights
from auditor.llm.request import Request
from auditor.records.errors import ModelError
from tests.support.asking import run

gguf = pytest.importorskip("gguf", reason="the extra `local` is not installed")
np = pytest.importorskip("numpy")

CONFIG = {
    "model_type": "llama",
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_attention_heads": 8,
    "num_hidden_layers": 1,
    "max_position_embeddings": 64,
    "rms_norm_eps": 1e-5,
    "vocab_size": 5,
}
TOKENIZER = {
    "pre_tokenizer": {"type": "ByteLevel"},
    "added_tokens": [{"id": 3, "content": "<end>", "special": True}],
    "model": {"vocab": {"a": 0, "b": 1, "ab": 2}, "merges": ["a b"]},
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A model whose one matrix has each row's number in that row, as bfloat16."""
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "cache"))
    rows = np.arange(32, dtype=np.float32).repeat(32)
    data = (rows.view(np.uint32) >> 16).astype("<u2").tobytes()
    entry = {"dtype": "BF16", "shape": [32, 32], "data_offsets": [0, len(data)]}
    header = json.dumps({"model.layers.0.self_attn.q_proj.weight": entry}).encode()
    folder = tmp_path / "tiny"
    folder.mkdir()
    (folder / "model.safetensors").write_bytes(len(header).to_bytes(8, "little") + header + data)
    files = {
        "config": CONFIG,
        "tokenizer": TOKENIZER,
        "tokenizer_config": {"chat_template": "{{ messages }}"},
    }
    for name, value in files.items():
        (folder / f"{name}.json").write_text(json.dumps(value))
    return folder


def test_safetensors_are_converted_once_with_rotated_pairs_side_by_side(folder):
    weights = find_weights(str(folder))
    reader = gguf.GGUFReader(weights)
    (tensor,) = reader.tensors
    assert tensor.name == "blk.0.attn_q.weight"
    assert gguf.dequantize(tensor.data, tensor.tensor_type)[:8, 0].round().tolist() == [
        0,
        2,
        1,
        3,
        4,
        6,
        5,
        7,
    ]
    assert reader.fields["tokenizer.ggml.tokens"].contents() == ["a", "b", "ab", "<end>", "[unused 4]"]
    written = weights.stat().st_mtime_ns
    assert find_weights(str(folder)).stat().st_mtime_ns == written


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", json.dumps({**CONFIG, "model_type": "gpt2"}), "'gpt2', and not Llama"),
        ("config.json", json.dumps({**CONFIG, "rope_scaling": {"type": "yarn"}}), "yarn"),
        ("config.json", "{", "missing or damaged"),
        ("tokenizer.json", json.dumps({**TOKENIZER, "pre_tokenizer": None}), "its tokenizer"),
        ("tokenizer_config.json", "{}", "no chat template"),
        ("model.safetensors", "version https://git-lfs", "cut short, or holds no weights"),
    ],
)
def test_a_model_that_cannot_be_converted_is_named_and_leaves_no_file(folder, name, content, message):
    (folder / name).write_text(content)
    with pytest.raises(ModelError, match=message):
        find_weights(str(folder))
    assert {path.suffix for path in (folder.parent / "cache").rglob("*.*")} <= {".lock"}


@pytest.mark.skipif(
    not shutil.which(os.environ.get("AUDITOR_LLAMA_SERVER") or "llama-server"),
    reason="llama-server is neither on PATH nor named by AUDITOR_LLAMA_SERVER",
)
def test_a_downloaded_and_converted_model_answers_sensibly_within_the_schema():
    city = {"enum": ["Berlin", "Madrid", "Paris", "Rome", "Vienna"]}
    schema = {
        "type": "object",
        "properties": {"capital": city},
        "required": ["capital"],
        "additionalProperties": False,
    }
    requests = [
        Request(
            country, "reader", [{"role": "user", "content": f"What is the capital of {country}?"}], schema
        )
        for country in ("France", "Italy")
    ]
    answers = run(None, requests, model="local:HuggingFaceTB/SmolLM2-135M-Instruct")
    assert list(map(json.loads, answers)) == [{"capital": "Paris"}, {"capital": "Rome"}]
