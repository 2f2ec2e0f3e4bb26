interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cc88f9b957be8733567a2118975e2ad7b3272ebbf7517b332111770c8c8154c8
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
            "content": "{\n \"top\": [\n  \"EPI-FND-agent-guardrail-skipped\",\n  \"EPI-FND-earlier-guardrails-bypassed\",\n  \"EPI-FND-shared-knowledge-collection\",\n  \"EPI-FND-retry-drops-context\",\n  \"EPI-FND-recall-scope-escape\",\n  \"EPI-FND-age-cutoff-ignored\",\n  \"EPI-FND-copy-loses-templates\",\n  \"EPI-FND-privacy-flag-dropped\",\n  \"EPI-FND-kickoff-ignores-knowledge\",\n  \"EPI-FND-or-handler-cancelled\",\n  \"EPI-FND-stale-knowledge-chunks\",\n  \"EPI-FND-rejected-answers-remembered\",\n  \"EPI-FND-empty-selection-wipes\",\n  \"EPI-FND-guardrail-correction-ignored\",\n  \"EPI-FND-truncated-consolidation\",\n  \"EPI-FND-sibling-scope-leak\",\n  \"EPI-FND-cross-source-consolidation\",\n  \"EPI-FND-parent-scope-skipped\",\n  \"EPI-FND-silent-truncation\",\n  \"EPI-FND-sibling-scopes-deleted\"\n ],\n \"twins\": [\n  [\n   \"EPI-FND-eval-gate-skipped\",\n   \"EPI-FND-gate-exit-skipped\"\n  ]\n ],\n \"paragraphs\": [\n  \"[P1]\",\n  \"[P2]\",\n  \"[P3]\",\n  \"[P4]\",\n  \"[P5] If project edits all fall within 60 seconds after a traced `crewai run`, the following `crewai eval` grades the pre-edit run (EPI-FND-early-edits-missed).\",\n  \"Default context compaction can lose or leak content. When a request exceeds 85% of the model's window and holds history beyond one user message, an unchecked summary can replace the task and tool results (EPI-FND-premature-compaction). Compaction accepts even an empty or refusing reply as a summary (EPI-FND-unchecked-summary). On native OpenAI with default `use_better_compaction`, the native loop's size check sends whole tool results to the provider before an opt-in `before_llm_call` hook can redact them (EPI-FND-counting-bypasses-hooks, EPI-RTE-tool-result-deferral).\"\n ],\n \"reliance\": [\n  \"[A1]\",\n  \"[A2]\",\n  \"[A3]\",\n  \"[A4]\",\n  \"When opt-in `crewai eval` grades a run named with `--run`, without `--models`, it exits 0 only if the remote evaluation finishes with a passed gate (EPI-RTE-remote-evaluation).\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 39425,
          "completion_tokens": 468,
          "total_tokens": 39893,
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
  checksum: e5e6fbc372c3
  messages:
  - system, 142849 characters, digest 5ea59eb9
  - user, 14846 characters, digest f7615d08
  step: all/reconclude/1
version: 1
