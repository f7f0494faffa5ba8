## Mistakes in an exercise

flaw-syntax = this is not valid TOML
flaw-unknown = there is no key `{ $key }`. The keys here are { $keys }
flaw-misspelt = there is no key `{ $key }`. Did you mean `{ $nearest }`?
flaw-below-a-test = `{ $key }` is a key of the exercise: put it above the first [[test]]
flaw-outside-tests = `{ $key }` is a key of a test: put it under a line [[test]]
flaw-missing = a `{ $key }` is needed here
flaw-bad-value = `{ $key }` takes { $shape }
flaw-unknown-word = `{ $word }` is no word of GAL
flaw-required-and-forbidden = this test requires a word that the exercise forbids, so no answer could pass
flaw-needs = { $count ->
    [1] `{ $key }` needs { $others } in the same test
   *[other] `{ $key }` needs one of { $others } in the same test
    }
flaw-clash = `{ $key }` and `{ $other }` cannot be in the same test
flaw-role = `{ $key }` means nothing when the role is `{ $role }`
flaw-no-goal = this test has no goal, such as `all_pacgums = true`, so any answer would pass
flaw-no-pacgum = `{ $key }` needs a world that has a pacgum
flaw-no-bot = `{ $key }` needs a world that has a bot, B
flaw-tests = an exercise has at most { $limit } tests
flaw-games = a test plays at most { $limit } games, its seeds times its starts: give it fewer `seeds`
flaw-gal = `{ $key }` has errors.
shape-string = a string, between quotes
shape-id = up to 64 letters, digits, - and _, between quotes
shape-text = a string, or one for each language: {"{"} en = "…", fr = "…" {"}"}
shape-list = a list of strings: ["…", "…"]
shape-boolean = true or false, with no quotes
shape-whole = a whole number from { $min } to { $max }
shape-positive = a number above 0, and up to { $max }
shape-seeds = a range such as "0..20"
shape-one-of = one of { $names }
shape-opponent = GAL, or one of { $names }
shape-rules = a table such as {"{"} bonus_time = 600 {"}"}
shape-tests = double brackets: [[test]]

## Tests

test-numbered = Test { $number }
tests-passed = Tests passed: { $count } of { $total }.
exercise-rules = Rules of this test: { $rules }
exercise-forbids = Not allowed here: { $words }
exercise-requires = “{ $name }” requires: { $words }
exercise-wants-name = Name your automaton { $name }.
effort-transitions = { $count ->
    [1] 1 transition
   *[other] { $count } transitions
    }
effort-ticks = { $count } ticks
effort-medal = { $taken } (medal won)
effort-par = { $taken } (medal at { $par })
why-forbidden = `{ $word }`, on line { $line }, is not allowed in this exercise.
why-means-forbidden = `{ $word }`, on line { $line }, means `{ $listed }`, which is not allowed in this exercise.
why-lacks = This test requires `{ $word }`, which it does not use.
why-unused = This test requires `{ $word }`. Line { $line } has it, but no transition that has it fires in these games.
why-robbed = Ghosts took { $count } of the { $total } pacgums first.
why-no-spell = It has no spell, and the team that it must be equivalent to has one.
why-fell = It fell at ({ $x }, { $y }) on tick { $tick }.
why-left = { $count ->
    [1] 1 pacgum of { $total } is left.
   *[other] { $count } pacgums of { $total } are left.
    }
why-caught = PacMan lost his last life on tick { $tick }. Pacgums left: { $count }.
why-late = It takes { $took } ticks, and has only { $most }.
why-score = Its mean score is { $mean }, and must reach { $least }.
why-loses = It wins { $count } of { $total } duels against { $rival }, and must win more than half.
why-costly = Its game was stopped: each decision asks too many questions.
why-states = It has { $count } states, and may have { $most }. Look for two that always do the same, or for one that is never entered.
why-transitions = It has { $count } transitions, and may have { $most }. Look for one that never fires, or for several that one could replace.
why-start = It started at ({ $x }, { $y }), facing { $direction }.
why-worst-seed = Its worst game is on seed { $seed }.
why-seed = Seed { $seed } shows it.
void-no-progress = No test that asks for progress is passed, so the others earn nothing.
void-starter = This does what the starter does, so it earns nothing.

