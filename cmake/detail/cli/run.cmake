# cuda-quirks run: builds the modules' preload.c files into a library to run a program under.

# cuda-quirks run -- COMMAND...
function(_cuda_quirks_verb_run arguments)
  _cuda_quirks_get(scratch work_dir)
  _cuda_quirks_get(launched launched)
  if(arguments MATCHES "^:--(;|$)")
    list(POP_FRONT arguments)
  endif()
  if(CMAKE_HOST_WIN32)
    _cuda_quirks_refuse("run needs Linux. Build the program with CudaQuirks, which guards it.")
    return()
  elseif(arguments STREQUAL "")
    _cuda_quirks_refuse("run was given no command. Use: cuda-quirks run -- COMMAND...")
    return()
  elseif(scratch MATCHES "[ :]")
    _cuda_quirks_refuse(
      "LD_PRELOAD cannot name '${scratch}'. Set TMPDIR to a folder without spaces or colons."
    )
    return()
  endif()
  get_filename_component(compiler "$ENV{CC}" PROGRAM PROGRAM_ARGS compiler_arguments)
  separate_arguments(compiler_arguments NATIVE_COMMAND "${compiler_arguments}")
  if(NOT compiler)
    set(compiler compiler-NOTFOUND)
    find_program(
      compiler
      NAMES cc gcc clang c++ g++ NO_CACHE
    )
  endif()
  if(NOT compiler)
    _cuda_quirks_refuse(
      "run builds a small library, and there is no C compiler on PATH. Install one, or set CC."
    )
    return()
  endif()

  _cuda_quirks_get(ids ids)
  set(sources "")
  foreach(id IN LISTS ids)
    _cuda_quirks_get(dir quirk/${id}:dir)
    if(EXISTS "${dir}/preload.c")
      list(APPEND sources "${dir}/preload.c")
    endif()
  endforeach()
  execute_process(
    COMMAND
      "${compiler}" ${compiler_arguments} -x c -std=gnu99 -O2 -fPIC -shared ${sources} -ldl -pthread
      -o "${scratch}/preload.so"
    RESULT_VARIABLE failed
    ERROR_VARIABLE error
  )
  if(failed)
    _cuda_quirks_refuse(
      "${compiler} could not build the library to preload, which needs Linux with glibc:\n${error}"
    )
  elseif(NOT launched)
    set(ENV{LD_PRELOAD} "${scratch}/preload.so $ENV{LD_PRELOAD}")
    _cuda_quirks_run_arguments("${arguments}")
  endif()
endfunction()
