# The scout of scout.cmake, as a script that runs in the work folder. Its finds go where every
# search remembers them.
cmake_minimum_required(VERSION 3.22...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../base/use.cmake")
_cuda_quirks_use(
  base/store base/text base/files toolchain/facts judge/clues project/bundles project/headers
  project/scan project/search project/scout
)

_cuda_quirks_take_over(ahead/orders)
_cuda_quirks_fields(scout sources docket)
_cuda_quirks_scan(scout "${sources}")
_cuda_quirks_all_finds(ignored scout ${docket})
_cuda_quirks_get(limits limits)
_cuda_quirks_set(scout:limits "${limits}")
_cuda_quirks_get(keys scout:bundles)
list(TRANSFORM keys REPLACE ".+" "\\0:paths;\\0:size")
set(fields "roots;files;lines;transcript;bundles;count;size;state;incomplete;limits")
list(TRANSFORM fields PREPEND scout:)
_cuda_quirks_hand_over(ahead/news "${keys};${fields}")
