interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6b4810c6122e6fba84d14e2c7645de92b197864f26e814bb8d551acf7d0e67bf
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
            "content": "Thought: A few bodies remain to be read before I can judge.\nAction: read\nAction Input: {\"places\": [\"crewai/llm.py:2239-2288\", \"crewai/llms/base_llm.py:1000-1075\", \"crewai/llms/base_llm.py:437-455\", \"crewai_cli/experimental/eval_crew.py:229-248\", \"crewai_cli/experimental/eval_crew.py:818-827\", \"crewai/agents/step_executor.py:150-285\", \"crewai/agent/core.py:862-888\", \"crewai/mcp/tool_resolver.py:65-115\"]}\nAction: search\nAction Input: {\"texts\": [\"isError\", \"is_error\"], \"path\": \"crewai/mcp/\"}\nAction: search\nAction Input: {\"texts\": [\"is_error\", \"ToolFailure(\"], \"path\": \"crewai/tools/mcp_native_tool.py\"}\nAction: search\nAction Input: {\"texts\": [\".private\", \"_RECALL_OVERSAMPLE_FACTOR\", \"limit=\", \"oversample\"], \"path\": \"crewai/memory/recall_flow.py\"}\nAction: search\nAction Input: {\"texts\": [\"def _create_manager_agent\", \"self.manager_agent = \", \"task.agent = \", \"return self.manager_agent\"], \"path\": \"crewai/crew\"}\nAction: search\nAction Input: {\"texts\": [\"ToolExecutionFailedError\"], \"path\": \"crewai/agents/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"_inject_files_from_inputs\", \"[\\\"files\\\"] =\"], \"path\": \"crewai/agents/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"return_code\", \"SystemExit(\", \"os._exit(\"], \"path\": \"crewai_cli/run_crew.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 53464,
          "completion_tokens": 319,
          "total_tokens": 53783,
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
  checksum: 54ef1cb982bc
  messages:
  - system, 116014 characters, digest 5af57f12
  - user, 73517 characters, digest 7ede57f2
  - assistant, 1089 characters, digest afec923b
  - user, 23226 characters, digest 14857725
  step: with-agent-agents-utilities/challenge/2
version: 1