## popwizz exercise

check-solution = The solution
check-starter = The starter
check-heading = { $name }: { $mark }
check-no-solution = { $path } has no `solution` to check. To try an answer, name its file after the exercise’s.
check-solution-fails = The solution does not pass every test.
check-starter-passes = The starter passes every test already, or another automaton in it does.
check-par-missed = The solution does not reach `{ $key }`.
check-gives-away = Students can read the `equivalent_to` of “{ $name }”, and handing it in passes every test: hide that test, or add one that it fails, such as `max_states`.
check-close-call = “{ $name }” asks for a score of { $least }, and the solution’s is { $own }: an answer that is as good may fail by chance. Ask for less, or give the test more `seeds`.
check-all-hidden = { $name } has no error. Every test is hidden, so there is no mark to show.
check-not-an-exercise = { $path } is an automaton. Name the exercise or the lesson first, as in `popwizz exercise check 1-line { $path }`.
check-no-lesson = { $path } is neither a file nor a lesson. The lessons are: { $names }.
check-sound = The solution passes, and the starter does not.
exercise-hidden = { $count ->
    [1] Your teacher has 1 more test, which is hidden.
   *[other] Your teacher has { $count } more tests, which are hidden.
    }
search-no-world = { $path } has no test with a `world` and `all_pacgums`, which the search plays.
search-best = The best bot found
search-solved = The search has solved it. States: { $count }.
search-unsolved = The search has not solved it in { $games } games. That is no proof that it cannot be.

## Links

link-broken = This link is damaged. It may have been cut short: ask for it again, or for its file.
link-long = { $path } is too large for a link, which holds { $size } KiB in at most { $signs } characters. Send the file instead.
link-other-kind = { $path } is no automaton, maze, practice world, exercise or replay, so no link can hold it.
link-no-site = Put this after the address of a Popwizz site, or give one with --site. As it is, it can be pasted in the window.

## Submissions

unusable-gal = { $count ->
    [1] { $path } has 1 error.
   *[other] { $path } has { $count } errors.
    }
unusable-nothing = Nothing was handed in, or only empty files.
unusable-no-automaton = Popwizz can read no automaton in { $names }.
unusable-unreadable = { $path } cannot be read: it is damaged, has a password, or is neither plain text nor a zip.
unusable-not-read = Not read: { $names }.
unusable-too-many = There are { $count } different answers, and Popwizz tries { $limit } at most. Their files’ names do not single out so few for this exercise.
unusable-limits = { $path } is past the limits: { $text } MiB for a text; { $files } files, { $total } MiB of text and { $zips } MiB of zips in all; { $depth } zips within one another.
class-not-a-zip = { $path } is not a sound zip. Download it again or, if it is one student’s, add --each student.
class-or-student = { $path } holds { $names }. Is it one student’s work, or several students’? Add --each student or --each class, which holds for every folder and zip that Moodle has not named. For late work, check that names are spelt as in Moodle.
class-or-lab-group = Is { $path } one student’s work, or a lab group’s? If it is one work, add --each class. If not, name each lab group’s folder by itself, and add --each class.
class-two-owners = { $path } is named for one student, and holds Moodle’s folder of { $name }. Rename the one, or take out the other.
class-left-out = Exercises and worksheets are not students, and are left out: { $names }
class-choice = { $student }: of { $count } answers, that of { $path } plays.
class-empty = There is no submission in what was given.

## popwizz grade

