"""Write the JSON Schemas of the stored formats: python -m schemas.generate"""

import json
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema

from auditor.records.base import Model
from auditor.records.files import write_files
from auditor.records.plan import Plan
from auditor.records.recording import Manifest
from auditor.records.report import Report
from auditor.records.run import Run
from auditor.review.decisions import Decisions

STORED: dict[str, type[Model]] = {
    "report": Report,
    "plan": Plan,
    "run": Run,
    "manifest": Manifest,
    "decisions": Decisions,
}


def schema_path(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.schema.json")


def schema_text(name: str) -> str:
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **STORED[name].model_json_schema()}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    write_files({schema_path(name): schema_text(name) for name in STORED})
