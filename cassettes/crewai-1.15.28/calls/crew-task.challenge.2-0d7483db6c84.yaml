interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/15cec8cc81774e325e28afdae6aa78d2a433c39bce954ca819e9165fdc4475d3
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
            "content": "Thought: I still need to see what a failed knowledge save logs, how empty replies are handled, and what the async converter does with a schema violation.\nAction: read\nAction Input: {\"places\": [\"crewai/knowledge/storage/knowledge_storage.py:20-136\", \"crewai/utilities/agent_utils.py:507-600\", \"crewai/memory/unified_memory.py:1023-1043\", \"crewai/utilities/converter.py:408-530\", \"crewai/state/runtime.py:52-86\", \"crewai/agents/parser.py:60-135\"]}\nAction: search\nAction Input: {\"texts\": [\"get_llm_response(\", \"response_model\", \"self.state.messages.clear()\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"return True,\", \"return (True,\"], \"path\": \"crewai_cli/templates/\"}\nAction: search\nAction Input: {\"texts\": [\".crew = \"], \"path\": \"crewai/project/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 82126,
          "completion_tokens": 198,
          "total_tokens": 82324,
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
  checksum: 4d57aac9fd42
  messages:
  - system, 217322 characters, digest addefea7
  - user, 72903 characters, digest 59e81dd3
  - assistant, 929 characters, digest f3c59e0a
  - user, 37341 characters, digest 020c82a8
  step: crew-task/challenge/2
version: 1
