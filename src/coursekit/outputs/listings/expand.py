"""Replacing each `<!-- listing: name words -->` with the Markdown that it stands for."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from coursekit.core.problems import SourceError
from coursekit.core.runner.jobs import Job, PartialResults
from coursekit.course.build import Build
from coursekit.course.course import Course
from coursekit.course.lesson import Lesson
from coursekit.course.outline import Chapter, outline
from coursekit.outputs.listings import chapters, part_tests, worksheet
from coursekit.outputs.listings.challenges import scores
from coursekit.outputs.listings.gallery import gallery
from coursekit.outputs.listings.request import Request
from coursekit.outputs.listings.review import review
from coursekit.reading.comments import Comment
from coursekit.reading.nodes import Item, Node

MARK = "listing:"
LISTINGS: dict[str, Callable[[Request], Iterable[str | Item]]] = {
    "challenges": scores,
    "chapters": chapters.contents,
    "explainers": gallery,
    "progress": chapters.progress,
    "retry": chapters.questions_to_retry,
    "worksheet": worksheet.questions,
    "key": worksheet.key,
    "test": part_tests.test,
    "tests": part_tests.scores,
    "review": review,
}


def with_listings(course: Course, nav: object) -> Build:
    """The course's results may be incomplete. `nav` is the setting of that name in mkdocs.yml."""
    chapters = list(outline(nav, course.lessons).values())
    lessons, waiting = {}, {}
    for page, lesson in course.lessons.items():
        if any(comment.text.startswith(MARK) for comment in lesson.comments):
            lessons[page], missed = _expanded(course, chapters, page)
        else:
            lessons[page], missed = lesson, []
        if missed := [job for job in [*lesson.jobs(), *missed] if job not in course.results]:
            waiting[page] = missed
    shown = Course(course.project, lessons, PartialResults(course.results))
    return Build(shown, outline(nav, lessons), waiting)


def jobs_behind(course: Course, nav: object, page: str) -> list[Job]:
    """A page's own, and those of other pages whose results it lists: found by asking with none."""
    if page not in course.lessons:
        return []
    chapters = list(outline(nav, course.lessons).values())
    _, missed = _expanded(replace(course, results={}), chapters, page)
    return [*course.lessons[page].jobs(), *missed]


def _expanded(course: Course, chapters: list[Chapter], page: str) -> tuple[Lesson, list[Job]]:
    """The lesson with its listings written out, and the jobs whose results those missed."""
    lesson, results = course.lessons[page], PartialResults(course.results)
    nodes: list[Node] = []
    problems = list(lesson.problems)
    for node in lesson.nodes:
        if not (isinstance(node, Comment) and node.text.startswith(MARK)):
            nodes.append(node)
            continue
        name, *words = node.text.removeprefix(MARK).split() or [""]
        request = Request(node.opening, page, words, replace(course, results=results), chapters)
        try:
            nodes += _listing(name, request)
        except SourceError as error:
            problems.append(error.problem)
    return replace(lesson, nodes=nodes, problems=problems), list(results.missed)


def _listing(name: str, request: Request) -> list[Node]:
    if name not in LISTINGS:
        raise request.line.error(f"unknown listing '{name}': use {', '.join(LISTINGS)}")
    parts = LISTINGS[name](request)
    return [request.line.saying(part) if isinstance(part, str) else part for part in parts]
