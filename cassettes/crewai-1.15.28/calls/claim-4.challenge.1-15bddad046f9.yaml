interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9d4998ee4c0c786ce2bf6c00a01b71bda8dc7f9fe59e262381f4f48d48916034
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
            "content": "{\n \"facts\": [],\n \"objections\": [\n  {\n   \"statement\": \"The score is the model's opinion of its own work\",\n   \"reason\": \"EPI-RTE-distill-training shows that when conversion fails after retries, `TrainingConverter` asks for each field separately and takes the first unsigned number in the reply, or 0.0, without marking the fallback. The score can therefore be a parsing artifact or a code default, and the claim record states this fallback nowhere.\",\n   \"anchor\": {\n    \"path\": \"crewai/utilities/evaluators/task_evaluator.py\",\n    \"quote\": \"        converter = TrainingConverter(\\n            llm=self.llm,\\n            text=evaluation_query,\\n            model=TrainingTaskEvaluation,\\n            instructions=instructions,\\n        )\"\n   }\n  }\n ],\n \"verdict\": \"narrowed\",\n \"reason\": \"The three stated inputs do reach a model for evaluation, but the record omits an unmarked fallback that can yield a score the model never gave.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5085,
          "completion_tokens": 233,
          "total_tokens": 5318,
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
  checksum: 9038b0b6c1ff
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 18587 characters, digest afeb8a82
  step: claim-4/challenge/1
version: 1
