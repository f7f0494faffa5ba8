error-label = error:
seed-notice = Seed: { $seed }
message-missing = …

file-unreadable = cannot read { $path }: { $cause }
file-unwritable = cannot write { $path }: { $cause }
file-too-large = { $path } is too large: the limit is { $mebibytes } MiB
file-not-text = { $path } is not a text file: it may be a picture, an archive or an office document
file-unknown-kind = { $path } does not look like automata, a maze, a practice world, rules or a roster. “Your files” opens it as the kind that you choose.
folder-no-gal = { $path } holds no .gal file
folder-skipped = Left out, since their names do not end in .gal: { $names }
output-named-as-gal = { $path } is the name of a GAL file; choose another for the results
output-used-twice = { $path } is already read or written by this command; choose another name for the results
output-not-ours = { $path } is left as it is: this option of Popwizz did not write it, or it was edited since; choose another name for the results, or add --force
output-failed = cannot print the result: { $cause }
no-home-folder = no home folder was found; set POPWIZZ_HOME to a folder for saves and scores
threads-unavailable = cannot start the threads: { $cause }

cause-not-found = no such file or folder
cause-denied = permission denied
cause-is-folder = it is a folder
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
cause-not-a-file = it is not an ordinary file
cause-not-a-folder = a file stands where its folder should be
cause-bad-name = its name is too long, or not allowed
cause-numbered = system error { $code }
cause-unknown = the system refused
