interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/87d445a947a41aba63188f6f2cbdb09c452a8591ec82879d7a341b7a5c7e3367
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
            "content": "Thought: Several statements turn on code that the diffs cut off, so I will read it.\nAction: read\nAction Input: {\"places\": [\"crewai/llms/base_llm.py:425-462\", \"crewai/llms/context_window.py:322-393\", \"crewai_cli/experimental/eval_crew.py:226-250\", \"crewai_cli/experimental/eval_crew.py:345-410\", \"crewai_cli/experimental/eval_crew.py:883-1005\", \"crewai_cli/experimental/eval_crew.py:2262-2330\"]}\nAction: search\nAction Input: {\"texts\": [\"def summarize_messages\", \"def is_context_window_overflowing_threshold\", \"def get_input_tokens_count\", \"respect_context_window: bool\", \"CONTEXT_WINDOW_USAGE_RATIO:\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"use_better_compaction\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 76792,
          "completion_tokens": 177,
          "total_tokens": 76969,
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
  checksum: 134d1b0dd118
  messages:
  - system, 286443 characters, digest 2de6b190
  - user, 20721 characters, digest cc16c588
  step: rulings.3/recontest/1
version: 1
