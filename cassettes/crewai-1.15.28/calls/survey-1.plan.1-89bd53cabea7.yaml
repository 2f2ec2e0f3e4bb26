interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/523f359242ed5d181d2a8cab1dd16e721a6545ebea948bb1462ca4c0da2deca2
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
            "content": "{\"routes\": [\n{\"name\": \"generate-answer\", \"entries\": [84, 51, 22, 109], \"question\": \"What makes model output the agent's final answer, and what happens on parse errors or at the iteration limit?\"},\n{\"name\": \"task-guardrail\", \"entries\": [1, 5, 174, 9], \"question\": \"When is task output checked, and how does the verdict accept, replace, retry or reject it?\"},\n{\"name\": \"extract-memories\", \"entries\": [6, 13, 2, 36], \"question\": \"How does a run's output become stored statements, with what checks, provenance, read-only handling and failure defaults?\"},\n{\"name\": \"consolidate-memory\", \"entries\": [11, 160, 21, 78], \"question\": \"On what grounds does a model's plan insert, overwrite or delete memories, and what survives a failure or conflicting actions?\"},\n{\"name\": \"recall-memory\", \"entries\": [17, 41, 23, 100, 46, 63], \"question\": \"Which rewrites, filters and scores select memories, and does any of them bear on truth?\"},\n{\"name\": \"inject-memory\", \"entries\": [176, 72, 102], \"question\": \"With what authority, source and caveats are recalled memories put into prompts?\"},\n{\"name\": \"retrieve-knowledge\", \"entries\": [3, 12, 24, 148, 155, 39], \"question\": \"How are knowledge chunks selected for a prompt, and what happens to their sources and to search failures?\"},\n{\"name\": \"observe-step\", \"entries\": [170, 64], \"question\": \"What evidence does the observer use to judge a step, and what verdict results when it fails?\"},\n{\"name\": \"delegate-work\", \"entries\": [141, 115], \"question\": \"Is a coworker's result validated before it is returned to the delegating agent or manager?\"},\n{\"name\": \"distill-training\", \"entries\": [7, 18, 29, 19], \"question\": \"How does human feedback become saved suggestions and a quality score, and does anything gate the saving?\"},\n{\"name\": \"apply-training\", \"entries\": [149, 139, 122], \"question\": \"Which saved feedback reaches later prompts, and with what authority?\"},\n{\"name\": \"summarize-history\", \"entries\": [53, 10, 108, 119, 157], \"question\": \"What is lost when a model's summary replaces the history, and is the summary checked?\"},\n{\"name\": \"route-human-feedback\", \"entries\": [90, 57, 112], \"question\": \"How does human feedback become a flow outcome, and which outcome results from empty feedback or failed classification?\"},\n{\"name\": \"distill-lessons\", \"entries\": [4, 180], \"question\": \"Are lessons a model draws from human feedback checked before they are stored?\"},\n{\"name\": \"apply-lessons\", \"entries\": [15, 17], \"question\": \"How do recalled lessons rewrite output before human review, and is the original kept?\"},\n{\"name\": \"kickoff-guardrail\", \"entries\": [73, 113, 14, 5], \"question\": \"How does a guardrail gate standalone agent output, and does it run before that output is saved to memory?\"},\n{\"name\": \"admit-tool-results\", \"entries\": [129, 107, 74, 127], \"question\": \"How do tool results, cached values and errors become observations or final answers?\"},\n{\"name\": \"ingest-knowledge\", \"entries\": [140, 65, 77, 169], \"question\": \"What is checked and what provenance is kept when outside content is chunked and stored?\"},\n{\"name\": \"refine-plan\", \"entries\": [50, 96, 66, 33], \"question\": \"Who declares a plan ready, and what happens if it never is or cannot be parsed?\"},\n{\"name\": \"synthesize-answer\", \"entries\": [82, 58], \"question\": \"How are step results merged into a final answer, and are failed steps visible in it?\"},\n{\"name\": \"convert-output\", \"entries\": [164, 9], \"question\": \"When does a model rewrite output to fit a schema, and what is returned when conversion fails?\"},\n{\"name\": \"remember-tool\", \"entries\": [68, 42, 180, 55], \"question\": \"What may an agent store directly, who assigns its importance, and does the confirmation reflect an actual save?\"},\n{\"name\": \"score-crew\", \"entries\": [28, 47], \"question\": \"What does a crew test score rest on, and does anything act on it?\"},\n{\"name\": \"score-agents\", \"entries\": [173, 49, 8], \"question\": \"How are evaluator scores produced and aggregated, and how do failed evaluators affect them?\"},\n{\"name\": \"gate-experiment\", \"entries\": [30, 40, 166, 97], \"question\": \"How do expected scores and baselines decide pass or fail, including when metrics are missing?\"},\n{\"name\": \"remote-eval-gate\", \"entries\": [45, 25, 133, 101], \"question\": \"How does a remote verdict decide what the command reports and how it exits, and which paths skip the gate?\"},\n{\"name\": \"correct-memory\", \"entries\": [70, 145, 78, 52], \"question\": \"How are memories corrected or removed, with what guards and what history?\"},\n{\"name\": \"load-skills\", \"entries\": [117, 71, 16, 35, 75], \"question\": \"What is checked before local or downloaded skill text becomes prompt instructions?\"}\n],\n\"claims\": [\n{\"passage\": 4, \"routes\": [\"delegate-work\"]},\n{\"passage\": 12, \"routes\": [\"observe-step\"]},\n{\"passage\": 30, \"routes\": [\"consolidate-memory\"]},\n{\"passage\": 7, \"routes\": [\"distill-training\"]},\n{\"passage\": 5, \"routes\": [\"extract-memories\"]},\n{\"passage\": 9, \"routes\": [\"recall-memory\", \"remember-tool\"]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 16982,
          "completion_tokens": 1238,
          "total_tokens": 18220,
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
  checksum: 5493d0948a95
  messages:
  - system, 1768 characters, digest 5638f3d4
  - user, 66158 characters, digest 053b62c4
  step: survey-1/plan/1
version: 1
