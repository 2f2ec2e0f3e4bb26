interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9ca3eb3d9dea5e95d1b30dd52cd68d883eb02f45f8777bd83d0be98771dae91b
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"reviews\": [\n{\"item\": \"EPI-FND-replay-skips-setup\", \"reason\": \"`setup_agents` is called only from `prepare_kickoff`, which `replay` still bypasses on its way to `_execute_tasks`; the edit only adds start and failure events.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-stale-kickoff-result\", \"reason\": \"In `kickoff_async` the new reset touches only tool usage counts, and with `id` and `persistence` the completed methods and outputs are still kept, skipped and returned.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-method-persist-unrestored\", \"reason\": \"Both load paths still require `self.persistence`, which `_flow_post_init` derives only from flow-level persist, while method-level persist saves through its own backend.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-resume-passes-none\", \"reason\": \"`_execute_single_listener` still calls `_execute_listeners(listener_name, None)` for a completed listener on resume, and no diff touches that path.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-racing-failures-swallowed\", \"reason\": \"`_execute_racing_listeners` still catches each branch's exception and `kickoff_async` returns the last method output, which the new recording call does not replace.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-memory-recall\", \"reason\": \"`_row_to_record` reads an empty source back as `None`, so the old filters did admit sourceless private records and both new ones hide them; search and scope listing now escape the prefix, as the edit says.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-recall-scope-escape\", \"reason\": \"`filter_and_chunk` still takes suggested scopes unchecked, a childless scope still offers `/`, and LanceDB applies no scope filter for `/`.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-privacy-flag-dropped\", \"reason\": \"`execute_plans` still rebuilds the record without `source` or `private`, and it passes the old and the new recall filter alike through `not r.private`, so only the quote changes for this finding.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-timezone-empties-recall\", \"reason\": \"The unnormalized cutoff is still compared with naive `created_at` values before the edited privacy filter, and the resulting error still skips the search.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-FND-search-failure-swallowed\", \"reason\": \"Both the single and the threaded branch of `_do_search` still log and skip any search that raises.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-CLM-private-memories\", \"reason\": \"Both recall depths now need a non-`None` matching source unless `include_private` is set, and consolidation updates still drop both fields, so the edited conclusion and the old mismatch hold.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-memory-comparison\", \"reason\": \"`parallel_find_similar` passes the unsanitized prefix to `LanceDBStorage.search`, which used to put it raw into `LIKE` and now escapes it, and a failed search does yield plain insertion.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-memory-consolidation\", \"reason\": \"`execute_plans` still passes the model's delete ids unchecked to `delete`, which now escapes them through `_id_in_filter`, and `update` is still a delete followed by an add.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"EPI-RTE-memory-correction\", \"reason\": \"`LanceDBStorage.update` now serializes before deleting, `delete` and `reset` escape ids and prefixes, and the unparenthesized root clause and the range reset still over-delete as described.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 83959,
          "completion_tokens": 1034,
          "total_tokens": 84993,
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
  checksum: 2cac7dc6cf40
  messages:
  - system, 299996 characters, digest 7a5ed41f
  - user, 12570 characters, digest 61b5dffd
  - assistant, 460 characters, digest 5ad604e3
  - user, 22808 characters, digest fa957ca0
  step: rulings.2/contest/2
version: 1
