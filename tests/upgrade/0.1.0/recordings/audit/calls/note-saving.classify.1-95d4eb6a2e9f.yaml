interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a59f73d010fb5cc1d3c95c8d47937f59cefb20386da37d1ff1568df8091f11b9
  response:
    body:
      string: |
        {
         "model": "scripted",
         "id": "scripted",
         "object": "chat.completion",
         "created": 1,
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\"label\": \"Note saving\", \"summary\": [\"`remember` keeps a model's summary.\"], \"immediate_return\": \"the summary\", \"later_read_back\": \"uninspected \\u2014 no reader was seen\", \"delegated_visibility\": \"the model sees the text\", \"selection_predicate\": \"every call\", \"invalidation\": \"inapplicable \\u2014 notes are not removed\", \"activation\": \"a call adds a note\", \"evidence_limits\": \"callers were not seen\", \"implementation_status\": \"wired\", \"anchors\": [{\"path\": \"jotter/notes.py\", \"quote\": \"self.notes.append(summary)\\nreturn summary\"}], \"objects\": [{\"name\": \"note\", \"label\": \"notes\", \"description\": \"A summary in a list.\", \"content\": \"the summary\", \"role\": \"memory\", \"gap\": \"no origin\", \"anchor\": {\"path\": \"jotter/notes.py\", \"quote\": \"self.notes = []\"}}], \"rows\": [{\"function\": \"retention\", \"object\": \"note\", \"relation\": \"truth-apt transformation: indeterminate\", \"target\": \"text to a stored summary\", \"evaluator\": \"none\", \"timing\": \"on each call\", \"result\": \"a stored note\", \"force\": \"permissive\", \"force_detail\": \"any summary is kept\", \"epistemic_authority\": \"none added\", \"operational_authority\": \"adds a note\", \"authority_path\": \"model \\u2192 list \\u2192 caller\", \"gap\": \"no check\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 2420,
          "completion_tokens": 296,
          "total_tokens": 2716
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 5302742fc6aa
  messages:
  - system, 1785 characters, digest 39633595
  - user, 7892 characters, digest 9178a473
  step: note-saving/classify/1
version: 1
