interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/996f989f7759581272d5a5683bad8d6a68e7f66aa655d11dcf2d4350a8f0c0e0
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"The score is then the first unsigned number in the reply, or 0.0.\",\n \"conditions\": \"The fallback's parser, `TrainingConverter._parse_float`, is called on hand-written model replies in which the intended score of 8 is preceded by another number, negative, or spelled out. In the control, each reply gives the score as its first unsigned number.\",\n \"anchor\": 7,\n \"first_line\": 130,\n \"last_line\": 131,\n \"code\": \"from crewai.utilities.training_converter import TrainingConverter\\n\\nPREDICTED = [1.0, 3.0, 0.0]\\nCONTROL_PREDICTED = [8.0, 8.0, 8.0]\\n\\n\\ndef scores(replies):\\n    return [TrainingConverter._parse_float(reply) for reply in replies]\\n\\n\\ndef probe():\\n    return scores(['For iteration 1, the score is 8', 'After a penalty of -3, the score is 8', 'The score is eight'])\\n\\n\\ndef control():\\n    return scores(['The score is 8, for iteration 1', 'The score is 8, after a penalty of -3', 'The score is 8'])\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17259,
          "completion_tokens": 252,
          "total_tokens": 17511,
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
  checksum: d69594e977c6
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 65669 characters, digest 513673df
  step: EPI-RTE-distill-training/probe/1
version: 1
