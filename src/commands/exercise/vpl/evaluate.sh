#!/bin/bash
# evaluate LANGUAGE FILE EXERCISE IF_RESERVED IF_FAILED: prints the submission's comments and grade.
evaluate() {
  local submitted=() variable=VPL_SUBFILE0 program=popwizz folder report
  # shellcheck source=/dev/null
  [ -n "${VPL_SUBFILE0-}" ] || . ./vpl_environment.sh
  export VPL_GRADEMAX
  while [ -n "${!variable-}" ]; do
    case ${!variable} in
      # Either the student's program would be run, or the teacher's file marked.
      popwizz | popwizz.b64 | vpl_*.sh | vpl_execution | vpl_execution/*)
        printf '%s' "$4"
        return
        ;;
    esac
    submitted+=("./${!variable}")
    variable=VPL_SUBFILE${#submitted[@]}
  done
  if [ -f popwizz ]; then
    program=$PWD/popwizz
    chmod +x popwizz
  fi
  folder=$(mktemp -d vpl_exercise.XXXXXX) && printf '%s' "$3" >"$folder/$2" &&
    report=$("$program" --lang "$1" exercise check --format vpl "$folder/$2" "${submitted[@]}")
  rm -rf "$folder"
  printf '%s' "${report:-$5}"
} 2>/dev/null
