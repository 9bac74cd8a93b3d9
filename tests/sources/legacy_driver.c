// The calls of the driver as CUDA 11.8 or 12.9 had them, by WRITTEN_FOR. It is C, C++ and CUDA, and
// prints all that they return, to be compared with what that toolkit makes of it.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <cuda.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#define SHOW(value) printf("%s = %d\n", #value, (int)(value))
#define SPELL(name) #name
#define STRING(name) SPELL(name)

enum { size = 1 << 21 };

static int attribute(CUdeviceptr memory, CUmem_range_attribute which) {
  int value = -7;
  cuMemRangeGetAttribute(&value, sizeof value, which, memory, size);
  return value;
}

static void managed_memory(CUstream stream) {
  CUdeviceptr memory = 0;
  cuMemAllocManaged(&memory, size, CU_MEM_ATTACH_GLOBAL);
  for (CUdevice device = CU_DEVICE_INVALID; device <= 0; ++device) {
    SHOW(cuMemAdvise(memory, size, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, device));
    SHOW(attribute(memory, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION));
    SHOW(cuMemPrefetchAsync(memory, size, device, stream));
    SHOW(attribute(memory, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION));
  }
}

static void graphs(void) {
  CUgraph graph = NULL;
  CUgraphNode nodes[4] = {NULL}, from[4] = {NULL}, to[4] = {NULL};
  size_t count = 4;
  cuGraphCreate(&graph, 0);
  for (int index = 0; index < 3; ++index) cuGraphAddEmptyNode(&nodes[index], graph, NULL, 0);
  SHOW(cuGraphAddDependencies(graph, nodes, nodes + 1, 2));
  SHOW(cuGraphGetEdges(graph, from, to, &count));
  SHOW(count * 10 + (from[0] == nodes[0] && to[1] == nodes[2]));
  SHOW(cuGraphNodeGetDependencies(nodes[2], from, &count));
  SHOW(count * 10 + (from[0] == nodes[1]));
  SHOW(cuGraphNodeGetDependentNodes(nodes[0], to, &count));
  SHOW(count * 10 + (to[0] == nodes[1]));
#if WRITTEN_FOR == 11
  CUgraphExec exec = NULL;
  CUgraphExecUpdateResult result = CU_GRAPH_EXEC_UPDATE_ERROR;
  SHOW(cuGraphInstantiate(&exec, graph, NULL, NULL, 0));
  SHOW(cuGraphInstantiate_v2(&exec, graph, NULL, NULL, 0));
  cuGraphAddEmptyNode(&nodes[3], graph, nodes, 1);
  SHOW(cuGraphExecUpdate(exec, graph, from, &result));
  SHOW(result);
#else
  CUgraphNodeParams parameters;
  memset(&parameters, 0, sizeof parameters);
  parameters.type = CU_GRAPH_NODE_TYPE_EMPTY;
  SHOW(cuGraphAddNode(&nodes[3], graph, nodes, 2, &parameters));
#endif
  SHOW(cuGraphRemoveDependencies(graph, nodes, nodes + 1, 1));
  SHOW(cuGraphGetEdges(graph, NULL, NULL, &count));
  SHOW(count);
}

static void capture(CUstream stream) {
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
  cuuint64_t id = 0;
  CUgraph graph = NULL;
  const CUgraphNode *nodes = NULL;
  CUgraphNode extra = NULL;
  size_t count = 0;
  cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
#if WRITTEN_FOR == 11
  SHOW(cuStreamGetCaptureInfo(stream, &status, &id));
#else
  SHOW(cuStreamGetCaptureInfo(stream, &status, &id, &graph, &nodes, &count));
#endif
  SHOW(status * 10 + (id != 0));
  SHOW(cuStreamGetCaptureInfo_v2(stream, &status, &id, &graph, &nodes, &count));
  cuGraphAddEmptyNode(&extra, graph, NULL, 0);
  SHOW(cuStreamUpdateCaptureDependencies(stream, &extra, 1, CU_STREAM_ADD_CAPTURE_DEPENDENCIES));
  cuStreamGetCaptureInfo_v2(stream, &status, &id, &graph, &nodes, &count);
  SHOW(count);
  SHOW(cuStreamUpdateCaptureDependencies(stream, NULL, 0, CU_STREAM_SET_CAPTURE_DEPENDENCIES));
  cuStreamGetCaptureInfo_v2(stream, &status, &id, &graph, &nodes, &count);
  SHOW(count);
  cuStreamEndCapture(stream, &graph);
}

static void others(CUstream stream) {
#if WRITTEN_FOR == 11
  void *function = NULL;
  SHOW(cuGetProcAddress("cuStreamQuery", &function, 11080, CU_GET_PROC_ADDRESS_DEFAULT));
  SHOW(((CUresult(*)(CUstream))function)(stream));
  SHOW(CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS);
  SHOW(CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2);
  SHOW(CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2);
#else
  CUdeviceptr from = 0, to = 0;
  CUmemcpyAttributes attributes;
  CUDA_MEMCPY3D_BATCH_OP copy;
  size_t bytes = 4, start = 0, failed = 0;
  int value = 0;
  cuMemAlloc(&from, 4);
  cuMemAlloc(&to, 4);
  cuMemsetD32Async(from, 42, 1, stream);
  memset(&attributes, 0, sizeof attributes);
  attributes.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
  SHOW(cuMemcpyBatchAsync(&to, &from, &bytes, 1, &attributes, &start, 1, &failed, stream));
  cuStreamSynchronize(stream);
  cuMemcpyDtoH(&value, to, 4);
  SHOW(value);
  cuMemsetD32Async(from, 43, 1, stream);
  memset(&copy, 0, sizeof copy);
  copy.src.type = copy.dst.type = CU_MEMCPY_OPERAND_TYPE_POINTER;
  copy.src.op.ptr.ptr = from;
  copy.dst.op.ptr.ptr = to;
  copy.extent.width = 4;
  copy.extent.height = copy.extent.depth = 1;
  copy.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
  SHOW(cuMemcpy3DBatchAsync(1, &copy, &failed, 0, stream));
  cuStreamSynchronize(stream);
  cuMemcpyDtoH(&value, to, 4);
  SHOW(value);
#endif
}

int main(void) {
  CUcontext context = NULL;
  CUstream stream = NULL;
  unsigned flags = 0;
  if (cuInit(0) != CUDA_SUCCESS) return 0;
  // The string of a name finds the function that the name is.
  typedef CUresult (*Create)(CUcontext *, unsigned, CUdevice);
  const Create found = (Create)dlsym(RTLD_DEFAULT, STRING(cuCtxCreate));
  SHOW(found(&context, CU_CTX_SCHED_SPIN, 0));
  cuCtxGetFlags(&flags);
  SHOW(flags);
  SHOW(cuCtxCreate_v2(&context, 0, 0));
  SHOW(cuCtxCreate_v3(&context, NULL, 0, 0, 0));
  SHOW(cuCtxCreate(&context, CU_CTX_SCHED_YIELD, 0));
  cuCtxGetFlags(&flags);
  SHOW(flags);
  cuStreamCreate(&stream, 0);
  others(stream);
  managed_memory(stream);
  graphs();
  capture(stream);
  return 0;
}
