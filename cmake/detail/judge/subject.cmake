# What the judge is given, and what it gives back.
#
# A subject is a record of something that is built with one toolchain:
#   kind        language, check (a try_compile), package (a Find module of CUDA), wrap (a
#               cuda_wrap_srcs call as it starts), findcuda (one that has ended), target, command,
#               or alone (no project)
#   members     What it is called; for targets, all those that are alike
#   toolchain, language, languages   What builds it; the language that decides, and all that it has
#   options     Its compile options, as far as they are known
#   folders     The -I and -isystem options for its folders that hold a toolkit or a known library
#   links, indirect_links, device_link   Its link items; those that its shared libraries keep
#               private; whether it has a device link step
#   built, launched   Whether it is certain to be built; and for a target, behind the launcher
#   wants, named   The ids that may fix it, or "all"; and those that were named for it
#   inherits    "<id> <facts>" for each quirk whose fix it has from the language
#   and the traits of catalogue/declare.cmake
#
# A case is the judge's file on one quirk and one subject. Unlike a record, it gains fields:
#   quirk, settings, subject, toolchain, later, suspect
#   example                   It stands for the toolchain, and for no member
#   given, links, needs, copy The options and link items at issue; the options that the reproducer
#                             needs of the subject's; the copy of a library that it reads
#   evidence                  What the subject printed as it failed, if it has been built
#   inspected, trusting       It was seen without a failing reproducer; or cannot be probed
#   probe_options, libraries, step   What hooks have added to the reproducer
#
# A verdict is a record of: quirk, status, evidence, shown_by, detail, members, and if it has them:
#   case, fix      The fix to apply, and the case that proved it
#   provisional    Its proof met the defect of a later quirk, and has yet to pass
#   noted          It is advice, and printed all the same
#   stops          No build can get past it
#   stand_in       The later quirk whose fix would settle it

# Sets <out> to a subject of a <kind>, called <name>, that CUDA's <toolchain> is certain to build.
# The record <traits> has its other fields.
function(_cuda_quirks_lone_subject out kind toolchain name traits)
  _cuda_quirks_record(
    subject
    kind ${kind} members "${name}" toolchain ${toolchain} language CUDA built TRUE wants all
  )
  _cuda_quirks_merge(subject ${subject} ${traits})
  set(${out} ${subject} PARENT_SCOPE)
endfunction()

# Sets <out> to a case without fields.
function(_cuda_quirks_new_case out)
  _cuda_quirks_get(count cases)
  math(EXPR count "${count}+1")
  _cuda_quirks_set(cases ${count})
  set(${out} case${count} PARENT_SCOPE)
endfunction()

# Sets <out> to a new case like <case>, but with <value> in <field>.
function(_cuda_quirks_fork out case field value)
  _cuda_quirks_new_case(fork)
  set(names "quirk;settings;subject;toolchain;later;suspect;example;given;links;needs;copy")
  string(APPEND names ";evidence;inspected;trusting;probe_options;libraries;step")
  foreach(name IN LISTS names)
    _cuda_quirks_get(old ${case}:${name})
    _cuda_quirks_set(${fork}:${name} "${old}")
  endforeach()
  _cuda_quirks_set(${fork}:${field} "${value}")
  set(${out} ${fork} PARENT_SCOPE)
endfunction()

# Sets <out> to whether <case> is to be probed, and not taken on trust.
function(_cuda_quirks_probing out case)
  _cuda_quirks_fields(${case} settings trusting)
  _cuda_quirks_get(mode ${settings}:PROBE)
  set(${out} TRUE PARENT_SCOPE)
  if(mode STREQUAL "NONE" OR trusting)
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()
