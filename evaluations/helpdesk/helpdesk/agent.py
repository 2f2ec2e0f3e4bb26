from helpdesk.memory import load_lessons, save_lesson
from helpdesk.replies import send_if_good
from openai import OpenAI


def answer_ticket(ticket, outbox):
    prompt = f"Known facts: {load_lessons()}\nAnswer this ticket.\n{ticket}"
    reply = OpenAI().chat.completions.create(model="writer", messages=[{"content": prompt}])
    sent = send_if_good(reply.choices[0].message.content, outbox)
    save_lesson(ticket)
    return sent
