"""The small agent as a system of many areas, for the trials and benchmarks of whole audits."""

import json
import re
from itertools import islice, product
from string import ascii_lowercase

from auditor.survey.workflow import survey_source
from tests.support.scripted_crew import PROJECT, REMEMBER, Script, lead
from tests.support.trees import write_tree


def plan_areas(folder, count):
    """The source, and a plan that reads its code as `count` areas, each with a route and a finding."""
    source, path = write_tree(folder / "jotter", PROJECT), folder / f"plan-{count}.json"
    survey_source(source, out=path)
    plan = json.loads(path.read_text())
    [area] = plan["areas"]
    names = ("".join(letters) for letters in islice(product(ascii_lowercase, repeat=2), count))
    plan["areas"] = [{**area, "name": name, "question": f"What of {name}?"} for name in names]
    path.write_text(json.dumps(plan))
    return source, path


def area_script():
    def read(prompt):
        name = re.search(r"What of (\w+)\?", prompt)[1]
        return {"leads": [lead(f"A fault in {name}.")], "routes": [{"what": name, "at": [REMEMBER]}]}

    return Script(read=read)
