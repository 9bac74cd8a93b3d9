// NPP without _Ctx, on a stream of the program's choice.
#include <cuda_runtime_api.h>
#include <npp.h>
#include <stdio.h>

// NPP 11 had an int here. Its library is not compared, so NPP 12 gives the expected values.
#if WRITTEN_FOR == 11 && NPP_VER_MAJOR != 12
typedef int Size;
#else
typedef size_t Size;
#endif

// Sums signals of several lengths, with a buffer of the size that NPP asks for.
static void sums(void) {
  for (int length = 1; length < 100000; length = length * 7 + 3) {
    struct {
      Size bytes;
      int next;
    } job = {0, 640};
    NppStatus (*const measure)(Size, Size *) = nppsSumGetBufferSize_32f;
    Npp32f *const signal = nppsMalloc_32f(length + 1), sum = 0;
    printf("%d ", measure(length, &job.bytes));
    Npp8u *const buffer = nppsMalloc_8u(job.bytes);
    printf("%d ", nppsSet_32f(3, signal, length));
    printf("%d ", nppsSum_32f(signal, length, signal + length, buffer));
    cudaMemcpy(&sum, signal + length, sizeof sum, cudaMemcpyDeviceToHost);
    printf("bytes %d next %d sum %g\n", (int)job.bytes, job.next, sum);
  }
}

int main(void) {
  Npp8u pixels[4] = {1, 50, 100, 200};
  const NppiSize size = {4, 1};
  cudaStream_t stream = NULL;
  NppStreamContext context;
  cudaGraph_t graph = NULL;
  size_t nodes = 0;
  int limits[3] = {0, 0, 0};
  void *image = NULL;
  if (cudaMalloc(&image, 4) != cudaSuccess) return 0;
  cudaMemcpy(image, pixels, 4, cudaMemcpyHostToDevice);
  printf("%d ", nppiThreshold_GT_8u_C1IR((Npp8u *)image, 4, size, 99));
  sums();
  cudaStreamCreate(&stream);
  printf("%d ", nppSetStream(stream));
  printf("%d ", nppiThreshold_LT_8u_C1IR((Npp8u *)image, 4, size, 7));
  cudaMemcpy(pixels, image, 4, cudaMemcpyDeviceToHost);
  printf("pixels %d %d %d %d\n", pixels[0], pixels[1], pixels[2], pixels[3]);

  // A capture shows that the work goes to that stream.
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  nppiThreshold_LT_8u_C1IR((Npp8u *)image, 4, size, 7);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphGetNodes(graph, NULL, &nodes);
  nppGetStreamContext(&context);
  nppGetGpuDeviceProperties(limits, limits + 1, limits + 2);
  printf("nodes %d stream %d %d\n", (int)nodes, nppGetStream() == stream,
         context.hStream == stream);
  printf("%s %d %d %d %u %u %d\n", nppGetGpuName(), nppGetGpuNumSMs(), nppGetMaxThreadsPerBlock(),
         nppGetMaxThreadsPerSM(), nppGetStreamNumSMs(), nppGetStreamMaxThreadsPerSM(),
         limits[0] + limits[1] + limits[2]);
  return 0;
}
