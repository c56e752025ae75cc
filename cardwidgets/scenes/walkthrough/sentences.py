"""What a walkthrough says with no kernel. See `Widget._sentences`."""

from cardwidgets.scenes.quiz.sentences import ABOUT_RESULTS

SENTENCES = {
    **ABOUT_RESULTS,
    "page": "Page {page} of {all}",
    "stopped": "{name} stopped at page {page} of {all}.",
    "stoppedAtEnd": "{name} stopped at the end.",
    "left": "This was left at page {page} of {all}.",
    "leftAtEnd": "This was left at the end.",
    "draft": "A draft of “{title}”.",
    "firstTries": "Only first tries count.",
    "skipped": "Only first tries count. Skipped, or only shown: {count}.",
    "cut": "The results hold the first {count} questions.",
    "withoutKernel": "You can still go through the pages, and download your results.",
}
