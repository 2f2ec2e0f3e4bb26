interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d3ab330fecfcb072ff5ae7e8509ca4d9c438e31ead359c282cea90c942d08b35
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"reviews\": [\n{\"item\": \"fix-1\", \"reason\": \"The old client returned only content[0], and the client, native tool and URL wrapper now all pass the whole content to content_blocks_to_text, whose body I did not read.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-2\", \"reason\": \"Task._execute_core stores the executing manager in task.agent, so the old branch offered only [task.agent] on a rerun, while the new identity check falls through to self.agents.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-3\", \"reason\": \"A private record with source None passed the old equality test for a caller without a source, and both Memory.recall and RecallFlow._do_search now require a non-None source.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-4\", \"reason\": \"The old ToolAction.run returned the tool's result unchecked, while the new one detects a failure and raises or hands it to the tool's explicit policy.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-5\", \"reason\": \"For user:pass@host the old server name held the whole netloc, and rpartition now keeps only what follows the last @.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-6\", \"reason\": \"A gathered ToolExecutionFailedError fell into the old BaseException branch and became a failed todo, and it is now re-raised before that branch.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-7\", \"reason\": \"Ordinary pre-tool denials are absorbed by run_before_tool_call_hooks, but the claim covers only a HookAborted that escapes tool execution, which reached the generic handler before and is now re-raised.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-8\", \"reason\": \"A planner exception skipped the old restoring assignment and was swallowed by the outer handler, whereas the finally block now always restores the description.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-9\", \"reason\": \"With location runs[1] the old pattern matched runs1/main rather than its own directory, and glob.escape now covers both location and branch.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-10\", \"reason\": \"The old prune pattern used the raw location, and all five glob calls in checkpoint_cli.py now use an escaped one.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-11\", \"reason\": \"The old command ran the crew only when no traced run was recorded, while eval_crew now calls _why_run_the_crew, which compares a snapshot or modification times and asks for a rerun on a detected change.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-12\", \"reason\": \"The old code sorted only the first limit + offset scanned rows, so successive pages returned the same oldest rows, while the new query orders before offset and limit.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-13\", \"reason\": \"The old LIKE pattern for /user/a_b matched /user/a-b, and search, scan, listing and delete now use the escaped prefix filter, still without a path boundary.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-14\", \"reason\": \"The removed lines interpolate scopes and delete IDs raw, and search, scan, delete and reset now all pass them through _sql_str.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-15\", \"reason\": \"The old update deleted the row before calling _record_to_row, while the new order raises a serialization error before any deletion.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-16\", \"reason\": \"ToolAction builds its tool once and reuses it, and the tool is now registered for the reset that kickoff_async newly calls at the start of a run.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-17\", \"reason\": \"Only the newly called normalizer reads aws_region_name and guardrailConfig, from the top level or additional_params, and it maps them to the native fields before the region default applies.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-18\", \"reason\": \"The old code named the single available tool in tool_choice, forcing its call, and the new code sends auto.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-19\", \"reason\": \"The first run stores a manager holding delegation tools, which the old length check rejected on the next run and the new BaseAgentTool check accepts.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-20\", \"reason\": \"The old feedback preparation did not clear last_used_tool, and it is now cleared there and in invoke and invoke_async; the agent-level resets do not cover feedback rounds or a direct executor invocation.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-21\", \"reason\": \"The old json.dump could fail after truncation, and the next write then replaced the invalid log with one entry, whereas json.dumps now fails before the file is opened for writing.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-22\", \"reason\": \"Only HookAborted produced a completion event on the old exception path, and the new Exception handler emits a failed completion with the error before re-raising.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-23\", \"reason\": \"A plain dict failed every old hasattr test after the request was counted, and the new branch normalizes it and adds the three token totals.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-24\", \"reason\": \"The old replay neither emitted a start event nor updated _kickoff_event_id, and the new one does both and emits a failure event when _execute_tasks raises.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-25\", \"reason\": \"A 429 hit the old non-200 stop, while the new branch sleeps for a bounded Retry-After and keeps polling until the 15-minute deadline.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"fix-26\", \"reason\": \"A returned HumanFeedbackPending fell through to recording and the completed event in both methods, and both now return it before either step.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 38174,
          "completion_tokens": 1684,
          "total_tokens": 39858,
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
  checksum: bdde3caf3052
  messages:
  - system, 120443 characters, digest e9729909
  - user, 12691 characters, digest ae34470f
  - assistant, 1272 characters, digest f6abf93c
  - user, 18285 characters, digest aa0c0dc7
  step: fixes/verify/2
version: 1
