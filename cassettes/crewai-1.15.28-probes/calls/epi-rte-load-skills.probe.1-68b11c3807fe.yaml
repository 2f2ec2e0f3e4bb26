interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/67e691a6539643bd5018ec69facf1e05ff18688b856b507ee9da4b91a4fa880b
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"A file body over 50,000 characters just logs a warning.\",\n \"conditions\": \"`load_skill_instructions` is called on a skill whose SKILL.md body has 50,001 characters, with a handler collecting the parser's warnings and nothing scripted. The control's body has exactly 50,000 characters.\",\n \"anchor\": 4,\n \"first_line\": 144,\n \"last_line\": 146,\n \"code\": \"import logging\\nfrom pathlib import Path\\n\\nfrom crewai.skills.models import Skill, SkillFrontmatter\\nfrom crewai.skills.parser import load_skill_instructions\\n\\nPREDICTED = {'loaded_chars': 50001, 'warnings': 1}\\nCONTROL_PREDICTED = {'loaded_chars': 50000, 'warnings': 0}\\n\\n\\nclass Collector(logging.Handler):\\n    def __init__(self):\\n        super().__init__()\\n        self.levels = []\\n\\n    def emit(self, record):\\n        self.levels.append(record.levelno)\\n\\n\\ndef load(size):\\n    folder = Path.cwd() / 'demo'\\n    folder.mkdir(exist_ok=True)\\n    text = '---\\\\nname: demo\\\\ndescription: A demo skill\\\\n---\\\\n' + 'x' * size\\n    (folder / 'SKILL.md').write_text(text, encoding='utf-8')\\n    skill = Skill(frontmatter=SkillFrontmatter(name='demo', description='A demo skill'), path=folder)\\n    logger = logging.getLogger('crewai.skills.parser')\\n    collector = Collector()\\n    level = logger.level\\n    disabled = logging.root.manager.disable\\n    logging.disable(logging.NOTSET)\\n    logger.setLevel(logging.WARNING)\\n    logger.addHandler(collector)\\n    try:\\n        loaded = load_skill_instructions(skill)\\n    finally:\\n        logger.removeHandler(collector)\\n        logger.setLevel(level)\\n        logging.disable(disabled)\\n    return {'loaded_chars': len(loaded.instructions), 'warnings': collector.levels.count(logging.WARNING)}\\n\\n\\ndef probe():\\n    return load(50001)\\n\\n\\ndef control():\\n    return load(50000)\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17048,
          "completion_tokens": 470,
          "total_tokens": 17518,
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
  checksum: 04156fddfdb9
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 64828 characters, digest 0d19212f
  step: EPI-RTE-load-skills/probe/1
version: 1
