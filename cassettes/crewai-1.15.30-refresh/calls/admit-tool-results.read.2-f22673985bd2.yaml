interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a1ba7454f60fa4bbfecd14e5dd749d983e690980cab0168c180abcf7c084db36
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
            "content": "Thought: I still need how failure status is set, the reader, the cleanup, the agent's default and the rest of the parallel path.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/agent_executor.py:2178-2366\", \"crewai/tools/agent_tools/deferred_tool_result_reader.py:13-110\", \"crewai/agents/agent_executor.py:403-435\", \"crewai/agent/core.py:297-304\", \"crewai/agents/agent_executor.py:2046-2084\", \"crewai/utilities/agent_utils.py:1730-1752\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8178,
          "completion_tokens": 111,
          "total_tokens": 8289,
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
  checksum: ae8050196580
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25994 characters, digest 9ffec7b3
  - assistant, 3206 characters, digest f74d021e
  - user, 155 characters, digest 7f6c37ae
  step: admit-tool-results/read/2
version: 1
