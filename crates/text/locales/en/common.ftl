error-label = error:
seed-notice = Seed: { $seed }

file-unreadable = cannot read { $path }: { $cause }
file-unwritable = cannot write { $path }: { $cause }
file-too-large = { $path } is too large: the limit is { $mebibytes } MiB
output-failed = cannot print the result: { $cause }
no-home-folder = no home folder was found; set POPWIZZ_HOME to a folder for saves and scores
threads-unavailable = cannot start the threads: { $cause }

cause-not-found = no such file or folder
cause-denied = permission denied
cause-is-folder = it is a folder
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
