# Runs probes by calling the compiler directly. Unlike try_compile, that works before a language
# is enabled, sees the flags of the build type, and can be capped.
#
# A trial is a record of what to build:
#   title, fails_with   Its name in probes.log, and the regex of the failure that is expected
#   sources             Files that are copied, and named bare
#   in_place            Files that are built where they are
#   step                dry-run, preprocess, compile, link or run
#   host                Whether the C++ compiler builds it, where there is one
#   options, libraries  What follows the toolchain's flags
#   warnings            Whether they are left on
#   excerpt             The text of a file cuda_quirks_excerpt.h beside the sources
#   parse               A header that must parse too, with parse_options

# Sets <out> to the compiler of <trial> with <options>, <out>_kind to its kind, and <out>_identity
# to what else decides its results.
function(_cuda_quirks_probe_compiler out toolchain trial options)
  _cuda_quirks_fields(${trial} host in_place warnings)
  _cuda_quirks_fields(${toolchain} kind cxx msvc flags_CUDA flags_CXX)
  if(host AND NOT cxx STREQUAL "")
    set(command "${cxx}")
    set(flags "${flags_CXX}")
    set(kind host)
    if(msvc)
      set(kind msvc)
    endif()
    _cuda_quirks_get(identity "host_identity:${cxx}")
    if(identity STREQUAL "")
      # cl prints its version whatever it is given.
      set(question ${cxx} -v)
      if(msvc)
        set(question ${cxx})
      endif()
      _cuda_quirks_execute(run "${CMAKE_BINARY_DIR}" 60 "${question}")
      _cuda_quirks_stamp(stamp "${cxx}")
      string(SHA1 identity "${run_output}${stamp}$ENV{CPATH} $ENV{CPLUS_INCLUDE_PATH}")
      _cuda_quirks_set("host_identity:${cxx}" ${identity})
    endif()
  else()
    _cuda_quirks_cuda_command(command ${toolchain})
    _cuda_quirks_measured(facts ${toolchain})
    _cuda_quirks_get(identity ${facts}:fingerprint)
    set(flags "${flags_CUDA}")
    if(kind STREQUAL "clang" AND NOT options MATCHES "--(cuda-gpu|offload)-arch")
      list(APPEND command --cuda-gpu-arch=sm_75)
    elseif(kind STREQUAL "nvcc" AND host AND NOT in_place MATCHES "\\.cu(;|$)")
      list(APPEND command -cudart=none)
    endif()
    if(command MATCHES "^[^;]*nvcc\\.[Ee][Xx][Ee];")
      set(kind nvcc-msvc)
    endif()
  endif()
  list(APPEND flags ${options})
  # A missing header is in no dependency file, but the folder where it appears gets a new time.
  _cuda_quirks_folders_in(folders "${flags}")
  _cuda_quirks_stamp(stamp "${folders}")
  if(kind STREQUAL "msvc")
    _cuda_quirks_spell_for_cl(flags "${flags}")
  endif()
  _cuda_quirks_unpair(tokens "${flags}")
  if(NOT warnings)
    list(APPEND command -w)
  endif()
  list(APPEND command ${tokens})
  set(${out} "${command}" PARENT_SCOPE)
  set(${out}_kind ${kind} PARENT_SCOPE)
  set(${out}_identity "${identity} ${stamp}" PARENT_SCOPE)
endfunction()

# Sets <out> to the job that runs <trial> on <toolchain>.
function(_cuda_quirks_job out toolchain trial)
  _cuda_quirks_fields(${trial} fails_with sources in_place step options libraries excerpt)
  _cuda_quirks_fields(${trial} parse parse_options)
  _cuda_quirks_get(emulator ${toolchain}:emulator)
  _cuda_quirks_probe_compiler(compiler ${toolchain} ${trial} "${options}")
  list(TRANSFORM sources REPLACE "^.*/" "" OUTPUT_VARIABLE names)
  list(APPEND names ${in_place})
  _cuda_quirks_spell_step(arguments ${compiler_kind} ${step} "${names}" "${libraries}")
  _cuda_quirks_hash_files(content "${sources};${in_place}")
  _cuda_quirks_stamp(stamp "${libraries}")
  set(runner "")
  if(step STREQUAL "run")
    set(runner ${emulator} "./probe${CMAKE_EXECUTABLE_SUFFIX}")
    string(APPEND stamp "$ENV{LD_LIBRARY_PATH} $ENV{LD_PRELOAD}")
  endif()
  set(parser "")
  if(NOT parse STREQUAL "")
    _cuda_quirks_probe_compiler(parser ${toolchain} ${trial} "${options};${parse_options}")
    if(parser_kind STREQUAL "msvc")
      string(APPEND parser ";/nologo;/Zs;parse.cpp")
    elseif(parser_kind STREQUAL "nvcc-msvc")
      string(APPEND parser ";-x;c++;-c;-MD;-MF;parse.d;parse.cpp;-o;parse.o")
    elseif(parser_kind STREQUAL "nvcc")
      # For its own -MD, nvcc would preprocess the header once more.
      string(APPEND parser ";-x;c++;-fsyntax-only;-c;-Xcompiler=-MD,-MF,parse.d;parse.cpp")
    else()
      string(APPEND parser ";-x;c++;-fsyntax-only;-c;-MD;-MF;parse.d;parse.cpp;-o;parse.o")
    endif()
    string(APPEND stamp "${parser_identity}")
  endif()
  _cuda_quirks_record(
    job
    command "${compiler};${arguments}" runner "${runner}" parser "${parser}" parse "${parse}"
    sources "${sources}" in_place "${in_place}" excerpt "${excerpt}" step ${step}
    fails_with "${fails_with}" identity "${compiler_identity} ${content} ${stamp}"
  )
  set(${out} ${job} PARENT_SCOPE)
endfunction()

# Runs <trial> on <toolchain>. Sets <out> to "pass", to "defect" if it fails as expected, or else to
# "other"; <out>_output to what was printed; and <out>_read to the files that the compiler read.
function(_cuda_quirks_probe out toolchain trial)
  _cuda_quirks_fields(${trial} title fails_with step)
  _cuda_quirks_get(cache ${toolchain}:cache)
  _cuda_quirks_job(job ${toolchain} ${trial})
  _cuda_quirks_cached_run(result ${job} "${title}" "${cache}")
  _cuda_quirks_fields(${result} status output read)
  set(outcome other)
  # nvcc looks for cl only once it has accepted its options.
  if(status STREQUAL "0" OR (step STREQUAL "dry-run" AND output MATCHES "find compiler 'cl\\.exe'"))
    set(outcome pass)
  endif()
  if(NOT fails_with STREQUAL "" AND NOT status STREQUAL "0" AND output MATCHES "${fails_with}")
    set(outcome defect)
  endif()
  set(${out} ${outcome} PARENT_SCOPE)
  set(${out}_output "${output}" PARENT_SCOPE)
  set(${out}_read "${read}" PARENT_SCOPE)
endfunction()
