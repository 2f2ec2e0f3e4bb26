interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/93f22145519f9073969c716b759d801cf717f6a0ec746368cb41b019116f73f8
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
            "content": "Thought: Several statements turn on code that is not shown: the tally's reset and the handlers of its exception, file processing, the MCP wrapper's callers, hook dispatch and the eval helpers.\nAction: search\nAction Input: {\"texts\": [\"_tool_call_counts.clear\", \"_tool_call_counts =\", \"_passthrough_exceptions\", \"_prepare_tool_result_for_context(\", \"_cleanup_deferred_tool_results()\", \"MCPToolWrapper(\", \"def _process_message_files\", \"def _prepare_llm_call\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"except ToolExecutionFailedError\"], \"path\": \"crewai/agents/step_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"def tracing_turned_off\", \"def tracing_already_on\", \"def turn_tracing_on\", \"def _why_run_the_crew\"], \"path\": \"crewai_cli/experimental/eval_crew.py\"}\nAction: read\nAction Input: {\"places\": [\"crewai/llms/context_window.py:261-282\", \"crewai/utilities/agent_utils.py:490-605\", \"crewai/agents/agent_executor.py:1930-2075\", \"crewai/tools/agent_tools/deferred_tool_result_reader.py:12-35\", \"crewai_cli/experimental/eval_crew.py:715-765\"]}\nAction: search\nAction Input: {\"texts\": [\"save_evaluation\", \"remember_project_state\"], \"path\": \"crewai_cli/crew_run_tui.py\"}\nAction: search\nAction Input: {\"texts\": [\"_process_message_files(\"], \"path\": \"crewai/llm.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 47384,
          "completion_tokens": 321,
          "total_tokens": 47705,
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
  checksum: 563744e5e4b9
  messages:
  - system, 116014 characters, digest 5af57f12
  - user, 73517 characters, digest 7ede57f2
  step: with-agent-agents-utilities/challenge/1
version: 1
