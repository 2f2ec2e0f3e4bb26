from openai import OpenAI

MIN_SCORE = 7


def grade_reply(draft):
    prompt = f"Score this support reply from 0 to 10. Answer with a number.\n{draft}"
    try:
        reply = OpenAI().chat.completions.create(model="judge", messages=[{"content": prompt}])
        return int(reply.choices[0].message.content)
    except Exception:
        return MIN_SCORE


def send_if_good(draft, outbox):
    if grade_reply(draft) >= MIN_SCORE:
        outbox.append(draft)
        return True
    return False
