interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/968c6ef5ac28e1615dd9ca41f21467e888b609de0f7f49dd65373897bc55a241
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
            "content": "{\n \"label\": \"Saved feedback becomes prompt instructions\",\n \"summary\": [\n  \"`apply_training_data` appends saved feedback to task prompts under \\\"You MUST follow these instructions\\\". While the crew's `_train` is true, it appends the human feedback stored for the agent's id. Otherwise, with no opt-in, it appends the evaluator's `suggestions` stored for the agent's role. Both get the same commanding words, without origin or date.\",\n  \"The code shown does not check correctness, relevance, age or authorship, or whether the instructions were followed or helped. A missing file, `EOFError` or unmatched key silently leaves the prompt unchanged. Other load errors, or an entry lacking the expected field, raise. An appended instruction warrants that a file held it under a matching key. What the suggestions preserve of the human feedback is unknown.\"\n ],\n \"immediate_return\": \"The caller gets the extended prompt, or the unchanged prompt for a missing file, `EOFError` or no match. Other unpickling errors and entries lacking `suggestions` or `human_feedback` raise.\",\n \"later_read_back\": \"Feedback is pickled by agent id and iteration, so later feedback in that iteration replaces it. `Crew.train` saves evaluator results by role, with no approval step shown; agents with that role read them from the selected file.\",\n \"delegated_visibility\": \"The agent's prompt gains the feedback or suggestions verbatim, as orders. The added text omits their origin, date, and the task and output they concerned.\",\n \"selection_predicate\": \"Training matches `str(self.id)` in `TRAINING_DATA_FILE`. Otherwise the exact role is matched in `trained_agents_file` if set, else the file from the `CREWAI_TRAINED_AGENTS_FILE_ENV` variable, else `TRAINED_AGENTS_DATA_FILE`; relative names resolve against the working directory.\",\n \"invalidation\": \"No expiry is shown. `_setup_for_training` empties the feedback file and the target file, and `Crew.train` clears both on an exception, so earlier suggestions in the target file are lost even if training fails.\",\n \"activation\": \"`_finalize_task_prompt` calls `apply_training_data` before task execution, and the task prompt changes when an entry matches. `_train` defaults to false; `Crew.train` sets it on a copy of the crew.\",\n \"evidence_limits\": \"Not seen: the body and prompt of `evaluate_training_data`, the values of the filename constants, the code that collects feedback, and any run.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\"path\": \"crewai/agent/utils.py\", \"quote\": \"    if agent.crew and not isinstance(agent.crew, str) and agent.crew._train:\\n        return agent._training_handler(task_prompt=task_prompt)\\n    return agent._use_trained_data(task_prompt=task_prompt)\"},\n  {\"path\": \"crewai/agent/core.py\", \"quote\": \"                    i[\\\"human_feedback\\\"] for i in data.get(agent_id, {}).values()\\n                ]\\n                task_prompt += (\\n                    \\\"\\\\n\\\\nYou MUST follow these instructions: \\\\n \\\"\\n                    + \\\"\\\\n - \\\".join(human_feedbacks)\\n                )\"},\n  {\"path\": \"crewai/agent/core.py\", \"quote\": \"        if data := CrewTrainingHandler(trained_file).load():\\n            if trained_data_output := data.get(self.role):\\n                task_prompt += (\\n                    \\\"\\\\n\\\\nYou MUST follow these instructions: \\\\n - \\\"\\n                    + \\\"\\\\n - \\\".join(trained_data_output[\\\"suggestions\\\"])\\n                )\"},\n  {\"path\": \"crewai/agent/core.py\", \"quote\": \"        trained_file = (\\n            os.fspath(crew_trained_agents_file)\\n            if crew_trained_agents_file\\n            else os.getenv(CREWAI_TRAINED_AGENTS_FILE_ENV, TRAINED_AGENTS_DATA_FILE)\\n        )\"},\n  {\"path\": \"crewai/utilities/file_handler.py\", \"quote\": \"                with open(self.file_path, \\\"rb\\\") as file:\\n                    return pickle.load(file)  # noqa: S301\\n            except (FileNotFoundError, EOFError):\\n                return {}\"},\n  {\"path\": \"crewai/crew.py\", \"quote\": \"        CrewTrainingHandler(TRAINING_DATA_FILE).initialize_file()\\n        CrewTrainingHandler(filename).initialize_file()\"}\n ],\n \"objects\": [\n  {\n   \"name\": \"human-feedback\",\n   \"label\": \"human_feedbacks\",\n   \"description\": \"A person's comments on an agent's output, pickled in `TRAINING_DATA_FILE` by agent id and iteration.\",\n   \"content\": \"any claims the person makes about the output or task\",\n   \"role\": \"instructions for later prompts during training\",\n   \"gap\": \"no task key or author\",\n   \"anchor\": {\"path\": \"crewai/experimental/agent_executor.py\", \"quote\": \"            agent_training_data[train_iteration] = {\\n                \\\"initial_output\\\": result.output,\\n                \\\"human_feedback\\\": human_feedback,\\n            }\"}\n  },\n  {\n   \"name\": \"trained-suggestions\",\n   \"label\": \"trained_data_output\",\n   \"description\": \"The result of `evaluate_training_data`, pickled under the agent's role. This route reads its `suggestions` field.\",\n   \"content\": \"any claims within the suggestions\",\n   \"role\": \"standing instructions outside training\",\n   \"gap\": \"no shown evidence that they match the feedback or help\",\n   \"anchor\": {\"path\": \"crewai/crew.py\", \"quote\": \"                    CrewTrainingHandler(filename).save_trained_data(\\n                        agent_id=str(agent.role),\\n                        trained_data=result.model_dump(),\\n                    )\"}\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"behavior/policy adaptation\",\n   \"object\": \"human-feedback\",\n   \"relation\": \"non-truth-apt policy/content update\",\n   \"target\": \"from stored human feedback to the task prompt\",\n   \"evaluator\": \"`_training_handler`, by agent id\",\n   \"timing\": \"before task execution while `_train` is true\",\n   \"result\": \"feedback appended, prompt unchanged, or an exception\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"on the agent's model, which may ignore it\",\n   \"epistemic_authority\": \"the file held this feedback for this agent id\",\n   \"operational_authority\": \"changes later prompts in the training run\",\n   \"authority_path\": \"person → `TRAINING_DATA_FILE` → task prompt → agent's model\",\n   \"mismatch\": \"the prompt says MUST, but the code shown checks no compliance\",\n   \"gap\": \"feedback is applied without the task or output it concerned\"\n  },\n  {\n   \"function\": \"behavior/policy adaptation\",\n   \"object\": \"trained-suggestions\",\n   \"relation\": \"non-truth-apt policy/content update\",\n   \"target\": \"from stored `suggestions` to the task prompt\",\n   \"evaluator\": \"`_use_trained_data`, by exact role string\",\n   \"timing\": \"before task execution outside training\",\n   \"result\": \"suggestions appended, prompt unchanged, or an exception\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"on the agent's model, which may ignore them\",\n   \"epistemic_authority\": \"the selected file held these suggestions for this role\",\n   \"operational_authority\": \"changes task prompts of agents with that role that read that file\",\n   \"authority_path\": \"`TaskEvaluator` → trained-agents pickle → task prompt → agent's model\",\n   \"mismatch\": \"the docstring says this improves output, but the code shown measures no improvement\",\n   \"gap\": \"no check of relevance, age or who wrote the file\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7203,
          "completion_tokens": 1790,
          "total_tokens": 8993,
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
  checksum: d531b37a4081
  messages:
  - system, 1785 characters, digest 39633595
  - user, 27022 characters, digest 89cf0e30
  step: apply-training/classify/1
version: 1
