interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3fbd1d87fed04a1e7472412aa18f0a74b7498bf1b962ae28182574dd7560c0ec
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
            "content": "{\n \"paragraphs\": [\n  \"A returned answer does not show that it was checked. Tasks and kickoffs have no guardrail by default. A configured guardrail retries failures and raises on exhaustion. A pass shows that one version met a callable's test or the opinion of the agent's own model. Earlier task guardrails do not recheck later retries or replacements (EPI-RTE-task-guardrail, EPI-RTE-kickoff-guardrail). `AgentExecutor` can return unparsed or forced answers unmarked; that record did not cover its native-tool, iteration-limit and error routing (EPI-RTE-generate-answer). Conversion shows schema fit at most (EPI-RTE-convert-output). Delegated tasks do not inherit the parent's guardrail, and their escaped exceptions return as ordinary strings (EPI-RTE-delegate-work). These findings describe wired code; nothing was run.\",\n  \"Memory keeps unverified statements and can lose their origin. Extraction checks shape, and on a model or parsing error the whole input becomes one unmarked memory. With writable memory, `LiteAgent` saves before its guardrail, and the executor's save needs no verdict. Rejected answers can therefore be stored, with no rollback shown (EPI-RTE-extract-memories). When a new item resembles stored ones, a model's plan can rewrite or delete records, with no review shown. Such an update drops `source` and makes a private record non-private (EPI-RTE-consolidate-memory). A save confirmation does not prove storage (EPI-RTE-remember-tool). On LanceDB, a scope deletion without category or metadata filters also matches root records and siblings sharing the prefix (EPI-RTE-correct-memory).\",\n  \"Retrieved text reaches prompts without a truth check in the code shown. Recall ranks by similarity, recency and importance, with no relevance floor. Failed deep searches are skipped, so partial results look complete (EPI-RTE-recall-memory). Prompts omit each memory's source and timestamps. They warn of incompleteness, but not of false or stale content (EPI-RTE-inject-memory). A knowledge chunk shows that its text was supplied and resembles the query. It is stored without source metadata, and in Chroma edited text sits beside the old (EPI-RTE-ingest-knowledge). A failed query rewrite skips the knowledge searches, and a storage search error looks like no matches. No failure notice enters the prompt (EPI-RTE-retrieve-knowledge).\",\n  \"A planned run's answer does not establish that its steps succeeded. Readiness is the planner's own claim or a default. If function calling and its text fallback both raise, an error message becomes a ready plan (EPI-RTE-refine-plan). Step verdicts can trigger replanning, but the observing model inspects no artifact. An unparseable reply fails the step, while a call error other than `HookAborted` defaults to success. With model observation off, the verdict copies the executor's flag, which can report success after a timeout (EPI-RTE-observe-step). When `finalize` builds the answer, it uses nonempty step results whatever their status. Failed steps without text vanish, and the output carries no step statuses (EPI-RTE-synthesize-answer).\",\n  \"A passing evaluation does not establish correct output. `Crew.test` prints model opinions with no threshold shown, and its CLI wrapper returns normally after caught failures (EPI-RTE-score-crew). Experiments compare surviving scores with thresholds, so a case can pass although an expected metric's evaluator failed (EPI-RTE-score-agents). `assert_experiment_successfully` raises on failed cases, but passes with no cases, and its regression check cannot fire (EPI-RTE-gate-experiment). When `eval_crew` applies its gate, it exits 1 unless the remote status is `done` and the gate is `passed`. The remote grader was not seen. Declining to turn on tracing for a needed run, a fresh app marker with an execution id, or a well-formed finished model comparison can exit 0 without that gate (EPI-RTE-remote-eval-gate).\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 18139,
          "completion_tokens": 982,
          "total_tokens": 19121,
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
  checksum: 06e46621fed9
  messages:
  - system, 1785 characters, digest 39633595
  - user, 70766 characters, digest 2f82bc00
  step: conclusion-1/reconclude/1
version: 1
