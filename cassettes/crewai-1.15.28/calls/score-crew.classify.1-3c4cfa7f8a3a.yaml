interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/62f088d72bd201369c047912f53cba1d987bc5ed6f959ce580c35a6839ef5c10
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
            "content": "{\n\"label\":\"Scoring a crew test\",\n\"summary\":[\"`Crew.test` runs a copy of the crew repeatedly on the same inputs. `CrewEvaluator.evaluate` asks a model to score each task output from 1 to 10 for completion, quality and performance. The schema requires a float but does not enforce the range or keep a rationale. A result in the wrong format raises, with no default score.\",\"Scores are averaged and printed. The code shown has no threshold, retry or learning based on them, and the test completes whatever they are. The CLI's `evaluate_crew` catches subprocess failures and other exceptions, prints them and returns normally, so it does not signal a failed test through its exit status. A score is one model's opinion of the output, given without the evidence behind it.\"],\n\"immediate_return\":\"`Crew.test` prints a table and returns `None`; on an exception it emits a failure event and re-raises. `evaluate_crew` returns `None` on success and on caught errors.\",\n\"later_read_back\":\"Scores stay in memory in `tasks_scores`, by iteration and without task identity, for the table. Each is also emitted in `CrewTestResultEvent`, whose one listener found attempts to forward it to telemetry.\",\n\"delegated_visibility\":\"The judge sees the task description, expected output, assigned agent's role and goal, and raw output. It gets no tools, upstream context, messages or `tool_failures`.\",\n\"selection_predicate\":\"An output is judged against the first task with the same description, and no match raises. Duplicate descriptions can select the wrong expected output.\",\n\"invalidation\":\"inapplicable — each test builds a new evaluator, and the code shown does not revise or withdraw scores.\",\n\"activation\":\"`Crew.test` starts it and replaces each copied task's callback with `evaluate`. The CLI launches the project's test script through `uv`.\",\n\"evidence_limits\":\"Not seen: the project's test script, `Crew.copy`, callback and conversion handling in `Task._execute_core`, the telemetry method, user listeners and any calibration of the judge.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/utilities/evaluators/crew_evaluator_handler.py\",\"quote\":\"        evaluation_task = self._evaluation_task(\\n            evaluator_agent, current_task, task_output.raw\\n        )\\n\\n        evaluation_result = evaluation_task.execute_sync()\"},\n{\"path\":\"crewai/utilities/evaluators/crew_evaluator_handler.py\",\"quote\":\"            self.tasks_scores[self.iteration].append(quality_score)\"},\n{\"path\":\"crewai/crew.py\",\"quote\":\"            for i in range(1, n_iterations + 1):\\n                evaluator.set_iteration(i)\\n                test_crew.kickoff(inputs=inputs)\\n\\n            evaluator.print_crew_evaluation_result()\"},\n{\"path\":\"crewai/utilities/evaluators/crew_evaluator_handler.py\",\"quote\":\"        else:\\n            raise ValueError(\\\"Evaluation result is not in the expected format\\\")\"},\n{\"path\":\"crewai_cli/evaluate_crew.py\",\"quote\":\"    except subprocess.CalledProcessError as e:\\n        click.echo(f\\\"An error occurred while testing the crew: {e}\\\", err=True)\\n        click.echo(e.output, err=True)\\n\\n    except Exception as e:\\n        click.echo(f\\\"An unexpected error occurred: {e}\\\", err=True)\"}\n],\n\"objects\":[\n{\"name\":\"quality-score\",\"label\":\"TaskEvaluationPydanticOutput\",\"description\":\"The judge's `quality` number for one task output. The number is appended to `tasks_scores`.\",\"content\":\"an assessment of the output's quality\",\"role\":\"a reported test result\",\"gap\":\"no rationale, range check or task identity\",\"anchor\":{\"path\":\"crewai/utilities/evaluators/crew_evaluator_handler.py\",\"quote\":\"class TaskEvaluationPydanticOutput(BaseModel):\\n    quality: float = Field(\"}},\n{\"name\":\"score-table\",\"label\":\"table\",\"description\":\"The console table of scores, unweighted means, agents and execution times.\",\"content\":\"scores per task and run, and their means\",\"role\":\"the report for the person testing\",\"gap\":\"does not name the judge or call the scores opinions\",\"anchor\":{\"path\":\"crewai/utilities/evaluators/crew_evaluator_handler.py\",\"quote\":\"        table = Table(title=\\\"Tasks Scores \\\\n (1-10 Higher is better)\\\", box=HEAVY_EDGE)\"}}\n],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"quality-score\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"raw output against the task description and expected output\",\"evaluator\":\"the `eval_llm` model, on completion, quality and performance\",\"timing\":\"in each task's callback during a test\",\"result\":\"a float or an exception\",\"force\":\"advisory\",\"force_detail\":\"the score is recorded and reported\",\"epistemic_authority\":\"one model's opinion of the output\",\"operational_authority\":\"the value changes no execution in the code shown; a malformed result raises\",\"authority_path\":\"judge → `tasks_scores` → table\",\"mismatch\":\"the prompt and field description say 1 to 10, but the range is not enforced\",\"gap\":\"the judge has no tools or sources to verify claims\"},\n{\"function\":\"content transformation\",\"object\":\"score-table\",\"relation\":\"truth-apt transformation: entailed derivation\",\"target\":\"recorded scores to task, run and crew means\",\"evaluator\":\"`print_crew_evaluation_result`, by unweighted averaging\",\"timing\":\"after the last iteration\",\"result\":\"a table, or an exception when scores or durations are lacking\",\"force\":\"advisory\",\"force_detail\":\"shown to a person\",\"epistemic_authority\":\"the means summarize the recorded opinions\",\"operational_authority\":\"prints to the console\",\"authority_path\":\"`tasks_scores` → table → person\",\"mismatch\":\"none\",\"gap\":\"scores map to tasks by position, so out-of-order completion can mislabel them\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8258,
          "completion_tokens": 1405,
          "total_tokens": 9663,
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
  checksum: a826c52ee570
  messages:
  - system, 1785 characters, digest 39633595
  - user, 31244 characters, digest 78437ea2
  step: score-crew/classify/1
version: 1
