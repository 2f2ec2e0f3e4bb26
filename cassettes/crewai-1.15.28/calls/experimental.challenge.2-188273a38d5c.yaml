interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/27f38bb58fb751b71ba9476edcaa4919ef87ca11dd548e755568d9ef958c5978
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"agent-evaluation\",\n   \"reason\": \"I traced the completion events, the bus, the trace listener and all six judges; the scoring and its defaults hold, but results can be read before judging ends, and trace recording stops whenever any agent finishes.\",\n   \"objections\": [\n    {\n     \"statement\": \"`get_agent_evaluation` returns means by role and metric, ignoring `None`, or an empty dict without results.\",\n     \"reason\": \"It does not wait for the background judges, so the means cover only tasks whose judging has finished. `Crew._create_crew_output` flushes the bus for at most 30 seconds and ignores a timeout, and standalone `Agent.kickoff` has no such flush, so a read right after kickoff can be partial or empty.\",\n     \"anchor\": {\n      \"path\": \"crewai/experimental/evaluation/agent_evaluator.py\",\n      \"function\": \"AgentEvaluator.get_agent_evaluation\",\n      \"quote\": \"            task_results = self.get_evaluation_results()\"\n     }\n    },\n    {\n     \"statement\": \"Tool and model events are attributed to the most recently started agent, process-wide.\",\n     \"reason\": \"That holds only until any agent finishes, which clears the current agent and task without restoring an earlier one. After a nested or parallel agent finishes, the still-running agent's tool and model events are dropped until another agent starts.\",\n     \"anchor\": {\n      \"path\": \"crewai/experimental/evaluation/evaluation_listener.py\",\n      \"function\": \"EvaluationTraceCallback.on_agent_finish\",\n      \"quote\": \"        self._reset_current()\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"experiment-gate\",\n   \"reason\": \"I traced the runner through kickoff, the bus flush, the threshold rules and the baseline file; these hold, but the record omits a timeout that decides which scores count for a case.\",\n   \"objections\": [\n    {\n     \"statement\": \"It runs a crew on each case, averages judge scores across roles and compares them with `expected_score`.\",\n     \"reason\": \"Judges run in the background, and `Crew._create_crew_output` waits for them only through `flush()`, with a 30-second default and its result ignored. A task still being judged when the runner reads the scores is silently left out of that case's verdict, and its late result can be appended after the reset and counted in the next case.\",\n     \"anchor\": {\n      \"path\": \"crewai/crew.py\",\n      \"function\": \"Crew._create_crew_output\",\n      \"quote\": \"        crewai_event_bus.flush()\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"claim-34\",\n   \"reason\": \"The dict-against-dict branch passes empty expectations, fails without a shared key and otherwise checks only shared keys, as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-59\",\n   \"reason\": \"The strategy reaches only the feedback prompt and the result's label, so scores of 2 and 10 give 6 under every strategy, and `get_evaluation_results` exposes the per-task scores for the remedy.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-60\",\n   \"reason\": \"The base constructor and `create_evaluation_callbacks` each register fresh closures, which the bus's handler set does not merge, so each recorded event is appended at least twice and one model call meets the reasoning minimum.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-58\",\n   \"reason\": \"The regressed run is appended and read as the newest baseline, so a second failure is listed as unchanged and the regression assertion passes; both remedies avoid the save.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-27\",\n   \"reason\": \"With goal alignment and tool selection expected and no tool used, the `None` tool score is dropped and the case passes on goal alignment alone; the remedy detects the missing key.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-28\",\n   \"reason\": \"When only one metric is scored, `_extract_scores` returns a bare number that is tested against every named threshold, while `agent_evaluations` keeps the names for the remedy.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-89\",\n   \"reason\": \"All four evaluators substitute 5.0 as stated and it enters the averages, but the remedy cannot be applied to the results that an experiment returns.\",\n   \"objections\": [\n    {\n     \"statement\": \"Check each per-task score's `raw_response` for the expected fields.\",\n     \"reason\": \"This works with a directly used `AgentEvaluator`, but `ExperimentResult.agent_evaluations` holds aggregated scores without `raw_response`, and the runner clears per-task results before each case. To check every case of an experiment, the scores must be captured during the run, for example from `AgentEvaluationCompletedEvent`.\",\n     \"anchor\": {\n      \"path\": \"crewai/experimental/evaluation/experiment/runner.py\",\n      \"function\": \"ExperimentRunner.run\",\n      \"quote\": \"            self.evaluator.reset_iterations_results()\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 60950,
          "completion_tokens": 1375,
          "total_tokens": 62325,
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
  checksum: a3bdd362fe46
  messages:
  - system, 185689 characters, digest 995e6050
  - user, 40004 characters, digest ecb9540d
  - assistant, 476 characters, digest 39e4afb1
  - user, 17626 characters, digest 7594b83b
  step: experimental/challenge/2
version: 1
