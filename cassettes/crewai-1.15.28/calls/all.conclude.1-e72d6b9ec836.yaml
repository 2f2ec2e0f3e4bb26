interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/68ad6d30dfe7d0b05e31cd589aaa98646550886deb91d06cedce815777d89a28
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
            "content": "{\n \"top\": [\n  \"EPI-FND-agent-guardrail-skipped\",\n  \"EPI-FND-earlier-guardrails-bypassed\",\n  \"EPI-FND-shared-knowledge-collection\",\n  \"EPI-FND-age-cutoff-ignored\",\n  \"EPI-FND-retry-drops-context\",\n  \"EPI-FND-kickoff-ignores-knowledge\",\n  \"EPI-FND-privacy-flag-dropped\",\n  \"EPI-FND-copy-loses-templates\",\n  \"EPI-FND-recall-scope-escape\",\n  \"EPI-FND-or-handler-cancelled\",\n  \"EPI-FND-stale-knowledge-chunks\",\n  \"EPI-FND-rejected-answers-remembered\",\n  \"EPI-FND-truncated-consolidation\",\n  \"EPI-FND-guardrail-correction-ignored\",\n  \"EPI-FND-empty-selection-wipes\",\n  \"EPI-FND-sibling-scope-leak\",\n  \"EPI-FND-cross-source-consolidation\",\n  \"EPI-FND-parent-scope-skipped\",\n  \"EPI-FND-silent-truncation\",\n  \"EPI-FND-replay-skips-setup\"\n ],\n \"twins\": [],\n \"paragraphs\": [\n  \"A configured guardrail may not check the final answer. Guardrails are opt-in, and by default nothing checks an answer's truth (EPI-RTE-guardrail-judgement, EPI-RTE-answer-generation). `Agent.guardrail` is silently skipped on crew tasks and delegated work (EPI-FND-agent-guardrail-skipped). When a later task guardrail forces a retry, earlier guardrails do not check the new answer (EPI-FND-earlier-guardrails-bypassed). A task's guardrail retry replaces upstream outputs in its context with the error and rejected answer (EPI-FND-retry-drops-context). With writable memory enabled, the executor submits statements from a task's answer before task guardrails run, and rejection does not withdraw them (EPI-FND-rejected-answers-remembered).\",\n  \"Memory scopes and privacy flags do not reliably separate users. Crew and agent memory is off by default (EPI-RTE-memory-admission). When consolidation updates a private record, that record becomes public and loses its source (EPI-FND-privacy-flag-dropped). On default LanceDB storage, recall in `/user/1` can return non-private records from `/user/10` (EPI-FND-sibling-scope-leak). Deep recall, the default, can return non-private records outside the requested scope when a query reaches the default threshold of 200 characters (EPI-FND-recall-scope-escape).\",\n  \"Memory can lose content that nobody asked to delete. On default LanceDB storage, `forget` with a non-root scope and `older_than`, without ID, category or metadata filters, deletes that scope's recent records too (EPI-FND-age-cutoff-ignored). On LanceDB, `forget(record_ids=[])` with no other filter deletes the whole scope, or every record if no scope applies (EPI-FND-empty-selection-wipes). When a save closely matches stored memory, a model can overwrite or delete a whole record after seeing only the first 200 characters of its content (EPI-FND-truncated-consolidation).\",\n  \"Opt-in knowledge can be foreign, outdated or missing. Crews that use `knowledge_sources` with one storage directory share a collection, so one crew's documents can reach another's prompts (EPI-FND-shared-knowledge-collection). Editing or removing a source leaves its old chunks retrievable unless the collection is reset (EPI-FND-stale-knowledge-chunks). Standalone `Agent.kickoff` ignores configured knowledge without warning (EPI-FND-kickoff-ignores-knowledge). If the embedder or store raises during a search, `KnowledgeStorage` logs the error and returns no matches, and the agent answers without that knowledge (EPI-FND-search-errors-empty).\",\n  \"A run can finish normally with stale or incomplete work. After a kickoff with inputs, `kickoff_for_each` on that crew silently reuses task text filled with the earlier inputs (EPI-FND-copy-loses-templates). When flow listeners triggered together exclusively feed one non-router `or_()` handler, the slower one's completion can cancel that running handler (EPI-FND-or-handler-cancelled). Native OpenAI calls without `response_model` return cut-off plain text as an ordinary answer (EPI-FND-silent-truncation). Resuming an opt-in flow checkpoint taken after a router completed can skip its unfinished branch (EPI-FND-resume-loses-branch).\"\n ],\n \"reliance\": [\n  \"When an opt-in task guardrail runs and still rejects after `guardrail_max_retries` retries, three by default, the task raises instead of returning the rejected answer (EPI-RTE-guardrail-enforcement).\",\n  \"When an opt-in string guardrail runs, an unparsed verdict or a judge exception counts as a rejection, except `HookAborted`, which propagates (EPI-RTE-guardrail-judgement).\",\n  \"When the default converter turns a task's text into opt-in `output_pydantic`, an object it returns has passed the schema, which does not establish truth (EPI-RTE-structured-output).\",\n  \"By default, a synchronous crew task's first attempt receives the run's earlier raw outputs, unverified, unless hooks replace that context or opt-in planning drops it (EPI-RTE-task-handoff, EPI-FND-retry-drops-context, EPI-FND-planning-drops-context).\",\n  \"When `crewai eval` itself grades an already recorded or named run, using opt-in tracing, it exits 0 only if the remote evaluation finishes with a passed gate (EPI-RTE-remote-evaluation).\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 30861,
          "completion_tokens": 1247,
          "total_tokens": 32108,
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
  checksum: 7692b45a1f5d
  messages:
  - system, 121346 characters, digest 5c9956a1
  - user, 2096 characters, digest 81947fc0
  step: all/conclude/1
version: 1
