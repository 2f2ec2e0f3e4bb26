interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/dbb813d4c256ae6b3410d395740617322bb3d2dbc673907216a827c30fd9bdc8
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"Agent._finalize_task_prompt (called at core.py:992 and 1127) always calls apply_training_data. That uses _training_handler if the agent has a non-string crew whose _train is true, and otherwise _use_trained_data. _train defaults to False, so ordinary tasks look for trained data with no opt-in.\",\n  \"Crew.train runs a copy of the crew. _setup_for_training sets _train, forces human_input on every task, disables delegation, and overwrites both TRAINING_DATA_FILE and the target file with {}. On any exception train clears both files and re-raises, so earlier suggestions in that file are lost either way.\",\n  \"AgentExecutor's training save (agent_executor.py:3145-3198) stores initial_output and human_feedback, then improved_output, by agent id and iteration. The key has no task, so later feedback for the same agent and iteration replaces the earlier entry. It saves nothing without a crew or an integer iteration.\",\n  \"Agent._training_handler appends every stored human_feedback for str(self.id), verbatim, under 'You MUST follow these instructions:'. The model is not shown the output, task or iteration that the feedback was about.\",\n  \"Crew.train, for each agent with data, calls TaskEvaluator.evaluate_training_data and saves result.model_dump() under str(agent.role). The code shown has no approval, score threshold or test run between evaluation and saving. What the suggestions preserve of the human feedback is unknown.\",\n  \"Agent._use_trained_data picks crew.trained_agents_file (default None), else the environment variable CREWAI_TRAINED_AGENTS_FILE_ENV names, else TRAINED_AGENTS_DATA_FILE. PickleHandler.__init__ adds .pkl if missing and resolves relative names against the working directory. A file trained under another name is used only if one of these points to it.\",\n  \"Agent._use_trained_data matches on the exact role string alone and appends all 'suggestions' under the same 'You MUST follow these instructions:'. Any agent with that role reading that file gets them on every task. Other saved fields are ignored, and the prompt gives no origin or date, so the evaluator's suggestions carry the same authority as direct human feedback.\",\n  \"Neither _training_handler nor _use_trained_data checks correctness, relevance, age, conflicts or who wrote the file. Agent.execute_task passes the extended prompt on for execution; the code shown does not check that the instructions were followed or helped.\",\n  \"PickleHandler.load returns {} for a missing file or EOFError; then, as with no matching id or role, the prompt is silently unchanged. Other unpickling errors, or an entry lacking 'suggestions' or 'human_feedback', raise before execute_task's try block.\",\n  \"Not seen: the body and prompt of TaskEvaluator.evaluate_training_data, the values of the filename constants, the code that collects feedback, and any use of the human_feedback prompt slice. TaskOutputStorageHandler.load is not called on this route.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5757,
          "completion_tokens": 761,
          "total_tokens": 6518,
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
  checksum: 8abc388b659d
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 7115 characters, digest 899fa7ff
  - assistant, 3485 characters, digest 8aa74af4
  - user, 155 characters, digest 7f6c37ae
  - assistant, 8758 characters, digest 074fa8ba
  - user, 155 characters, digest 7f6c37ae
  step: apply-training/read/3
version: 1
