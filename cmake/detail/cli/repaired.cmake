# What the verbs build and env share with the shim's own runs of the engine.
include_guard(GLOBAL)
_cuda_quirks_use(
  project/bundles project/command_line project/headers project/memory project/questions
  project/scan project/scope project/search project/view apply/shim_judging apply/shim_rules
)

# Makes <state> the work folder of this process, among others that use it too. They take turns,
# except while one waits for a probe, which runs in its own <scratch>.
function(_cuda_quirks_share_work state scratch)
  _cuda_quirks_set(work_dir "${state}")
  _cuda_quirks_set(scratch "${scratch}")
  _cuda_quirks_set(turn "${state}/turn")
  _cuda_quirks_first_time(ignored log)
  _cuda_quirks_take_turn("")
endfunction()

# Sets <out> to a toolchain with the compiler <cxx>, the toolkit of <headers>, and no CUDA compiler.
function(_cuda_quirks_machine out settings cxx headers)
  _cuda_quirks_get(cache ${settings}:CACHE_DIR)
  if(cache STREQUAL "")
    _cuda_quirks_get(state work_dir)
    set(cache "${state}/cache")
  endif()
  _cuda_quirks_record(
    toolchain
    cxx "${cxx}" cxx_language CXX toolkit_dir "${headers}" system "${CMAKE_HOST_SYSTEM_NAME}"
    runnable TRUE cache "${cache}"
  )
  set(${out} ${toolchain} PARENT_SCOPE)
endfunction()
