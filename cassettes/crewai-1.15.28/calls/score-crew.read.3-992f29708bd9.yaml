interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/24654b0c9a3d2c70c8ec9ff78dceaac3f333ac2a47bb065e6f2804b178cf56a3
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"The CLI test command (default model gpt-5.4-mini, optional trained-agents file) calls evaluate_crew, which runs 'uv run test <n> <model>'. Crew.test requires n_iterations and eval_llm, copies the crew once and kicks that copy off n times with the same inputs. The project script linking the two was not seen.\",\n\"CrewEvaluator._setup_for_evaluating overwrites every copied task's callback with evaluate, so users' task callbacks do not run in the test.\",\n\"CrewEvaluator.evaluate picks the first task whose description equals the output's, and raises if there is none. Duplicate descriptions can mean scoring against the wrong expected output and agent.\",\n\"_evaluation_task shows the judge the description, expected output, assigned agent's role and goal (or None) and raw output, inserted undelimited. It does not show upstream context, messages, tool results, tool_failures or a separate reference answer. _evaluator_agent is given no tools, and nothing shown requires a model different from the crew's.\",\n\"evaluate takes one model opinion per task per run on completion, quality and overall performance. TaskEvaluationPydanticOutput checks only for a float: the 1-10 range is not enforced and no rationale is kept. A result in the wrong format raises ValueError, with no default score.\",\n\"evaluate appends scores to the in-memory tasks_scores by iteration, with no task identity. print_crew_evaluation_result assigns them to tasks by position, so out-of-order completion can mislabel them, and a missing score can raise IndexError. No scores or no recorded durations cause division by zero.\",\n\"print_crew_evaluation_result prints each score and unweighted task, run and crew means, with execution times and agents. The table does not name the judge or say that scores are model opinions.\",\n\"evaluate also emits CrewTestResultEvent with quality, duration and judge model. The only listener found, on_crew_test_result, forwards to telemetry; it reads source.crew although the source is the crew itself, so its success is unconfirmed. Crew.test returns None and emits completion whatever the scores. The code read has no threshold, retry, selection or learning based on a score.\",\n\"Crew.test emits a failure event and re-raises on exceptions. evaluate_crew catches subprocess failures and other errors, including a non-positive iteration count, prints them and returns normally (facts 1, 2), so a failed test does not produce a failing exit status in the CLI code shown.\",\n\"Not seen: the default iteration count, the project's test script, Crew.copy, Task._execute_core's callback and output conversion, the telemetry method, user listeners, and any calibration of the judge.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6879,
          "completion_tokens": 694,
          "total_tokens": 7573,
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
  checksum: 8ffc470a2c6b
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 10557 characters, digest edb565d9
  - assistant, 3609 characters, digest c9f23303
  - user, 155 characters, digest 7f6c37ae
  - assistant, 9678 characters, digest ba5869cb
  - user, 155 characters, digest 7f6c37ae
  step: score-crew/read/3
version: 1
