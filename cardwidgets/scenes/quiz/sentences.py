"""What a quiz says with no kernel. See `Widget._sentences`."""

# A walkthrough has results too.
ABOUT_RESULTS = {
    "score": "You got {right} of {all} right.",
    "votes": "{right} of {all} votes were right.",
    "lastQuestion": "That was the last question.",
    "mixUp": "A common mix-up: “{name}”.",
    "mixUpNote": "mix-up: “{name}”",
    "iAm": "I am {name}",
    "givenBy": "These answers were given by {name}. Whose are they?",
    "unopened": "{cause} Your answers here are unchanged.",
}

SENTENCES = {
    **ABOUT_RESULTS,
    "question": "Question {number} of {all} · {game}",
    "practice": "Practice · {game}",
    "toMaster": "get two right in a row to finish this rule",
    "toMaster 1": "get one more right to finish this rule",
    "answersBy": "Answers by {name}: {done} of {all} done.",
    "answersByNobody": "Answers by someone who gave no name: {done} of {all} done.",
    "toDo": "{count} questions are still to do.",
    "toDo 1": "One question is still to do.",
    "onlyShown": "Each answer that you gave was right. {count} were only shown.",
    "onlyShown 1": "Each answer that you gave was right. One was only shown.",
    "worstRule": "The rule to look at again: {rule}.",
    "withoutKernel": "You can still answer. To save your answers, press Menu and then Download.",
}