grade-handout = { $path } is a handout, which lacks the hidden tests. Grade with the whole exercise, or try an answer with `popwizz exercise check`.
grade-stray-worksheet = { $path } is no submission. If it is Moodle’s worksheet, put --worksheet before it, and add --out.
grade-stray-exercise = { $path } is an exercise, not a student’s work. Name one exercise, first.
grade-id = Id
grade-student = Student
grade-mark = Mark
grade-tests = Tests
grade-remark = Remark
grade-number = No.
grade-test = Test
grade-points = Points
grade-failed = Failed by
grade-count = Students: { $count }. For you to mark: { $withheld }.
grade-summary = Mean: { $mean }. Median: { $median }.
grade-withheld = No mark. { $cause }
doubt-namesakes = Moodle has several people of this name ({ $ids }). End the name of the file or folder with the right id, as in _{ $example }.
doubt-other-name = Its id is also that of { $name }. Are all the files from the same assignment?
doubt-several-groups = Moodle’s files give several groups this name. Rename one in Moodle, and download them again.
doubt-twice = Another work is for the same person, or for their group. Give only the one that counts, and name a group’s for the group.
remark-misnamed = Not marked, for want of an automaton named { $name }: { $names }.
remark-shortlisted = There are { $count } different answers, so only the files named for this exercise were marked.
worksheet-row-withheld = { $name }, who has { $grade } in Moodle
grade-stale-worksheet = { $path } is from an earlier run: do not upload it with these.
remark-draft = A draft, never submitted.
remark-late = Submitted late.
remark-given-apart = Late work, given apart from Moodle’s zip.
remark-replaces = Late work, in the place of what Moodle’s zip has.
remark-best = Of { $count } answers, the best is { $place }.
remark-would-earn = What was read would earn { $mark }.
grade-written = Written in { $path }: { $names }.
worksheet-not-one = { $path } is not Moodle’s grading worksheet, in English or French: it must have the columns Identifier and Grade.
worksheet-scale = { $path } has no maximum grade: this assignment is graded on a scale of words, or not at all. Set its grade type to points, and download the worksheet again.
worksheet-ragged = { $path }:{ $line }: this row does not have as many cells as the headings. Download the worksheet again.
worksheet-identifier = { $path }:{ $line }: this row’s identifier is not a participant’s. Download the worksheet again.
worksheet-repeated = { $path }:{ $line }: this participant already has a row. Download the worksheet again.
worksheet-maximum = { $path }:{ $line }: the maximum grade is not a number above 0.
worksheet-filled = Rows to upload: { $count }. Already as Popwizz would send them: { $same }.
worksheet-changed = Popwizz’s own earlier mark or comment is replaced ({ $count }):{ $names }
worksheet-row-changed = { $name }: had { $grade }, gets { $mark }
worksheet-kept = Left out, since the mark or the comment is not as Popwizz sent it ({ $count }):{ $names }
worksheet-locked = Left out, since Moodle has locked the grade ({ $count }):{ $names }
worksheet-row-kept = { $name }: has { $grade }, would get { $mark }
worksheet-withheld = Left out, for you to mark ({ $count }):{ $names }
worksheet-strangers = Matched to no row, so no mark of theirs will reach Moodle ({ $count }):{ $names }
worksheet-absent = Left out, since no work was matched to them ({ $count }):{ $names }
worksheet-no-page = Moodle has no number that is safely theirs, so their page of feedback.zip is for you to send ({ $count }):{ $names }
report-upload = The worksheet
report-spread = The spread of marks
report-failures = The tests that most failed
report-students = The students
feedback-file = The file that was marked is { $path }.
feedback-hidden = (hidden)
feedback-only-hidden = Only hidden tests fail. Read the brief again, and try your automaton on a case that the other tests do not have.
feedback-failed = Failed: { $names }.
feedback-reports = What gal check says of your file

## In the window

