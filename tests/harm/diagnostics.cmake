# tier2: all
# A project that turns a diagnostic off for its own calls keeps that, under -Werror=dev too.
use(cmake-4.5)
set(leniency "")
write_project(NONE "cmake_diagnostic(SET CMD_NON_TARGET_DIRECTIVE IGNORE)\ninclude_directories(a)")
configure(bare)
configure(ours QUIRKS)
write_project(NONE "link_directories(a)")
configure(strict QUIRKS FAILS "non-target-directive")
