## Mistakes in a course

flaw-exercises = a course has at most { $limit } exercises
flaw-no-exercise = `{ $name }` is neither a lesson nor a file beside this one. Students need the course’s handout or its link, which hold every exercise
flaw-same-exercise = `{ $name }` has the name or the `id` of `{ $other }`, so their answers could not be told apart
shape-exercises = a list of lessons and files, of which one at least has a weight: ["1-line", {"{"} file = "week1.toml", weight = 2 {"}"}]
shape-weight = a number from 0 to 1000000
check-no-id = { $path } has no `id`, so a change to its title or its starter would part it from students’ answers. Add this line: id = "{ $id }"
check-sound-course = The course is sound. Exercises: { $count }.
course-not-one-exercise = { $path } is a course. Name one of its exercises.

## Marks over a course

unusable-unanswered = There is no answer to this exercise.
withheld-unclaimed = No file is known to be its answer, and no exercise has claimed { $names }.
withheld-better = { $path } would earn more, but has neither the exercise’s id nor its name.
withheld-crowded = Its answer may be among the several automata of { $names }. Each exercise needs a file of its own.
doubt-elsewhere = A better answer may be in an earlier download, under a name that is not theirs alone.
remark-added = With late work, beside what Moodle’s zip has.
remark-unclaimed = Not marked, since no exercise has claimed them: { $names }.
remark-untagged = Not marked, since another file carries the exercise’s id: { $names }.
remark-rest-would-earn = The exercises that have a mark earn { $mark }.
grade-of-entry = { $name }: { $said }
grade-exercises = Exercises
grade-signs = Each exercise: + all its points, ~ some, 0 none, · no answer, ? for you to mark.
grade-absent = Sent nothing: { $count }.
grade-ungrouped = The list of the class gives no group to: { $names }
grade-not-a-list = { $path } is no list of the class: it needs a column Group, and a column Name or the two First name and Last name.
feedback-entry = { $title }: { $mark } (weight { $weight })

## The report

report-answers = The answers
report-no-group = In no known group
report-absent = Sent nothing ({ $count }): { $names }
report-grid-note = A dot is no answer, and a question mark is for you to mark. Point at a mark for its remarks.
report-entry = Answered by { $answered } of { $total }, and in full by { $solved }.{ $borrowed ->
    [0] {""}
   *[other] {" "}Like a built-in automaton: { $borrowed }.
    }
report-efforts = What the answers that pass take
report-transitions = Transitions: from { $least } to { $most }, median { $median }. Answers: { $count }.
report-ticks = Ticks: from { $least } to { $most }, median { $median }. Answers: { $count }.
report-par = The medal is at { $par }.

## Copies

grade-alike = Students who play like another: { $students }. Groups of them: { $count }.
report-copies-note = Answers that play alike do the same in the tests’ games and in further ones. Equivalent answers do the same in any game. That is a fact to look at, which changes no mark: short answers will often coincide, and a shared mistake says more. Popwizz’s own search can also solve an exercise, and leaves no trace.
report-alike = Answers that play alike (groups: { $count })
report-twins = Other groups of equivalent answers: { $count }
report-all-equivalent = They are all equivalent.
report-group = { $count } students (the first has { $mark }, transitions: { $transitions }): { $names }
report-built-in = Playing like the built-in { $name }: { $names }
report-throughout = Students who play alike in every exercise (groups: { $count })
report-throughout-group = { $names } (answers: { $count })

## A course in the window

course-progress = Solved: { $count } of { $total }. By their weights, you have passed { $percent }% of the tests that you can see. To hand it in, save your work.
course-weight = Weight { $weight }.
course-forget = Take this course off the list
exercise-best = Back to my best answer
course-next = Next exercise

## My work

menu-work = My work
work-intro = One zip holds all your answers, automata, drawings and progress. Hand it in, or open it on another computer: it is added to what is there, and nothing is lost.
work-in-a-browser = A browser may erase what a site keeps. Safari does after seven days without a visit.
work-save = Save my work…
work-open = Open saved work…
work-count = { $total ->
    [0] There is nothing to save yet.
   *[other] Texts and drawings: { $total }. Changed since you last saved them in a zip: { $count }.
    }
work-opened = { $count ->
    [0] All of { $name } is here already.
    [1] { $name } has brought 1 file.
   *[other] { $name } has brought { $count } files.
    }
work-spares = Where both sides had changed a text, the other version is in the studio’s files: { $names }.
work-much-to-lose = { $count ->
    [1] 1 file of yours is only in this browser, which may erase it.
   *[other] { $count } files of yours are only in this browser, which may erase them.
    }
work-not-one = { $path } is not the zip that “Save my work…” writes. A class’s zip of teams goes under “Compete…”.
work-bad-summary = In { $path }, popwizz.json is damaged. The other files are taken, but not the progress or the editor’s exercises.
work-damaged = { $path } is not a sound zip. Nothing was changed.
work-too-large = { $path } holds more than { $files } files, or { $mebibytes } MiB. Nothing was changed.
