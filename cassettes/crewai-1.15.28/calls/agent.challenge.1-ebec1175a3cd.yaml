interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/af3a284e99a469ed3070b0ff5276fe4efb8b56ce4b6a3400c8182c5199c66c5a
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
            "content": "Thought: Several statements turn on code that is not shown: who writes or clears tools_results, how the pickle is loaded, whether anything else applies the agent's guardrail or knowledge, which Chroma client is the default, and what is documented.\nAction: search\nAction Input: {\"texts\": [\"tools_results\", \"agent.guardrail\", \"set_knowledge(\", \"trained_agents_file\", \"CREWAI_TRAINED_AGENTS_FILE_ENV\"], \"path\": \"\"}\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/file_handler.py:120-190\", \"crewai/knowledge/storage/knowledge_storage.py:22-58\", \"crewai/rag/chromadb/factory.py:1-50\", \"crewai/knowledge/knowledge_config.py:1-25\", \"crewai/crew.py:925-942\", \"crewai/utilities/guardrail.py:60-190\"]}\nAction: search\nAction Input: {\"texts\": [\"knowledge\", \"guardrail\", \"def _setup_messages\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"guardrail\", \"trained_agents\", \"result_as_answer\"], \"path\": \"crewai_cli/templates/AGENTS.md\"}\nAction: search\nAction Input: {\"texts\": [\"def execute_task\"], \"path\": \"crewai/agents/agent_adapters/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 69118,
          "completion_tokens": 269,
          "total_tokens": 69387,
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
  checksum: 064286949871
  messages:
  - system, 221455 characters, digest ba66e6c3
  - user, 55015 characters, digest 6eef1f91
  step: agent/challenge/1
version: 1
