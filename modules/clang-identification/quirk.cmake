cuda_quirks_define(
  API 1
  KIND automatic
  STAGE headers
  BLOCKING
  AFTER clang-new-toolkit
  SUMMARY "CMake identifies clang only with GPU architectures that CUDA 13 has dropped"
  REMEDY "Use CMake 3.31.8 or newer; of version 4, 4.0.3 or newer."
  SIGNATURES
    "InstalledDir: clang version 2[2-9].* Target: .* Thread model: .* InstalledDir: .* Checking \
whether the CUDA compiler is NVIDIA using"
    "gpu-name: Value [^ ]*sm_52[^ ]* is not defined for option [^ ]*gpu-name.* .*CUDACompilerId"
  SELECT _quirk_clang_identification_select
)
cuda_quirks_affects(compiler clang cuda 13.0.. cmake ..3.31.8)
cuda_quirks_affects(compiler clang cuda 13.0.. cmake 4.0..4.0.3)
cuda_quirks_reproducer(
  probe.cu
  INSPECTION "CMake's module names the architectures that it tries."
  READS needs_architectures
)
cuda_quirks_fix(IDENTIFY_AS 75 UNMARKED SAYS "CMake @cmake@ identifies clang @clang@ with sm_75")

# It concerns only the enabling of the language. CMake 3.22 uses the project's list if it has one.
function(_quirk_clang_identification_select case)
  cuda_quirks_fact(${case} subject cmake needs_architectures)
  if(NOT subject MATCHES "^(language|example)$")
    cuda_quirks_answer(${case} AFFECTED unused)
  elseif(cmake VERSION_LESS 3.23 AND needs_architectures)
    cuda_quirks_answer(${case} AFFECTED unused)
  endif()
endfunction()
