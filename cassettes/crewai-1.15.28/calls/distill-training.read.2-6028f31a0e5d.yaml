interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fa43fe9c0bbf5520b2981ee73a34735d2226073ec8630054e3c171a7cf769db0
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Crew.train starts only on an explicit call, such as the CLI template's train(). n_iterations and filename have no defaults; inputs defaults to {}. It copies the crew and kicks it off n_iterations times with the same inputs.\",\n\"Crew._setup_for_training forces human_input=True on every task and allow_delegation=False on every agent. It overwrites both TRAINING_DATA_FILE and the target file with {}, so earlier trained suggestions in that file are erased before any new ones exist.\",\n\"CrewAgentExecutor._handle_crew_training_output stores initial_output and human_feedback under agent id and iteration; a call without feedback adds improved_output. The key has no task, so later feedback for the same agent and iteration replaces the earlier record. With no integer iteration, or no record to attach the improved output to, it saves nothing and says so only when verbose.\",\n\"Agent._training_handler appends the agent's stored raw feedback to the task prompt under 'You MUST follow these instructions', with no check of it.\",\n\"Crew.train skips agents with no recorded data. TaskEvaluator.evaluate_training_data raises ValueError if any iteration has a missing or empty initial_output, human_feedback or improved_output. This tests presence only; the code shown has no check that the 'improved' output is better or that the human approved it.\",\n\"TaskEvaluator.__init__ uses the trained agent's own llm. evaluate_training_data shows it every iteration's initial output, feedback and output labelled 'Improved', and asks for instructions and a 0-10 score. It supplies no task description, expected output or reference answer. Without function calling it adds the schema and a direction to preserve content exactly. What the suggestions preserve of the feedback is unknown.\",\n\"Converter.to_pydantic parses the reply into TrainingTaskEvaluation (suggestions, quality, final_summary), retrying up to max_attempts; HookAborted propagates. The schema checks types only: quality has no bounds and suggestions may be empty. The score is the model's opinion.\",\n\"On ConverterError, TrainingConverter.to_pydantic asks the model for each field separately. _parse_float takes the first unsigned number in the reply, or 0.0 if there is none. _parse_list makes each non-empty line a suggestion, or the whole reply one suggestion if it starts with '[' and is invalid JSON. The result carries no mark of this fallback.\",\n\"Crew.train passes result.model_dump() straight to CrewTrainingHandler.save_trained_data, which pickles it under the agent's role; agents sharing a role overwrite each other. The code shown has no score threshold, human review of the suggestions or trial of them before saving. The saved entry has no link to the feedback, task or iteration behind it.\",\n\"On any Exception, Crew.train clears both the raw feedback file and the target file, including results already saved for other agents, and re-raises. Earlier trained data is not restored.\",\n\"Agent._use_trained_data loads crew.trained_agents_file, else the file named by the environment variable, else TRAINED_AGENTS_DATA_FILE, which need not be the file given to train. It appends all suggestions for the role under 'You MUST follow these instructions', whatever the task, and reads neither quality nor final_summary. A missing file or role leaves the prompt unchanged.\",\n\"Not seen: the callers of _handle_crew_training_output and how feedback is collected, AgentExecutor's equivalent, what selects _training_handler or _use_trained_data, the max_attempts default, any other reader of quality, and any run showing that the suggestions help.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8505,
          "completion_tokens": 924,
          "total_tokens": 9429,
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
  checksum: 71dad9676842
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21082 characters, digest 726e6f85
  - assistant, 9426 characters, digest 00439016
  - user, 155 characters, digest 7f6c37ae
  step: distill-training/read/2
version: 1
