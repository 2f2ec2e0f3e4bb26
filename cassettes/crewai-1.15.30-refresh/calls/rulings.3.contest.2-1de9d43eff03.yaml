interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e0b13e633476310aa3119f4b4cb2a15c32fa07311df7517b0d8ebcb7157fdbf4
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"reviews\": [\n{\"item\": \"EPI-FND-age-cutoff-ignored\", \"reason\": \"I traced `forget` into `delete`: the OR clause is still joined to the cutoff without parentheses, so the cutoff binds only to the root clause.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-empty-selection-wipes\", \"reason\": \"Empty lists still skip the filter branches in both backends and reach the scope-wide or store-wide delete.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-sibling-scope-leak\", \"reason\": \"`search`, `_scan_rows` and `list_records` use a helper that appends `%` without a path boundary, so `/user/1` matches `/user/10` as before.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-sibling-scopes-deleted\", \"reason\": \"Both scoped delete branches still strip the trailing slash and match by bare prefix, deleting `/user/10` with `/user/1`.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-root-records-deleted\", \"reason\": \"`delete` still appends `OR scope = '/'` to a non-root scope filter.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-private-merged-public\", \"reason\": \"`execute_plans` still builds the updated record without `private` or `source`, and the tightened recall filter passes non-private records as before.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-reset-wipes-siblings\", \"reason\": \"`reset` only escapes quotes, and its string range still includes hyphenated and dotted siblings.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-limit-before-sort\", \"reason\": \"`list_records` no longer goes through the limited scan, and orders by `created_at` descending in the query before offset and limit, with or without a scope.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-ids-bypass-scope\", \"reason\": \"The LanceDB ID branch still returns before reading scope or age, and the Qdrant branch is unchanged.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-filters-override-ids\", \"reason\": \"The category and metadata branch still builds its deletion list without reading `record_ids`.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-unawaited-async-tool\", \"reason\": \"The deprecated executor is gone and no call to `aexecute_tool_and_check_finality` remains under crewai/, while `ainvoke` still returns the wrapper's coroutine unawaited.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-context-compaction\", \"reason\": \"I read the preflight, the chunker and the summarizer; the edits hold except that they drop the new path's failure default, which swallows errors and sends the original request.\", \"objections\": [\n{\"statement\": \"An overflowing chunk or another model error makes the summarizer raise before replacement.\", \"reason\": \"The error leaves the route only through `handle_context_length`. Before a call, `_proactively_summarize_context` swallows every counting or summarizer exception except `HookAborted` and `LLMCallBlockedError`, logs it at debug level, and the call proceeds with the unsummarized history; the record should state this in place of the evidence limit about that function's unseen body.\", \"anchor\": {\"path\": \"crewai/utilities/agent_utils.py\", \"function\": \"_proactively_summarize_context\", \"quote\": \"    except (HookAborted, LLMCallBlockedError):\\n        raise\\n    except Exception:\\n        logger.debug(\\n            \\\"Proactive context preflight or summarization failed; continuing with the LLM call.\\\",\"}}\n], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-hook-redaction-discarded\", \"reason\": \"Only annotations changed in the after-call hook path, and a failed reparse still returns the original model with a verbose-only warning.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-guardrail-judgement\", \"reason\": \"`process_guardrail` now emits a failed completion event for ordinary exceptions, as it did for `HookAborted`, and re-raises, as the edit says.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-hallucination-check-noop\", \"reason\": \"The new exception branch is not reached by a guardrail that returns success, so the unchecked pass is unchanged.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-prune-unrelated-json\", \"reason\": \"Only the location is glob-escaped; the JSON files beneath it are still selected by modification time without a content check.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-remote-evaluation\", \"reason\": \"I traced the rerun decision, consent, polling and export; the edits hold except that the freshness check's excluded files are dropped and its size limit is misstated.\", \"objections\": [\n{\"statement\": \"For a run with a file list saved at an earlier evaluation, added, removed or rewritten files count.\", \"reason\": \"Both comparisons use `_project_files`, which skips hidden folders, folders such as `env`, `venv`, `build` and `dist` at any depth, hidden files other than `.env`, `eval.jsonc` and `.log` files. A change there, such as to `src/app/env/tools.py` or an installed dependency, is missed even with a saved list, and the earlier run is graded as current.\", \"anchor\": {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"function\": \"_project_files\", \"quote\": \"                    if not (\\n                        name.startswith((\\\".\\\", \\\"crewai-eval-\\\"))\\n                        or name in _NOT_THE_PROJECT_DIRS\\n                        or name.endswith(_NOT_THE_PROJECT_SUFFIXES)\\n                    ):\"}},\n{\"statement\": \"A project with more than 20,000 entries is taken as unchanged.\", \"reason\": \"The limit counts only the files kept after those exclusions, and not directories or skipped entries. A project with more than 20,000 entries in `.venv`, `.git` or `node_modules` is still checked for changes.\", \"anchor\": {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"function\": \"_project_files\", \"quote\": \"            if len(files) >= MAX_FILES_LOOKED_AT:\\n                return None\"}}\n], \"verdict\": \"narrowed\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-eval-gate-skipped\", \"reason\": \"An in-app evaluation still makes `_run_the_crew_to_evaluate` return None and `eval_crew` return before the gate, now also after a project change and without a prompt when tracing is on.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 82307,
          "completion_tokens": 1703,
          "total_tokens": 84010,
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
  checksum: 59978ebd17a0
  messages:
  - system, 286443 characters, digest 2de6b190
  - user, 21238 characters, digest d18cc08c
  - assistant, 606 characters, digest 9f4222d7
  - user, 20936 characters, digest 1ee71cdf
  step: rulings.3/contest/2
version: 1
