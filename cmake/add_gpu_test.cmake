#[=======================================================================[.rst:
cuda_quirks_add_gpu_test
------------------------

.. code-block:: cmake

  cuda_quirks_add_gpu_test(NAME <name> COMMAND <command>... [GPUS <count>] [PERCENT <1..100>])

Adds a test that needs ``GPUS`` devices (default 1) and ``PERCENT`` of each (default 100). Whether
they are there is decided when the test runs: if not, it is skipped, or fails under
``CUDA_QUIRKS_REQUIRE_GPU``. ``<command>`` may name an executable target.
#]=======================================================================]
function(cuda_quirks_add_gpu_test)
  cmake_parse_arguments(PARSE_ARGV 0 _cuda_quirks "" "NAME;GPUS;PERCENT" COMMAND)
  set(
    usage
    "Use cuda_quirks_add_gpu_test(NAME <name> COMMAND <command>... \
[GPUS <count>] [PERCENT <1..100>])."
  )
  if(DEFINED _cuda_quirks_UNPARSED_ARGUMENTS)
    _cuda_quirks_fail(
      "cuda_quirks_add_gpu_test does not know '${_cuda_quirks_UNPARSED_ARGUMENTS}'. ${usage}"
    )
  elseif(
    _cuda_quirks_KEYWORDS_MISSING_VALUES
    OR "${_cuda_quirks_NAME}" STREQUAL ""
    OR "${_cuda_quirks_COMMAND}" STREQUAL ""
  )
    _cuda_quirks_fail(
      "cuda_quirks_add_gpu_test needs NAME, COMMAND, and a value after each keyword. ${usage}"
    )
  endif()
  set(keywords GPUS PERCENT)
  set(defaults 1 100)
  set(limits 1024 100)
  foreach(keyword default limit IN ZIP_LISTS keywords defaults limits)
    if(NOT DEFINED _cuda_quirks_${keyword})
      set(_cuda_quirks_${keyword} ${default})
    elseif(
      NOT _cuda_quirks_${keyword} MATCHES "^[1-9][0-9]*$"
      OR _cuda_quirks_${keyword} GREATER limit
    )
      _cuda_quirks_fail(
        "cuda_quirks_add_gpu_test: ${keyword} is '${_cuda_quirks_${keyword}}'. \
Give a whole number from 1 to ${limit}."
      )
    endif()
  endforeach()
  _cuda_quirks_settings(settings)
  _cuda_quirks_configurations(configs)
  list(GET configs 0 config)
  _cuda_quirks_scope_toolchain(toolchain ${settings} ${config})
  _cuda_quirks_gpu_tool(tool ${toolchain})
  if(tool STREQUAL "")
    _cuda_quirks_fail(
      "cuda_quirks_add_gpu_test: ${tool_error}. It needs a working C++11 or CUDA compiler."
    )
  endif()

  # The call is assembled from references to our arguments, so empty ones and ';' arrive whole.
  _cuda_quirks_inner_emulator(emulator ${toolchain})
  set(inner "")
  set(references "")
  set(keyword "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    if(ARGV${index} MATCHES "^(NAME|COMMAND|GPUS|PERCENT)$")
      set(keyword "${ARGV${index}}")
    elseif(keyword STREQUAL "COMMAND")
      if(references STREQUAL "" AND ARGV${index} MATCHES "^[-A-Za-z0-9_.+:]+$")
        set(exists "$<TARGET_EXISTS:${ARGV${index}}>")
        # Only what this project builds is emulated. For the rest, the tool skips empty words.
        set(built "$<NOT:$<BOOL:$<TARGET_PROPERTY:${ARGV${index}},IMPORTED>>>")
        list(TRANSFORM emulator PREPEND "$<${exists}:$<${built}:")
        list(TRANSFORM emulator APPEND ">>" OUTPUT_VARIABLE inner)
        set(
          ARGV${index}
          "$<${exists}:$<TARGET_FILE:${ARGV${index}}>>$<$<NOT:${exists}>:${ARGV${index}}>"
        )
      endif()
      string(APPEND references " \"\${ARGV${index}}\"")
    endif()
  endforeach()
  _cuda_quirks_gpu_patience(seconds)
  _cuda_quirks_get(required ${settings}:REQUIRE_GPU)
  if(NOT required)
    set(required OFF)
  endif()
  set(
    launcher
    ${tool}
    test
    ${seconds}
    ${_cuda_quirks_GPUS}
    ${required}
    ${inner}
  )
  cmake_language(
    EVAL CODE "add_test(NAME \"\${_cuda_quirks_NAME}\" COMMAND \${launcher} ${references})"
  )
  set_property(
    TEST "${_cuda_quirks_NAME}"
    PROPERTY SKIP_REGULAR_EXPRESSION "^CudaQuirks: GPU test skipped: [^\n]*\n$"
  )
  set_property(TEST "${_cuda_quirks_NAME}" PROPERTY LABELS gpu)

  # CTest would put two groups of at most half a GPU on the same one.
  if(_cuda_quirks_GPUS GREATER 1 AND _cuda_quirks_PERCENT LESS 51)
    set(_cuda_quirks_PERCENT 51)
  endif()
  _cuda_quirks_schedule_gpu_test(
    "${_cuda_quirks_NAME}"
    ${_cuda_quirks_GPUS}
    ${_cuda_quirks_PERCENT}
    "${tool}"
  )
endfunction()
