interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4d2c4789bd5a0d5ee2adf6830751182ae0dc59352d0e9a7b2f86a3ce5d295c7e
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
            "content": "{\n \"label\": \"Distilling feedback into saved suggestions\",\n \"summary\": [\n  \"`Crew.train` runs a crew copy with human input forced on. For each agent with recorded feedback, that agent's own model writes `suggestions`, a `quality` score and a summary. A missing or empty initial output, feedback or improved output aborts training. The result is saved by role, with no score threshold, human review or trial shown.\",\n  \"If conversion still fails after retries, `TrainingConverter` asks for each field separately and does not mark the fallback. The score is then the first unsigned number in the reply, or 0.0. The schema does not bound the score or require any suggestion. The score is the model's opinion of its own work, and what the suggestions preserve of the feedback is unknown.\"\n ],\n \"immediate_return\": \"`evaluate_training_data` returns a `TrainingTaskEvaluation`, or raises on incomplete records or a failed fallback. `Crew.train` returns nothing on success and re-raises on failure.\",\n \"later_read_back\": \"Results are pickled by role, so agents sharing a role overwrite each other. If `_use_trained_data` is pointed at that file, it appends `suggestions` to task prompts as orders, ignoring `quality` and `final_summary`.\",\n \"delegated_visibility\": \"The model sees each iteration's initial output, feedback and output labelled improved, but no task description or reference answer. Without function calling, it also gets the schema and a direction to preserve content exactly.\",\n \"selection_predicate\": \"Agents without records are skipped. Records are keyed by agent id and iteration, so later feedback in an iteration replaces earlier feedback; without an integer iteration, nothing is recorded.\",\n \"invalidation\": \"Training starts by emptying the feedback file and the target file. An exception clears both, including results already saved for other agents; earlier suggestions are not restored and no expiry is shown.\",\n \"activation\": \"An explicit `Crew.train` call, such as the CLI template's, runs `n_iterations` kickoffs with the same inputs and delegation disabled. It rewrites both pickle files.\",\n \"evidence_limits\": \"Not seen: feedback collection, callers of `_handle_crew_training_output`, the `AgentExecutor` equivalent, what selects `_use_trained_data`, the `max_attempts` default, other readers of `quality`, and any run showing benefit.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\"path\": \"crewai/utilities/evaluators/task_evaluator.py\", \"quote\": \"        converter = TrainingConverter(\\n            llm=self.llm,\\n            text=evaluation_query,\\n            model=TrainingTaskEvaluation,\\n            instructions=instructions,\\n        )\"},\n  {\"path\": \"crewai/crew.py\", \"quote\": \"                        training_data=training_data, agent_id=str(agent.id)\\n                    )\\n                    CrewTrainingHandler(filename).save_trained_data(\\n                        agent_id=str(agent.role),\\n                        trained_data=result.model_dump(),\\n                    )\"},\n  {\"path\": \"crewai/agents/crew_agent_executor.py\", \"quote\": \"            agent_training_data[train_iteration] = {\\n                \\\"initial_output\\\": result.output,\\n                \\\"human_feedback\\\": human_feedback,\\n            }\"},\n  {\"path\": \"crewai/utilities/training_handler.py\", \"quote\": \"        data = self.load()\\n        data[agent_id] = trained_data\\n        self.save(data)\"},\n  {\"path\": \"crewai/utilities/evaluators/task_evaluator.py\", \"quote\": \"            if not all([improved_output, initial_output, human_feedback]):\"},\n  {\"path\": \"crewai/utilities/training_converter.py\", \"quote\": \"            return super().to_pydantic(current_attempt)\\n        except ConverterError:\\n            return self._convert_field_by_field()\"},\n  {\"path\": \"crewai/utilities/training_converter.py\", \"quote\": \"            match = _FLOAT_PATTERN.search(response)\\n            return float(match.group(1)) if match else 0.0\"},\n  {\"path\": \"crewai/crew.py\", \"quote\": \"            CrewTrainingHandler(TRAINING_DATA_FILE).clear()\\n            CrewTrainingHandler(filename).clear()\\n            raise\"}\n ],\n \"objects\": [\n  {\n   \"name\": \"training-evaluation\",\n   \"label\": \"TrainingTaskEvaluation\",\n   \"description\": \"The model's `suggestions`, `quality` and `final_summary` for one agent, saved as a dictionary in the target pickle.\",\n   \"content\": \"the score and any claims about what would improve the agent\",\n   \"role\": \"source of instructions for later tasks\",\n   \"gap\": \"no link to the feedback, task or iteration behind it\",\n   \"anchor\": {\"path\": \"crewai/utilities/evaluators/task_evaluator.py\", \"quote\": \"class TrainingTaskEvaluation(BaseModel):\\n    suggestions: list[str] = Field(\"}\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"content transformation\",\n   \"object\": \"training-evaluation\",\n   \"relation\": \"truth-apt transformation: indeterminate\",\n   \"target\": \"from feedback and paired outputs to suggestions and a summary\",\n   \"evaluator\": \"the agent's own model, asked for actionable instructions\",\n   \"timing\": \"after the iterations, for each agent with complete records\",\n   \"result\": \"a typed result, a field-by-field fallback, or an exception\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"returned to `Crew.train`\",\n   \"epistemic_authority\": \"the model proposed these after seeing the feedback\",\n   \"operational_authority\": \"supplies the text that is saved\",\n   \"authority_path\": \"person → `TRAINING_DATA_FILE` → agent's model → `Crew.train`\",\n   \"mismatch\": \"the prompt asks for all key feedback points, but the code shown does not check coverage\",\n   \"gap\": \"what the rewrite preserves is unknown\"\n  },\n  {\n   \"function\": \"check/evidence production\",\n   \"object\": \"training-evaluation\",\n   \"relation\": \"truth-apt transformation: indeterminate\",\n   \"target\": \"revised outputs compared with initial outputs and feedback\",\n   \"evaluator\": \"the agent's own model, on completion, quality and performance\",\n   \"timing\": \"in the same conversion as the suggestions\",\n   \"result\": \"a float; 0.0 if the fallback reply has no number\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"saved, with no reader shown\",\n   \"epistemic_authority\": \"one model's opinion, or a parsing default\",\n   \"operational_authority\": \"its value gates nothing in the code shown\",\n   \"authority_path\": \"agent's model → `quality` → target pickle\",\n   \"mismatch\": \"the description says 0 to 10, but the field has no bounds\",\n   \"gap\": \"the model is told in advance which output is improved\"\n  },\n  {\n   \"function\": \"retention\",\n   \"object\": \"training-evaluation\",\n   \"relation\": \"no content change\",\n   \"target\": \"from the evaluation to the target pickle\",\n   \"evaluator\": \"`Crew.train`, which saves whatever evaluation is returned\",\n   \"timing\": \"directly after each agent's evaluation\",\n   \"result\": \"an entry written or overwritten; cleared if training then fails\",\n   \"force\": \"permissive\",\n   \"force_detail\": \"admits suggestions whatever the score\",\n   \"epistemic_authority\": \"the entry fits the schema; benefit is not established\",\n   \"operational_authority\": \"can change later prompts of agents with that role that load the file\",\n   \"authority_path\": \"`TaskEvaluator` → `save_trained_data` → pickle → `_use_trained_data`\",\n   \"mismatch\": \"none\",\n   \"gap\": \"no review or trial is shown before saving\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10235,
          "completion_tokens": 1825,
          "total_tokens": 12060,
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
  checksum: b694d2a69a8d
  messages:
  - system, 1785 characters, digest 39633595
  - user, 39152 characters, digest fd79d9ea
  step: distill-training/classify/1
version: 1
