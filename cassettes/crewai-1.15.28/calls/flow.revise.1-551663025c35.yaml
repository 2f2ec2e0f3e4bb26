interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/115884ca623e53c8ca8daba5d329255bac3f4c28a02a669b52e1561b0c71ba32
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
            "content": "{\n \"findings\": [],\n \"routes\": [\n  {\n   \"item\": \"human-review\",\n   \"summary\": \"Opt-in through `@human_feedback`. The step's output is shown on the console, or sent to a provider that may pause the flow. Without `emit`, the reply passes downstream and blocks nothing. With `emit`, a model maps the reply to a label that triggers its listeners. Empty replies take `default_outcome`, else the first label. A failed structured call is retried as plain text. Text is matched exactly, then by longest contained label, ignoring case and negation. An outcome does not prove that a person chose it or that the output is correct.\",\n   \"immediate_return\": \"Without `emit`, the step's listeners get `HumanFeedbackResult`. With `emit`, the label's listeners get it; listeners of the method's name get the bare label, and are not triggered after `resume`. A pause makes `kickoff` return `HumanFeedbackPending`, and failed classification raises `HumanFeedbackCollapseError`. In, beside or downstream of an `or_()` race, both are swallowed: `kickoff` can finish normally, with no pending record saved.\",\n   \"selection_predicate\": \"The step's `provider` wins, then `flow_config.hitl_provider`, then the console. The label triggers a `@start(\\\"label\\\")` branch after an unpaused review of a listening step. That branch is silently skipped after `resume`, or when the reviewed step ran as a start method.\",\n   \"rows\": [\n    {\n     \"function\": \"check/evidence production\",\n     \"relation\": \"truth-apt transformation: acquisition/import\",\n     \"target\": \"step output to reply\",\n     \"evaluator\": \"a person or provider\",\n     \"force\": \"advisory\",\n     \"warrant\": \"this reply was received\",\n     \"mismatch\": \"none\"\n    },\n    {\n     \"function\": \"content transformation\",\n     \"relation\": \"truth-apt transformation: indeterminate\",\n     \"target\": \"non-empty reply to `emit` label\",\n     \"evaluator\": \"a model, then label matching\",\n     \"force\": \"enforcing\",\n     \"warrant\": \"the model's answer contained this label\",\n     \"mismatch\": \"none\"\n    },\n    {\n     \"function\": \"disposition/acceptance\",\n     \"relation\": \"no content change\",\n     \"target\": \"label to its listeners\",\n     \"evaluator\": \"listener conditions\",\n     \"force\": \"enforcing\",\n     \"warrant\": \"the recorded outcome was dispatched to listeners\",\n     \"mismatch\": \"the console's skip still selects an outcome\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 53138,
          "completion_tokens": 601,
          "total_tokens": 53739,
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
  checksum: 798badcb3026
  messages:
  - system, 198485 characters, digest 5d95a667
  - user, 14062 characters, digest ac7b6f92
  step: flow/revise/1
version: 1
