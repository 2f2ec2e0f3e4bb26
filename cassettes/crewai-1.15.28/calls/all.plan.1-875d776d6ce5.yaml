interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e03b4efa89996123761ef507a9b0763bb7529189f83af424482a9f694a0e60ab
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
            "content": "{\n \"leads\": [\n  [1], [2, 354], [13], [8], [6], [30], [28, 69], [20], [73, 288, 93], [25],\n  [24], [18], [5], [27], [17], [33], [34], [38], [46, 71], [14],\n  [35, 77], [44, 81, 57], [80, 39], [21, 104], [4], [16, 85], [11], [23], [10], [22],\n  [96, 393], [83], [3], [36, 430], [31], [265], [274, 121], [26, 456, 411], [15], [88],\n  [94], [32], [41], [74], [48, 466], [360, 60, 98], [51], [56], [43], [47],\n  [29], [66], [19], [52], [7], [53], [9], [78], [59], [65],\n  [298], [49], [58, 483], [311], [100], [12], [61], [296, 228], [89], [82],\n  [130, 472], [54], [116], [123], [135, 277], [126], [75], [42], [87, 333], [62],\n  [92], [50], [120], [221], [55], [86], [95], [70], [394], [232],\n  [127], [115], [255], [202], [348], [184], [113]\n ],\n \"crossings\": [\n  {\n   \"at\": [\n    \"crewai/memory/encoding_flow.py::EncodingFlow.execute_plans\",\n    \"crewai/memory/storage/lancedb_storage.py::LanceDBStorage.update\",\n    \"crewai/memory/unified_memory.py::Memory.recall\"\n   ],\n   \"fault\": \"When a save with private=True is consolidated into an existing public record, the private content is written into that record without the incoming item's privacy flag or source, so every caller can recall it.\"\n  },\n  {\n   \"at\": [\n    \"crewai/task.py::Task._invoke_guardrail_function\",\n    \"crewai/agent/core.py::Agent.execute_task\",\n    \"crewai/crew.py::Crew._execute_tasks\"\n   ],\n   \"fault\": \"A task guardrail's retry calls the agent directly and rebuilds the TaskOutput, so unless a later step restores them, the accepted output may omit the tool failures of the attempts that produced it and appear clean in the crew's result.\"\n  },\n  {\n   \"at\": [\n    \"crewai/agent/core.py::Agent._use_trained_data\",\n    \"crewai/crew.py::Crew.train\",\n    \"crewai/utilities/training_handler.py::CrewTrainingHandler.save_trained_data\"\n   ],\n   \"fault\": \"Training saves suggestions under the filename the user gives, while later runs read the default trained-agents file unless separately configured, so training to another filename reports success and is silently never applied.\"\n  }\n ],\n \"routes\": [\n  {\"name\": \"memory-extraction\", \"notes\": [42, 5, 62]},\n  {\"name\": \"memory-admission\", \"notes\": [30, 66, 44]},\n  {\"name\": \"memory-comparison\", \"notes\": [6]},\n  {\"name\": \"memory-consolidation\", \"notes\": [18]},\n  {\"name\": \"memory-recall\", \"notes\": [54, 17, 29, 41, 32, 50, 99]},\n  {\"name\": \"memory-correction\", \"notes\": [118, 56, 127]},\n  {\"name\": \"answer-generation\", \"notes\": [3, 2, 1, 14, 4, 7, 52, 53]},\n  {\"name\": \"guardrail-judgement\", \"notes\": [37, 40, 132]},\n  {\"name\": \"guardrail-enforcement\", \"notes\": [25, 26]},\n  {\"name\": \"knowledge-ingestion\", \"notes\": [8, 21, 113]},\n  {\"name\": \"knowledge-retrieval\", \"notes\": [38, 20, 9]},\n  {\"name\": \"structured-output\", \"notes\": [16, 61, 74, 19]},\n  {\"name\": \"tool-evidence\", \"notes\": [15, 100, 89, 76, 109, 106]},\n  {\"name\": \"training-distillation\", \"notes\": [87, 105, 97]},\n  {\"name\": \"training-application\", \"notes\": [96]},\n  {\"name\": \"lesson-distillation\", \"notes\": [68, 70]},\n  {\"name\": \"lesson-application\", \"notes\": [80]},\n  {\"name\": \"human-review\", \"notes\": [46, 34, 91, 33, 58]},\n  {\"name\": \"context-compaction\", \"notes\": [28]},\n  {\"name\": \"step-observation\", \"notes\": [77, 39]},\n  {\"name\": \"plan-revision\", \"notes\": [51, 63, 88]},\n  {\"name\": \"plan-synthesis\", \"notes\": [75]},\n  {\"name\": \"agent-evaluation\", \"notes\": [11, 35, 71, 59]},\n  {\"name\": \"experiment-gate\", \"notes\": [23, 47]},\n  {\"name\": \"crew-testing\", \"notes\": [98, 131]},\n  {\"name\": \"remote-evaluation\", \"notes\": [12, 24, 36]},\n  {\"name\": \"hook-checks\", \"notes\": [115, 107, 31, 112]},\n  {\"name\": \"delegation\", \"notes\": [110]},\n  {\"name\": \"task-handoff\", \"notes\": [13, 49, 95]},\n  {\"name\": \"checkpoint-resume\", \"notes\": [81, 69, 84, 93]}\n ],\n \"claims\": [\n  {\"claim\": 6, \"route\": \"memory-consolidation\"},\n  {\"claim\": 5, \"route\": \"memory-recall\"},\n  {\"claim\": 13, \"route\": \"guardrail-judgement\"},\n  {\"claim\": 11, \"route\": \"delegation\"},\n  {\"claim\": 9, \"route\": \"checkpoint-resume\"},\n  {\"claim\": 34, \"route\": \"experiment-gate\"}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 60165,
          "completion_tokens": 1004,
          "total_tokens": 61169,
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
  checksum: 10126bd9de8c
  messages:
  - system, 2814 characters, digest 0af0fb67
  - user, 237842 characters, digest c83361a0
  step: all/plan/1
version: 1
