interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2de5784f39495a37e811f7701cd6e225aa57067bef21416f48c61968438324fd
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
            "content": "Thought: Several fixes turn on code that is not shown, so I will look it up at once.\nAction: search\nAction Input: {\"texts\": [\"content_blocks_to_text(\", \"r.source ==\", \"last_used_tool = None\", \"_reset_tool_action_usage_budgets\", \"def _normalize_litellm_bedrock_kwargs\", \"task.agent = \", \"self.agent = agent\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"glob.escape(\", \"glob.glob(\"], \"path\": \"crewai_cli/checkpoint_cli.py\"}\nAction: search\nAction Input: {\"texts\": [\"UNANSWERED_FOR_AT_MOST_SECONDS =\", \"_why_run_the_crew(\"], \"path\": \"crewai_cli/experimental/eval_crew.py\"}\nAction: search\nAction Input: {\"texts\": [\"def reset(\", \"scope >=\", \"_sql_str(prefix\"], \"path\": \"crewai/memory/storage/lancedb_storage.py\"}\nAction: search\nAction Input: {\"texts\": [\"except ToolExecutionFailedError\", \"except (HookAborted\", \"except HookAborted\"], \"path\": \"crewai/agents/step_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"HookAborted\"], \"path\": \"crewai/tools/tool_usage.py\"}\nAction: search\nAction Input: {\"texts\": [\"HookAborted\"], \"path\": \"crewai/hooks/tool_hooks.py\"}\nAction: search\nAction Input: {\"texts\": [\"aws_region_name\", \"\\\"guardrailConfig\\\"\"], \"path\": \"crewai/llms/providers/bedrock/completion.py\"}\nAction: read\nAction Input: {\"places\": [\"crewai/llms/providers/bedrock/completion.py:45-85\", \"crewai/memory/storage/lancedb_storage.py:625-660\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 33284,
          "completion_tokens": 340,
          "total_tokens": 33624,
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
  checksum: 6c73c4fc2568
  messages:
  - system, 120443 characters, digest e9729909
  - user, 12691 characters, digest ae34470f
  step: fixes/verify/1
version: 1
