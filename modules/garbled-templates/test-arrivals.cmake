# variants: clang find-cuda find-cuda+cmake-4.4 environment+make+cmake-3.22 multi+cmake-4.4
# tier2: find-cuda+cmake-4.4 environment+make+cmake-3.22 multi+cmake-4.4
# The other ways in which a host compiler reaches nvcc, each with the silent forms.
string(REGEX MATCH "^(clang|find-cuda|environment)?[+]?(.*)$" ignored "${variant}")
set(way "${CMAKE_MATCH_1}")
use(cuda-11.8 ${CMAKE_MATCH_2})
need(gcc-11)
set(host "${tools}/gcc-11/bin/g++")
set(languages CUDA)
set(body "add_executable(app garbled_silently.cu)")
if(way STREQUAL "clang")
  need_program(clang clang++-14)
  list(APPEND lane "-DCMAKE_CUDA_HOST_COMPILER=${clang}")
  string(APPEND body "\nset_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)")
elseif(way STREQUAL "find-cuda")
  set(
    lane
    "-DCUDA_TOOLKIT_ROOT_DIR=${toolkit}"
    "-DCUDA_HOST_COMPILER=${host}"
    -DCMAKE_POLICY_DEFAULT_CMP0146=OLD
  )
  set(languages "C CXX")
  set(
    body
    "find_package(CUDA REQUIRED)
cuda_add_executable(app garbled_silently.cu)
cuda_add_library(bystander kernel.cu)"
  )
elseif(way STREQUAL "environment")
  # As conda sets it, with several architectures at once and a launcher for every rule.
  set(ENV{NVCC_PREPEND_FLAGS} " -ccbin=${host}")
  list(APPEND lane "-DCMAKE_CUDA_ARCHITECTURES=70\;80" -DCMAKE_CUDA_FLAGS=--threads=2)
  string(PREPEND body "set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE env)\n")
else()
  list(APPEND lane "-DCMAKE_CUDA_FLAGS=-ccbin ${host}")
endif()
string(APPEND body "\nset_property(TARGET app PROPERTY RUNTIME_OUTPUT_DIRECTORY $<1:.>)")
write_project("${languages}" "${body}")

configure(without)
build(without --target app)
run(without/app PRINTS "overload 0, calls 0,")
rescue(with PRINTS "garbled-templates: fixed: [^-]* in garbled_silently.cu" SILENT "warning ?:")
run(with/app PRINTS "overload 1, calls 10,")
expect_status(with garbled-templates fixed probe)
changed_sources(changed with)
expect_equal("${changed}" garbled_silently.cu)
