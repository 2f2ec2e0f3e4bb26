"""A Llama-architecture model in Hugging Face's layout, as the GGUF file that llama.cpp reads."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from auditor.records.errors import ModelError

Floats = NDArray[np.float32]

_STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_Q8_BLOCK = 32
# llama.cpp does not read a tokenizer's splitting rules. It has them built in, under these names.
_SPLITTERS = {("ByteLevel",): "gpt-2", ("Digits", "ByteLevel"): "smollm"}
_LLAMA3_PATTERN = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|"
    r" ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


@dataclass(frozen=True)
class _Tensor:
    name: str
    stored: NDArray[Any]  # mapped from the file, so that one tensor at a time is in memory

    @property
    def kind(self) -> gguf.GGMLQuantizationType:
        fits = self.stored.ndim == 2 and self.stored.shape[1] % _Q8_BLOCK == 0
        return gguf.GGMLQuantizationType.Q8_0 if fits else gguf.GGMLQuantizationType.F32

    def floats(self) -> Floats:
        if self.stored.dtype == np.uint16:  # numpy has no bfloat16, which is the upper half of a float32
            return (self.stored.astype(np.uint32) << 16).view(np.float32)
        return self.stored.astype(np.float32)


def require_convertible(config_file: Path, name: str) -> None:
    config = _read(config_file)
    if config.get("model_type") != "llama":
        raise _refusal(name, f"its architecture is {str(config.get('model_type'))!r}, and not Llama")
    if "quantization_config" in config:
        raise _refusal(name, "its weights are already quantised")


def convert(folder: Path, target: Path, name: str) -> None:
    """Matrices are stored in 8 bits."""
    require_convertible(folder / "config.json", name)
    writer = gguf.GGUFWriter(target, "llama")
    try:
        config = _read(folder / "config.json")
        _add_shape(writer, config)
        _add_tokenizer(writer, folder, config)
        _write(writer, [*_tensors(folder, config), *_rope_factors(config)], config)
    except KeyError as error:
        raise _refusal(name, f"its files lack {error}") from None
    except (ValueError, TypeError) as error:
        raise _refusal(name, str(error)) from None
    finally:
        writer.close()


def _refusal(name: str, cause: str) -> ModelError:
    return ModelError(f"Cannot convert {name}: {cause}.\nName a repository or a file with the model as GGUF.")


def _read(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        raise ModelError(f"{path} is missing or damaged. Download the model again.") from None


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    stated = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {"rope_theta": config.get("rope_theta", 10_000), **stated}


def _head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _key_heads(config: dict[str, Any]) -> int:
    return int(config.get("num_key_value_heads") or config["num_attention_heads"])


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(_key_heads(config))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(_rope(config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _read(folder / "tokenizer.json")
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitter(tokenizer["pre_tokenizer"] or {}))
    tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = (added["content"], kind)
    listed = [tokens.get(n, (f"[unused {n}]", gguf.TokenType.UNUSED)) for n in range(config["vocab_size"])]
    writer.add_token_list([text for text, _ in listed])
    writer.add_token_types([kind for _, kind in listed])
    special = gguf.SpecialVocab(folder, load_merges=True)
    if not special.chat_template:
        raise ValueError("it has no chat template, so it is not made to follow instructions")
    special.add_to_gguf(writer, quiet=True)


def _splitter(rules: dict[str, Any]) -> str:
    steps = rules.get("pretokenizers", [rules])
    if any(step.get("pattern") == {"Regex": _LLAMA3_PATTERN} for step in steps):
        return "llama-bpe"
    if known := _SPLITTERS.get(tuple(step.get("type") for step in steps)):
        return known
    raise ValueError("its tokenizer is not of the kind of GPT-2, SmolLM or Llama 3")


def _tensors(folder: Path, config: dict[str, Any]) -> Iterator[_Tensor]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for path in sorted(folder.glob("model*.safetensors")):
        data = np.memmap(path, mode="r")
        start = 8 + int.from_bytes(data[:8].tobytes(), "little")
        if start > len(data):
            raise ValueError(f"{path.name} is cut short, or holds no weights")
        for key, entry in json.loads(data[8:start].tobytes()).items():
            if key == "__metadata__" or key.endswith(".inv_freq"):
                continue
            name = names.get_name(key, try_suffixes=(".weight", ".bias"))
            if not name or entry["dtype"] not in _STORED_AS:
                raise ValueError(f"its tensor {key!r} is of an unknown kind")
            first, last = (start + offset for offset in entry["data_offsets"])
            if last > len(data):
                raise ValueError(f"{path.name} is cut short")
            yield _Tensor(name, data[first:last].view(_STORED_AS[entry["dtype"]]).reshape(entry["shape"]))


def _rope_factors(config: dict[str, Any]) -> Iterator[_Tensor]:
    """Llama 3 stretches its slow rotations to reach a long window. llama.cpp takes that as a tensor."""
    rope, size = _rope(config), _head_size(config)
    kind = rope.get("rope_type", rope.get("type", "default"))
    if kind == "llama3":
        wavelengths = 2 * math.pi * rope["rope_theta"] ** (np.arange(0, size, 2) / size)
        turns = rope["original_max_position_embeddings"] / wavelengths
        kept = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
        yield _Tensor("rope_freqs.weight", 1 / (kept + (1 - kept) / rope["factor"]))
    elif kind != "default":
        raise ValueError(f"it scales positions by the method {kind!r}")


def _write(writer: gguf.GGUFWriter, tensors: list[_Tensor], config: dict[str, Any]) -> None:
    for tensor in tensors:
        shape = tensor.stored.shape
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, tensor.kind))
        writer.add_tensor_info(tensor.name, shape, np.dtype(np.float32), size, raw_dtype=tensor.kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    rotated = {"attn_q": config["num_attention_heads"], "attn_k": _key_heads(config)}
    for tensor in tensors:
        values = tensor.floats()
        if heads := rotated.get(tensor.name.split(".")[-2]):
            # Hugging Face keeps the two halves of each rotated pair apart, and llama.cpp side by side.
            values = values.reshape(heads, 2, -1, *values.shape[1:]).swapaxes(1, 2).reshape(values.shape)
        writer.write_tensor_data(gguf.quantize(values, tensor.kind))
