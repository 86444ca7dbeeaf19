"""`classification-course show`: one page with its results, in a terminal."""

import sys
from pathlib import Path

from coursekit.core.project import Project
from coursekit.course.course import run_course
from coursekit.outputs.terminal import plain_text


def show(page: Path) -> None:
    project = Project()
    # An installed course is not under the working folder, so its own paths count too.
    places = (folder / page for folder in (Path.cwd(), project.root, project.docs))
    found = [place.resolve() for place in places if place.resolve() in project.pages()]
    if not found:
        sys.exit(f"{page} is not a page under {project.docs}")
    course = run_course(project, found[:1])
    [lesson] = course.lessons.values()
    print(plain_text(lesson.nodes, lesson.run(course.results)), flush=True)
    if problems := course.problems():
        sys.exit("\n".join(map(str, problems)))
