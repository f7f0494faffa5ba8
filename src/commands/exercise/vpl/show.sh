#!/bin/bash
# Written by `popwizz exercise vpl`. Run that again rather than edit this file.

# A student may have submitted one.
rm -rf vpl_execution

# show TEXT: writes the program that VPL runs next. It only prints, so it needs no file to be kept.
show() {
  printf '#!/bin/bash\nprintf "%%s\\n" %q\n' "$1" >vpl_execution
  chmod +x vpl_execution
}
