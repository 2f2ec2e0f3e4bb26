interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9fc058cebc8145280867f6ed0d1f759b93f8d2f4dce2c10afec3ed390366a760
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
            "content": "Thought: Several statements turn on code that is not shown: the parser, the task's output construction, Crew.train and Crew.test, the default executor, and the LiteLLM call sites.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/parser.py:60-130\", \"crewai/task.py:815-960\", \"crewai/utilities/training_handler.py:1-40\"]}\nAction: search\nAction Input: {\"texts\": [\"TaskEvaluator(\", \"save_trained_data(\", \"initialize_file()\", \"CrewEvaluator(\", \"def copy(\"], \"path\": \"crewai/crew.py\"}\nAction: search\nAction Input: {\"texts\": [\"process_llm_response(\", \"handle_context_length(\", \"response_model=\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"def _use_trained_data\", \"def _training_handler\", \"response_model=\"], \"path\": \"crewai/agent/core.py\"}\nAction: search\nAction Input: {\"texts\": [\"InternalInstructor(\", \"litellm.api_base\", \"litellm.api_key\"], \"path\": \"crewai/llm.py\"}\nAction: search\nAction Input: {\"texts\": [\"max_attempts\"], \"path\": \"crewai/agents/agent_builder/utilities/base_output_converter.py\"}\nAction: search\nAction Input: {\"texts\": [\"json_dict:\"], \"path\": \"crewai/tasks/task_output.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 71131,
          "completion_tokens": 285,
          "total_tokens": 71416,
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
  checksum: 5cc2b7fcaca3
  messages:
  - system, 218302 characters, digest 98e46fdc
  - user, 66219 characters, digest 1c047a0c
  step: utilities-lite-agent/challenge/1
version: 1
