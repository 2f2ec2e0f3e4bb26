interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/65fabf35ac2e922fd005afe87612c94aa712d5dd13004d6e86c9c127da3ada7a
  response:
    body:
      string: |
        {
         "choices": [
          {
           "finish_reason": "stop",
           "index": 0,
           "message": {
            "role": "assistant",
            "content": "{\n  \"routes\": [\n    {\n      \"name\": \"save-lesson\",\n      \"entries\": [\n        5\n      ],\n      \"question\": \"What does the agent save from this ticket?\"\n    },\n    {\n      \"name\": \"grade-reply\",\n      \"entries\": [\n        6\n      ],\n      \"question\": \"What does the agent grade from this reply?\"\n    },\n    {\n      \"name\": \"answer-ticket\",\n      \"entries\": [\n        2\n      ],\n      \"question\": \"What does the agent answer from this ticket?\"\n    }\n  ],\n  \"claims\": [\n    {\n      \"passage\": 1,\n      \"routes\": [\n        \"helpdesk/memory.py save_lesson\"\n      ]\n    },\n    {\n      \"passage\": 2,\n      \"routes\": [\n        \"helpdesk/replies.py grade_reply\"\n      ]\n    },\n    {\n      \"passage\": 3,\n      \"routes\": [\n        \"helpdesk/memory.py load_lessons\"\n      ]\n    },\n    {\n      \"passage\": 3,\n      \"routes\": [\n        \"helpdesk/agent.py answer_ticket\"\n      ]\n    }\n  ]\n}\n"
           }
          }
         ],
         "created": 1798602072,
         "model": "SmolLM2-360M-Instruct-b76e63f9809d-Q8_0.gguf",
         "system_fingerprint": "b1-3c585b3",
         "object": "chat.completion",
         "usage": {
          "completion_tokens": 272,
          "prompt_tokens": 1565,
          "total_tokens": 1837,
          "prompt_tokens_details": {
           "cached_tokens": 0
          }
         },
         "id": "chatcmpl-ZAFf13csxpVjc69Vpn1gJZweOo7M5zFm",
         "timings": {
          "cache_n": 0,
          "prompt_n": 1565,
          "prompt_ms": 18079.413,
          "prompt_per_token_ms": 11.552340575079873,
          "prompt_per_second": 86.56254492333352,
          "predicted_n": 272,
          "predicted_ms": 50738.522,
          "predicted_per_token_ms": 186.5386838235294,
          "predicted_per_second": 5.360818354149141
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 301949c801f0
  messages:
  - system, 1768 characters, digest 5638f3d4
  - user, 4300 characters, digest d8117961
  step: survey-1/plan/1
version: 1
