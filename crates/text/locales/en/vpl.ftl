## What a student reads in VPL

vpl-submit-again = Submit your automaton alone, in a plain text file whose name ends in .gal.
vpl-bad-exercise = No mark: { $path } cannot be read as an exercise. Tell your teacher, to whom `popwizz exercise check { $path }` says why.
vpl-bad-maximum = No mark: VPL_GRADEMAX is “{ $value }”, which is not a number above 0. Tell your teacher to grade this activity in points.
vpl-reserved-name = No mark: one of your files has a name that the grader uses, such as popwizz or vpl_run.sh. Rename it.
vpl-no-grader = No mark: the grader did not run. Tell your teacher, who must put the static Linux popwizz among the execution files.
vpl-only-evaluates = There is nothing to run or debug here. Use Evaluate for your mark, and Popwizz to watch your automaton play.

## popwizz exercise vpl

vpl-one-answer = Name one file to try. Only --format vpl takes several.
vpl-upload = Upload them as the execution files of a VPL activity, and mark none to be kept when running. vpl_evaluate.sh holds the hidden tests: do not give it to students.
vpl-program-copied = popwizz is this program, for Linux on { $processor }. It takes { $megabytes } MB, which Moodle’s limit on uploads must allow.
vpl-program-needed = Upload with them the file popwizz from { $package }, which comes with each release. The program that you are running cannot take its place.
