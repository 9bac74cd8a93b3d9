// C has one function for a name, and its address must be that of the old one. So the toolkit's
// declarations get other names while its header is read, until runtime.h takes them back.
#pragma once
#pragma GCC system_header
#include <cuda_quirks_old_source.h>

#ifndef __cplusplus
#if CUDA_QUIRKS_TOOLKIT >= 13
#define cudaMemAdvise cuda_quirks_hidden_advise
#define cudaGraphAddDependencies cuda_quirks_hidden_add_dependencies
#define cudaGraphRemoveDependencies cuda_quirks_hidden_remove_dependencies
#define cudaGraphAddNode cuda_quirks_hidden_add_node
#define cudaGraphGetEdges cuda_quirks_hidden_edges
#define cudaGraphNodeGetDependencies cuda_quirks_hidden_dependencies
#define cudaGraphNodeGetDependentNodes cuda_quirks_hidden_dependent_nodes
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cudaMemPrefetchAsync_ptsz cuda_quirks_hidden_prefetch
#define cudaStreamGetCaptureInfo_ptsz cuda_quirks_hidden_capture_info
#define cudaStreamUpdateCaptureDependencies_ptsz cuda_quirks_hidden_capture_dependencies
#else
#define cudaMemPrefetchAsync cuda_quirks_hidden_prefetch
#define cudaStreamGetCaptureInfo cuda_quirks_hidden_capture_info
#define cudaStreamUpdateCaptureDependencies cuda_quirks_hidden_capture_dependencies
#endif
#endif

#if CUDA_QUIRKS_WRITTEN_FOR == 11
#define cudaGraphInstantiate cuda_quirks_hidden_instantiate
#define cudaGraphExecUpdate cuda_quirks_hidden_update
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cudaGetDriverEntryPoint_ptsz cuda_quirks_hidden_entry_point
#else
#define cudaGetDriverEntryPoint cuda_quirks_hidden_entry_point
#endif
#endif
#endif