course-intro = Each lesson has one idea and a few tests. Change its automaton, in the graph or in the text: the tests run again at once. A diamond is a medal, for the fewest transitions or the fewest ticks.
course-own = Your exercises
course-own-intro = Open the file that your teacher gave you, drop it on the window, or paste its link.
course-open = Open an exercise or a course…
exercise-hint = A hint ({ $count })
exercise-solved = Solved!
place-drawn = the drawing
link-to-file = Copy a link to this file
link-to-game = Copy a link to this game
link-to-drawing = Copy a link to this drawing
link-copied = A link that holds { $name } is on the clipboard.
link-not-copied = The browser would not copy the link. Select it here, and copy it.
link-bare = It opens when pasted in a Popwizz window.
link-address = The link

## The editor

menu-editor = Editor
editor-canvas = The drawing
editor-try = Try it
editor-exercise = Make an exercise
editor-drawing = Drawing { $name }
editor-drawings = Your drawings
editor-new-world = A practice world
editor-new-maze = A maze
editor-new-copy = A copy of this one
editor-new-builtin = A copy of maze { $number }
editor-remove = Remove this drawing
editor-undo = Undo
editor-redo = Redo
editor-mirror = Mirror…
editor-mirror-across = Paint left and right at once
editor-mirror-down = Paint top and bottom at once
editor-copy-across = Mirror the left half on the right
editor-copy-down = Mirror the top half below
editor-columns = columns
editor-rows = rows
editor-sound-world = This practice world is ready.
editor-no-bot = This world has no bot: a test will drop four where PacMan stands.
editor-sound-maze = This maze is ready.
editor-cropped = The game leaves out the blank rows and columns at the bottom and the right.
editor-help = ({ $x }, { $y }) · { $brush } · Arrows move, Space paints, 1 to 7 choose, the right button erases.
brush-wall = Wall
brush-obstacle = Obstacle
brush-pacgum = Pacgum
brush-big-pacgum = Big pacgum
brush-floor = Floor
brush-hole = Hole
brush-door = The pen’s door
brush-ghost = Ghost
brush-pacman = PacMan
brush-bot = Bot: again to turn it
form-title = Title
form-brief = Brief
form-hint = Hint { $number }
form-projects = Your exercises
form-untitled = An exercise with no title
form-new = Start another exercise
form-copy = Start another from this one
form-remove = Remove this exercise
form-closed = a closed file, as it last stood
form-undrawn = Tests with no drawing, which are kept as they are: { $count }.
editor-remove-question = “{ $name }” and its drawings will be lost.
editor-to-maze = Make it a maze
editor-to-world = Make it a practice world
form-forbid = Forbidden words, such as Closest
form-solution = Solution
form-no-solution = none yet
form-starter = Starter
form-no-starter = one that waits
form-medals = Medals for doing as well as the solution
form-repairs = Hints may show the change, and not only its line
form-new-language = Start one on a language…
form-expression = A regular expression of a and b, such as (ab)*
form-make-language = Make this exercise
form-test-name = This drawing is a test, named
form-no-test = This drawing is left out: it has no goal, or is not for this role. Bots play in worlds, players and ghosts in mazes.
form-unchecked = Write a solution in the studio and choose it above, to have the tests checked.
form-needs-goal = Tick a goal for at least one drawing.
form-needs-title = Give the exercise a title.
form-solution-passes = Tests that the solution passes: { $count } of { $total }.
form-show-drawing = Show that drawing
form-contents = The link and the handout hold the brief, the hints, the starter and { $shown ->
    [one] one test
   *[other] { $shown } tests
  }, but not the solution{ $hidden ->
    [0] {""}
    [one] {" "}or the hidden test
   *[other] {" "}or the { $hidden } hidden tests
  }.
form-save = Save the exercise…
form-save-handout = Save the handout…
form-link = Copy its link
form-try = See it as a student
goal-all-pacgums = Take every pacgum
goal-every-start = From every start
goal-no-falls = Fall in no hole
goal-within = In so many ticks (60 a second)
goal-score = Score at least
goal-states = States, at most
goal-transitions = Transitions, at most
goal-hidden = Hidden from students
