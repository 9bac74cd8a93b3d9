// The calls of the runtime as CUDA 11.8 or 12.9 had them, by WRITTEN_FOR. It is C, C++ and CUDA,
// and prints all that they return, to be compared with what that toolkit makes of it.
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(value) printf("%s = %d\n", #value, (int)(value))

// CUDA 12 declares no such name with a default stream for each thread.
#if WRITTEN_FOR == 12 && defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo
#endif

enum { size = 1 << 21 };

static unsigned seed = 1;

static int roll(int sides) {
  seed = seed * 1664525u + 1013904223u;
  return (int)(seed >> 16) % sides;
}

static int attribute(void *memory, enum cudaMemRangeAttribute which) {
  int value = -7;
  cudaMemRangeGetAttribute(&value, sizeof value, which, memory, size);
  return value;
}

static void managed_memory(cudaStream_t stream) {
  void *memory = NULL;
  const int devices[] = {0, cudaCpuDeviceId, cudaInvalidDeviceId, 99};
  SHOW(cudaMallocManaged(&memory, size, cudaMemAttachGlobal));
  for (int index = 0; index < 4; ++index) {
    const int device = devices[index];
    SHOW(device);
    SHOW(cudaMemAdvise(memory, size, cudaMemAdviseSetPreferredLocation, device));
    SHOW(cudaGetLastError());
    SHOW(attribute(memory, cudaMemRangeAttributePreferredLocation));
    SHOW(cudaMemAdvise(memory, size, cudaMemAdviseUnsetPreferredLocation, device));
    SHOW(attribute(memory, cudaMemRangeAttributePreferredLocation));
    SHOW(cudaMemAdvise(memory, size, cudaMemAdviseSetAccessedBy, device));
    SHOW(attribute(memory, cudaMemRangeAttributeAccessedBy));
    SHOW(cudaMemAdvise(memory, size, cudaMemAdviseUnsetAccessedBy, device));
    SHOW(cudaMemAdvise(memory, size, cudaMemAdviseSetReadMostly, device));
    SHOW(attribute(memory, cudaMemRangeAttributeReadMostly));
    SHOW(cudaMemAdvise(memory, size, cudaMemAdviseUnsetReadMostly, device));
    SHOW(cudaMemPrefetchAsync(memory, size, device, stream));
    SHOW(cudaStreamSynchronize(stream));
    SHOW(attribute(memory, cudaMemRangeAttributeLastPrefetchLocation));
  }
#if WRITTEN_FOR == 12
  struct cudaMemLocation location;
  location.type = cudaMemLocationTypeDevice;
  location.id = 0;
  SHOW(cudaMemAdvise_v2(memory, size, cudaMemAdviseSetPreferredLocation, location));
  SHOW(attribute(memory, cudaMemRangeAttributePreferredLocation));
  SHOW(cudaMemPrefetchAsync_v2(memory, size, location, 0, stream));
  SHOW(attribute(memory, cudaMemRangeAttributeLastPrefetchLocation));
#endif
  cudaFree(memory);
  cudaGetLastError();
}

// Advice and prefetches in a seeded order, with some wrong ranges and devices.
static void varied_memory(cudaStream_t stream) {
  const int devices[] = {0, 0, cudaCpuDeviceId, cudaInvalidDeviceId, 99, -9};
  void *managed = NULL, *plain = NULL;
  cudaMallocManaged(&managed, size, cudaMemAttachGlobal);
  cudaMalloc(&plain, size);
  for (int turn = 0; turn < 200; ++turn) {
    void *const ranges[] = {managed, managed, managed, managed, plain, NULL};
    const int range = roll(6), device = devices[roll(6)], advice = roll(8);
    const size_t bytes = roll(8) ? size : 0;
    const int status =
        advice == 7 ? cudaMemPrefetchAsync(ranges[range], bytes, device, stream)
                    : cudaMemAdvise(ranges[range], bytes, (enum cudaMemoryAdvise)advice, device);
    printf("range %d bytes %d advice %d device %d: %d %d", range, (int)bytes, advice, device,
           status, cudaGetLastError());
    cudaStreamSynchronize(stream);
    for (int which = 1; which <= 4; ++which) {
      printf(" %d", attribute(managed, (enum cudaMemRangeAttribute)which));
    }
    puts("");
  }
}

static void graphs(void) {
  cudaGraph_t graph = NULL;
  cudaGraphNode_t nodes[4] = {NULL}, from[4] = {NULL}, to[4] = {NULL};
  size_t count = 4;
  cudaGraphCreate(&graph, 0);
  for (int index = 0; index < 3; ++index) cudaGraphAddEmptyNode(&nodes[index], graph, NULL, 0);
  SHOW(cudaGraphAddDependencies(graph, nodes, nodes + 1, 2));
  SHOW(cudaGraphAddDependencies(graph, nodes, nodes + 1, 1));
  SHOW(cudaGraphGetEdges(graph, from, to, &count));
  SHOW(count * 10 + (from[0] == nodes[0] && to[1] == nodes[2]));
  SHOW(cudaGraphNodeGetDependencies(nodes[2], from, &count));
  SHOW(count * 10 + (from[0] == nodes[1]));
  SHOW(cudaGraphNodeGetDependentNodes(nodes[0], to, &count));
  SHOW(count * 10 + (to[0] == nodes[1]));
#if WRITTEN_FOR == 11
  cudaGraphExec_t exec = NULL;
  cudaGraphNode_t culprit = NULL;
  enum cudaGraphExecUpdateResult result = cudaGraphExecUpdateError;
  SHOW(cudaGraphInstantiate(&exec, graph, NULL, NULL, 0));
  SHOW(cudaGraphLaunch(exec, 0));
  SHOW(cudaGraphExecUpdate(exec, graph, &culprit, &result));
  SHOW(result);
  cudaGraphAddEmptyNode(&nodes[3], graph, nodes, 1);
  SHOW(cudaGraphExecUpdate(exec, graph, &culprit, &result));
  SHOW(result);
  SHOW(culprit == NULL ? 0 : culprit == nodes[3] ? 1 : 2);
  SHOW(cudaGetLastError());
#else
  union {
    char bytes[sizeof(struct cudaGraphNodeParams)];
    long long alignment;
  } zeroes = {{0}};
  struct cudaGraphNodeParams *parameters = (struct cudaGraphNodeParams *)&zeroes;
  parameters->type = cudaGraphNodeTypeEmpty;
  SHOW(cudaGraphAddNode(&nodes[3], graph, nodes, 2, parameters));
  SHOW(cudaGraphNodeGetDependencies_v2(nodes[3], NULL, NULL, &count));
  SHOW(count);
  SHOW(cudaGraphAddNode_v2(from, graph, nodes, NULL, 1, parameters));
  SHOW(cudaGraphAddDependencies_v2(graph, nodes + 3, from, NULL, 1));
  SHOW(cudaGraphNodeGetDependentNodes_v2(nodes[3], NULL, NULL, &count));
  SHOW(count);
  SHOW(cudaGraphRemoveDependencies_v2(graph, nodes + 3, from, NULL, 1));
  SHOW(cudaGraphGetEdges_v2(graph, NULL, NULL, NULL, &count));
  SHOW(count);
#endif
  SHOW(cudaGraphRemoveDependencies(graph, nodes, nodes + 1, 1));
  SHOW(cudaGraphGetEdges(graph, NULL, NULL, &count));
  SHOW(count);
  cudaGetLastError();
}

#if WRITTEN_FOR == 11
// A graph of `count` nodes in a row, of which the first may set `memory`.
static cudaGraph_t row(int count, void *memory, int height, cudaGraphNode_t *nodes) {
  cudaGraph_t graph = NULL;
  struct cudaMemsetParams set = {memory, 16, 1, 1, 4, (size_t)height};
  cudaGraphCreate(&graph, 0);
  if (height)
    cudaGraphAddMemsetNode(nodes, graph, NULL, 0, &set);
  else
    cudaGraphAddEmptyNode(nodes, graph, NULL, 0);
  for (int at = 1; at < count; ++at) cudaGraphAddEmptyNode(nodes + at, graph, nodes + at - 1, 1);
  return graph;
}

static int position(cudaGraphNode_t node, const cudaGraphNode_t *nodes) {
  for (int at = 0; at < 4; ++at) {
    if (node == nodes[at]) return at;
  }
  return node ? 9 : -1;
}

// Instantiates and updates graphs of varied shapes, some with a cycle, with and without results.
static void varied_graphs(void) {
  void *memory = NULL;
  cudaMalloc(&memory, 256);
  for (int turn = 0; turn < 60; ++turn) {
    cudaGraphNode_t unset = (cudaGraphNode_t)memory, node = unset, nodes[4] = {0, 0, 0, unset};
    cudaGraphExec_t exec = NULL;
    enum cudaGraphExecUpdateResult result = cudaGraphExecUpdateErrorAttributesChanged;
    char log[64] = "unset";
    const int count = 2 + roll(2), height = roll(3);
    cudaGraph_t graph = row(count, memory, height, nodes);
    if (!roll(5)) cudaGraphAddDependencies(graph, nodes + 1, nodes, 1);
    SHOW(cudaGraphInstantiate(&exec, graph, &node, log, sizeof log));
    SHOW(cudaGetLastError());
    printf("%d %.12s\n", position(node, nodes), log);
    const int other = roll(3) ? count : 5 - count;
    graph = row(other, memory, roll(3), nodes);
    node = unset;
    const int omitted = roll(8);
    SHOW(cudaGraphExecUpdate(exec, graph, omitted == 0 ? NULL : &node,
                             omitted == 1 ? NULL : &result));
    SHOW(cudaGetLastError());
    printf("%d %d\n", position(node, nodes), (int)result);
  }
}
#endif

static void capture(cudaStream_t stream) {
  void *memory = NULL;
  enum cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  unsigned long long id = 0;
  cudaGraph_t graph = NULL;
  const cudaGraphNode_t *nodes = NULL;
  cudaGraphNode_t extra = NULL;
  size_t count = 0;
  cudaMalloc(&memory, 4);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaMemsetAsync(memory, 1, 4, stream);
#if WRITTEN_FOR == 11
  SHOW(cudaStreamGetCaptureInfo(stream, &status, &id));
#else
  SHOW(cudaStreamGetCaptureInfo(stream, &status, &id, &graph, &nodes, &count));
#endif
  SHOW(status * 10 + (id != 0));
  SHOW(cudaStreamGetCaptureInfo_v2(stream, &status, &id, &graph, &nodes, &count));
  SHOW(count);
  cudaGraphAddEmptyNode(&extra, graph, NULL, 0);
  SHOW(cudaStreamUpdateCaptureDependencies(stream, &extra, 1, cudaStreamAddCaptureDependencies));
  cudaStreamGetCaptureInfo_v2(stream, &status, &id, &graph, &nodes, &count);
  SHOW(count);
  SHOW(cudaStreamUpdateCaptureDependencies(stream, NULL, 0, cudaStreamSetCaptureDependencies));
  cudaStreamGetCaptureInfo_v2(stream, &status, &id, &graph, &nodes, &count);
  SHOW(count);
#if WRITTEN_FOR == 12
  SHOW(cudaStreamUpdateCaptureDependencies_v2(stream, &extra, NULL, 1, 0));
  SHOW(cudaStreamGetCaptureInfo_v3(stream, &status, &id, &graph, &nodes, NULL, &count));
  SHOW(count);
#endif
  cudaStreamEndCapture(stream, &graph);
  cudaGetLastError();
}

static void renamed(cudaStream_t stream) {
  SHOW(cudaDevAttrMaxTimelineSemaphoreInteropSupported);
  SHOW(cudaSignalExternalSemaphoresAsync(NULL, NULL, 0, stream));
#if WRITTEN_FOR == 11
  void *function = NULL;
  cudaTextureObject_t texture = 0;
  struct cudaResourceDesc resource;
  struct cudaTextureDesc_v2 description;
  SHOW(cudaGetDriverEntryPoint("cuInit", &function, cudaEnableDefault));
  SHOW(function != NULL);
#ifndef __cplusplus
  // The entry has the parameters that it had then.
  SHOW(cudaGetDriverEntryPoint("cuGetProcAddress", &function, cudaEnableDefault));
  SHOW(((int (*)(const char *, void **, int, unsigned long long))function)("cuNone", &function,
                                                                           11080, 0));
  SHOW(cudaGetDriverEntryPoint("cuNone", &function, cudaEnableDefault));
#endif
  memset(&resource, 0, sizeof resource);
  memset(&description, 0, sizeof description);
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  resource.res.linear.sizeInBytes = 1024;
  cudaMalloc(&resource.res.linear.devPtr, 1024);
  SHOW(cudaCreateTextureObject_v2(&texture, &resource, &description, NULL));
  SHOW(cudaGetTextureObjectTextureDesc_v2(&description, texture));
  SHOW(description.readMode);
#else
  struct cudaDeviceProp properties;
  cudaEvent_t event = NULL;
  float time = -1;
  SHOW(cudaGetDeviceProperties_v2(&properties, 0));
  SHOW(properties.multiProcessorCount);
  cudaEventCreate(&event);
  cudaEventRecord(event, stream);
  cudaEventSynchronize(event);
  SHOW(cudaEventElapsedTime_v2(&time, event, event));
  SHOW(time);
#ifndef CUDA_API_PER_THREAD_DEFAULT_STREAM
  SHOW(cudaSignalExternalSemaphoresAsync_v2(NULL, NULL, 0, stream));
  SHOW(cudaWaitExternalSemaphoresAsync_v2(NULL, NULL, 0, stream));
#endif
#endif
}

static void threads(void) {
  size_t limit = 0;
  enum cudaFuncCache cache = cudaFuncCachePreferNone;
  double value = 2;
  SHOW(cudaThreadSetLimit(cudaLimitStackSize, 4096));
  SHOW(cudaThreadGetLimit(&limit, cudaLimitStackSize));
  SHOW(limit);
  SHOW(cudaThreadSetCacheConfig(cudaFuncCachePreferL1));
  SHOW(cudaThreadGetCacheConfig(&cache));
  SHOW(cache);
  SHOW(cudaSetDoubleForDevice(&value));
  SHOW(cudaSetDoubleForHost(&value));
  SHOW(value);
  SHOW(cudaThreadSynchronize());
  SHOW(cudaThreadExit());
  cudaThreadGetLimit(&limit, cudaLimitStackSize);
  SHOW(limit);
}

int main(int count, char **words) {
  cudaStream_t stream = NULL;
  if (count > 1) seed = (unsigned)atoi(words[1]);
  if (cudaStreamCreate(&stream) != cudaSuccess) return 0;
  managed_memory(stream);
  varied_memory(stream);
  graphs();
#if WRITTEN_FOR == 11
  varied_graphs();
#endif
  capture(stream);
  renamed(stream);
  threads();
  return 0;
}
