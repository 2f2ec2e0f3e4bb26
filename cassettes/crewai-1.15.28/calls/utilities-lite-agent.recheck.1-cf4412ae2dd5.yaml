interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4250ab015dfb148c2da288af36f6bf12f0281eb6968cf383c5cfb54921dcb49d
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
            "content": "Thought: Several statements turn on code that is not shown: task export and guardrail handling, kickoff conversion, training storage and stop words.\nAction: read\nAction Input: {\"places\": [\"crewai/task.py:1190-1460\", \"crewai/crew.py:925-962\", \"crewai/utilities/training_handler.py:1-60\"]}\nAction: search\nAction Input: {\"texts\": [\"conversion_result = converter.to_pydantic()\", \"except ConverterError\", \"response_model=\", \"response_model =\"], \"path\": \"crewai/agent/core.py\"}\nAction: search\nAction Input: {\"texts\": [\"response_model\", \"supports_stop_words\", \"_llm_stop_words_applied(\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"def supports_stop_words\", \"Failed to parse structured output\", \"return accumulated_content\"], \"path\": \"crewai/llms/providers/openai/completion.py\"}\nAction: search\nAction Input: {\"texts\": [\"_handle_crew_training_output(\"], \"path\": \"crewai/core/\"}\nAction: callers\nAction Input: {\"names\": [\"_use_trained_data\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 63382,
          "completion_tokens": 245,
          "total_tokens": 63627,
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
  checksum: ef0168e4550b
  messages:
  - system, 218302 characters, digest 98e46fdc
  - user, 35221 characters, digest 219c47c8
  step: utilities-lite-agent/recheck/1
version: 1
