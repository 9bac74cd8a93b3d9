string(
  JOIN "|"
  names
  "cudaThread[EGS]|cudaSetDoubleFor|cuda[A-Za-z]+_v[23]|cudaDevAttrMaxTimeline|cuCtxCreate"
  "cu(da)?Mem(Advise|PrefetchAsync)|cuMemcpy3?D?Batch|cuGetProcAddress|cudaGetDriverEntryPoint"
  "cu(da)?Graph(AddDep|RemoveDep|GetEdges|AddNode|NodeGetDep|Instantiate|ExecUpdate)"
  "cu(da)?Stream(GetCaptureInfo|UpdateCaptureDep)"
  "[mM]emLocation|[gG]raphEdgeData|CUctxCreateParams|CUgraphExecUpdateResultInfo"
  "CU_DEVICE_ATTRIBUTE_CAN_USE_|CUFFT_INCOMPLETE|CUFFT_PARSE|CUFFT_LICENSE|CUSPARSE_[A-Z]*M[MV]_ALG"
  "texture_fetch_functions|surface_functions|cuda_texture_types|cuda_surface_types"
  "too few arguments in function call|too many arguments in function call|Texture[A-Za-z]+_v2"
)
cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  AFTER cccl-cxx17
  SUMMARY "CUDA 12 and 13 changed or removed calls of the runtime, the driver, cuFFT and cuSPARSE"
  REMEDY
    "Give the call the arguments that it has now. If the configure missed the source, ask for the \
old calls with -DCUDA_QUIRKS_ENABLE=removed-api."
  SIGNATURES
    "cudaThread: (error:|undefined reference to).*cudaThread(Exit|Synchronize|[GS]et[LC])"
    "emLocation: error:.*(cudaM|CUm)emLocation"
    "raphEdgeData: error:.*(cudaG|CUg)raphEdgeData"
    "CUctxCreateParams: error:.*CUctxCreateParams"
    "arguments: too (few|many) arguments to function .*cu(da)?(CtxCreate|Mem|Graph|Stream|GetProc)"
    "arguments: too (few|many) arguments in function call .*cu(da)?(CtxCreate|MemPre|Graph|GetProc)"
    "matching: no matching function for call to [^ ]*cu(da)?(CtxCreate|MemAdvise|MemPrefetch|Graph)"
    "instance: no instance of overloaded function .cudaMem(Advise|PrefetchAsync)"
    "_v2: error:.*cuda[A-Za-z]+_v2[^ ]* (is undefined|was not declared)"
    "CUFFT_: error:.*CUFFT_(INCOMPLETE_PARAMETER_LIST|PARSE_ERROR|LICENSE_ERROR)"
    "CUSPARSE_: error:.*CUSPARSE_(COO|CSR)?M[MV]_ALG"
    "_functions.h: (texture_fetch|surface)_functions[.]h: No such file"
  PROPOSE _quirk_removed_api_propose
)
cuda_quirks_affects(toolkit 12.0..)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH "error[^\n]*(${names})"
  OPTIONS -I@toolkit_dir@
  LANGUAGES CUDA CXX C
  CONFIRM compile
)

# Stands before <header>, if there is one, and reads <lines> after it.
function(_quirk_removed_api_follow case header lines)
  cuda_quirks_fact(${case} toolkit_dir)
  if(EXISTS "${toolkit_dir}/${header}")
    set(start "#pragma GCC system_header\n#include_next <${header}>\n")
    cuda_quirks_answer(${case} WRITE_HEADER ${header} "${start}${lines}")
  endif()
endfunction()

# The toolkit's headers include each other by quoted names, which no folder can come before. So each
# header that leads to a changed one is followed too.
function(_quirk_removed_api_propose case)
  cuda_quirks_fact(${case} toolkit toolkit_dir evidence)
  set(runtime "#ifdef __CUDA_RUNTIME_API_H__\n#include <cuda_quirks_old/runtime.h>\n#endif\n")
  set(
    leading
    "cuda_runtime;cuda_runtime_api;cuda_gl_interop;cuda_egl_interop;cuda_vdpau_interop;cuda_fp16;\
cuda_bf16;channel_descriptor;vector_functions"
  )
  foreach(name IN LISTS leading)
    _quirk_removed_api_follow(${case} ${name}.h "${runtime}")
  endforeach()
  foreach(name IN ITEMS cuda cudaEGL)
    _quirk_removed_api_follow(${case} ${name}.h "#include <cuda_quirks_old/driver.h>\n")
  endforeach()
  if(evidence MATCHES "CUSPARSE_")
    foreach(name IN ITEMS cusparse cusparse_v2 cusolverSp)
      _quirk_removed_api_follow(${case} ${name}.h "#include <cuda_quirks_old/sparse.h>\n")
    endforeach()
  endif()
  # These are true enumerators, or a switch over them would draw warnings.
  if(evidence MATCHES "CUFFT_" AND toolkit VERSION_GREATER_EQUAL 13)
    set(codes "CUFFT_INCOMPLETE_PARAMETER_LIST = 10, CUFFT_PARSE_ERROR = 12")
    string(APPEND codes ", CUFFT_LICENSE_ERROR = 15")
    cuda_quirks_answer(${case} DERIVE_HEADER cufft.h "CUFFT_NO_WORKSPACE *=" "${codes}, \\0")
    foreach(header IN ITEMS cufftXt.h cufftw.h)
      if(EXISTS "${toolkit_dir}/${header}")
        set(text "#pragma GCC system_header\n#include <cufft.h>\n#include_next <${header}>\n")
        cuda_quirks_answer(${case} WRITE_HEADER ${header} "${text}")
      endif()
    endforeach()
  endif()
  # What these still declared in CUDA 12 is in cuda_runtime.h.
  set(
    gone
    "texture_fetch_functions.h;surface_functions.h;cuda_texture_types.h;cuda_surface_types.h"
  )
  foreach(header IN LISTS gone)
    if(NOT EXISTS "${toolkit_dir}/${header}")
      cuda_quirks_answer(${case} WRITE_HEADER ${header} "#include <cuda_runtime.h>\n")
    endif()
  endforeach()
  cuda_quirks_answer(
    ${case}
    INCLUDE_FIRST overlay
    SAYS "restored the calls of older toolkits for @members@"
  )
endfunction()
