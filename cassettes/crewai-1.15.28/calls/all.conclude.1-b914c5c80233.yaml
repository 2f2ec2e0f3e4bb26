interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0ec0d78eecd6690fb25a749685bc945f4fc7314cdba56d943d079ad71b28df26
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
            "content": "{\n \"top\": [\n  \"EPI-FND-agent-guardrail-skipped\",\n  \"EPI-FND-earlier-guardrails-bypassed\",\n  \"EPI-FND-shared-knowledge-collection\",\n  \"EPI-FND-retry-drops-context\",\n  \"EPI-FND-recall-scope-escape\",\n  \"EPI-FND-age-cutoff-ignored\",\n  \"EPI-FND-copy-loses-templates\",\n  \"EPI-FND-privacy-flag-dropped\",\n  \"EPI-FND-kickoff-ignores-knowledge\",\n  \"EPI-FND-or-handler-cancelled\",\n  \"EPI-FND-stale-knowledge-chunks\",\n  \"EPI-FND-rejected-answers-remembered\",\n  \"EPI-FND-empty-selection-wipes\",\n  \"EPI-FND-guardrail-correction-ignored\",\n  \"EPI-FND-truncated-consolidation\",\n  \"EPI-FND-sibling-scope-leak\",\n  \"EPI-FND-cross-source-consolidation\",\n  \"EPI-FND-parent-scope-skipped\",\n  \"EPI-FND-silent-truncation\",\n  \"EPI-FND-sibling-scopes-deleted\"\n ],\n \"twins\": [],\n \"paragraphs\": [\n  \"Setting an opt-in guardrail does not ensure that it checks the final answer. `Agent.guardrail` is silently skipped on crew tasks and delegated work (EPI-FND-agent-guardrail-skipped). When a later task guardrail forces a retry, earlier guardrails do not check the new answer (EPI-FND-earlier-guardrails-bypassed). A task guardrail's retry replaces upstream context with the error and rejected answer (EPI-FND-retry-drops-context). A dict or list returned as a passing guardrail's correction is discarded (EPI-FND-guardrail-correction-ignored). With writable memory enabled, statements from answers are submitted before task guardrails run, and rejection does not withdraw them (EPI-FND-rejected-answers-remembered).\",\n  \"Opt-in memory can leak across users and lose records. Default deep recall can return non-private records outside the requested scope for queries of 200 characters or more (EPI-FND-recall-scope-escape). A consolidation update makes a private record public (EPI-FND-privacy-flag-dropped). On default LanceDB storage, `forget` with a non-root scope, `older_than` and no other filter deletes that scope's recent records too (EPI-FND-age-cutoff-ignored). On LanceDB, `forget` with an empty `record_ids` list and no other filter besides scope erases the scope, or every record if no scope applies (EPI-FND-empty-selection-wipes).\",\n  \"Opt-in knowledge can be foreign, stale or absent. Crews that use `knowledge_sources` and one storage directory share a collection, so one crew's documents can reach another's prompts (EPI-FND-shared-knowledge-collection). Editing or removing a source leaves its old chunks retrievable in the same store until a reset (EPI-FND-stale-knowledge-chunks). Standalone `Agent.kickoff` silently ignores configured knowledge (EPI-FND-kickoff-ignores-knowledge). With default Chroma storage, tasks run through `aexecute_task` log a search error and continue without knowledge (EPI-RTE-knowledge-retrieval).\",\n  \"A run can return normally with stale or unfinished work. After a kickoff with inputs, crew copies, including those from `kickoff_for_each`, keep the filled-in text and ignore new inputs (EPI-FND-copy-loses-templates). When flow listeners triggered together exclusively feed one non-router `or_()` handler, the slower one's finish can cancel that running handler (EPI-FND-or-handler-cancelled). Native OpenAI plain-text replies cut off by a token limit return as ordinary answers (EPI-FND-silent-truncation). With opt-in checkpoints, resuming a flow after a completed router skips the unfinished branch waiting on its label (EPI-FND-resume-loses-branch).\",\n  \"Other opt-in checks can pass without checking. A guard hook that raises an exception other than `HookAborted` lets the operation proceed, as documented (EPI-FND-hooks-fail-open). Without an externally installed hook, `HallucinationGuardrail` warns and passes every answer (EPI-FND-hallucination-check-noop). The experimental `ExperimentRunner` skips dict thresholds for unscored metrics when at least two metrics get scores, so a case can pass with a required metric missing (EPI-FND-unscored-thresholds-skipped). With `emit` and no `default_outcome`, an empty `@human_feedback` reply selects the first outcome, even an approval (EPI-FND-empty-feedback-approves).\"\n ],\n \"reliance\": [\n  \"An opt-in task guardrail that runs and still rejects after `guardrail_max_retries` retries raises an exception instead of returning the rejected answer (EPI-RTE-guardrail-enforcement).\",\n  \"When an opt-in string guardrail runs, an unparsed verdict or a judge exception counts as a rejection, except `HookAborted`, which propagates (EPI-RTE-guardrail-judgement).\",\n  \"When a task without guardrails converts text for opt-in `output_pydantic` using the default converter, exhausted conversion retries raise `ConverterError` (EPI-RTE-structured-output).\",\n  \"In the default native tool loop, a tool call that an opt-in pre-tool hook blocks is not executed (EPI-RTE-tool-evidence, EPI-RTE-hook-checks).\",\n  \"When opt-in `crewai eval` itself grades an already recorded or named run, it exits 0 only if the remote evaluation finishes with a passed gate (EPI-RTE-remote-evaluation).\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 30713,
          "completion_tokens": 1238,
          "total_tokens": 31951,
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
  checksum: 8c0fa7251410
  messages:
  - system, 120753 characters, digest 7ec5cd1a
  - user, 2096 characters, digest 81947fc0
  step: all/conclude/1
version: 1
