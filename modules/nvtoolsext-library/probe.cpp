#include <nvtx3/nvToolsExt.h>

int main() {
  nvtxMarkA("probe");
  return 0;
}
