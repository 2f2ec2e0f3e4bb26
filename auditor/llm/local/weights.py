"""From what follows `local:` to a GGUF file on this machine."""

import logging
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import Any

from filelock import FileLock

from auditor.llm.request import SHORT_DIGEST, digest
from auditor.records.errors import ModelError

DEFAULT_MODEL = "unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M"
PREFERRED_QUANTISATIONS = ("Q4_K_M", "Q8_0")

_HUB_NAME = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::([\w./-]+))?")
_PART = re.compile(r"-(\d{5})-of-\d{5}(?=\.gguf$)")
_UNCONVERTED = ("model*.safetensors", "*.json", "chat_template.jinja")

log = logging.getLogger(__name__)


def public_name(model: str) -> str:
    """What reports and recordings call the model. Of a path, that is only its last part."""
    path = Path(model).expanduser()
    return path.resolve().name if path.is_dir() else path.name if path.exists() else model


def find_weights(model: str) -> Path:
    path = Path(model).expanduser()
    try:
        if path.is_dir():
            return _from_folder(path)
        if path.exists():
            return _from_file(path)
        if (named := _HUB_NAME.fullmatch(model)) and not named[1].endswith(".gguf"):
            return _from_hub(named[1], named[2])
    except OSError as error:
        raise ModelError(f"Cannot load {model}: {error.strerror}. Fix that, then run again.") from error
    raise ModelError(
        f"There is no model at {model}. Give a GGUF file, a model's folder, "
        "or a Hugging Face name as in local:OWNER/NAME."
    )


def _from_file(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise ModelError(
                f"{path} is no GGUF file. Download it again, or for safetensors name the model's folder."
            )
    return path.absolute()


def _from_folder(folder: Path) -> Path:
    if chosen := choose_files([path.name for path in folder.iterdir()], None, str(folder)):
        return _from_file(folder / chosen[0])
    return _converted(folder, str(folder))


def _from_hub(repository: str, wanted: str | None) -> Path:
    hub = _optional("huggingface_hub")
    try:
        files = _listing(hub, repository)
        if chosen := choose_files(files, wanted, repository):
            parts = [hub.hf_hub_download(repository, name) for name in chosen]
            return _from_file(Path(parts[0]))
        if "config.json" in files:  # known before gigabytes are downloaded
            config = Path(hub.hf_hub_download(repository, "config.json"))
            _optional("auditor.llm.local.convert").require_convertible(config, repository)
        for name in files:
            if "/" not in name and any(PurePosixPath(name).match(pattern) for pattern in _UNCONVERTED):
                folder = Path(hub.hf_hub_download(repository, name)).parent
    except ModelError:
        raise
    except Exception as error:  # the hub's client lets those of its HTTP library through
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"HTTP {status}" if status else getattr(error, "strerror", None) or type(error).__name__
        raise ModelError(
            f"Cannot download {repository} from Hugging Face ({cause}).\n"
            "Check the name and the network, set HF_TOKEN for a gated model, or pass local:PATH."
        ) from error
    if "config.json" not in files:
        raise _no_weights(repository)
    return _converted(folder, repository)


def _listing(hub: Any, repository: str) -> list[str]:
    """The repository's files or, if the hub cannot be asked, those that were downloaded before."""
    try:
        return list(hub.list_repo_files(repository))
    except Exception:
        cache = Path(hub.constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}")
        if not (cache / "refs/main").is_file():
            raise
        folder = cache / "snapshots" / (cache / "refs/main").read_text().strip()
        return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]


def choose_files(files: Sequence[str], wanted: str | None, place: str) -> list[str]:
    """The GGUF file to load, followed by its other parts if it is split. Empty if there is none."""
    models: dict[str, list[str]] = {}
    for name in sorted(files):
        if name.endswith(".gguf") and "mmproj" not in name.lower():  # that is a model's eye, not a model
            models.setdefault(_PART.sub("", name), []).append(name)
    if not wanted and len(models) <= 1:
        return next(iter(models.values()), [])
    for ending in [wanted.removesuffix(".gguf")] if wanted else PREFERRED_QUANTISATIONS:
        fitting = [name for name in models if re.search(rf"(^|[-._/]){re.escape(ending)}\.gguf$", name, re.I)]
        if fitting:
            return models[min(fitting, key=len)]
    if not models:
        raise ModelError(f"{place} has no GGUF files to choose from. Leave out :{wanted}.")
    raise ModelError(
        f"{place} has no GGUF file for {wanted or ' or '.join(PREFERRED_QUANTISATIONS)}.\n"
        f"Name one, as in local:OWNER/NAME:FILE or local:FILE. It has {', '.join(list(models)[:8])}."
    )


def _converted(folder: Path, name: str) -> Path:
    if not any(folder.glob(_UNCONVERTED[0])):
        raise _no_weights(name)
    sources = sorted(path.resolve() for pattern in _UNCONVERTED for path in folder.glob(pattern))
    state = digest([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in sources])
    cache = Path(_optional("huggingface_hub").constants.HF_ASSETS_CACHE, "epistemic-auditor")
    cache.mkdir(parents=True, exist_ok=True)
    target = cache / f"{Path(name).name}-{state[:SHORT_DIGEST]}-Q8_0.gguf"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            converter, partial = _optional("auditor.llm.local.convert"), target.with_suffix(".partial")
            log.warning("Converting %s for llama.cpp, once, into %s", name, target)
            try:
                converter.convert(folder, partial, name)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    return target


def _no_weights(name: str) -> ModelError:
    return ModelError(f"{name} holds no model as GGUF or safetensors. Name one that does.")


def _optional(module: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise ModelError(
            f"This local model needs the package {error.name}. "
            "Install epistemic-auditor with its extra, as epistemic-auditor[local]."
        ) from None
