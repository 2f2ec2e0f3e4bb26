interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6629c537dd50535dd1d5f570139151972b45513ebf9e3c9da41ed44574158f08
  response:
    body:
      string: |
        {
         "id": "exchange",
         "object": "chat.completion",
         "created": 0,
         "model": "exchange",
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-96\",\n   \"trigger\": \"`crewai checkpoint prune` runs with `--keep` or `--older-than`, and `--location` names a shared directory, or other JSON files were put in the default `./.checkpoints`.\"\n  },\n  {\n   \"item\": \"lead-65\",\n   \"trigger\": \"Interactive `crewai eval` finds no recorded run. The user agrees to enable tracing, which is off by default, and run the crew. The run app starts evaluating the traced run.\"\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"remote-evaluation\",\n   \"summary\": \"This opt-in route needs a traced run; tracing is off by default and `CREWAI_TRACING_ENABLED` enables it. `crewai eval` asks the remote AMP service for a grade, polls, checks the verdict's shape and prints it. For a recorded or named run, it exits 0 only when the evaluation finishes with a passed gate. With no run, it exits 1 unattended and otherwise offers to enable tracing and run the crew. Declining, or evaluation inside the run app, skips the gate. `--models` compares deployment runs without a gate. The verdict is AMP's opinion, and is not verified locally.\",\n   \"immediate_return\": \"Gate, grades and report link, plus AMP's brief when unattended. When the command itself evaluates, refusals, malformed verdicts or five consecutive failed polls exit 1. The run app instead catches and shows these stops and marks the run as handled, so the waiting command can exit 0 without a verdict.\",\n   \"selection_predicate\": \"`--run` overrides `.crewai/last_run.json`. A run is recorded there only if its trace was exported and no export failed. Otherwise any earlier record stays, so `crewai eval` grades that earlier run and can exit 0 without warning that it is not the latest. Criteria are omitted silently when empty or on `OSError`, and with a note above 64KB.\"\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 44760,
          "completion_tokens": 457,
          "total_tokens": 45217,
          "estimated": true
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 38f472f438c2
  messages:
  - system, 154701 characters, digest 784be6a0
  - user, 24335 characters, digest 15ef73fb
  step: experimental-eval-crew/revise/1
version: 1
