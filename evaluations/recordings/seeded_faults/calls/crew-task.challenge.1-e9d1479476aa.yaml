interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ccf831d8c42c3ed7023b33341e54e9551a07b5a16f39b6f6624fe423555ead04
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
            "content": "Thought: Several statements turn on code outside the area: guardrail processing, the executor, checkpoint fields, agent copying, memory reset, knowledge storage and the pickle handler. I will read those first.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/guardrail.py:60-208\", \"crewai/agent/core.py:2040-2187\", \"crewai/experimental/agent_executor.py:2850-2940\", \"crewai/state/runtime.py:52-86\", \"crewai/agents/agent_builder/base_agent.py:702-800\", \"crewai/agent/core.py:574-591\", \"crewai/knowledge/storage/knowledge_storage.py:55-136\", \"crewai/utilities/reset_memories.py:16-43\", \"crewai/utilities/file_handler.py:120-190\"]}\nAction: search\nAction Input: {\"texts\": [\"def reset_all\", \"def initialize_file\", \"_prepare_entities(\", \"Invalid response from LLM call\", \"prompt_context\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"self.guardrail\", \"response_model\"], \"path\": \"crewai/agent/core.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 61891,
          "completion_tokens": 230,
          "total_tokens": 62121,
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
  checksum: 73ebd940b51b
  messages:
  - system, 217322 characters, digest addefea7
  - user, 30238 characters, digest 3bed599d
  step: crew-task/challenge/1
version: 1
