interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7354632f3e959436f474826c07cde0f76d6102c47b3fd80d6669be6b83de7298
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-delegate-work\",\"reason\":\"When a hierarchical task was assigned to the manager itself, as after an earlier run, the manager used to be its own sole coworker and is now offered the crew's agents, and an existing manager that holds nothing but delegation tools no longer makes the run raise.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"selection_predicate\",\"text\":\"The first agent whose role matches the requested name, after normalizing whitespace, double quotes and case, is chosen. A hierarchical manager is offered the task's agent, or the crew's agents when the task has none or is assigned to the manager itself. `_execute` applies no condition to its answer.\"}],\"quotes\":[{\"path\":\"crewai/crew.py\",\"quote\":\"            if task.agent and task.agent is not self.manager_agent:\\n                tools = self._inject_delegation_tools(tools, task.agent, [task.agent])\\n            else:\\n                tools = self._inject_delegation_tools(\\n                    tools, self.manager_agent, self.agents\\n                )\",\"replaces\":0}]},\n{\"record\":\"EPI-OBJ-coworker-result\",\"reason\":\"The diffs concern the manager's coworkers and tools, tracing and the executor field, while the tool still returns the output of the coworker's `execute_task` with nothing attached.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9496,
          "completion_tokens": 344,
          "total_tokens": 9840,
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
  checksum: 9fe695952221
  messages:
  - system, 1785 characters, digest 39633595
  - user, 36195 characters, digest dff2a4cf
  step: refresh-epi-rte-delegate-work/refresh/1
version: 1
